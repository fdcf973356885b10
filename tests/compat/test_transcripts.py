"""Scripts that were written against each release's command still work."""

import unittest

from release import RELEASES
from transcript import session_breaks, sessions

PLANTED = """# planted
$ hitloom render hero.png -o out.png --json
> {"file": "out.png", "frame": "<text>", "size": [48, 24]}
+ out.png
? 0
"""


class Transcripts(unittest.TestCase):
    maxDiff = None

    def test_each_replays(self):
        for release in RELEASES:
            paths = sorted((release / "transcripts").glob("*.txt"))
            self.assertTrue(paths)
            for path in paths:
                for title, steps in sessions(path.read_text(encoding="utf-8")):
                    with self.subTest(release=release.name, file=path.name, session=title):
                        self.assertEqual(list(session_breaks(release, steps)), [])

    def planted(self, old, new):
        (_, steps), = sessions(PLANTED.replace(old, new))
        return "\n".join(session_breaks(RELEASES[0], steps))

    def test_a_new_key_is_no_break(self):
        self.assertEqual(self.planted('"file": "out.png", ', ""), "")

    def test_breaks_are_seen(self):
        for old, new, named in [
            ('"file"', '"path"', "path is gone"),
            ("48", "47", "size[0] was 47 and is 48"),
            ("48, 24", "48", "size had 1 items"),
            ("48, 24", '"<each>", 48', "size[1] was 48 and is 24"),
            ("+ out.png", '= hero.hitloom.json {"alpha": 1}', "alpha was 1 and is 128"),
            ("<text>", "<number>", "frame was '<number>'"),
            ("? 0", "? 1", "the status was 1 and is 0"),
            ("--json", "--jason", "the status was 0 and is 2"),
            ("+ out", "+ other", "other.png is not written"),
            ("+ out.png", "| ok 1", "no line begins with ok 1"),
        ]:
            with self.subTest(named):
                self.assertIn(named, self.planted(old, new))


if __name__ == "__main__":
    unittest.main()
