"""Tilesets: their tiles, collision objects, templates, properties and animations."""

import unittest

from PIL import Image

from command import rect
from tiled_case import OUT, TiledTest, tileset


def colliding(objects, before=""):
    return tileset(f'{before}<tile id="0"><objectgroup>{objects}</objectgroup></tile>')


def regions(document):
    return {each["name"]: each["region"] for each in document["frames"]}


class Tiles(TiledTest):
    def test_margin_and_spacing(self):
        document = self.open('<tileset name="a b" tilewidth="9" tileheight="6" margin="2" '
                             'spacing="1"><image source="t.png"/></tileset>')
        self.assertEqual(regions(document), {"a b_0": [2, 2, 9, 6], "a b_1": [12, 2, 9, 6],
                                             "a b_2": [2, 9, 9, 6], "a b_3": [12, 9, 9, 6]})

    def test_ids_follow_the_stated_columns(self):
        document = self.open(tileset().replace('columns="3"', 'columns="2"'), "has 2 columns")
        self.assertEqual(regions(document)["t_2"], [0, 8, 8, 8])

    def test_transparent_colour(self):
        self.draw("t.png", (24, 16), (2, 3, 4, 1), ground=(255, 0, 255, 255))
        self.open(tileset().replace("<image", '<image trans="ff00ff"'))
        self.ok("render", OUT, "--frame", "t_0", "--art-only", "-o", "f.png")
        with Image.open(self.folder / "f.png") as image:
            self.assertEqual(image.getchannel("A").getbbox(), (2, 3, 6, 4))

    def test_collection(self):
        self.draw("é.png", (5, 7), (0, 0, 5, 7))
        document = self.open({"name": "c", "tilewidth": 8, "objectalignment": "center", "tiles": [
            {"id": 9, "image": "t.png", "x": 8, "y": 2, "width": 4, "height": 6},
            {"id": 3, "image": "é.png"}]})
        self.assertEqual([(each["name"], each["origin"]) for each in document["frames"]],
                         [("c_3", [2.5, 3.5]), ("c_9", [2, 3])])
        self.assertEqual(document["frames"][1]["region"], [8, 2, 4, 6])
        self.assertEqual(document["frames"][1]["image"], "t.png")

    def test_animation(self):
        document = self.open(tileset(
            '<tile id="1"><animation><frame tileid="4" duration="120"/><frame tileid="6" '
            'duration="5"/><frame tileid="1" duration="0"/></animation></tile>'), "no tile 6")
        self.assertEqual([(each["name"], each["steps"]) for each in document["animations"]], [
            ("t_1", [{"frame": "t_4", "ms": 120}, {"frame": "t_1", "ticks": -1}])])

    def test_properties(self):
        document = self.open(tileset("""<properties><property name="of" value="set"/></properties>
            <tile id="0" class="Door"><properties>
            <property name="i" type="int" value="-3"/><property name="f" type="float" value="0.1"/>
            <property name="b" type="bool" value="false"/><property name="s" value="12"/>
            <property name="c" type="color" value="#ff102030"/><property name="m">a&#10;b</property>
            <property name="k" type="class"><properties><property name="o" type="object" value="4"/>
            </properties></property><property name="e" type="class"/>
            <property name="l" type="list"><item type="bool" value="true"/><item value="x"/>
            </property></properties></tile>"""))
        self.assertEqual(document["properties"], {"of": "set"})
        self.assertEqual(document["frames"][0]["properties"], {
            "i": -3, "f": 0.1, "b": False, "s": "12", "c": "#ff102030", "m": "a\nb",
            "k": {"o": 4}, "e": {}, "l": [True, "x"], "class": "Door"})

    def test_old_json(self):
        document = self.open({
            "name": "t", "tilewidth": 8, "tileheight": 8, "image": "t.png",
            "tileproperties": {"2": {"ice": True}},
            "tiles": {"2": {"objectgroup": {"objects": [{"width": 3, "height": 4}]}}}})
        self.assertEqual(document["frames"][2]["properties"], {"ice": True})
        self.assertEqual(document["frames"][2]["shapes"], [rect("body", 0, 0, 3, 4)])

    def test_as_people_save_it(self):
        text = colliding('<object name="tête" width="2" height="3"/>')
        clean = self.open(text)["frames"]
        text = '<?xml version="1.0"?>\r\n<!DOCTYPE tileset SYSTEM "a.dtd">\r\n<!-- <a> -->' + text
        for encoding in "utf-8-sig", "utf-16":
            (self.folder / "T.TSX").write_bytes(text.encode(encoding))
            self.ok("new", "T.TSX", "-o", OUT, "--force")
            self.assertEqual(self.read(OUT)["frames"], clean)

    def test_errors(self):
        self.fails("gone.png", tileset().replace("t.png", "gone.png"))
        self.fails("“tilewidth” must be", tileset().replace('tilewidth="8"', 'tilewidth="0"'))
        self.fails("no tile of 80×8", tileset().replace('tilewidth="8"', 'tilewidth="80"'))
        self.fails("tile 0: “x” is not a number", colliding('<object x="1,5"/>'))
        self.fails("listed twice", tileset('<tile id="1"/><tile id="1"/>'))
        self.fails("object template", "<template><object/></template>")


