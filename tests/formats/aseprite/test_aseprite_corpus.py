"""Other people's files, against Aseprite's own renders and exports of them."""

import unittest

from command import SHARED, needs_shared
from imported import ImportTest, visible
from PIL import Image, ImageChops

CORPUS = SHARED / "corpus" / "aseprite"
NOTES = {"slice_advanced": "nine-patch", "complex": "nine-patch", "file-tests-props": "extension",
         "blend_multiply": "as normal", "blend_saturation_bug": "as normal"}
# The folder's other pictures are of single layers, tiles and tilesets.
RENDERED = """256_color_old_palette_chunk background basic-16x16 big blend_normal grayscale
    indexed_01 layers_and_tags_01 layers_and_tags_02 layers_and_tags_03 layers_and_tags_04
    linked_cels_01 linked_cels_02 linked_cels_03 tilemap tilemap_grayscale tilemap_indexed
    tilemap_multi transparency_01 transparency_02""".split()
SCREENSHOTS = {
    "beetle-indexed-no-alpha": "indexed-no-alpha", "grayscale-layers": "grayscale-multi-layer",
    "grayscale": "grayscale-multi-animation", "hidden-layer": "hidden-layer",
    "index-layers": "indexed-multi-layer", "rgba-layers": "rgba-multi-layer",
    "rgba": "rgba-multi-animation"}
EXPORTS = {
    "ggez-boonga/boonga.json": "ggez-boonga/boonga.ase",
    "flixel-player/player.json": "flixel-player/player.ase",
    "goaseprite-deliveryman/16x16Deliveryman.json":
        "goaseprite-deliveryman/16x16Deliveryman.aseprite",
    **{f"maulingmonkey/{form}/{name}.aseprite.json": f"maulingmonkey/_src/{name}.aseprite"
       for form in ("hash", "array") for name in (
           "complex", "basic-grey-1x1-white", "basic-indexed-1x1-transparent",
           "basic-rgba-1x1-empty")}}


def picture(name):
    with Image.open(CORPUS / name) as image:
        return image.convert("RGBA")


@needs_shared
class Corpus(ImportTest):
    cache = {}

    def opened(self, name):
        path = CORPUS / name
        if path not in self.cache:
            note = None if path.parent.name == "basic" else NOTES.get(path.name.split(".")[0])
            self.cache[path] = self.imported(path, warns=note)
        return self.cache[path]

    def test_every_file_opens(self):
        paths = [*CORPUS.rglob("*.aseprite"), *CORPUS.rglob("*.ase"), *CORPUS.rglob("*.json")]
        self.assertGreater(len(paths), 80)
        for path in paths:
            with self.subTest(path.name):
                self.assertTrue(self.opened(path).frames)

    def test_frames_equal_the_renders(self):
        for name in RENDERED:
            stem, _, number = name.partition("_0")
            art = self.opened(f"asefile/{stem}.aseprite").art(int(number or 1) - 1)
            self.assertTrue(visible(art) == visible(picture(f"asefile/{name}.png")), name)

    def test_other_blend_modes_equal_them_in_alpha(self):
        for name in "asefile/blend_multiply", "asefile/blend_saturation_bug":
            ours, theirs = self.opened(f"{name}.aseprite").art(0), picture(f"{name}.png")
            self.assertTrue(ours.tobytes()[3::4] == theirs.tobytes()[3::4], name)

    def test_frames_equal_screenshots_on_a_blue_ground(self):
        for shot, name in SCREENSHOTS.items():
            theirs = picture(f"excalibur-beetle/expected-{shot}.png")
            ours = Image.new("RGBA", theirs.size, theirs.getpixel((0, 0)))
            ours.alpha_composite(self.opened(f"excalibur-beetle/beetle-{name}.aseprite").art(0))
            # A browser blended these, and rounds in its own way.
            self.assertLessEqual(max(ImageChops.difference(ours, theirs).tobytes()), 2, shot)

    def test_exports_equal_their_native_files(self):
        for export, native in EXPORTS.items():
            with self.subTest(export):
                export, native = self.opened(export), self.opened(native)
                self.assertTrue(export.all_art() == native.all_art())
                self.assertEqual(export.each("shapes"), native.each("shapes"))
                self.assertEqual(export.each("origin"), native.each("origin"))
                self.assertEqual(list(export.plays().values()), list(native.plays().values()))
                self.assertEqual(export.durations(), native.durations())

    def test_a_merged_export_equals_its_six_sprites(self):
        merged, first, plays = self.opened("run-n-gun/frames.json"), 0, []
        for path in sorted((CORPUS / "run-n-gun" / "sprites").iterdir()):
            native = self.opened(path)
            end = first + len(native.frames)
            self.assertTrue(merged.all_art()[first:end] == native.all_art(), path.name)
            plays += [([first + n for n in play], loop) for play, loop in native.plays().values()]
            first = end
        self.assertEqual(list(merged.plays().values()), plays)
        self.assertEqual(len(set(merged.each("sprite"))), 6)

    def test_inner_padding_is_removed(self):
        """Trimmed art touches all four sides of its region."""
        got = self.opened("melonjs-paladin/paladin.json")
        self.assertEqual((len(got.frames), len(got.plays())), (270, 27))
        for x, y, w, h in got.each("region"):
            alpha = got.sheet.crop((x, y, x + w, y + h)).getchannel("A")
            self.assertEqual(alpha.getbbox(), (0, 0, w, h))


if __name__ == "__main__":
    unittest.main()
