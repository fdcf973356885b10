"""hitloom new"""

import unittest

from command import SHARED, CommandTest, needs_shared
from PIL import Image


class NewTest(CommandTest):
    def setUp(self):
        super().setUp()
        cells = [(0, 0), (16, 0), (32, 0), (48, 0), (0, 24), (16, 24), (48, 24)]
        self.draw("hero.png", (64, 48), *[(x + 3, y + 4, 10, 18) for x, y in cells])
        self.regions = [[x, y, 16, 24] for x, y in cells]

    def made(self, key, *arguments):
        self.ok("new", *arguments, "-o", "out.json", "--force")
        return [each[key] for each in self.answer("info", "out.json")["frames"]]

    def test_detects_the_grid_and_says_so(self):
        self.assertEqual(
            self.ok("new", "hero.png", "-o", "hero.json"),
            "hero.png: detected cells of 16×24 px, margin 0, spacing 0\n"
            "Made 7 frames; wrote hero.json\n",
        )
        frames = self.read("hero.json")["frames"]
        self.assertEqual([each["region"] for each in frames], self.regions)
        self.assertEqual(self.shapes("hero.json"), {f"hero_{i}": [] for i in range(7)})

    def test_grid_with_margin_and_spacing(self):
        self.draw("tiles.png", (21, 12), (2, 2, 8, 8), (11, 2, 8, 8))
        self.assertEqual(
            self.made("region", "tiles.png", "--grid", "8x8", "--margin", "2", "--spacing", "1"),
            [[2, 2, 8, 8], [11, 2, 8, 8]],
        )

    def test_single(self):
        self.assertEqual(self.made("size", "hero.png", "--single"), [[64, 48]])

    def test_islands(self):
        self.draw("loose.png", (30, 20), (1, 2, 5, 6), (12, 2, 9, 14))
        self.assertEqual(
            self.made("region", "loose.png", "--islands"), [[1, 2, 5, 6], [12, 2, 9, 14]]
        )

    def test_origins(self):
        self.assertEqual(self.made("origin", "hero.png"), [[8, 22]] * 7)
        for where, origin in [
            ("top-left", [0, 0]), ("center", [8, 12]), ("bottom", [8, 24]), ("-2,3.5", [-2, 3.5])
        ]:
            self.assertEqual(self.made("origin", "hero.png", "--origin", where), [origin] * 7)

    def test_the_colour_key_applies_before_detection(self):
        boxes = [(x + 3, y + 4, 10, 18) for x, y, _, _ in self.regions]
        self.draw("keyed.png", (64, 48), *boxes, ground=(255, 0, 255, 255))
        for key in ("FF00ff", "#ff00ff"):
            self.assertEqual(
                self.made("bounds", "keyed.png", "--color-key", key), [[3, 4, 10, 18]] * 7
            )

    def test_a_detected_colour_key_is_offered_and_auto_takes_it(self):
        boxes = [(x + 3, y + 4, 10, 18) for x, y, _, _ in self.regions]
        self.draw("keyed.png", (64, 48), *boxes, ground=(0, 90, 160, 255))
        self.ok("new", "keyed.png", "-o", "plain.json", warns="keyed.png.*005aa0.*--color-key auto")
        self.assertEqual(self.read("plain.json")["images"], [{"file": "keyed.png"}])
        self.assertEqual(self.made("bounds", "keyed.png", "--color-key", "auto"),
                         [[3, 4, 10, 18]] * 7)
        self.assertIn("keyed.png: detected the colour key 005aa0\n",
                      self.ok("new", "keyed.png", "--color-key", "auto", "-o", "a.json"))
        self.ok("new", "hero.png", "--color-key", "auto", "-o", "b.json", warns="No colour key")

    def test_a_series_shares_its_colour_key(self):
        self.draw("hit1.png", (10, 10), (0, 0, 9, 10), ground=(0, 0, 0, 255))
        self.draw("hit2.png", (10, 10), (2, 2, 3, 3), ground=(0, 0, 0, 255))
        with Image.open(self.folder / "hit1.png") as first:
            for x in range(9):
                first.paste((20 * x + 20, 0, 0, 255), (x, 0, x + 1, 10))
            first.save(self.folder / "hit1.png")
        self.assertEqual(self.made("bounds", "hit1.png", "hit2.png", "--color-key", "auto"),
                         [[0, 0, 9, 10], [2, 2, 3, 3]])

    def test_every_still_format_by_content(self):
        with Image.open(self.folder / "hero.png") as hero:
            hero.save(self.folder / "lossless.dat", "WEBP", lossless=True)
            hero.save(self.folder / "lossy.dat", "WEBP")
            hero.save(self.folder / "packed.dat", "TGA", compression="tga_rle")
            hero.save(self.folder / "still.dat", "GIF")
        for name in ("lossless.dat", "lossy.dat", "packed.dat", "still.dat"):
            self.assertEqual(self.made("bounds", name), [[3, 4, 10, 18]] * 7)

    def draw_all(self, *names):
        """Each would be sliced in two, by itself."""
        for name in names:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            self.draw(name, (32, 16), (2, 3, 10, 10), (19, 2, 10, 11))

    def animations(self):
        return {each["name"]: [step["frame"] for step in each["steps"]]
                for each in self.read("out.json").get("animations", [])}

    def test_numbered_images_are_frames_in_natural_order(self):
        names = ["walk10.png", "walk2.png", "walk01.png"]
        self.draw_all(*names)
        self.assertEqual(self.made("name", *names), ["walk01", "walk2", "walk10"])
        self.assertEqual(self.animations(), {"walk": ["walk01", "walk2", "walk10"]})
        self.assertEqual(self.made("name", "walk2.png"), ["walk2_0", "walk2_1"])
        self.assertEqual(self.animations(), {})
        self.assertEqual(self.made("size", *names, "--grid", "16x16"), [[16, 16]] * 6)

    def test_a_folder_is_grouped_by_name_and_subfolder(self):
        self.draw_all(*[f"art/{name}.PNG" for name in [
            "Épée (1)", "Épée (2)", "idle", "run/9", "run/10", "jump/frame_0", "jump/frame_1",
            "foe/bite/bite1", "foe/bite/bite2", "foe/walk1", "foe/walk2", ".hidden", "x.hitloom",
        ]])
        (self.folder / "art" / "notes.txt").write_text("Drawn in May")
        (self.folder / "art" / "circle").symlink_to(".")
        self.assertEqual(
            self.ok("new", "art", "-o", "out.json", warns="2 files .*: circle, notes.txt"),
            "art/idle.PNG: detected cells of 16×16 px, margin 0, spacing 0\n"
            + "".join(f"Animation {name}: 2 frames\n" for name in self.animations())
            + "Made 12 frames; wrote out.json\n",
        )
        self.assertEqual(list(self.animations().items()), [
            ("foe_bite", ["foe_bite1", "foe_bite2"]), ("foe_walk", ["foe_walk1", "foe_walk2"]),
            ("idle", ["idle_0", "idle_1"]), ("jump", ["jump_0", "jump_1"]),
            ("run", ["run_9", "run_10"]), ("Épée", ["Épée (1)", "Épée (2)"]),
        ])
        self.assertEqual(self.made("name", "art/run/", "art/jump"),
                         ["jump_0", "jump_1", "run_9", "run_10"])

    def test_a_folder_with_no_images_or_a_broken_one(self):
        (self.folder / "art").mkdir()
        self.refused("“art” holds no still images", "new", "art", "-o", "out.json")
        (self.folder / "art" / "cut.png").write_bytes((self.folder / "hero.png").read_bytes()[:60])
        self.refused("cut.png.*truncated", "new", "art", "-o", "out.json")

    @needs_shared
    def test_a_real_folder(self):
        self.run_command("new", SHARED / "corpus/sheets/godot-creeps-indexed", "-o", "out.json")
        self.assertEqual(self.animations(), {
            name.rstrip("_"): [name + "1", name + "2"]
            for name in ["enemyFlyingAlt_", "enemySwimming_", "enemyWalking_", "playerGrey_up",
                         "playerGrey_walk"]
        })

    def test_blank(self):
        self.assertEqual(self.made("size", "--blank", "20x30"), [[20, 30]])
        self.assertEqual(self.answer("info", "out.json")["images"], [])

    def test_several_images_into_another_folder(self):
        self.draw("rock.png", (9, 9), (1, 1, 7, 7))
        (self.folder / "data").mkdir()
        self.assertEqual(self.answer("new", "hero.png", "rock.png", "-o", "data/all.json"), {
            "file": "data/all.json",
            "frames": 8,
            "images": [
                {"file": "hero.png", "grid": [16, 24], "margin": 0, "spacing": 0},
                {"file": "rock.png"},
            ],
        })
        last = self.answer("info", "data/all.json")["frames"][-1]
        self.assertEqual((last["image"], last["bounds"]), ("../rock.png", [1, 1, 7, 7]))

    def test_overwrites_only_when_forced_and_never_the_art(self):
        (self.folder / "out.json").write_text("precious")
        self.refused("“out.json” exists.*--force", "new", "hero.png", "-o", "out.json")
        self.refused("the art itself", "new", "hero.png", "-o", "hero.png", "--force")
        self.assertEqual(self.made("region", "hero.png"), self.regions)

    def test_mistakes(self):
        self.write("sheet.json")
        self.refused("-o hero", "new", "hero.png")
        for pattern, arguments in [
            ("images, or --blank", ""),
            ("--blank takes no images", "hero.png --blank 8x8"),
            ("--blank takes WxH", "--blank 20000x8"),
            ("only one of", "hero.png --single --grid 8x8"),
            ("need --grid", "hero.png --margin 1"),
            ("--grid takes WxH", "hero.png --grid 0x8"),
            ("--grid takes WxH", "hero.png --grid 8"),
            ("--spacing takes", "hero.png --grid 8x8 --spacing -1"),
            ("--origin takes", "hero.png --origin middle"),
            ("--color-key takes", "hero.png --color-key pink"),
            ("No whole cell of “hero.png”", "hero.png --grid 100x100"),
            ("gone.png", "hero.png gone.png"),
            ("sheet.json", "sheet.json"),
        ]:
            with self.subTest(arguments):
                self.refused(pattern, "new", *arguments.split(), "-o", "out.json")

    @needs_shared
    def test_the_grids_of_real_sheets(self):
        for name, grid in [
            ("superpowers-prehistoric/caverman.png", [97, 71]),
            ("superpowers-rpg-battle/char/paladin/sprite-sheet-249x100.png", [249, 100]),
            ("superpowers-rpg-battle/char/warrior2/sprite-sheet-183-123.png", [182, 123]),
            ("godot-goblin-hd/goblin.png", [128, 128]),
            ("kenney-roguelike-magenta/roguelikeChar_transparent.png", [16, 16]),
            ("superpowers-ninja/characters/1.png", [16, 16]),
        ]:
            with self.subTest(name):
                sizes = self.made("size", SHARED / "corpus" / "sheets" / name)
                self.assertGreater(len(sizes), 1)
                self.assertEqual(sizes, [grid] * len(sizes))

    @needs_shared
    def test_real_single_sprites_stay_whole(self):
        sprites = sorted((SHARED / "oracle" / "sprites").glob("*.png"))
        self.assertEqual(self.made("name", *sprites), [path.stem for path in sprites])


if __name__ == "__main__":
    unittest.main()
