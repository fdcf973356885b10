// A game that uses this release's JavaScript module, and prints what it learns.

import {readFileSync} from 'node:fs';
import * as H from 'hitloom';

const rounded = (_, value) => typeof value === 'number' ? Math.round(value * 1000) / 1000 : value;
const show = (...values) => console.log(JSON.stringify(values, rounded));
const load = (name) => new H.Sheet(readFileSync(name, 'utf8'), name);
const at = (x, y) => ({x, y});
const contact = ({partA, partB, depth, normal}) => [partA, partB, depth, normal];

await H.init();
const every = load('every-key.hitloom.json');
const {test, tileTest, touching, pairs} = every.rules;
show(typeof H.version(), every.images, every.tickRate, every.properties.price, every.warnings);
show(test, tileTest, touching, pairs);
for (const it of every.frames) {
  show(it.name, it.image, it.origin, it.region, it.rotated, it.offset, it.artFlip, it.bounds);
  for (const box of it.boxes) {
    show(box.part, box.kind, box.priority, box.color, box.shape, box.properties);
  }
}
const attack = every.animation('attack');
show(attack.name, attack.loop, attack.duration, attack.properties, attack.atMs(0).name,
  attack.atTick(50).properties, attack.stepAtMs(0), attack.stepAtTick(50), every.animations.length);
show(attack.steps.map((step) => [step.frame.name, step.ms, step.ticks, step.properties]));

const sheet = load('hero.hitloom.json');
const hero = {frame: sheet.frame('hero_2')};
const foe = {frame: sheet.frame(0), x: 10, y: 0, flipX: true, flipY: false, scale: 1, angle: 0};
for (const name of ['shapes', 'bounds', 'pixels', 'shapes-then-pixels', 'pixels-in-shapes',
  'leading-edge']) {
  const {hit, contacts} = H.collide(hero, foe, {test: name, touching: false});
  show(name, hit, contacts.map(contact));
}
const {contacts} = H.collide(hero, foe, {pairs: [['hit', 'hurt']]});
show(H.countPixels(hero, foe), contacts[0].boxA.properties, contacts[0].boxB.shape);
show(H.contactShapes(hero, foe, contacts).map((item) => item.role));
foe.x = 30;
const near = H.nearest(hero, foe);
show(near.boxA.part, near.relation, near.gap, near.depth, near.normal);
show(H.sweep(hero, at(40, 0), foe, at(0, 0)).time);
const [wedge, ball] = [{polygon: [0, 0, 8, 0, 0, 8]}, {circle: [20, 0, 2]}];
show(H.measureShapes(wedge, ball).point, H.sweepShapes(wedge, at(40, 0), ball, at(0, 0)).time);

const tiles = [null, null, {solid: false}];
const map = new H.TileMap([[2, 0, 0], [1, 1, 1]], {tileSize: at(32, 32), tiles});
map.set(2, 0, 1);
const walker = {frame: foe.frame, x: 16, y: 26};
show(map.columns, map.rows, map.get(0, 0));
show(H.collideTiles(walker, map).contacts.map((it) => [it.column, it.row, it.cell, it.solid]));
const moved = H.move(walker, at(60, 12), {map, solids: [], response: 'slide', kind: 'hurt'});
show(moved.position, moved.velocity, moved.sides.below, moved.startedInside, moved.wayOut,
  moved.hits.map((hit) => [hit.time, hit.position, hit.row, hit.solid]));
for (const item of H.tileShapes(map, {x: 70, y: 1, w: 4, h: 4})) {
  H.traceShape({rect: show}, item.shape);
}
show(H.spriteShapes(walker).filter((item) => item.role === 'shape').map((item) => item.shape));

const world = new H.World({test: 'shapes'});
const [a, b] = [world.add(hero, {layers: 1, mask: 1}), world.add(foe)];
const step = () => show(world.size, world.step().map((it) => [it.a === a, it.b === b, it.phase]));
world.setPosition(b, 10, 0);
step();
world.setPose(b, {x: 9});
world.setFrame(b, sheet.frame(1));
world.setLayers(b, 2, 1);
step();
show(contact(world.collide(a, b).contacts[0]));
for (const hits of [world.atPoint(at(0, -20)), world.inArea({circle: [0, -2, 1]}),
  world.onRay(at(-20, -12), at(80, -12), {mask: 2, kind: 'hurt', skip: a})]) {
  show(hits.map((hit) => [hit.handle === a, hit.part, hit.time, hit.point, hit.normal]));
}
world.remove(b);
step();
for (const owner of [world, map, sheet]) owner.free();

const dot = new H.Sheet('{"hitloom": 1, "images": [{"file": "a.png"}], "frames": [{}]}');
dot.setPixels({data: new Uint8Array([0, 0, 0, 0, 9, 9, 9, 255]), width: 2, height: 1}, 0);
show(dot.frame(0).bounds);
try {
  new H.Sheet('{"hitloom": 1,\n "frames": [}');
} catch (error) {
  show(error instanceof H.HitloomError, error.status, error.line, error.column);
}
