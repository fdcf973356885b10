"""The package gives right answers, raises on bad input, and never outlives its memory."""

import copy
import gc
import math
import unittest
import weakref

from shipped import SAMPLES, hitloom as h, needs

TEXT = """{"hitloom": 1, "images": [{"file": "a.png"}],
"parts": [{"name": "fist", "kind": "hit", "properties": {"damage": 1, /* loud */ "fx": ["é",],}}],
"frames": [
  {"name": "box", "region": [0, 0, 8, 8], "properties": {"speed": 2},
   "shapes": [{"part": "body", "rect": [0, 0, 8, 8]}]},
  {"name": "punch", "origin": [1, 0],
   "shapes": [{"part": "fist", "circle": [1, 4, 2], "properties": {"damage": 5}}]},
  {"name": "odd", "shapes": [
    {"capsule": [0, 1, 2, 3, 4]}, {"polygon": [0, 8, 8, 0, 8, 8]}, {"point": [5, 6]}]},
  {"name": "slope", "shapes": [{"part": "ramp", "polygon": [0, 16, 16, 0, 16, 16]}]}],
"animations": [{"name": "jab", "loop": true,
  "steps": [{"frame": "box", "ms": 100}, {"frame": "punch", "ms": 50}]}]}"""
PIXELS = h.Rules(h.Test.PIXELS)


class Case(unittest.TestCase):
    def setUp(self):
        self.sheet = h.Sheet.loads(TEXT)

    def at(self, name, *position, **pose):
        return h.Sprite(self.sheet.frames[name], *position, **pose)

    def assert_fails(self, status, function, *arguments):
        with self.assertRaises(h.Error) as caught:
            function(*arguments)
        self.assertIs(caught.exception.status, status)
        return caught.exception


class Sheets(Case):
    def test_contents(self):
        box, punch, odd, _ = self.sheet.frames.values()
        self.assertEqual(self.sheet.images, ("a.png",))
        self.assertEqual((box.region, box.properties), ((0, 0, 8, 8), {"speed": 2}))
        self.assertEqual((punch.origin, punch.region, punch.bounds), ((1, 0), None, None))
        self.assertEqual(
            [each.shape for each in odd.boxes],
            [h.Capsule((0, 1), (2, 3), 4), h.Polygon(((0, 8), (8, 0), (8, 8))), h.Point(5, 6)],
        )

    def test_animation(self):
        jab = self.sheet.animations["jab"]
        self.assertEqual((jab.duration, jab.loop), (150, True))
        self.assertEqual([jab.at_ms(ms).name for ms in (99, 100, 150)], ["box", "punch", "box"])
        self.assertEqual(jab.at_tick(6), self.sheet.frames["punch"])
        self.assert_fails(h.Status.INVALID, jab.at_ms, math.nan)

    def test_steps_and_properties(self):
        sheet = h.Sheet.loads("""{"hitloom": 1, "tick_rate": 10, "properties": {"n": 1},
            "frames": [{"name": "f"}], "animations": [{"name": "go", "properties": {"n": 2},
            "steps": [{"frame": "f", "ms": 100},
                      {"frame": "f", "ticks": -1, "properties": {"n": 3}}]}]}""")
        go, frame = sheet.animations["go"], sheet.frames["f"]
        self.assertEqual((sheet.tick_rate, sheet.properties), (10, {"n": 1}))
        self.assertEqual(go.properties, {"n": 2})
        self.assertEqual(
            go.steps, [h.Step(frame, 100, None, {}), h.Step(frame, None, -1, {"n": 3})])
        self.assertEqual([go.step_at_ms(99), go.step_at_ms(100), go.step_at_tick(1)], [0, 1, 1])
        self.assert_fails(h.Status.INVALID, go.step_at_ms, math.nan)

    def test_errors(self):
        error = self.assert_fails(h.Status.SYNTAX, h.Sheet.loads, '{"hitloom": 1,\n "frames": [}')
        self.assertEqual((error.line, error.column), (2, 13))
        self.assertIn("absent", str(self.assert_fails(h.Status.IO, h.Sheet.load, "absent")))
        self.assert_fails(h.Status.INVALID, self.sheet.set_pixels, bytes(255), 8, 8)
        self.assert_fails(h.Status.INVALID, self.sheet.set_pixels, bytes(256), 8, 8, 1)

    def test_handles_keep_the_sheet_and_then_let_it_go(self):
        def in_world(sprite):
            world = h.World()
            world.add(sprite)
            return world

        for hold in [
            lambda sprite: sprite.frame,
            lambda sprite: sprite.frame.sheet.animations["jab"],
            lambda sprite: h.collide(sprite, sprite).contacts[0],
            lambda sprite: h.TileMap([[1]], (8, 8), {1: h.Tile(sprite.frame)}),
            copy.deepcopy,
            in_world,
        ]:
            self.setUp()
            holder, sheet = hold(self.at("box")), weakref.ref(self.sheet)
            del self.sheet
            gc.collect()
            self.assertIsNotNone(sheet(), holder)
            del holder
            gc.collect()
            self.assertIsNone(sheet())

    def test_owners_of_memory_are_not_copied(self):
        for owner in (self.sheet, h.World()):
            self.assertRaises(TypeError, copy.copy, owner)


