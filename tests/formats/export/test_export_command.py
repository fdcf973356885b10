"""hitloom export: what holds for every format."""

import json
import os
import resource
import shutil
import signal
import subprocess
import unittest

from PIL import Image

from command import HITLOOM, frame, rect
from exporting import ExportTest

FORMATS = ["json", "c", "tiled", "godot3", "godot4", "love", "phaser", "aseprite", "air"]


class RememberingTest(ExportTest):
    def setUp(self):
        super().setUp()
        self.hero = self.write_hero()

    def remember(self, *exports):
        self.write_hero(exports=list(exports))

    def export_all(self):
        for name in FORMATS:
            result = self.run_command("export", self.hero, "--to", name, "-o", f"out/{name}/")
            self.assertEqual(result.returncode, 0, result.stderr)

    def contents(self, folder):
        return {path.relative_to(folder): path.read_bytes()
                for path in folder.rglob("*") if path.is_file()}

    def test_an_export_is_remembered_with_its_options_and_changed_in_place(self):
        self.ok("export", self.hero, "--to", "JSON", "-o", "game/a.json", "--on-save")
        self.ok("export", self.hero, "--to", "json", "-o", self.folder / "game/a.json", "--y-up",
                "--pixels-per-unit", "12.5")
        self.assertEqual(self.read(self.hero)["exports"], [
            {"to": "json", "file": "game/a.json", "on_save": True, "y_up": True,
             "pixels_per_unit": 12.5}])
        first = (self.folder / "game/a.json").read_bytes()
        shutil.rmtree(self.folder / "game")
        self.assertEqual(self.ok("export", self.hero), "Wrote game/a.json\n")
        self.assertEqual((self.folder / "game/a.json").read_bytes(), first)

    def test_once_and_comments_leave_the_file_alone(self):
        path = self.folder / self.hero
        before = path.read_bytes()
        self.ok("export", self.hero, "--to", "c", "--once")
        self.assertEqual(path.read_bytes(), before)
        path.write_bytes(b"// mine\n" + before)
        self.ok("export", self.hero, "--to", "c", warns="does not remember .* comments")
        self.assertEqual(path.read_bytes(), b"// mine\n" + before)

    def test_a_moved_project_gives_the_same_bytes_in_every_format(self):
        self.export_all()
        before = self.contents(self.folder)
        moved = self.folder / "far" / "away"
        moved.mkdir(parents=True)
        for name in (self.hero, "hero.png"):
            shutil.move(self.folder / name, moved / name)
        self.assertEqual(self.run_command("export", f"far/away/{self.hero}").returncode, 0)
        self.assertEqual(self.contents(moved), before)

    def test_check_finds_what_is_out_of_date_and_writes_nothing(self):
        self.export_all()
        self.ok("export", self.hero, "--check")
        self.ok("shrink", self.hero, "--by", "1", "--frames", "idle")
        before = self.snapshot()
        result = self.run_command("export", self.hero, "--check", "--json")
        self.assertEqual(result.returncode, 1)
        self.assertEqual([each["to"] for each in json.loads(result.stdout)["exports"]
                          if not all(file["was_current"] for file in each["files"])], FORMATS)
        self.assertEqual(self.snapshot(), before)
        self.assertEqual(self.run_command("export", self.hero).returncode, 0)
        self.ok("export", self.hero, "--check")

    def test_check_minds_a_missing_file_but_not_line_ends(self):
        self.ok("export", self.hero, "--to", "c", "-o", "a.h")
        header = self.folder / "a.h"
        header.write_bytes(header.read_bytes().replace(b"\n", b"\r\n"))
        self.assertEqual(self.ok("export", self.hero, "--check"), "a.h is up to date\n")
        header.unlink()
        result = self.run_command("export", self.hero, "--check")
        self.assertEqual((result.returncode, result.stdout), (1, "a.h is missing\n"))

    def test_saving_elsewhere_keeps_the_targets_but_not_the_right_to_them(self):
        self.ok("export", self.hero, "--to", "c", "-o", "a.h")
        (self.folder / ".git").mkdir()
        (self.folder / "more").mkdir()
        self.ok("shrink", self.hero, "--by", "1", "-o", "more/villain.hitloom.json")
        self.assertEqual(self.read("more/villain.hitloom.json")["exports"][0]["file"], "../a.h")
        self.refused("a.h.* was not exported from this file", "export", "more/villain.hitloom.json")

    def test_a_file_from_elsewhere_is_replaced_only_by_name_or_force(self):
        notes = self.folder / "notes.txt"
        for name in ("c", "air", "aseprite"):
            notes.write_text("mine\n")
            self.remember({"to": "c", "file": "fine.h"}, {"to": name, "file": "notes.txt"})
            self.refused("notes.txt", "export", self.hero)
        self.remember({"to": "c", "file": "notes.txt"})
        self.ok("export", self.hero, "--force")
        self.assertIn("enum", notes.read_text())
        notes.write_text("mine\n")
        self.ok("export", self.hero, "--to", "c", "-o", "notes.txt")
        self.assertIn("enum", notes.read_text())

    def test_a_file_that_the_user_did_not_name_is_not_replaced(self):
        (self.folder / "hero.hitboxes.h").write_text("mine\n")
        self.refused("hitboxes.h.* was not exported", "export", self.hero, "--to", "c")
        self.write_hero(images=[{"file": "hero.png", "color_key": "ff00ff"}])
        self.draw("a.sheet.png", (2, 2))
        self.refused("a.sheet.png.* was not exported", "export", self.hero, "--to", "godot4", "-o",
                     "a.tscn")

    def test_a_remembered_export_stays_in_the_project(self):
        art = self.folder / "project" / "art"
        art.mkdir(parents=True)
        (self.folder / "outside").mkdir()
        (art / "link").symlink_to(self.folder / "outside")
        (art / "dangling.h").symlink_to(self.folder / "outside" / "a.h")

        def aim(file):
            self.write("project/art/a.hitloom.json", frame("f"),
                       exports=[{"to": "c", "file": file}])
            return "export", "project/art/a.hitloom.json"

        self.refused("outside the project", *aim("../game/a.h"))
        (art.parent / ".git").mkdir()
        self.ok(*aim("../game/a.h"))
        for file in ("../../outside/a.h", str(self.folder / "outside" / "a.h"), "link/a.h",
                     "link/new/a.h", "dangling.h", "../.git/a.h"):
            self.refused("outside the project", *aim(file))
        self.ok(*aim("../../outside/a.h"), "--force")
        self.assertEqual(os.listdir(self.folder / "outside"), ["a.h"])

    def test_nothing_replaces_the_document_or_its_art(self):
        for target, cause in ((self.hero, "the file being exported"), ("hero.png", "art itself"),
                              ("b.hitloom.json", "a hitbox file")):
            self.refused(cause, "export", self.hero, "--to", "json", "-o", target, "--force")

    def test_mistakes_are_named(self):
        self.refused("remembers no exports", "export", self.hero)
        self.refused("“unity” is not a format.* json, c,", "export", self.hero, "--to", "unity")
        self.refused("which format", "export", self.hero, "-o", "a.json")
        self.refused("“c” has no options", "export", self.hero, "--to", "c", "--y-up")
        self.refused("from 0.001", "export", self.hero, "--to", "json", "--pixels-per-unit", "0")
        for exports, cause in (({}, "must be a list"), ([{"to": "c"}], "a path as “file”"),
                               ([{"to": "c", "file": "a", "y_up": 1}], "true or false"),
                               ([{"to": "c", "file": "a"}, {"to": "json", "file": "a"}], "Two")):
            self.write_hero(exports=exports)
            self.refused(cause, "export", self.hero)

    def test_a_failure_leaves_every_old_file_whole(self):
        self.remember({"to": "air", "file": "small.air"}, {"to": "json", "file": "large.json"})
        self.assertEqual(self.run_command("export", self.hero).returncode, 0)
        self.ok("shrink", self.hero, "--by", "1")
        before = self.snapshot()
        room = sum(len(before[self.folder / name]) for name in ("small.air", "large.json")) // 2

        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        result = subprocess.run([HITLOOM, "export", self.hero], cwd=self.folder, text=True,
                                capture_output=True, preexec_fn=fill_the_disk)
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, "Cannot write .*large.json")
        self.assertEqual(self.snapshot(), before)


