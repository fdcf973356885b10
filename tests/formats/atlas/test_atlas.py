"""TexturePacker, Starling and libGDX atlases, from a packer of our own."""

import json
import unittest

import atlas_writer as writer
from import_case import OUT, ImportCase, pixels
from PIL import Image

CLOCKWISE, COUNTER = 270, 90
FORMATS = {writer.json_hash: CLOCKWISE, writer.json_array: CLOCKWISE, writer.starling: CLOCKWISE,
           writer.libgdx_old: COUNTER, writer.libgdx_new: COUNTER}


def figure(shift):
    """An L with no symmetry, off centre, and with another colour in every pixel."""
    image = Image.new("RGBA", (15, 20))
    for x in range(2, 9 + shift):
        for y in range(3 + shift, 18):
            if x < 5 or y > 13:
                image.putpixel((x, y), (16 * x, 12 * y, 90 * shift, 255))
    return image


SPRITES = {"héro walk_2": figure(0), "héro walk_10": figure(1)}


class AtlasCase(ImportCase):
    def pack(self, sprites=SPRITES, name="page.png", **keys):
        return writer.pack(self.folder / name, sprites, **keys)

    def xml(self, *regions, root='imagePath="page.png"'):
        self.pack()
        return f"<TextureAtlas {root}>" + "".join(
            f"<SubTexture {each}/>" for each in regions) + "</TextureAtlas>"

    def one_frame(self, **keys):
        region = self.pack(trim=True)[0]
        return json.dumps({"frames": {"a": {**writer.entry(region), **keys}},
                           "meta": {"image": "page.png"}})


class Packing(AtlasCase):
    def outcome(self, text):
        """Everything that a game could notice."""
        self.assertEqual(self.steps(self.open_text(text)), {"héro walk": list(SPRITES)})
        for name, image in SPRITES.items():
            self.assertEqual(self.art(name), pixels(image))
        self.ok("fit", OUT, "--boxes", "2")
        verdicts = self.batch(*(
            {"a": {"file": OUT, "frame": 0}, "test": test,
             "b": {"file": OUT, "frame": 1, "at": [x, y], "flip": "x"}}
            for test in ("shapes", "pixels") for x in range(-12, 12, 3) for y in (-9, -5, 0, 7)))
        self.assertEqual({verdict["hit"] for verdict in verdicts}, {True, False})
        document = self.read(OUT)
        return [self.column(document, key) for key in ("origin", "bounds", "shapes")], verdicts

    def test_plain_trimmed_and_rotated_are_identical(self):
        plain = self.outcome(writer.json_hash("page.png", self.pack()))
        self.assertEqual(plain[0][:2], [[[7, 18], [7, 18]], [[2, 3, 7, 15], [2, 4, 8, 14]]])
        ways = [(write, trim, angle) for write, turn in FORMATS.items()
                for trim in (False, True) for angle in (0, turn)]
        ways += [(writer.libgdx_new, trim, angle) for trim in (False, True) for angle in (180, 270)]
        for write, trim, angle in ways:
            with self.subTest(format=write.__name__, trim=trim, angle=angle):
                regions = self.pack(trim=trim, turn=angle)
                self.assertEqual(self.outcome(write("page.png", regions)), plain)

    def test_boxes_stay_when_it_is_packed_anew(self):
        self.open_text(writer.starling("page.png", self.pack()))
        self.ok("fit", OUT, "--boxes", "2")
        before = self.shapes(OUT)
        regions = self.pack({"new_1": figure(2), **SPRITES}, trim=True, turn=CLOCKWISE)
        (self.folder / "source.txt").write_text(writer.starling("page.png", regions), "utf-8")
        self.ok("sync", OUT)
        self.assertEqual(self.shapes(OUT), {**before, "new_1": []})
        self.assertEqual(self.art("héro walk_10"), pixels(figure(1)))

    def test_as_people_save_them(self):
        for write in writer.json_hash, writer.starling, writer.libgdx_old, writer.libgdx_new:
            with self.subTest(format=write.__name__):
                text = write("page.png", self.pack(trim=True, turn=FORMATS[write]))
                self.reads_as_people_save_it(text)