class Pairs(Case):
    def test_contact(self):
        (contact,) = h.collide(self.at("punch", -0.5), self.at("box")).contacts
        self.assertEqual((contact.part_a, contact.part_b), ("fist", "body"))
        self.assertEqual((contact.depth, contact.normal, contact.box_a.kind), (1.5, (1, 0), "hit"))
        self.assertEqual(contact.box_a.properties, {"damage": 5, "fx": ["é"]})

    def test_rules(self):
        a, b = self.at("punch", -2), self.at("box")
        self.assertFalse(h.collide(a, b))
        for pairs, hit in [(None, 1), ([("hurt", "hit")], 1), ([("hit", "hit")], 0), ([], 0)]:
            self.assertEqual(h.collide(a, b, h.Rules(touching=True, pairs=pairs)).hit, hit)

    def test_more_contacts_than_the_first_buffer(self):
        shapes = ",".join(['{"rect": [0, 0, 4, 4]}'] * 5)
        self.sheet = h.Sheet.loads('{"hitloom":1,"frames":[{"name":"f","shapes":[%s]}]}' % shapes)
        contacts = h.collide(self.at("f"), self.at("f", 1)).contacts
        self.assertEqual(len({(each.box_a, each.box_b) for each in contacts}), 25)

    def test_nearest(self):
        found = h.nearest(self.at("punch", -5), self.at("box"))
        self.assertEqual((found.relation, found.gap, found.point), (h.Relation.APART, 3, (-3, 4)))
        self.assertIsNone(h.nearest(self.at("box"), self.at("box"), h.Rules(pairs=[])))

    def test_sweep(self):
        swept = h.sweep(self.at("punch", -22), (30, 0), self.at("box"), (-20, 0))
        self.assertAlmostEqual(swept.time, 0.4)
        self.assertEqual(swept.contacts[0].part_a, "fist")
        self.assertFalse(h.sweep(self.at("punch", -22), (19, 0), self.at("box")))

    def test_errors(self):
        box = self.at("box")
        self.assert_fails(h.Status.INVALID, h.collide, box, self.at("box", math.nan))
        self.assert_fails(h.Status.INVALID, h.collide, box, self.at("box", scale=0))
        self.assert_fails(h.Status.NO_PIXELS, h.collide, box, box, PIXELS)
        self.assert_fails(h.Status.CANNOT_SWEEP, h.sweep, box, (1, 0), box, (0, 0), PIXELS)

    def test_debug_shapes(self):
        sprite = self.at("box", 20, 30, flip_y=True, scale=2, angle=180)
        self.assertEqual(
            h.sprite_shapes(sprite, h.Draw.SHAPE | h.Draw.ORIGIN),
            [(h.Draw.SHAPE, (4, 30, 16, 16), "body", "hurt"), (h.Draw.ORIGIN, (20, 30), "", "")],
        )
        a, b = self.at("box"), self.at("box", 8, 8)
        contacts = h.collide(a, b, h.Rules(touching=True)).contacts
        self.assertEqual([each.shape for each in h.contact_shapes(a, b, contacts)], [(8, 8)])


@needs("pygame")
class Pygame(Case):
    def test_counts_are_those_of_pygame_masks(self):
        import pygame

        self.sheet = h.Sheet.load(SAMPLES / "fighter.hitloom.json")
        image = pygame.image.load(SAMPLES / self.sheet.images[0])
        self.sheet.set_surface(image)
        a, b = self.at("punch_2"), self.at("idle_0", flip_x=True)
        art = image.subsurface(b.frame.region)
        mask_a = pygame.mask.from_surface(image.subsurface(a.frame.region))
        mask_b = pygame.mask.from_surface(pygame.transform.flip(art, True, False))
        a.x, a.y = a.frame.origin
        counts = set()
        for x, y in ((x, y) for x in range(-60, 60, 7) for y in range(-60, 60, 11)):
            b.x, b.y = x + art.get_width() - b.frame.origin.x, y + b.frame.origin.y
            count = mask_a.overlap_area(mask_b, (x, y))
            self.assertEqual(h.count_pixels(a, b), count)
            self.assertEqual(h.collide(a, b, PIXELS).hit, count > 0)
            counts.add(count)
        self.assertGreater(len(counts), 20)

    def test_colour_keys_and_subsurfaces(self):
        import pygame

        for depth in (8, 16, 24, 32):
            surface = pygame.Surface((13, 12), depth=depth)
            surface.fill("black")
            surface.fill("white", (3, 4, 2, 3))
            surface.set_colorkey("black")
            self.sheet.set_surface(surface.subsurface(1, 1, 9, 9))
            self.assertEqual(self.sheet.frames["box"].bounds, (2, 3, 2, 3), depth)
        self.assertEqual(h.move(self.at("box"), pygame.Vector2(1, 2)).position, (1, 2))


