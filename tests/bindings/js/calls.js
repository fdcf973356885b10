// Each call of the module, on values that can be worked out by hand. Needs --expose-gc.

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import test from 'node:test';
import * as H from 'hitloom';
import {boxes} from './node_modules/hitloom/lifetime.js';
import {bytes} from './node_modules/hitloom/native.js';

const same = (actual, expected) => assert.deepEqual(JSON.parse(JSON.stringify(actual)), expected);
const fails = (work, status, message = /./) =>
  assert.throws(work, {name: 'HitloomError', status, message});
const at = (x, y) => ({x, y});
const sample = (name) => new H.Sheet(readFileSync(`${name}.hitloom.json`, 'utf8'));
const sheetOf = (...shapes) => new H.Sheet(JSON.stringify({
  hitloom: 1, images: [{file: 'a.png'}], frames: [{name: 'a', shapes}],
}));
const square = (x = 0, y = 0) => ({frame: sheetOf({rect: [0, 0, 10, 10]}).frame(0), x, y});
const opaque = (side) =>
  ({data: new Uint8ClampedArray(4 * side * side).fill(255), width: side, height: side});

fails(square, 'invalid', /await init\(\)/);
await assert.rejects(H.init(new Uint8Array(8)), WebAssembly.CompileError);
await H.init(readFileSync('node_modules/hitloom/hitloom.wasm'));

test('a sheet has its frames, animations and rules', () => {
  const sheet = sample('fighter');
  const frame = sheet.frame('idle_1');
  same([frame.image, frame.origin, frame.region],
    ['fighter.png', at(28, 62), {x: 64, y: 0, w: 64, h: 64}]);
  same(frame.boxes[0], {
    part: 'head', kind: 'hurt', priority: 1, color: null, shape: {rect: [20, 14, 20, 14]},
    properties: {damage_scale: 2},
  });
  same(sheet.rules,
    {test: 'shapes', tileTest: 'shapes', touching: false, pairs: [['hit', 'hurt']]});
  const idle = sheet.animation('idle');
  same([idle.duration, idle.atMs(119).name, idle.atMs(840).name], [720, 'idle_0', 'idle_1']);
  assert.equal(idle.atTick(8), frame);
  same([idle.stepAtMs(119), idle.stepAtMs(720), idle.stepAtTick(8)], [0, 0, 1]);
  same(idle.steps[1], {frame, ms: 120, ticks: null, properties: {}});
  fails(() => sheet.frame('nap'), 'invalid', /no frame "nap"/);
  fails(() => idle.atMs(NaN), 'invalid');
});

test('a typed file loads with warnings, and a broken one says where', () => {
  const sheet = new H.Sheet(`{"hitloom": 1, // note
    "frames": [{"name": "é🦊", "properties": {"a": [1, /* one */], }}]}`);
  same([sheet.frame('é🦊').properties, sheet.warnings.length], [{a: [1]}, 1]);
  assert.throws(() => new H.Sheet('{\n  "hitloom": @', 'hero.json'),
    {status: 'syntax', line: 2, column: 14, message: /^hero\.json:2:14: /});
  fails(() => new H.Sheet({hitloom: 1}), 'invalid');
});

test('contacts have parts, boxes and properties', () => {
  const sheet = sample('fighter');
  const [a, b] = [{frame: sheet.frame('punch_2')}, {frame: sheet.frame(0), x: 43, flipX: true}];
  const [first] = H.collide(a, b).contacts;
  same([first.partA, first.partB, first.boxA.properties.damage], ['fist', 'head', 8]);
  assert.equal(first.boxB, b.frame.boxes[0]);
  assert.equal(H.collide(a, b, {pairs: []}).hit, false);
  assert.equal(H.nearest(a, b, {pairs: []}), null);
  fails(() => H.collide(a, b, {test: 'pixels'}), 'no-pixels');
});

test('no contact is dropped from a long list', () => {
  const frame = sheetOf(...Array(9).fill({circle: [0, 0, 5]})).frame(0);
  assert.equal(H.collide({frame}, {frame}).contacts.length, 81);
});

