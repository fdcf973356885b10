"""The Godot 4 scene, read by tscn.py, and held to the same checks as the scene in Godot 3."""

import unittest

from command import frame, rect
from godot_case import GodotCase
from tscn import Scene


class Godot4Test(GodotCase):
    version = 4

    def walks(self, plans):
        scenes = [Scene(self.folder / scene) for scene, _ in plans]
        self.assertEqual({scene.format for scene in scenes}, {3})
        return [scene.walk(moments) for scene, (_, moments) in zip(scenes, plans)]

    def test_hero(self):
        self.check_hero()

    def test_art_and_odd_sheets(self):
        self.check_art_and_odd_sheets()

    def test_awkward_names(self):
        self.check_awkward_names()

    def test_a_broken_scene_is_noticed(self):
        file = self.write_hero()
        path = self.folder / self.scene(file)
        text = path.read_text()
        for old, new in (('shape = SubResource("2")', 'shape = SubResource("99")'),
                         ("Parts/body/Rect:position", "Parts/body/Box:position"),
                         ("\nsize = ", "\nextents = "), ("Vector2(16, 20)", "Vector2(16, 21)")):
            self.assertIn(old, text)
            path.write_text(text.replace(old, new))
            with self.subTest(new), self.assertRaises((AssertionError, KeyError)):
                self.walk_frames((file, path.name))

    def test_frames_share_nodes_and_keys(self):
        self.write("long.hitloom.json", *[frame(f"f{i}", rect("body", i // 500, 0, 4, 4),
                                                rect("body", 0, 4, 4, 4)) for i in range(1000)])
        scene = Scene(self.folder / self.scene("long.hitloom.json"))
        self.assertEqual(list(scene.nodes), [".", "Sprite", "Parts", "Parts/body",
                                             "Parts/body/Rect", "Parts/body/Rect2",
                                             "AnimationPlayer"])
        self.assertEqual({path: len(keys) for path, keys in scene.clips["all_frames"]["tracks"]},
                         {"Sprite:metadata/frame": 1000, "Parts/body/Rect:position": 2})

    def test_kinds_beyond_the_last_layer_share_it(self):
        self.write("many.hitloom.json", frame("a"),
                   parts=[{"name": f"p{i}", "kind": f"k{i:02}"} for i in range(30)])
        scene = Scene(self.folder / self.scene("many.hitloom.json", None, "32 .*k28.* 1 other"))
        self.assertEqual([scene.nodes[f"Parts/p{i}"]["collision_layer"] for i in (0, 26, 27, 29)],
                         [2**4, 2**30, 2**31, 2**31])

    def test_a_name_that_godot_allows_keeps_itself(self):
        self.write("names.hitloom.json",
                   frame("a", rect("a.b", 0, 0, 1, 1), rect("a_b", 0, 0, 1, 1)))
        scene = Scene(self.folder / self.scene("names.hitloom.json", None, r"changed.*“a\.b”\)"))
        self.assertEqual(scene.nodes["Parts/a_b"]["meta"]["name"], "a_b")
        self.assertEqual(scene.nodes["Parts/a_b_2"]["meta"]["name"], "a.b")


if __name__ == "__main__":
    unittest.main()
