"""Native files, written by aseprite_writer."""

import random
import unittest
import zlib

from aseprite_writer import DIAGONAL, X_FLIP, Y_FLIP, Sprite, chunk, pack, user_data
from imported import ImportTest

R, G, B, W = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 255, 255)
NO = (0, 0, 0, 0)


def plain(frames=1, side=8):
    art = Sprite(side, side)
    layer = art.layer("Body")
    for number in range(frames):
        art.frame(10 * (number + 1)).fill(layer, (number, 0, 1, 1), R)
    return art


class NativeTest(ImportTest):
    def opened(self, art, *options, **keys):
        art.save(self.folder / "héro 1.ASE")
        return self.imported("héro 1.ASE", *options, **keys)

    def fails(self, pattern, art, *options):
        (self.folder / "bad.ase").write_bytes(art if isinstance(art, bytes) else art.to_bytes())
        self.unreadable(pattern, "bad.ase", *options)


class Art(NativeTest):
    def test_raw_and_linked_cels_are_clipped(self):
        art = Sprite(2, 1)
        layer = art.layer("Body")
        art.frame().pixels(layer, [[W, W], [R, G]], at=(-1, -1), raw=True)
        art.frame().pixels(layer, [[B, W]], at=(1, 0))
        art.frame().link(layer, 1)
        art.frame()
        got = self.opened(art)
        self.assertEqual([got.pixels(i) for i in range(4)], [[G, NO], [NO, B], [NO, B], [NO, NO]])
        self.assertEqual(got.names[3], "héro 1_3")

    def test_grey(self):
        art = Sprite(2, 1, depth=16)
        art.frame().pixels(art.layer("Body"), [[(90, 255), (30, 100)]])
        self.assertEqual(self.opened(art).pixels(), [(90, 90, 90, 255), (30, 30, 30, 100)])

    def test_palettes_and_the_transparent_index(self):
        for old, flags, second in (False, 0, NO), (True, 0, NO), (False, 8, G):
            art = Sprite(3, 1, depth=8, transparent=1)
            art.palette([R, G, B], old=old)
            if not old:
                art.palette([W, W, W], old=True)
            art.frame().pixels(art.layer("Body", flags=flags), [[(0,), (1,), (2,)]])
            self.assertEqual(self.opened(art).pixels(), [R, second, B])

    def test_a_six_bit_palette_that_changes(self):
        art = Sprite(1, 1, depth=8)
        art.palette([R, G], old=True)
        art.frame().fill(art.layer("Body"), (0, 0, 1, 1), (1,))
        art.frame().link(0, 0).chunks.append(chunk(0x0011, pack("H5B", 1, 1, 1, 0, 0, 63)))
        got = self.opened(art)
        self.assertEqual(got.pixels(0) + got.pixels(1), [G, B])

    def test_hidden_groups_and_reference_layers(self):
        art = Sprite(3, 1)
        art.layer("Hidden", group=True, visible=False)
        art.layer("Inner", group=True, level=1)
        layers = [art.layer("Deep", level=2), art.layer("Photo", flags=64), art.layer("Shown")]
        frame = art.frame()
        for x, layer in enumerate(layers):
            frame.fill(layer, (x, 0, 1, 1), R)
        self.assertEqual(self.opened(art).pixels(), [NO, NO, R])

    def test_opacity_counts_as_the_header_says(self):
        for flags, alpha in (0, 128), (1, 64):
            art = Sprite(1, 1, flags=flags)
            art.frame().fill(art.layer("Body", opacity=128), (0, 0, 1, 1), R, opacity=128)
            self.assertEqual(self.opened(art).pixels(), [(255, 0, 0, alpha)])

    def test_a_group_fades_as_a_whole(self):
        for flags, alpha in (1, 255), (3, 100):
            art = Sprite(1, 1, flags=flags)
            art.layer("Group", group=True, opacity=100)
            frame = art.frame()
            for color in R, G:
                frame.fill(art.layer("Child", level=1), (0, 0, 1, 1), color)
            self.assertEqual(self.opened(art).pixels(), [(0, 255, 0, alpha)])

    def test_z_index(self):
        art = Sprite(1, 1)
        layers = [art.layer(name) for name in "rgb"]
        for order in (0, 0, 0), (1, 0, 0), (2, 0, 0), (0, 0, -1):
            frame = art.frame()
            for layer, color, z in zip(layers, (R, G, B), order):
                frame.fill(layer, (0, 0, 1, 1), color, z=z)
        got = self.opened(art)
        self.assertEqual([got.pixels(i)[0] for i in range(4)], [B, B, R, G])

    def test_flipped_tiles(self):
        art = Sprite(2, 2)
        art.tileset(5, [[R, G], [B, W]])
        layer = art.layer("Map", tileset=5)
        cells = {0: [NO] * 4, 1: [R, G, B, W], 1 | X_FLIP: [G, R, W, B], 1 | Y_FLIP: [B, W, R, G],
                 1 | DIAGONAL: [R, B, G, W], 1 | DIAGONAL | X_FLIP: [B, R, W, G]}
        for cell in cells:
            art.frame().tiles(layer, [[1, cell]], at=(-2, 0))
        got = self.opened(art)
        self.assertEqual([got.pixels(i) for i in range(len(cells))], list(cells.values()))

    def test_notes(self):
        art = plain()
        art.frames[0].fill(art.layer("Shade", blend=1), (0, 0, 1, 1), G)
        self.assertEqual(self.opened(art, warns="drawn as normal.*“Shade”").pixels()[0], G)
        art = plain(2)
        art.frames[1].chunks.append(chunk(0x7777, b"new"))
        self.opened(art, warns="frame 1: .*unknown type 0x7777")