test('bad arguments are refused', () => {
  const a = square();
  fails(() => H.collide(a, {...a, x: NaN}), 'invalid');
  fails(() => H.collide(a, {...a, x: '3'}), 'invalid');
  fails(() => H.collide(a, {frame: 'a'}), 'invalid', /frame/);
  fails(() => H.collide(a, a, {test: 'pixel'}), 'invalid', /not one of/);
  fails(() => H.move(a, [1, 2]), 'invalid', /\{x, y\}/);
  fails(() => H.measureShapes({rect: [0, 0, 1]}, {point: [0, 0]}), 'invalid', /4 numbers/);
  fails(() => H.measureShapes({circle: [0, 0, -1]}, {point: [0, 0]}), 'invalid', /radius/);
  fails(() => sheetOf().setPixels({...opaque(2), width: 3}), 'invalid');
  fails(() => sheetOf().setPixels(opaque(2), 1), 'invalid');
  fails(() => new H.TileMap([[1], [1, 1]], {tileSize: at(1, 1)}), 'invalid');
  fails(() => new H.TileMap([[1]]), 'invalid');
});

test('a fast bullet hits a thin wall', () => {
  const [bullet, wall] = [{rect: [0, 0, 2, 2]}, {rect: [27, -9, 1, 20]}];
  const {hit, time, normal} = H.sweepShapes(bullet, at(50, 0), wall, at(0, 0));
  same([hit, time, normal], [true, 0.5, at(1, 0)]);
  assert.equal(H.sweep(square(), at(10, 0), square(20), at(-30, 0)).time, 0.25);
});

test('moves stop, bounce and slide', () => {
  const [hero, crate] = [square(), square(15)];
  const solids = [square(-40), hero, crate];
  const end = (response) => H.move(hero, at(10, 2), {solids, response});
  same([end('stop').position, end('bounce').position, end().position],
    [at(5, 1), at(0, 2), at(5, 2)]);
  same(end('bounce').velocity, at(-10, 2));
  same(end().sides, {left: false, right: true, above: false, below: false});
  assert.equal(end().hits[0].solid, crate);
  const {startedInside, wayOut} = H.move(square(7), at(0, 0), {solids: [crate]});
  same([startedInside, wayOut], [true, at(-2, 0)]);
  same(H.move(hero, at(10, 2), {solids, solidKind: 'push'}).position, at(10, 2));
});

test('tiles block, or only report', () => {
  const sheet = sample('tiles');
  const tiles = [null, {solid: false}, {frame: sheet.frame('slope')}];
  const map = new H.TileMap([[0, 1], [3, 2]], {tileSize: at(16, 16), tiles});
  sheet.free();
  same(H.collideTiles(square(10, 8), map).contacts.map(({column, row, solid}) =>
    [column, row, solid]), [[1, 0, false], [0, 1, true]]);
  same(H.move(square(), at(0, 50), {map}).position, at(0, 6));
  same(H.move(square(16), at(0, 50), {map, response: 'stop'}).position, at(16, 12));
  map.set(1, 1, 2 | 0x80000000);
  assert.equal(map.get(1, 1), 0x80000002);
  same(H.move(square(16), at(0, 50), {map, response: 'stop'}).position, at(16, 6));
  same(H.tileShapes(map, {x: 1, y: 17, w: 1, h: 1}).map(({shape}) => shape),
    [{rect: [0, 16, 16, 16]}]);
  fails(() => map.set(2, 0, 1), 'invalid');
  map.free();
  fails(() => H.tileShapes(map), 'stale', /TileMap/);
  fails(() => map.get(0, 0), 'stale');
});

