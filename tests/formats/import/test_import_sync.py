"""`hitloom sync` after an importer's file has changed."""

import unittest

from command import rect
from import_case import OUT, PACKED, ImportTest


class Sync(ImportTest):
    def sync(self, **keys):
        """Also checks that a second sync finds nothing to do."""
        report = self.answer("sync", OUT, **keys)
        before = self.snapshot()
        self.assertFalse(self.answer("sync", OUT)["written"])
        self.assertEqual(self.snapshot(), before)
        return report

    def start(self, *flags, **keys):
        self.aseprite(**keys)
        self.new(*flags)
        return self.names()

    def names(self):
        return list(self.shapes(OUT))

    def add_box(self, frame, shape):
        self.change(lambda document: document["frames"][frame]["shapes"].append(shape))

    def steps(self):
        return {each["name"]: [(step["frame"], step["ms"]) for step in each["steps"]]
                for each in self.read(OUT)["animations"]}

    def test_saving_the_same_art_again_changes_nothing(self):
        names = self.start(seeds=(1, None, 1, None), tags={"idle": (0, 3)})
        with open(self.folder / "hero.aseprite", "r+b") as file:
            file.seek(100)  # among the header's reserved bytes
            file.write(b"x")
        report = self.sync()
        self.assertEqual((report["written"], report["kept"]), (False, names))

    def test_lost_or_damaged_packed_art_is_made_again(self):
        self.start()
        before = self.snapshot()
        (self.folder / PACKED).unlink()
        self.sync()
        self.assertEqual(self.snapshot(), before)
        (self.folder / PACKED).write_bytes(before[self.folder / PACKED][:-40])
        self.sync()
        self.assertEqual(self.snapshot(), before)

    def test_boxes_stay_with_their_art_when_frames_are_inserted_and_reordered(self):
        one, two, three, blank = self.start(seeds=(1, 2, 3, None), tags={"idle": (0, 2)})
        self.add_box(1, rect("head", 3, 3, 4, 4))
        self.aseprite((3, 9, 1, 2, None), tags={"idle": (0, 3)})
        (new,) = self.sync()["new"]
        self.assertEqual(self.names(), [three, new, one, two, blank])
        self.assertEqual(self.shapes(OUT)[two], [rect("hit", 8, 4, 6, 3), rect("head", 3, 3, 4, 4)])
        self.assertEqual(self.shapes(OUT)[new], [rect("hit", 8, 4, 6, 3)])
        self.assertEqual(self.steps()["idle"], [(name, 100) for name in (three, new, one, two)])
        self.assert_shows(OUT, two, 2)

    def test_each_part_follows_the_source_unless_it_was_edited(self):
        one, two, three = self.start(slices={"hit": (8, 4, 6, 3), "hurt": (2, 2, 9, 9),
                                             "old": (0, 0, 1, 1)})

        def edit(document):
            document["frames"][0]["shapes"][0]["rect"] = [7.5, 4, 6, 3]
            del document["frames"][1]["shapes"][0]
        self.change(edit)
        self.aseprite(slices={"hit": (9, 9, 2, 2), "hurt": (3, 3, 8, 8), "push": (5, 5, 5, 5)})
        report = self.sync(warns=f"edits made here are kept: {one}, {two}")
        self.assertEqual(report["reshaped"], [one, two, three])
        rest = [rect("hurt", 3, 3, 8, 8), rect("push", 5, 5, 5, 5)]
        self.assertEqual(self.shapes(OUT), {one: [rect("hit", 7.5, 4, 6, 3), *rest], two: rest,
                                            three: [rect("hit", 9, 9, 2, 2), *rest]})
        kinds = {part["name"]: part.get("kind") for part in self.read(OUT)["parts"]}
        self.assertEqual((kinds["push"], "old" in kinds), ("push", False))

    def test_a_larger_canvas_keeps_shapes_and_origins_on_their_pixels(self):
        one, *_ = self.start()
        self.add_box(0, rect("head", 3, 3, 4, 4))
        x, y = self.read(OUT)["frames"][0]["origin"]
        self.aseprite(size=32, at=(7, 12), slices={"hit": (13, 14, 6, 3)})
        self.sync()
        self.assertEqual(self.shapes(OUT)[one],
                         [rect("hit", 13, 14, 6, 3), rect("head", 8, 13, 4, 4)])
        self.assertEqual(self.read(OUT)["frames"][0]["origin"], [x + 5, y + 10])

    def test_a_pivot_is_followed_unless_the_origin_was_moved(self):
        self.start(pivot=(0, 0))
        self.change(lambda document: document["frames"][0].update(origin=[1, 1]))
        self.aseprite(pivot=(2, 1))
        self.sync(warns="are kept")
        self.assertEqual([each["origin"] for each in self.read(OUT)["frames"]],
                         [[1, 1], [10, 5], [10, 5]])

    def test_the_origin_that_was_asked_for_serves_new_frames(self):
        self.start("--origin", "3,4", pivot=(0, 0))
        self.aseprite((1, 2, 3, 4), pivot=(1, 1))
        self.sync()
        self.assertEqual([each["origin"] for each in self.read(OUT)["frames"]], [[3, 4]] * 4)

    def test_animations_follow_unless_edited_or_deleted(self):
        tags = dict.fromkeys(["plain", "edited", "deleted", "dropped"], (0, 0))
        one, two, _ = self.start(tags=tags)

        def edit(document):
            document["animations"][1]["steps"][0]["ms"] = 7
            del document["animations"][2]
        self.change(edit)
        self.aseprite(tags=dict.fromkeys(["plain", "edited", "deleted", "added"], (1, 1)), ms=50)
        report = self.sync(warns="are kept: edited")
        self.assertEqual(report["animations"], ["plain", "dropped", "added"])
        self.assertEqual(self.steps(),
                         {"plain": [(two, 50)], "edited": [(one, 7)], "added": [(two, 50)]})

    def test_a_frame_whose_art_is_gone_is_kept_and_found_again(self):
        one, two, three = self.start()
        self.add_box(0, rect("head", 3, 3, 4, 4))
        shapes = self.shapes(OUT)
        self.aseprite((2, 3))
        self.assertEqual(self.sync()["unmatched"], [one])
        self.assertEqual((self.names(), self.shapes(OUT)), ([two, three, one], shapes))
        self.refused("has no art", "render", OUT, "--frame", one, "--art-only", "-o", "out.png")
        self.aseprite((2, 1, 3))
        self.assertEqual(self.sync()["new"], [])
        self.assertEqual((self.names(), self.shapes(OUT)), ([two, one, three], shapes))
        self.assert_shows(OUT, one, 1)

    def test_copies_made_here_go_on_sharing_their_art(self):
        self.start()

        def copy(document):
            first = document["frames"][0]
            document["frames"] += [dict(first, name="copy"),
                                   {"name": "typed", "region": first["region"]}]
        self.change(copy)
        self.ok("format", OUT)
        self.aseprite((5, 3, 2, 1))
        self.assertEqual(self.sync()["unmatched"], [])
        self.assert_shows(OUT, "copy", 1)
        self.assert_shows(OUT, "typed", 1)

    def test_the_names_of_an_atlas_outweigh_its_pixels(self):
        self.atlas({"head": 1, "foot": 2})
        self.new(source="atlas.json")
        self.atlas({"hand": 1, "foot": 2, "head": 3})
        report = self.sync()
        self.assertEqual([report[key] for key in ("new", "retouched", "unmatched")],
                         [["hand"], ["head"], []])
        self.assert_shows(OUT, "head", 3, at=(0, 0))

    def test_a_renamed_sprite_is_known_by_its_pixels(self):
        self.atlas({"head": 1, "foot": 2})
        self.new(source="atlas.json")
        self.atlas({"boot": 2, "head": 1})
        self.assertEqual(self.sync()["moved"], ["foot", "head"])

    def test_a_source_that_cannot_be_read_changes_nothing(self):
        self.start()
        source = self.folder / "hero.aseprite"
        source.write_bytes(source.read_bytes()[:200])
        self.refused("hero.aseprite", "sync", OUT)
        source.unlink()
        self.refused("hero.aseprite", "sync", OUT)


if __name__ == "__main__":
    unittest.main()
