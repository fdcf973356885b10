"""Today's headers and shared library keep each release's ABI."""

import re
import sys
import unittest

from release import LIBRARY, RELEASES, SOURCE, run

OTHER_PLATFORM = 77


class Abi(unittest.TestCase):
    def test_the_headers_keep_it(self):
        for release in RELEASES:
            for headers in (release / "include", SOURCE / "src" / "lib"):
                result = run(sys.executable, SOURCE / "build-aux" / "abi.py", "--headers", headers,
                             "--baseline", release / "abi.txt")
                if result.returncode == OTHER_PLATFORM:
                    self.skipTest(result.stderr)
                self.assertEqual((result.returncode, result.stderr), (0, ""), headers)

    def test_the_library_has_every_function(self):
        exported = set(run("nm", "--dynamic", "--defined-only", LIBRARY).stdout.split())
        for release in RELEASES:
            promised = re.findall(r"^function (\w+)", (release / "abi.txt").read_text(), re.M)
            self.assertIn("hitloom_collide", promised)
            self.assertEqual(set(promised) - exported, set())

    def test_the_version_is_the_same_everywhere(self):
        def stated(path, pattern):
            return re.search(pattern, (SOURCE / path).read_text(encoding="utf-8"), re.M)[1]

        version = stated("meson.build", r"^  version: '(.*)'")
        major, minor, patch = map(int, version.split("."))
        header = "src/lib/hitloom.h"
        self.assertEqual(stated(header, r'define HITLOOM_VERSION "(.*)"'), version)
        self.assertEqual(int(stated(header, r"define HITLOOM_VERSION_NUMBER (\d+)")),
                         major * 1000000 + minor * 1000 + patch)
        self.assertEqual(stated("src/bindings/python/pyproject.toml", r'^version = "(.*)"'),
                         version)


if __name__ == "__main__":
    unittest.main()
