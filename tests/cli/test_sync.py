"""hitloom sync"""

import json
import random
import shutil
import unittest

from command import CLEAR, SAMPLES, SHARED, CommandTest, frame, needs_shared, rect
from PIL import Image, ImageDraw, ImageOps

FILE = "a.hitloom.json"
CAVERMAN = "corpus/sheets/superpowers-prehistoric/caverman.png"
PAINT = (250, 40, 200, 255)


class Cell:
    """A picture, with the frame that it should be matched to and how far its art has moved."""

    def __init__(self, image, name=None, shift=(0, 0)):
        self.image, self.name, self.shift = image, name, shift

    def padded(self, left, top, right, bottom):
        image = ImageOps.expand(self.image, (left, top, right, bottom), CLEAR)
        return Cell(image, self.name, (self.shift[0] + left, self.shift[1] + top))

    def painted(self, x, y, w, h):
        image = self.image.copy()
        image.paste(PAINT, (x, y, x + w, y + h))
        return Cell(image, self.name, self.shift)

    def badged(self):
        left, top, right, bottom = self.image.getchannel("A").getbbox()
        return self.painted((left + right) // 2, (top + bottom) // 2, 3, 3)

    def plumed(self):
        """Three pixels taller, where there is room."""
        alpha = self.image.getchannel("A")
        top = alpha.getbbox()[1]
        left = alpha.crop((0, top, alpha.width, top + 1)).getbbox()[0]
        return self.painted(left, max(0, top - 3), 2, min(3, top))

    def stranger(self, seed):
        """Unrelated art in a cell of the same size."""
        image, pick = Image.new("RGBA", self.image.size, CLEAR), random.Random(seed).randrange
        for _ in range(3):
            x, y = pick(4, image.width // 2), pick(4, image.height // 2)
            ImageDraw.Draw(image).ellipse(
                (x, y, x + pick(8, image.width // 2 - 4), y + pick(8, image.height // 2 - 4)),
                (pick(256), pick(256), pick(256), 255),
            )
        return Cell(image)


class SyncTest(CommandTest):
    def pack(self, cells, columns):
        width, height = cells[0].image.size
        sheet = Image.new("RGBA", (width * columns, height * -(-len(cells) // columns)), CLEAR)
        regions = [[i % columns * width, i // columns * height, width, height]
                   for i in range(len(cells))]
        for cell, region in zip(cells, regions):
            sheet.paste(cell.image, tuple(region[:2]))
        sheet.save(self.folder / self.art)
        return regions

    def frames(self):
        return {each["name"]: each for each in self.read(FILE)["frames"]}

    def remember(self):
        self.before = self.frames()
        with Image.open(self.folder / self.art) as sheet:
            self.cells = [
                Cell(sheet.convert("RGBA").crop((x, y, x + w, y + h)), name)
                for name, (x, y, w, h) in ((n, f["region"]) for n, f in self.before.items())
            ]

    def amend(self, change):
        document = self.read(FILE)
        change(document)
        (self.folder / FILE).write_text(json.dumps(document))
        self.ok("format", FILE)

    def use_fighter(self):
        self.art = "fighter.png"
        shutil.copy(SAMPLES / self.art, self.folder)
        shutil.copy(SAMPLES / "fighter.hitloom.json", self.folder / FILE)
        self.remember()

    def check(self, cells, columns=6):
        """Packs the cells, syncs, and checks every frame against them."""
        regions = self.pack(cells, columns)
        animations = self.read(FILE).get("animations")
        report = self.answer("sync", FILE)
        after = self.read(FILE)["frames"]
        gone = [name for name in self.before if name not in {cell.name for cell in cells}]
        self.assertEqual(
            [each["name"] if each["name"] in self.before else None for each in after],
            [cell.name for cell in cells] + gone,
        )
        self.assertEqual(report["unmatched"], gone)
        self.assertEqual(report["new"], [f["name"] for f in after if f["name"] not in self.before])
        self.assertEqual(self.read(FILE).get("animations"), animations)
        for cell, region, now in zip(cells, regions, after):
            if cell.name is None:
                self.assertEqual(now["shapes"], [])
            else:
                self.assertEqual(now["region"], region)
                self.assert_shifted(self.before[cell.name], now, cell.shift)
        for now in after[len(cells):]:
            self.assertNotIn("region", now)
            for key in "shapes", "origin", "bounds", "fingerprint", "mask":
                self.assertEqual(now.get(key), self.before[now["name"]].get(key))
        self.assertFalse(self.answer("sync", FILE)["written"])
        self.assertFalse(self.answer("format", FILE)["written"])
        return report

    def assert_shifted(self, old, now, shift):
        def places(each):
            return [each["origin"]] + [
                shape[key][:2] for shape in each["shapes"] for key in shape
                if key in ("rect", "circle", "capsule", "polygon", "point")
            ]
        self.assertEqual(
            places(now), [[x + shift[0], y + shift[1]] for x, y in places(old)], old["name"]
        )


class Changes:
    """What artists do, to any sheet."""

    def test_unchanged_art_changes_no_byte(self):
        with open(self.folder / FILE, "a") as file:
            file.write("\n\n")
        before = self.snapshot()
        self.assertEqual(self.ok("sync", FILE),
                         f"Every frame matches its art; {FILE} is unchanged\n")
        self.assertEqual(self.snapshot(), before)

    def test_insert(self):
        report = self.check(self.cells[:2] + [self.cells[0].stranger(1)] + self.cells[2:])
        self.assertEqual((len(report["kept"]), report["retouched"]), (2, []))
        self.assertEqual(self.frames()[report["new"][0]]["origin"],
                         self.before[self.cells[1].name]["origin"])

    def test_append(self):
        self.check(self.cells + [self.cells[0].stranger(2)])

    def test_delete_and_bring_back(self):
        self.check(self.cells[:7] + self.cells[8:])
        self.check(self.cells)
        self.assertEqual(self.frames(), self.before)

    def test_reorder(self):
        self.check(self.shuffled(self.cells))

    def test_repack(self):
        self.check(self.cells, columns=5)

    def test_pad(self):
        self.check([cell.padded(3, 5, 6, 2) for cell in self.cells])

    def test_pad_a_little_on_two_sides(self):
        self.check([cell.padded(0, 0, 1, 1) for cell in self.cells])

    def test_retouch_every_frame(self):
        report = self.check([cell.badged() for cell in self.cells])
        self.assertEqual(len(report["retouched"]), len(self.cells))

    def test_retouch_that_changes_the_size(self):
        self.check([cell.padded(4, 4, 4, 4).plumed() for cell in self.cells])

    def test_recolor(self):
        def swapped(image):
            red, green, blue, alpha = image.split()
            return Image.merge("RGBA", (green, blue, red, alpha))
        self.check([Cell(swapped(cell.image), cell.name) for cell in self.cells], columns=4)

    def test_unrelated_replacement(self):
        self.check([cell.stranger(seed) for seed, cell in enumerate(self.cells)])

    def test_all_at_once(self):
        cells = [cell.padded(5, 6, 3, 2) for cell in self.cells[:9] + self.cells[10:]]
        cells = [cell.plumed().badged() if i % 3 == 0 else cell for i, cell in enumerate(cells)]
        self.check(self.shuffled(cells + [cells[0].stranger(3)]), columns=7)

    def shuffled(self, cells):
        """Duplicates keep their order, since nothing else tells them apart."""
        twins = {}
        for cell in cells:
            art = Image.alpha_composite(Image.new("RGBA", cell.image.size, PAINT), cell.image)
            twins.setdefault(art.tobytes(), []).append(cell)
        turns = [group for group in twins.values() for _ in group]
        random.Random(5).shuffle(turns)
        return [group.pop(0) for group in turns]


class FighterTest(Changes, SyncTest):
    def setUp(self):
        super().setUp()
        self.use_fighter()


@needs_shared
class CavermanTest(Changes, SyncTest):
    def setUp(self):
        super().setUp()
        self.art = "caverman.png"
        shutil.copy(SHARED / CAVERMAN, self.folder)
        self.ok("new", self.art, "-o", FILE, "--grid", "97x71")
        self.ok("fit", FILE, "--bounds")
        self.remember()


class DetailsTest(SyncTest):
    def setUp(self):
        super().setUp()
        self.use_fighter()

    def test_look_alikes_retouched_and_reversed(self):
        self.check([cell.badged() for cell in reversed(self.cells[:4])] + self.cells[4:])

    def test_saving_before_the_sync_loses_nothing(self):
        self.amend(lambda document: document.update(masks=True))
        self.remember()
        cells = [cell.padded(2, 1, 0, 0) for cell in self.cells[:7] + self.cells[8:]]
        self.pack(cells, 6)
        self.ok("format", FILE, warns="hitloom sync")
        self.assertNotEqual(self.frames()["idle_0"]["bounds"], self.before["idle_0"]["bounds"])
        self.assertFalse(self.answer("format", FILE, warns="hitloom sync")["written"])
        self.check(cells)

    def test_an_unmatched_frame_shows_no_other_pixels(self):
        self.check(self.cells[:7] + self.cells[8:])
        self.refused("no art", "render", FILE, "--frame", self.cells[7].name, "--art-only",
                     "-o", "o.png")

    def test_frames_that_share_art_stay_sharing(self):
        def share(document):
            first = document["frames"][0]
            document["frames"] += [{**first, "name": "twin", "properties": {"armor": 1}},
                                   {**first, "name": "mirror", "art_flip": "x"}]
        self.amend(share)
        before = self.frames()
        self.pack([cell.padded(1, 2, 7, 0) for cell in reversed(self.cells)], 6)
        self.ok("sync", FILE)
        after = self.frames()
        for name, shift in ("idle_0", (1, 2)), ("twin", (1, 2)), ("mirror", (7, 2)):
            self.assertEqual(after[name]["region"], [360, 198, 72, 66])
            self.assert_shifted(before[name], after[name], shift)
        self.assertEqual(after["twin"]["properties"], {"armor": 1})

    def test_a_retouched_duplicate_does_not_swap_with_its_twin(self):
        self.pack([self.cells[8], self.cells[0], self.cells[8]], 3)
        self.ok("new", self.art, "-o", FILE, "--grid", "64x64", "--force")
        self.remember()
        self.check([self.cells[0].badged()] + self.cells[1:], 3)

    def test_duplicates_that_come_back_are_still_two(self):
        self.pack([self.cells[0], self.cells[8], self.cells[8]], 3)
        self.ok("new", self.art, "-o", FILE, "--grid", "64x64", "--force")
        self.remember()
        self.check(self.cells[:1], 3)
        self.check(self.cells, 3)

    def test_a_detail_of_a_whole_image_is_left_alone(self):
        self.draw("h.png", (20, 20), (1, 1, 14, 9))
        self.write(FILE, frame("a", region=[0, 0, 7, 7]),
                   images=[{"file": "h.png"}], source=[{"file": "h.png"}])
        self.assertEqual(self.answer("sync", FILE)["kept"], ["a"])
        self.assertEqual([f["region"] for f in self.frames().values()], [[0, 0, 7, 7]])

    def test_ten_thousand_frames(self):
        noise = random.Random(7).randbytes
        sprites = [Image.frombytes("RGB", (6, 6), noise(108)).convert("RGBA") for _ in range(10000)]
        self.pack([Cell(sprite).padded(1, 1, 1, 1) for sprite in sprites], 100)
        self.ok("new", self.art, "-o", FILE, "--grid", "8x8", "--force")
        self.before = self.frames()
        cells = [Cell(sprite, name, (-1, -1)) for sprite, name in zip(sprites, self.before)]
        self.check([cell.padded(1, 1, 1, 1) for cell in reversed(cells)], 125)

    def test_a_frame_removed_by_hand_stays_away_while_the_art_is_unchanged(self):
        self.ok("new", self.art, "-o", FILE, "--force")
        self.amend(lambda document: document["frames"].pop(3))
        self.assertFalse(self.answer("sync", FILE)["written"])

    def test_whole_images_go_by_their_files(self):
        self.draw("a.png", (9, 9), (1, 1, 4, 4))
        self.draw("b.png", (9, 9), (0, 2, 9, 1))
        self.ok("new", "a.png", "b.png", "--single", "-o", FILE, "--force")
        self.draw("b.png", (9, 9), (1, 1, 4, 4))
        self.draw("a.png", (12, 9), (0, 2, 9, 1))
        self.assertEqual(self.answer("sync", FILE)["retouched"], ["a", "b"])
        self.assertEqual([each.get("image") for each in self.frames().values()], [None, "b.png"])

    def test_islands(self):
        self.draw("i.png", (40, 20), (1, 1, 4, 9), (10, 1, 12, 3))
        self.ok("new", "i.png", "--islands", "-o", FILE, "--force")
        self.draw("i.png", (40, 20), (2, 2, 12, 3), (20, 2, 4, 9))
        self.assertEqual(self.answer("sync", FILE)["moved"], ["i_1", "i_0"])
        self.assertEqual(self.frames()["i_0"]["region"], [20, 2, 4, 9])

    def test_regions_cut_by_hand_are_left_alone(self):
        self.draw("h.png", (40, 20), (1, 1, 4, 9), (10, 1, 12, 3))
        frames = [frame("b", rect("body", 0, 0, 2, 2), region=[9, 0, 20, 7]),
                  frame("a", region=[0, 0, 7, 12])]
        self.write(FILE, *frames, images=[{"file": "h.png"}])
        self.assertEqual(self.answer("sync", FILE)["kept"], ["b", "a"])
        self.assertEqual([f["region"] for f in self.frames().values()],
                         [f["region"] for f in frames])

    def test_the_samples_are_in_step(self):
        shutil.copytree(SAMPLES, self.folder, dirs_exist_ok=True)
        for path in SAMPLES.glob("*.hitloom.json"):
            self.assertFalse(self.answer("sync", path.name)["written"], path.name)

    def test_words_and_output_elsewhere(self):
        before = (self.folder / FILE).read_bytes()
        self.pack([self.cells[0].stranger(1), self.cells[1].badged()] + self.cells[2:], 6)
        self.assertEqual(self.ok("sync", FILE, "-o", "b.json").splitlines(), [
            "1 frame retouched, 1 new frame with no boxes, 1 frame kept without art; wrote b.json",
            "  retouched: idle_1", "  unboxed: fighter_23", "  unmatched: idle_0",
        ])
        self.assertEqual((self.folder / FILE).read_bytes(), before)

    def test_refusals(self):
        self.refused("is an image", "sync", self.art)
        (self.folder / self.art).unlink()
        self.refused(f"{FILE}.*fighter.png", "sync", FILE)


if __name__ == "__main__":
    unittest.main()