class Names(AtlasCase):
    def named(self, *names):
        return self.open_text(self.xml(
            *(f'name="{name}" x="1" y="2" width="15" height="20"' for name in names)))

    def test_sprites_and_animations(self):
        document = self.named("bat/fly/10.png", "bat/fly/9.png", "bat/dead.png", "orc_run (1)",
                              "orc_run (2)", "coin.PNG", "7")
        self.assertEqual(self.column(document, "sprite"),
                         ["bat", "bat", "bat", "orc", "orc", "coin", None])
        self.assertEqual(self.steps(document), {"bat/fly": ["bat/fly/9.png", "bat/fly/10.png"],
                                                "orc_run": ["orc_run (1)", "orc_run (2)"]})

    def test_one_sprite_needs_no_name(self):
        self.assertEqual(self.column(self.named("orc_run", "orc_die"), "sprite"), [None, None])

    def test_a_repeated_name(self):
        text = self.xml(*['name="a" x="1" y="2" width="15" height="20"'] * 2)
        document = self.open_text(text, warns="another frame is called “a”")
        self.assertEqual(self.column(document, "name"), ["a", "a-2"])


class TexturePacker(AtlasCase):
    def test_pivots_are_shares_of_the_untrimmed_size(self):
        for key in "pivot", "anchor":
            document = self.open_text(self.one_frame(**{key: {"x": 0.333333, "y": 0.25}}))
            self.assertEqual(self.column(document, "origin"), [[5, 5]])

    def test_listed_animations_replace_guessed_ones(self):
        steps = ["héro walk_10", "héro walk_2", "héro walk_10"]
        text = writer.json_hash("page.png", self.pack(), animations={"limp": [*steps, "gone"]})
        self.assertEqual(self.steps(self.open_text(text, warns="“limp” leaves out “gone”")),
                         {"limp": steps})

    def two_pages(self):
        return self.pack({"a_1": figure(0)}, "p0.png"), self.pack({"a_2": figure(1)}, "p1.png")

    def check_two_pages(self, document, animation="a"):
        self.assertEqual(self.steps(document), {animation: ["a_1", "a_2"]})
        self.assertEqual([self.art("a_1"), self.art("a_2")], [pixels(figure(0)), pixels(figure(1))])

    def test_files_that_name_each_other(self):
        for i, regions in enumerate(self.two_pages()):
            (self.folder / f"p{i}.json").write_text(writer.json_hash(
                f"p{i}.png", regions, {"related_multi_packs": ["p0.json", "p1.json"]},
                animations={"go": ["a_1", "a_2"]}))
        self.check_two_pages(self.open("p0.json"), "go")
        self.check_two_pages(self.open("p1.json"), "go")
        (self.folder / "p1.json").write_text("{")
        self.refused("p0.json: p1.json: .*cut short", "new", "p0.json", "-o", "x.hitloom.json")

    def test_pages_in_one_file(self):
        self.check_two_pages(self.open_text(json.dumps({"textures": [
            {"image": f"p{i}.png", "frames": writer.listed(regions)}
            for i, regions in enumerate(self.two_pages())]})))
        first, second = self.two_pages()
        self.check_two_pages(self.open_text(
            writer.libgdx_old("p1.png", second) + writer.libgdx_old("p0.png", first)))

    def test_a_polygon_leaves_out_its_neighbour(self):
        mesh = {"verticesUV": [[1, 2], [4, 2], [4, 17], [1, 17], [4, 13], [8, 13], [8, 17]],
                "triangles": [[0, 1, 2], [0, 3, 2], [4, 5, 6], [4, 6, 2]]}
        text = self.one_frame(**mesh)
        self.assertEqual(self.open_text(text)["images"], [{"file": "page.png"}])
        with Image.open(self.folder / "page.png") as page:
            page.paste((9, 9, 9, 255), (5, 2, 8, 9))
            page.save(self.folder / "page.png")
        self.open_text(text)
        self.assertEqual(self.art("a"), pixels(figure(0)))

    def test_errors(self):
        for pattern, keys in {
            "“a”: “frame” is missing": {"frame": {"x": 0, "y": 0, "w": 4}},
            "“a”: “sourceSize” is missing": {"sourceSize": None},
            "“a” does not lie inside": {"frame": {"x": 90, "y": 0, "w": 7, "h": 4}},
            "“a” has a negative": {"frame": {"x": -1, "y": 0, "w": 7, "h": 4}},
            "limit of 16,384": {"sourceSize": {"w": 1e12, "h": 20}},
            "“a”: a triangle": {"verticesUV": [[0, 0]], "triangles": [[0, 0, 1]]},
        }.items():
            self.refuses_text(pattern, self.one_frame(**keys))