class EveryFormatTest(ExportTest):
    def test_names_steer_no_path(self):
        awkward = self.write_awkward()
        before = set(self.snapshot())
        for name in FORMATS:
            self.export(awkward, name, f"a/b/{name}/")
        self.assertEqual({path.parent for path in set(self.snapshot()) - before},
                         {self.folder / "a" / "b" / name for name in FORMATS})

    def test_a_sheet_exported_into_a_folder_of_frames_is_no_new_frame(self):
        self.draw("walk_0.png", (8, 8), (0, 0, 4, 8))
        self.draw("walk_1.png", (8, 8), (0, 0, 8, 4))
        self.ok("new", ".", "--single", "-o", "a.hitloom.json")
        self.export("a.hitloom.json", "aseprite", "a.json")
        self.assertTrue((self.folder / "a.sheet.png").exists())
        self.assertEqual(json.loads(self.run_command("sync", "a.hitloom.json", "--json").stdout)
                         ["new"], [])

    def test_a_pixel_test_is_reported_as_lost(self):
        hero = self.write_hero(rules={"test": "pixels"})
        self.assertRegex(self.export(hero, "love", "a.lua"), "warning: a.lua: The test “pixels”")

    def test_art_that_the_target_cannot_draw_is_written_upright(self):
        art = Image.frombytes("RGBA", (3, 2), bytes(range(200, 224)))
        art.save(self.folder / "art.png")
        self.write("a.hitloom.json",
                   frame("f", rect("body", 0, 0, 1, 1), rotated="ccw", size=[4, 5], offset=[1, 2]),
                   images=[{"file": "art.png"}])
        self.ok("render", "a.hitloom.json", "--art-only", "-o", "upright.png")
        self.export("a.hitloom.json", "phaser", "a.json")
        with Image.open(self.folder / "a.sheet.png") as sheet, \
                Image.open(self.folder / "upright.png") as upright:
            self.assertEqual((sheet.size, sheet.tobytes()), (upright.size, upright.tobytes()))


if __name__ == "__main__":
    unittest.main()