class Timeline(NativeTest):
    def test_directions_and_repeats(self):
        expected = {
            ("forward", 0): [1, 2, 3], ("reverse", 0): [3, 2, 1], ("pingpong", 0): [1, 2, 3, 2],
            ("pingpong_reverse", 0): [3, 2, 1, 2], ("reverse", 2): [3, 2, 1, 3, 2, 1],
            ("pingpong", 1): [1, 2, 3], ("pingpong", 2): [1, 2, 3, 2, 1],
            ("pingpong_reverse", 3): [3, 2, 1, 2, 3, 2, 1]}
        art = plain(4)
        for key in expected:
            art.tag(str(key), 1, 3, *key)
        art.tag("still", 2, 2, "pingpong")
        got = self.opened(art)
        plays = {str(key): (frames, not key[1]) for key, frames in expected.items()}
        self.assertEqual(got.plays(), {**plays, "still": ([2], True)})
        self.assertEqual(got.durations()[1], [40, 30, 20])
        self.assertEqual(got.each("properties"), [{"ms": 10}, None, None, None])

    def test_with_no_tags_all_frames_play(self):
        art = plain(2)
        art.frame(ms=0)
        got = self.opened(art)
        self.assertEqual(got.plays(), {"héro 1": ([0, 1, 2], True)})
        self.assertEqual(got.durations(), [[10, 20, 100]])

    def test_tags_that_cannot_be_kept(self):
        art = plain(2)
        art.tag("long", 1, 5)
        art.tag("gone", 7, 8)
        art.tag("endless", 0, 1, repeat=60000)
        got = self.opened(art, warns="“long” is cut.*\n.*“gone” is left.*\n.*“endless” loops")
        self.assertEqual(got.plays(), {"long": ([1], True), "endless": ([0, 1], True)})

    def test_keys_hold_until_the_next(self):
        art = plain(6)
        art.slice("HitBox", {1: (-2, 1, 3, 4), 3: None, 4: (5, 5, 1, 1)})
        got = self.opened(art)
        one, two = [("HitBox", -2, 1, 3, 4)], [("HitBox", 5, 5, 1, 1)]
        self.assertEqual(got.rects(), [[], one, one, [], two, two])
        self.assertEqual(got.data["parts"], [{"name": "HitBox", "kind": "hit"}])

    def test_pivots(self):
        art = plain(4)
        art.slice("body", {1: (1, 1, 4, 4), 2: (2, 1, 4, 4), 3: None}, pivot=(2, 6))
        self.assertEqual(self.opened(art).each("origin"), [[3, 7], [3, 7], [4, 7], [4, 7]])
        art.slice("hand", {0: (5, 5, 1, 1)}, pivot=(0, 0))
        self.opened(art, warns="“body” is the origin")
        art.slice("Pivot", {0: (6, 6, 1, 1)}, pivot=(0, 1))
        self.assertEqual(self.opened(art).each("origin"), [[6, 7]] * 4)

    def test_user_data(self):
        typed = {"damage": -3, "scale": 1.5, "more": {"list": ["é", True]}}
        art = plain()
        art.palette([R])
        art.chunks.append(user_data("sprite"))
        art.frame().fill(0, (0, 0, 1, 1), G, data="step")
        art.tag("plain", 0, 0)
        art.tag("noted", 1, 1, data="tag")
        art.slice("hit", {0: (0, 0, 1, 1)}, data="slice", properties=typed)
        got = self.opened(art)
        self.assertEqual(got.data["properties"], {"data": "sprite"})
        self.assertEqual(got.each("properties"), [None, {"Body": {"data": "step"}}])
        self.assertEqual([each.get("properties") for each in got.data["animations"]],
                         [None, {"data": "tag"}])
        self.assertEqual(got.frames[1]["shapes"][0]["properties"], {"data": "slice", **typed})