class Starling(AtlasCase):
    PLACE = 'x="1" y="2" width="15" height="20"'

    def test_a_pivot_lasts_through_its_animation(self):
        document = self.open_text(self.xml(f'name="a0" {self.PLACE} pivotX="3.5" pivotY="-4"',
                                           f'name="a1" {self.PLACE}', f'name="b0" {self.PLACE}'))
        self.assertEqual(self.column(document, "origin"), [[3.5, -4], [3.5, -4], [7, 18]])

    def test_flipped_and_empty_frames(self):
        self.open_text(self.xml(
            f'name="a" {self.PLACE} flipX="true"',
            'name="b" x="0" y="0" width="0" height="0" frameWidth="5" frameHeight="6"'))
        self.assertEqual(self.art("a"), pixels(figure(0).transpose(Image.FLIP_LEFT_RIGHT)))
        self.assertEqual(self.art("b"), pixels(Image.new("RGBA", (5, 6))))

    def test_what_is_approximated_is_said(self):
        self.open_text(self.xml('name="a" x="0.9" y="2" width="15" height="20"'),
                       warns="“a” is rounded")
        self.assertEqual(self.art("a"), pixels(figure(0)))
        self.open_text(self.xml(f'name="a" {self.PLACE} frameWidth="4" frameHeight="9"'),
                       warns="“a” is cropped")
        self.assertEqual(self.art("a"), pixels(figure(0).crop((0, 0, 4, 9))))
        self.open_text(self.xml(f'name="a" {self.PLACE}',
                                root='imagePath="page.png" width="48" height="16"'),
                       warns="is 96×32 px, but the atlas was made for 48×16")

    def test_an_image_named_after_the_atlas_stands_in_if_it_fits(self):
        text = self.xml(f'name="a" {self.PLACE}', root='imagePath="sheet.png"')
        self.refuses_text("cannot find “sheet.png”", text)
        self.pack(name="source.png")
        self.open_text(text, warns="“sheet.png” is not there, so “source.png” is used")
        self.refuses_text("cannot find “sheet.png”",
                          text.replace("imagePath", 'width="9" height="9" imagePath'))

    def test_errors(self):
        self.refuses_text("line 1: frame “a” needs a number for “y”", self.xml('name="a" x="1"'))
        self.refuses_text("has no name", self.xml(self.PLACE))
        self.refuses_text("holds no frames", self.xml())


class Libgdx(AtlasCase):
    def test_frames_come_in_the_order_of_their_indexes(self):
        document = self.open_text(writer.libgdx_new("page.png", self.pack()[::-1]))
        self.assertEqual(self.column(document, "name"), list(SPRITES))

    def test_a_windows_path_and_stray_blank_lines(self):
        text = writer.libgdx_old("C:\\art\\PAGE.png", self.pack()).replace("\n", "\n\n")
        document = self.open_text(text, warns="so “page.png” is used")
        self.assertEqual(self.column(document, "name"), list(SPRITES))

    def test_errors(self):
        self.pack()
        for pattern, region in {
            "line 4: “bounds” needs 4 numbers": "a\nbounds:1,2,3",
            "line 3: frame “a” lacks its position or its size": "a\nxy: 1, 2\n",
            "“a” is not rotated by": "a\nbounds:1,2,3,4\nrotate:45\n",
        }.items():
            self.refuses_text(pattern, "page.png\nsize: 96, 32\n" + region)


if __name__ == "__main__":
    unittest.main()
