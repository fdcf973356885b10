"""hitloom format"""

import unittest

from command import CommandTest, frame, rect


class FormatTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a.json", frame("f", rect("body", 1.0, 2, 3, 4), **{"x-note": [1]}))

    def test_writes_one_shape_a_line_and_keeps_unknown_keys(self):
        self.assertEqual(self.ok("format", "a.json"), "Wrote a.json\n")
        lines = (self.folder / "a.json").read_text().splitlines()
        self.assertIn('{"part": "body", "rect": [1, 2, 3, 4]}', map(str.strip, lines))
        self.assertEqual(self.read("a.json")["frames"][0]["x-note"], [1])

    def test_a_canonical_file_is_not_touched(self):
        self.ok("format", "a.json")
        before = (self.folder / "a.json").stat()
        self.assertEqual(self.answer("format", "a.json"), {"file": "a.json", "written": False})
        after = (self.folder / "a.json").stat()
        self.assertEqual((after.st_ino, after.st_mtime_ns), (before.st_ino, before.st_mtime_ns))

    def test_goes_on_past_a_bad_file(self):
        (self.folder / "bad.json").write_text("{")
        result = self.run_command("format", "bad.json", "a.json")
        self.assertEqual((result.returncode, result.stdout), (2, "Wrote a.json\n"))
        self.assertRegex(result.stderr, "bad.json:1:.*\n.*1 of the 2 files")
        self.assertEqual((self.folder / "bad.json").read_text(), "{")

    def test_json_has_a_line_for_a_bad_file_too(self):
        (self.folder / "bad.json").write_text("{")
        lines = self.run_command("format", "bad.json", "a.json", "--json").stdout.splitlines()
        self.assertRegex(lines[0], '{"file": "bad.json", "written": false, "error": "bad.json:1:')
        self.assertEqual(lines[1:], ['{"file": "a.json", "written": true}'])

    def test_takes_files_as_people_type_them(self):
        (self.folder / "typed.json").write_bytes(
            b'\xef\xbb\xbf{"hitloom": 1, // mine\r\n"frames": [{"name": "f"},],}\r\n'
        )
        self.ok("format", "typed.json", warns="typed.json.*comment")
        self.assertEqual(self.shapes("typed.json"), {"f": []})

    def test_adds_bounds_from_the_art(self):
        self.draw("art.png", (8, 8), (1, 2, 3, 4))
        self.write("b.json", frame("f"), images=[{"file": "art.png"}])
        self.ok("format", "b.json")
        self.assertEqual(self.read("b.json")["frames"][0]["bounds"], [1, 2, 3, 4])

    def test_output_elsewhere(self):
        before = self.snapshot()
        self.ok("format", "a.json", "-o", "b.json")
        self.assertEqual(self.shapes("b.json"), self.shapes("a.json"))
        self.assertLess(before.items(), self.snapshot().items())
        self.refused("one file only", "format", "a.json", "b.json", "-o", "c.json")


if __name__ == "__main__":
    unittest.main()
