"""The headers keep the stored ABI, and the check tells a break from an addition."""

import re
import shutil
import sys
import unittest

from outside import SOURCE, OutsideCase, attempt

HEADERS = sorted((SOURCE / "src" / "lib").glob("hitloom*.h"))
OTHER_PLATFORM = 77


def check(*arguments):
    return attempt(sys.executable, SOURCE / "build-aux" / "abi.py", *arguments)


class Stored(unittest.TestCase):
    def test_the_baseline_holds(self):
        result = check()
        if result.returncode == OTHER_PLATFORM:
            self.skipTest(result.stderr)
        self.assertEqual((result.returncode, result.stderr), (0, ""))


class Planted(OutsideCase):
    def setUp(self):
        super().setUp()
        for header in HEADERS:
            shutil.copy(header, self.folder)
        self.places = ["--headers", self.folder, "--baseline", self.folder / "baseline"]
        self.assertEqual(check("--update", *self.places).returncode, 0)
        self.header = (self.folder / "hitloom.h").read_text()

    def check_after(self, *edits):
        text = self.header
        for old, new in edits:
            self.assertIn(old, text)
            text = text.replace(old, new, 1)
        (self.folder / "hitloom.h").write_text(text)
        return check(*self.places)

    def test_every_function_and_struct_is_seen(self):
        text = "".join(header.read_text() for header in HEADERS)
        baseline = (self.folder / "baseline").read_text()
        for stored, declared in [("^function ", "^HITLOOM_API "), ("^struct ", r"^\} \w+;")]:
            self.assertEqual(
                len(re.findall(stored, baseline, re.M)), len(re.findall(declared, text, re.M))
            )

    def test_additions_pass(self):
        result = self.check_after(
            ("} HitloomOptions;", "  int32_t later;\n} HitloomOptions;"),
            ("HITLOOM_OK = 0,", "HITLOOM_OK = 0, HITLOOM_LATER = 99,"),
            ("} HitloomVec2;", "} HitloomVec2;\nHITLOOM_API void hitloom_later(void);"),
            ("hitloom_status_text(HitloomStatus status)", "hitloom_status_text(HitloomStatus s)"),
        )
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_breaks_fail(self):
        for old, new, named in [
            ("void hitloom_sheet_free(", "void hitloom_sheet_drop(", "hitloom_sheet_free is gone"),
            ("int64_t tick", "int32_t tick", "hitloom_animation_frame_at_tick was"),
            ("double x, y;\n} HitloomVec2", "double y, x;\n} HitloomVec2", "HitloomVec2.x was"),
            ("double radius;", "int64_t radius;", "HitloomCircle.radius was"),
            ("} HitloomPose;", "  int32_t z;\n} HitloomPose;", "HitloomPose.z is new"),
            ("bool has_color_key;", "bool has_color_key, z;", "HitloomImageDesc.z is new"),
            ("HITLOOM_CIRCLE = 1", "HITLOOM_CIRCLE = 9", "HITLOOM_CIRCLE was"),
            ("MAX_CORNERS 256", "MAX_CORNERS 512", "HITLOOM_MAX_CORNERS was"),
            ("typedef uint32_t HitloomFlip", "typedef uint16_t HitloomFlip", "HitloomFlip was"),
            ("(*release)(void *user, ", "(*release)(", "HitloomOptions.release was"),
        ]:
            with self.subTest(named):
                result = self.check_after((old, new))
                self.assertEqual(result.returncode, 1)
                self.assertIn(named, result.stderr)

    def test_updating_takes_additions_and_refuses_breaks(self):
        baseline = self.folder / "baseline"
        self.check_after(("HITLOOM_OK = 0,", "HITLOOM_OK = 0, HITLOOM_LATER = 99,"))
        self.assertEqual(check("--update", *self.places).returncode, 0)
        grown = baseline.read_text()
        self.assertIn("HITLOOM_LATER: 99", grown)
        for edits in [(), [("HITLOOM_OK = 0,", "HITLOOM_OK = 0, HITLOOM_LATER = 98,")]]:
            self.check_after(*edits)
            result = check("--update", *self.places)
            self.assertEqual((result.returncode, baseline.read_text()), (1, grown))
            self.assertIn("HITLOOM_LATER", result.stderr)


if __name__ == "__main__":
    unittest.main()
