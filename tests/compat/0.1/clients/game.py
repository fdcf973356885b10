"""A game that uses this release's Python package, and prints what it learns."""

import hitloom as h


def plain(value):
    if isinstance(value, (tuple, list)):
        return "(" + " ".join(map(plain, value)) + ")"
    return f"{round(value, 3) + 0.0:g}" if isinstance(value, (int, float)) else str(value)


def show(*values):
    print(*map(plain, values))


def contact(it):
    return it.part_a, it.part_b, it.depth, it.normal


assert h.version()
every = h.Sheet.load("every-key.hitloom.json")
punch, attack = every.frames["punch"], every.animations["attack"]
show(every.images, every.tick_rate, every.properties["price"], list(every.frames))
show(punch.name, punch.origin, punch.region, punch.bounds, punch.properties)
for box in punch.boxes:
    show(box.part, box.kind, type(box.shape).__name__, box.properties)
show(attack.name, attack.loop, attack.duration, attack.properties, attack.at_ms(0).name,
     attack.at_tick(50).name, attack.step_at_ms(0), attack.step_at_tick(50))
show([(step.frame.name, step.ms, step.ticks, step.properties) for step in attack.steps])

sheet = h.Sheet.load("hero.hitloom.json")
hero = h.Sprite(sheet.frames["hero_2"])
foe = h.Sprite(sheet.frames["hero_0"], x=10, y=0, flip_x=True, flip_y=False, scale=1, angle=0)
for name in "SHAPES BOUNDS PIXELS SHAPES_THEN_PIXELS PIXELS_IN_SHAPES LEADING_EDGE".split():
    verdict = h.collide(hero, foe, rules=h.Rules(h.Test[name], touching=False))
    show(name, verdict.hit, bool(verdict), list(map(contact, verdict.contacts)))
contacts = h.collide(hero, foe, h.Rules(pairs=[("hit", "hurt")])).contacts
show(h.count_pixels(hero, foe), contacts[0].box_a.properties, contacts[0].box_b.shape)
show(len(h.contact_shapes(hero, foe, contacts)))
foe.x = 30
near = h.nearest(hero, foe)
show(near.box_a.part, near.relation is h.Relation.APART, near.gap, near.depth, near.normal)
show(h.sweep(hero, move_a=(40, 0), b=foe, move_b=(0, 0)).time)

level = h.TileMap([[2, 0, 0], [1, 1, 1]], tile_size=(32, 32), tiles={2: h.Tile(solid=False)})
level[2, 0] = 1
walker = h.Sprite(sheet.frames["hero_0"], 16, 26)
show([(it.column, it.row, it.cell, it.solid) for it in h.collide_tiles(walker, level)])
moved = h.move(walker, (60, 12), level, solids=[], response=h.Response.SLIDE, kind="hurt")
show(moved.position, moved.velocity, h.Side.BELOW in moved.sides, moved.way_out,
     [(hit.other, hit.time, hit.position) for hit in moved.hits])
for item in h.sprite_shapes(walker, h.Draw.SHAPE) + h.tile_shapes(level, h.Rect(70, 1, 4, 4)):
    show(item.role, item.shape, item.part, item.kind)

world = h.World(h.Rules())
a, b = world.add(hero, layers=1, mask=1), world.add(foe)
world.set_position(b, 10, 0)
show([(event.a == a, event.b == b, event.phase.name) for event in world.step()], len(world))
world.update(b, h.Sprite(foe.frame, 9, 0))
world.set_layers(b, 2, 1)
show([phase is h.Phase.STAY for _, _, phase in world.step()], world.get(b).x, b in world)
show(contact(world.collide(a, b).contacts[0]))
for hits in (world.at_point((0, -20)), world.in_area(h.Circle(h.Point(0, -2), 1)),
             world.on_ray((-20, -12), (80, -12), h.Filter(mask=2, kind="hurt", skip=a))):
    show([(hit.handle == a, hit.part, hit.time, hit.point, hit.normal) for hit in hits])
world.remove(b)
show([event.phase.name for event in world.step()])

dot = h.Sheet.loads('{"hitloom": 1, "images": [{"file": "a.png"}], "frames": [{"name": "a"}]}')
dot.set_pixels(bytes([0, 0, 0, 0, 9, 9, 9, 255]), 2, 1, image=0)
show(dot.frames["a"].bounds)
try:
    h.Sheet.loads('{"hitloom": 1,\n "frames": [}')
except h.Error as error:
    show(error.status is h.Status.SYNTAX, error.line, error.column)