class LayerAsShapes(NativeTest):
    def painted(self, *pictures):
        art = Sprite(16, 16)
        layer = art.layer("hit")
        for rows in pictures:
            art.frame().pixels(layer, [[R if c == "#" else NO for c in row] for row in rows])
        return self.opened(art, "--layer", "hit")

    def test_a_hidden_translucent_layer(self):
        art = plain(3)
        layer = art.layer("Attack", visible=False, opacity=60, data="fist")
        art.frames[1].fill(layer, (2, 3, 4, 2), G, opacity=60)
        art.frames[2].link(layer, 1)
        got = self.opened(art, "--layer", "attack")
        self.assertEqual(got.rects(), [[]] + [[("Attack", 2, 3, 4, 2)]] * 2)
        self.assertEqual(got.frames[1]["shapes"][0]["properties"], {"data": "fist"})

    def test_a_group_gives_a_part_for_each_layer_and_leaves_the_art(self):
        art = plain()
        before = self.opened(art).all_art()
        art.layer("Boxes", group=True)
        art.frames[0].fill(art.layer("hurt", level=1), (0, 0, 4, 8), B)
        art.frames[0].fill(art.layer("hit", level=1), (3, 2, 5, 2), G)
        got = self.opened(art, "--layer", "Boxes")
        self.assertEqual(got.rects(), [[("hurt", 0, 0, 4, 8), ("hit", 3, 2, 5, 2)]])
        self.assertEqual(got.all_art(), before)

    def test_rects_are_few(self):
        got = self.painted(["#.#", "###", "#.#"], ["###", ".#.", "###"], ["###", "#.#", "###"],
                           ["#.#.#", "#####"], [".#.", "###", ".#."])
        self.assertEqual([len(rects) for rects in got.rects()], [3, 3, 4, 4, 3])

    def test_rects_tile_the_pixels_exactly(self):
        seeded = random.Random(3)
        pictures = [[seeded.choices(".#", (1, weight), k=13) for _ in range(9)]
                    for weight in range(1, 13)]
        for rows, rects in zip(pictures, self.painted(*pictures).rects()):
            covered = [(x + u, y + v) for _, x, y, w, h in rects
                       for u in range(w) for v in range(h)]
            solid = [(x, y) for x in range(13) for y in range(9) if rows[y][x] == "#"]
            self.assertEqual(sorted(covered), solid)

    def test_faint_pixels_and_empty_layers_are_noted(self):
        art = plain()
        layer = art.layer("hit")
        self.opened(art, "--layer", "hit", warns="“hit” is empty")
        art.frames[0].pixels(layer, [[(9, 9, 9, 127), (9, 9, 9, 128)]])
        got = self.opened(art, "--layer", "hit", warns="alpha under 128")
        self.assertEqual(got.rects(), [[("hit", 1, 0, 1, 1)]])

    def test_refusals(self):
        art = plain(side=64)
        checks = [[(R, NO)[(x + y) % 2] for x in range(64)] for y in range(64)]
        art.frames[0].pixels(art.layer("Dither"), checks)
        self.fails("no layer “hit”; its layers are “Body”, “Dither”", art, "--layer", "hit")
        self.fails("“Dither”.* 1024 shapes", art, "--layer", "Dither")


class BadFiles(NativeTest):
    def test_truncated(self):
        self.fails("truncated: it has 200 of", plain(2).to_bytes()[:200])
        self.fails("truncated within its header", plain().to_bytes()[:60])

    def test_inconsistent(self):
        for pattern, kind, body in [
            ("links to frame 1", 1, pack("H", 1)),
            ("too little data", 0, pack("HH", 2, 2) + bytes(15)),
            ("too little data", 2, pack("HH", 9000, 9000) + zlib.compress(b"")),
            ("more than its stated size", 2, pack("HH", 1, 1) + zlib.compress(bytes(9999))),
            ("0x2005 is truncated", 2, b"\1"),
            ("unknown kind 9", 9, b""),
        ]:
            art = plain()
            art.frame().cel(0, kind, body)
            self.fails(f"frame 1.*{pattern}", art)
        art = plain()
        art.frames[0].fill(4, (0, 0, 1, 1), R)
        self.fails("layer 4, which is missing", art)

    def test_limits(self):
        self.fails("limit of 16384 a side", plain(side=20000))
        self.fails("limit of 1 GiB", plain(5, side=8192))


if __name__ == "__main__":
    unittest.main()