test('a world reports begin, stay and end, and answers queries', () => {
  const world = new H.World();
  const [a, b] = [world.add(square()), world.add(square(8), {layers: 2})];
  same([world.step(), world.step()], [[{a, b, phase: 'begin'}], [{a, b, phase: 'stay'}]]);
  assert.equal(world.collide(a, b).contacts[0].depth, 2);
  world.setPosition(b, 30, 0);
  same(world.step(), [{a, b, phase: 'end'}]);
  same(world.onRay(at(-10, 5), at(90, 5)).map(({handle, point}) => [handle, point]),
    [[a, at(0, 5)], [b, at(30, 5)]]);
  const found = (filter) => world.inArea({circle: [0, 0, 99]}, filter).map(({handle}) => handle);
  same([found({mask: 2}), found({skip: b}), found({kind: 'hit'})], [[b], [a], []]);
  world.setPose(b, {x: 30, flipX: true});
  world.setFrame(b, sheetOf({part: 'tail', rect: [0, 0, 25, 5]}).frame(0));
  same(world.atPoint(at(12, 1)).map(({part}) => part), ['tail']);
  world.setLayers(b, 2, 2);
  same(world.step(), []);
  world.remove(b);
  assert.equal(world.size, 1);
  fails(() => world.remove(b), 'stale');
});

test('debug shapes are posed', () => {
  const frame = sheetOf({polygon: [0, 0, 4, 0, 0, 2]}, {capsule: [0, 0, 3, 0, 1]}).frame(0);
  same(H.spriteShapes({frame, x: 10, angle: 90, scale: 2}).map(({role, shape}) => [role, shape]), [
    ['shape', {polygon: [10, 0, 10, 8, 6, 0]}], ['shape', {capsule: [10, 0, 10, 6, 2]}],
    ['origin', {point: [10, 0]}],
  ]);
  const [a, b] = [square(), square(10, 10)];
  const {contacts} = H.collide(a, b, {touching: true});
  const [item] = H.contactShapes(a, b, contacts);
  same([item.role, item.shape], ['contact', {point: [10, 10]}]);
  assert.equal(item.contact.boxB, b.frame.boxes[0]);
});

test('a freed sheet is refused, and a world keeps what it needs', () => {
  const sheet = sheetOf({part: 'kept', rect: [0, 0, 4, 4]});
  const [sprite, world] = [{frame: sheet.frame(0)}, new H.World()];
  const handles = [world.add(sprite), world.add(sprite)];
  fails(() => sheet.setPixels(opaque(4)), 'invalid', /before/);
  sheet.free();
  sheet.free();
  for (let i = 0; i < 50; i++) sheetOf({part: 'other', circle: [99, 99, 1]});
  fails(() => H.collide(sprite, sprite), 'stale', /Sheet has been freed/);
  assert.equal(world.collide(...handles).contacts[0].boxA.part, 'kept');
  world.free();
  assert.ok(![...boxes.values()].includes(sprite.frame.boxes[0]));
  fails(() => world.step(), 'stale');
});

test('memory may grow under live objects, and calls leak none', () => {
  const [early, sheet, before] = [square(), sheetOf(), bytes().length];
  const churn = () => {
    sample('fighter').free();
    H.spriteShapes(early);
    fails(() => H.collide(early, {}, {pairs: [['a', 'b']]}), 'invalid');
  };
  churn();
  const settled = bytes().length;
  for (let i = 0; i < 300; i++) churn();
  assert.equal(bytes().length, settled);

  sheet.setPixels(opaque(2000));
  assert.ok(bytes().length > before + 15e6);
  same(sheet.frame(0).bounds, {x: 0, y: 0, w: 2000, h: 2000});
  assert.equal(H.countPixels({frame: sheet.frame(0)}, {frame: sheet.frame(0), x: 1}), 1999 * 2000);
  assert.equal(H.nearest(early, {...early, x: 13}).gap, 3);
});

test('the collector frees what is forgotten, and no more', async () => {
  const kept = square();
  (() => new H.World().add({frame: sheetOf({part: 'lost', point: [0, 0]}).frame(0)}))();
  const isLoaded = () => [...boxes.values()].some(({part}) => part === 'lost');
  assert.ok(isLoaded());
  for (let i = 0; i < 100 && isLoaded(); i++) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    globalThis.gc();
  }
  assert.ok(!isLoaded());
  assert.equal(H.collide(kept, kept).contacts[0].boxA, kept.frame.boxes[0]);
});
