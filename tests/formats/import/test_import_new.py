"""What every importer shares: packed art, paths, telling files apart, and scenes."""

import json
import os
import unittest

from import_case import OUT, PACKED, ImportTest
from PIL import Image

MAP = """<map orientation="orthogonal" width="3" height="1" tilewidth="12" tileheight="12">
<tileset firstgid="1" name="t" tilewidth="12" tileheight="12" tilecount="2" columns="2">
<image source="tiles.png" width="24" height="12"/></tileset>
<layer name="low" width="3" height="1"><data encoding="csv">1,1,0</data></layer>
<layer name="high" width="3" height="1"><data encoding="csv">0,2,2</data></layer></map>"""


class Packing(ImportTest):
    def test_art_is_packed_beside_the_file_and_equal_frames_once(self):
        self.aseprite((1, 2, 1), tags={"idle": (0, 2)})
        source = (self.folder / "hero.aseprite").read_bytes()
        self.assertEqual(self.new(), {
            "file": OUT, "importer": "aseprite", "frames": 3, "animations": 1, "shapes": 3,
            "layers": [], "packed": PACKED, "scene": None})
        self.assertEqual(self.read(OUT)["images"], [{"file": PACKED, "packed": True}])
        with Image.open(self.folder / PACKED) as packed:
            self.assertEqual(packed.size, (32, 16))
        self.assertEqual((self.folder / "hero.aseprite").read_bytes(), source)
        (self.folder / "hero.aseprite").unlink()
        for frame, seed in enumerate((1, 2, 1)):
            self.assert_shows(OUT, frame, seed)

    def test_the_same_art_gives_the_same_files_and_is_not_written_again(self):
        self.aseprite()
        self.new()
        first, inode = self.snapshot(), (self.folder / PACKED).stat().st_ino
        self.new("--force")
        self.assertEqual(self.snapshot(), first)
        self.ok("shrink", OUT, "--by", "1")
        self.assertEqual((self.folder / PACKED).stat().st_ino, inode)
        (self.folder / PACKED).unlink()
        self.new("--force")
        self.assertEqual(self.snapshot(), first)

    def test_an_optimised_copy_is_left_alone(self):
        self.aseprite()
        self.new()
        Image.open(self.folder / PACKED).copy().save(self.folder / PACKED, optimize=True)
        optimised = (self.folder / PACKED).read_bytes()
        self.ok("shrink", OUT, "--by", "1")
        self.assertFalse(self.answer("sync", OUT)["written"])
        self.assertEqual((self.folder / PACKED).read_bytes(), optimised)

    def test_saving_elsewhere_takes_the_art_and_still_finds_the_source(self):
        self.aseprite()
        self.new()
        (self.folder / "game").mkdir()
        copy = "game/fox.hitloom.json"
        self.ok("shrink", OUT, "--by", "1", "-o", copy)
        self.assertEqual(self.read(copy)["images"][0]["file"], "fox.hitloom.png")
        self.assertEqual(self.read(copy)["source"][0]["file"], "../hero.aseprite")
        (self.folder / PACKED).unlink()
        self.assert_shows(copy, 1, 2)
        self.aseprite((1, 2, 3, 4))
        self.assertEqual(len(self.answer("sync", copy)["new"]), 1)
        self.assert_shows(copy, 3, 4)
        self.assertFalse((self.folder / PACKED).exists())

    def test_another_png_is_never_overwritten(self):
        self.aseprite()
        self.draw(PACKED, (4, 4))
        self.refused("hero.hitloom.png.*did not make", "new", "hero.aseprite", "-o", OUT, "--force")

    def test_a_failed_save_leaves_the_old_art(self):
        self.aseprite()
        self.new()
        (self.folder / OUT).unlink()
        (self.folder / OUT).mkdir()
        self.aseprite((4, 5))
        self.refused(OUT, "new", "hero.aseprite", "-o", OUT, "--force")
        (self.folder / PACKED).unlink()
        self.refused(OUT, "new", "hero.aseprite", "-o", OUT, "--force")