class Objects(TiledTest):
    def shapes_of(self, objects, warns=None, before=""):
        return self.open(colliding(objects, before), warns)["frames"][0].get("shapes", [])

    def geometry(self, objects, warns=None, before=""):
        return [item for shape in self.shapes_of(objects, warns, before)
                for item in shape.items() if item[0] != "part"]

    def test_each_shape(self):
        self.assertEqual(self.geometry("""
            <object x="-1" y="0.25" width="3" height="4"/>
            <object x="2" y="2" width="4" height="4"><ellipse/></object>
            <object x="1" width="2" height="8"><capsule/></object>
            <object x="3" y="5"><point/></object>
            <object x="1" y="1"><polygon points="0,0 6,0 6,0 3,5.5"/></object>
            <object><polyline points="0,0 4,0 0,4 0,0"/></object>"""), [
            ("rect", [-1, 0.25, 3, 4]), ("circle", [4, 4, 2]), ("capsule", [2, 1, 2, 7, 1]),
            ("point", [3, 5]), ("polygon", [1, 1, 7, 1, 4, 6.5]), ("polygon", [0, 0, 4, 0, 0, 4])])

    def test_rotation_is_clockwise_about_the_corner(self):
        self.assertEqual(self.geometry("""
            <object x="4" y="1" width="3" height="2" rotation="90"/>
            <object x="4" y="4" width="2" height="2" rotation="-180"><ellipse/></object>
            <object x="1" y="1" width="4" height="2" rotation="30"/>"""), [
            ("rect", [2, 1, 2, 3]), ("circle", [3, 3, 1]),
            ("polygon", [1, 1, 4.4641, 3, 3.4641, 4.7321, 0, 2.7321])])

    def test_sums_leave_no_noise(self):
        self.assertEqual(self.geometry("""<object x="0.0997755" width="0.0748316" height="1"/>
            <object y="0.0997755"><polygon points="0,1 1,1 0,-0.0748316"/></object>"""), [
            ("rect", [0.0997755, 0, 0.0748316, 1]),
            ("polygon", [0, 1.0997755, 1, 1.0997755, 0, 0.0249439])])

    def test_isometric_grid(self):
        grid = '<grid orientation="isometric" width="8" height="4"/>'
        self.assertEqual(self.geometry('<object width="4" height="4"/>', before=grid),
                         [("polygon", [4, 4, 8, 6, 4, 8, 0, 6])])

    def test_approximations_warn(self):
        (_, corners), = self.geometry('<object width="8" height="4"><ellipse/></object>',
                                      "ellipse on “t_0”")
        self.assertEqual(len(corners), 48)
        for x, y in zip(corners[::2], corners[1::2]):
            self.assertAlmostEqual((x / 4 - 1) ** 2 + (y / 2 - 1) ** 2, 1, 3)
        self.assertEqual(self.geometry('<object><polyline points="0,0 4,0 4,4"/></object>', "line"),
                         [("capsule", [0, 0, 4, 0, 0.5]), ("capsule", [4, 0, 4, 4, 0.5])])

    def test_losses_warn(self):
        many = " ".join(f"{i},{i * i}" for i in range(300))
        for inside, warning in ((f'<polygon points="{many}"/>', "more than 256 corners"),
                                ('<polygon points="0,0 4,4 4,0 0,4"/>', "t_0"),
                                ("<text>a</text>", "text object")):
            self.assertEqual(self.shapes_of(f"<object>{inside}</object>", warning), [])

    def test_parts_and_kinds(self):
        shapes = self.shapes_of("""<object name="fist" type="hit"/><object class="Water"/>
            <object name="Attack" type="box"/><object name="fist" type="push"/>""", "fist-push")
        self.assertEqual([(each["part"], each.get("properties")) for each in shapes], [
            ("fist", None), ("Water", {"class": "Water"}), ("Attack", {"class": "box"}),
            ("fist-push", None)])
        self.assertEqual({each["name"]: each["kind"] for each in self.read(OUT)["parts"]},
                         {"fist": "hit", "Water": "water", "Attack": "hit", "fist-push": "push"})

    def test_templates(self):
        self.save("sub/a.tx", """<template><object name="a" width="4" height="4"><ellipse/>
            <properties><property name="p" value="1"/><property name="q" value="1"/></properties>
            </object></template>""")
        self.save("b.tj", {"type": "template", "object": {"name": "b", "width": 2, "height": 3}})
        self.assertEqual(self.shapes_of("""
            <object template="sub/a.tx" x="1"><properties><property name="q" value="2"/>
            </properties></object><object template="b.tj" name="c" height="5"/>"""), [
            {"part": "a", "circle": [3, 2, 2], "properties": {"p": "1", "q": "2"}},
            rect("c", 0, 0, 2, 5)])
        self.fails("gone.tx", colliding('<object template="gone.tx"/>'))
        self.fails("not a Tiled template", colliding('<object template="source"/>'))


if __name__ == "__main__":
    unittest.main()
