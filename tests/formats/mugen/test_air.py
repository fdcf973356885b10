"""AIR files, with an SFF of one lopsided sprite."""

import unittest

import sff_writer as sff
from mugen_test import MugenTest

SPRITES = sff.version_2([sff.rgba(sff.colors(1))],
                        sff.Sprite(0, 0, (3, 2), bytes([1, 2, 0, 3, 0, 0]), axis=(1, 2)))
PUNCH = """; 立ちパンチ
[Begin Action 200]
Clsn2Default: 2
 Clsn2[0] = 10, 0, -10, -79 ; reversed
 Clsn2[1] = -4, -92, 6, -79
0,0, 0,0, 4
Loopstart
Clsn1: 1
 Clsn2[7] = 10, -70, 48, -58
0,0, 5,-3, 0, H
Clsn2: 0
0,0, 0,0, 2
Clsn2: 1
 Clsn1[0] = 1, 2, 3, 4
-1,0, 0,0, 3
0,0, 0,0, 5

[ begin ACTION 5 ]
0,0, 0,0, -1
"""
BODY = [(-10, -79, 10, 0), (-4, -92, 6, -79)]
START = "[Begin Action 1]\n"
ELEMENT = "0,0, 0,0, 1\n"


class AirTest(MugenTest):
    def setUp(self):
        super().setUp()
        self.put("a.sff", SPRITES)

    def load_text(self, text, **keys):
        self.put("a.air", text)
        self.load("a.air", **keys)

    def steps(self, name):
        return [(each["frame"], each["ticks"]) for each in self.animations[name]["steps"]]

    def test_actions_become_animations(self):
        self.load_text(PUNCH)
        self.assertEqual(list(self.animations), ["200", "5"])
        self.assertEqual(self.steps("200"),
                         [("200_1", 4), ("200_2", 0), ("200_3", 2), ("200_4", 3), ("200_5", 5)])
        self.assertEqual((self.animations["200"]["loop"], self.animations["200"]["loop_from"]),
                         (True, 1))
        self.assertEqual((self.steps("5"), self.animations["5"]["loop"]), ([("5_1", -1)], False))

    def test_boxes_and_their_defaults(self):
        self.load_text(PUNCH)
        self.assertEqual({each["name"]: each["kind"] for each in self.sheet["parts"]},
                         {"hit": "hit", "hurt": "hurt"})
        self.assertEqual([self.boxes(name, "hurt") for name in self.frames],
                         [BODY, BODY, [], [(1, 2, 3, 4)], BODY, []])
        self.assertEqual([self.boxes(name, "hit") for name in self.frames],
                         [[], [(10, -70, 48, -58)], [], [], [], []])
        self.assertEqual(self.frames["200_1"]["region"], self.frames["200_2"]["region"])
        self.assertIsNone(self.rendered("200_4").getchannel("A").getbbox())

    def test_flips_are_about_the_axis_and_offsets_follow(self):
        self.load_text(START + "0,0,0,0,1\n0,0,10,20,1,H\n0,0,0,0,1,v\n0,0,10,20,1,VH\n")
        for name, expected in [
            ("1_1", {1: (-1, -2), 2: (0, -2), 3: (-1, -1)}),
            ("1_2", {1: (10, 18), 2: (9, 18), 3: (10, 19)}),
            ("1_3", {1: (-1, 1), 2: (0, 1), 3: (-1, 0)}),
            ("1_4", {1: (10, 21), 2: (9, 21), 3: (10, 20)}),
        ]:
            left, top = self.frames[name]["origin"]
            places = {pixel[0]: (i % 3 - left, i // 3 - top)
                      for i, pixel in enumerate(self.rendered(name).getdata()) if pixel[3]}
            self.assertEqual(places, expected, name)

    def test_files_as_people_save_them(self):
        self.load_text(PUNCH)
        clean = self.sheet["frames"], self.sheet["animations"]
        windows = PUNCH.replace("\n", "\r\n")
        for data in (windows.encode("shift_jis"), windows.encode("utf-8-sig"),
                     windows.encode("utf-16"), PUNCH.replace(" ", "\t").upper().rstrip()):
            self.load_text(data)
            self.assertEqual((self.sheet["frames"], self.sheet["animations"]), clean)

    def test_an_empty_action_plays_the_next_and_the_first_of_a_number_wins(self):
        self.load_text(f"{START}[Begin Action 2]\n{ELEMENT}[Begin Action 3]\n"
                       "[Begin Action 2]\n0,0,0,0,9\n", warns="line 5: an earlier action")
        self.assertEqual([self.steps(name) for name in self.animations],
                         [[("2_1", 1)], [("2_1", 1)], [("3_1", 9)]])

    def test_effects_are_kept_as_properties(self):
        self.load_text(f"{START}{ELEMENT}Interpolate Scale\n0,0,0,0,1,,as128d64,.5,,45\n",
                       warns="line 4: scale and angle")
        self.assertEqual([each.get("properties") for each in self.animations["1"]["steps"]], [
            None, {"blend": "AS128D64", "scale": [0.5, 1], "angle": 45, "interpolate": ["scale"]}])

    def test_what_engines_pass_over_gets_a_warning(self):
        for pattern, lines in [
            ("line 2: fewer boxes", "Clsn1: 2\nClsn1[0] = 0,0,1,1\n"),
            ("line 4: no Clsn1", "Clsn1: 1\nClsn1[0] = 0,0,1,1\nClsn1[1] = 0,0,2,2\n"),
            ("line 3: a box with no area", "Clsn1: 1\nClsn1[0] = 0,0,0,1\n"),
            ("line 2: this is no whole", "0,0,0\n"),
            ("line 2: a value", "0,0,0,0,4.5\n"),
            ("line 2: a time below", "0,0,0,0,-2\n"),
            ("line 2: sprite 8,9 is not in “a.sff”", "8,9,0,0,1\n"),
            ("line 3: no element follows", f"{ELEMENT}Loopstart\n[Begin Action 2]\n"),
            ("line 3: this section", f"{ELEMENT}[Info]\nname = x\n[Begin Action 2]\n"),
        ]:
            with self.subTest(pattern):
                self.load_text(START + lines + ELEMENT, warns=pattern)

    def test_faults_are_named(self):
        many = "Clsn1Default: 1000\n" + "Clsn1[0] = 0,0,1,1\n" * 1000 + ELEMENT * 2001
        for pattern, lines in [
            ("line 3: .*truncated", ELEMENT + "0,0, 0"),
            ("line 3: .*truncated", ELEMENT + "Clsn2: 2\nClsn2[0] = 0,0,1,1\n"),
            ("line 2: .*limit of 1,024", "Clsn2: 2000000000\n" + ELEMENT),
            ("line 2: .*1,000,000", "0,0, 99999999999999999999,0, 1\n"),
            ("limit of 100,000 frames", ELEMENT * 100001),
            ("limit of 2,000,000", many),
            ("no action has any elements", ""),
        ]:
            with self.subTest(pattern):
                self.put("a.air", START + lines)
                self.cannot_load("a.air.*" + pattern, "a.air")
        self.put("a.air", PUNCH)
        self.put("a.sff", SPRITES[:-1])
        self.cannot_load("a.sff.*truncated", "a.air")

    def test_finding_the_sprites(self):
        self.put("chars/Héro 2.AIR", PUNCH)
        self.cannot_load("cannot find “Héro 2.sff”", "chars/Héro 2.AIR")
        self.load("chars/Héro 2.AIR", "--sprites", "a.sff")
        self.put("chars/Héro 2.SFF", SPRITES)
        self.load("chars/Héro 2.AIR")
        self.put("A.air", PUNCH)
        self.load("A.air", warns="“a.sff” is used")


if __name__ == "__main__":
    unittest.main()