class Sources(ImportTest):
    def test_a_source_is_read_directly_and_never_rewritten(self):
        self.aseprite()
        self.assert_shows("hero.aseprite", 2, 3)
        self.assertTrue(self.answer("collide", "hero.aseprite", "hero.aseprite")["hit"])
        for command in (["shrink", "--by", "1"], ["format"], ["sync"], ["fit", "--bounds"]):
            self.refused("hitloom new hero.aseprite", *command, "hero.aseprite")
        self.refused("the art itself", "new", "hero.aseprite", "-o", "hero.aseprite", "--force")

    def test_flags_that_do_not_apply_are_refused(self):
        self.aseprite()
        self.sheet("plain.png", [1])
        for pattern, *words in (("plain images", "hero.aseprite", "--grid", "8x8"),
                                ("MUGEN", "hero.aseprite", "--sprites", "a.sff"),
                                ("no tile map", "hero.aseprite", "--scene", "a.scene.json"),
                                ("by itself", "plain.png", "hero.aseprite"),
                                ("not for plain images", "plain.png", "--layer", "a")):
            self.refused(pattern, "new", *words, "-o", OUT)

    def test_our_own_files_are_known_whatever_they_hold(self):
        self.atlas({"a": 1})
        atlas = self.read("atlas.json")
        lure = {"frames": [{"name": "ours", "frame": atlas["frames"]["a"]["frame"]}],
                "meta": atlas["meta"], "x-note": "img`1`" + " " * 70000, "hitloom": 1}
        (self.folder / "lure.json").write_text(json.dumps(lure))
        self.assertEqual(self.run_command("format", "lure.json").returncode, 0)
        self.assertEqual(self.read("lure.json")["frames"][0]["name"], "ours")

    def test_a_source_may_mention_our_name(self):
        self.atlas({"hitloom": 1}, properties={"hitloom": 1})
        self.assertEqual(self.new(source="atlas.json")["importer"], "texture-packer")

    def test_a_stale_path_is_mended_with_a_note(self):
        for image in ("C:\\art\\Atlas.PNG", "/gone/atlas.png", "../old/atlas.png"):
            self.atlas({"a": 1}, image=image)
            self.new("--force", source="atlas.json", warns="atlas.png")
            self.assertEqual(self.read(OUT)["images"], [{"file": "atlas.png"}])

    def test_a_missing_file_is_named_and_can_be_located(self):
        self.atlas({"a": 1}, image="lost.png")
        os.rename(self.folder / "atlas.png", self.folder / "found.png")
        self.refused("atlas.json.*lost.png", "new", "atlas.json", "-o", OUT)
        self.new("--locate", "found.png", source="atlas.json")
        self.sheet("found.png", [2])
        self.assertEqual(self.answer("sync", OUT)["retouched"], ["a"])


class Scenes(ImportTest):
    def cells(self, *flags, **keys):
        self.sheet("tiles.png", [1, 2])
        (self.folder / "level.tmx").write_text(MAP)
        self.new("--scene", "level.scene.json", *flags, source="level.tmx", **keys)
        tiles = self.read("level.scene.json")["tiles"]
        self.assertEqual((tiles["tileset"], tiles["size"]), (OUT, [12, 12]))
        return tiles["rows"]

    def test_the_top_layer_wins(self):
        self.assertEqual(self.cells(warns="1 tile of “low” is hidden"), ["1 2 2"])

    def test_one_layer_can_be_picked(self):
        self.assertEqual(self.cells("--layer", "low"), ["1 1 ."])
        self.refused("“mid”.*“low”, “high”", "new", "level.tmx", "-o", "b.json", "--scene",
                     "b.scene.json", "--layer", "mid")
        self.refused("the art itself", "new", "level.tmx", "-o", "b.json", "--scene", "tiles.png",
                     "--force")


if __name__ == "__main__":
    unittest.main()