class Motion(Case):
    def setUp(self):
        super().setUp()
        tiles = {2: h.Tile(solid=False), 3: h.Tile(self.sheet.frames["slope"])}
        self.level = h.TileMap([[2, 0, 3], [1, 1, 1]], (16, 16), tiles)

    def test_responses(self):
        for response, position, velocity in [
            (h.Response.SLIDE, (4, 8), (4, 0)),
            (h.Response.STOP, (2, 8), (0, 0)),
            (h.Response.BOUNCE, (4, 0), (4, -16)),
        ]:
            moved = h.move(self.at("box"), (4, 16), self.level, response=response)
            self.assertEqual((moved.position, moved.velocity), (position, velocity))
            self.assertEqual((moved.sides, moved.way_out), (h.Side.BELOW, None))
            self.assertEqual([(hit.other, hit.time) for hit in moved.hits], [((0, 1), 0.5)])

    def test_solids_and_kinds(self):
        sprites = [self.at("box"), self.at("box", 90), self.at("box", 20)]
        moved = h.move(sprites[0], (50, 0), solids=sprites)
        self.assertEqual((moved.position, moved.hits[0].other), ((12, 0), sprites[2]))
        self.assertEqual(h.move(sprites[0], (50, 0), None, sprites, solid_kind="hit").hits, [])

    def test_the_way_out(self):
        self.assertEqual(h.move(self.at("box", 18, 11), (0, 0), self.level).way_out, (0, -3))

    def test_tiles(self):
        (water,) = h.collide_tiles(self.at("box"), self.level)
        self.assertEqual((water.column, water.row, water.cell, water.solid), (0, 0, 2, False))
        (slope,) = h.collide_tiles(self.at("box", 38, 6), self.level)
        self.assertEqual(slope.contact.box_b.part, "ramp")
        self.level[0, 0] = 0
        self.assertEqual(h.collide_tiles(self.at("box"), self.level), [])
        shown = h.tile_shapes(self.level, h.Rect(20, 20, 4, 4))
        self.assertEqual([each.shape for each in shown], [(16, 16, 16, 16)])

    def test_bad_maps(self):
        self.assertRaises(IndexError, self.level.__setitem__, (3, 0), 1)
        self.assert_fails(h.Status.INVALID, h.TileMap, [[1], [1, 1]], (8, 8))
        self.assert_fails(h.Status.INVALID, h.TileMap, [[-1]], (8, 8))


class Worlds(Case):
    def setUp(self):
        super().setUp()
        self.world = h.World()
        self.a = self.world.add(self.at("box"))
        self.b = self.world.add(self.at("box", 20), layers=2)

    def test_events(self):
        self.world.add(self.at("box"), layers=0, mask=0)
        self.assertEqual(self.world.step(), [])
        self.world.set_position(self.b, 6, 0)
        self.assertEqual(self.world.step(), [(self.a, self.b, h.Phase.BEGIN)])
        self.world.update(self.b, self.at("punch", 9, flip_x=True))
        self.assertEqual(self.world.step(), [(self.a, self.b, h.Phase.STAY)])
        self.assertEqual(self.world.collide(self.a, self.b).contacts[0].box_b.part, "fist")
        self.assertEqual(vars(self.world.get(self.b)), vars(self.at("punch", 9, flip_x=True)))
        self.world.remove(self.b)
        self.assertEqual(self.world.step(), [(self.a, self.b, h.Phase.END)])
        self.assert_fails(h.Status.STALE, self.world.collide, self.a, self.b)

    def test_queries(self):
        self.assertEqual([hit.handle for hit in self.world.at_point((22, 2))], [self.b])
        for area in [
            h.Rect(9, 0, 12, 2), h.Circle((18, 4), 3), h.Capsule((10, 4), (19, 4), 1.5),
            h.Polygon(((10, 0), (22, 4), (10, 8))), h.Point(22, 2),
        ]:
            self.assertEqual([hit.handle for hit in self.world.in_area(area)], [self.b])
        for only, times in [
            (h.Filter(), [0.25, 0.75]), (h.Filter(mask=2), [0.75]),
            (h.Filter(skip=self.b), [0.25]), (h.Filter(kind="hit"), []),
        ]:
            hits = self.world.on_ray((-10, 4), (30, 4), only)
            self.assertEqual([hit.time for hit in hits], times)

    def test_pixels_wait_until_no_world_shows_the_sheet(self):
        self.assert_fails(h.Status.INVALID, self.sheet.set_pixels, b"\xff" * 256, 8, 8)
        self.world.remove(self.a)
        self.world.remove(self.b)
        self.sheet.set_pixels(b"\xff" * 256, 8, 8)

        world = h.World(PIXELS)
        handle = world.add(self.at("box", 1))
        bare = h.Sprite(h.Sheet.loads(TEXT).frames["box"], 50)
        self.assert_fails(h.Status.NO_PIXELS, world.update, handle, bare)
        self.assertEqual(world.get(handle).x, 1)


if __name__ == "__main__":
    unittest.main()
