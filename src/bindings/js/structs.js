// The structs of hitloom.h, by their names there. Tests compare each layout with the compiler's.

import {
  bool, chars, choice, convert, double, flags, int32, json, pointer, put, putAll, readAll, struct,
  text, uint32, uint64,
} from './fields.js';
import {boxes, locateBox, locateFrame} from './lifetime.js';
import {HitloomError, STATUSES, c, invalid} from './native.js';

const required = {required: true};
const structSize = uint32;
const box = convert(pointer, (address) => boxes.get(address) ?? null, locateBox);
const frame = convert(pointer, null, (value) => locateFrame(value).address);
const flip = flags('flipX', 'flipY');
const described = {properties: json, unknown: pointer};

export const NAMES = {
  test: ['shapes', 'bounds', 'pixels', 'shapes-then-pixels', 'pixels-in-shapes', 'leading-edge'],
  shape: ['rect', 'circle', 'capsule', 'polygon', 'point'],
  relation: ['apart', 'touching', 'overlapping'],
  rotated: [null, 'cw', 'ccw'],
  response: ['none', 'stop', 'bounce', 'slide'],
  phase: [null, 'begin', 'stay', 'end'],
  role: ['shape', 'bounds', 'origin', 'contact', 'tile'],
};

export const Vec2 = struct({x: double, y: double}, required);
export const Rect = struct({x: double, y: double, w: double, h: double}, required);
export const Area = struct({x: int32, y: int32, w: int32, h: int32});
export const Error = struct({status: int32, line: uint32, column: uint32, message: chars(1012)});
export const Options = struct({
  structSize, name: text, allocate: pointer, release: pointer, warn: pointer, translate: pointer,
  user: pointer,
});

/** Gives `work` a HitloomError to fill, and throws it unless the status is zero. */
export function checkWithMessage(work) {
  const address = put(Error, {});
  const status = work(address);
  if (status === 0) return;
  const {message, line, column} = Error.read(address);
  throw new HitloomError(STATUSES[status], message, line, column);
}

// ---- Shapes and sprites ----

// A shape is spelt as in a hitbox file. In C, all but polygons are these many doubles in a row.
const SHAPE_NUMBERS = {rect: 4, circle: 3, capsule: 5, point: 2};
const union = {size: 5 * double.size, align: double.align, read: (address) => address};

export const Polygon = struct({corners: pointer, count: uint32});
const RawShape = struct({type: choice(NAMES.shape), capsule: union});

export const Shape = {
  ...RawShape,
  read(address) {
    const {type, capsule: start} = RawShape.read(address);
    if (type !== 'polygon') return {[type]: readAll(double, start, SHAPE_NUMBERS[type])};
    const {corners, count} = Polygon.read(start);
    return {polygon: readAll(double, corners, 2 * count)};
  },
  write(address, shape) {
    const type = NAMES.shape.find((name) => shape?.[name]);
    if (!type) throw invalid(`a shape needs one of ${NAMES.shape.join(', ')}`);
    const numbers = shape[type];
    const wanted = SHAPE_NUMBERS[type];
    if (wanted ? numbers.length !== wanted : numbers.length % 2 !== 0) {
      throw invalid(`a ${type} takes ${wanted ?? 'pairs of'} numbers`);
    }
    RawShape.write(address, {type});
    const start = RawShape.read(address).capsule;
    if (wanted) numbers.forEach((number, i) => double.write(start + i * double.size, number));
    else Polygon.write(start, {corners: putAll(double, numbers), count: numbers.length / 2});
    checkWithMessage((error) => c.hitloom_shape_check(address, 0, error));
  },
};

const RawPose = struct({x: double, y: double, scale: double, angle: double, flip});

/** Takes the pose from a sprite's own fields. */
export const Pose = {
  ...RawPose,
  write(address, sprite) {
    const {x, y, scale, angle} = sprite;
    RawPose.write(address, {x, y, scale, angle, flip: sprite});
  },
};

const RawSprite = struct({frame, pose: Pose}, required);

export const Sprite = {
  ...RawSprite,
  write: (address, sprite) => RawSprite.write(address, {frame: sprite?.frame, pose: sprite}),
};

export const KindPair = struct({a: text, b: text}, required);
const RawRules = struct({
  structSize, test: choice(NAMES.test), tileTest: choice(NAMES.test), touching: bool,
  pairs: pointer, pairCount: uint32, unknown: pointer,
});

function toKindPair(pair) {
  if (!Array.isArray(pair) || pair.length !== 2) throw invalid('a pair is a list of two kinds');
  return {a: pair[0], b: pair[1]};
}

export const Rules = {
  ...RawRules,
  read(address) {
    const {test, tileTest, touching, pairs, pairCount} = RawRules.read(address);
    const kinds = pairs ? readAll(KindPair, pairs, pairCount).map(({a, b}) => [a, b]) : null;
    return {test, tileTest, touching, pairs: kinds};
  },
  write(address, rules) {
    if (typeof rules !== 'object') throw invalid('expected rules such as {test: "pixels"}');
    const {test, tileTest, touching, pairs} = rules;
    RawRules.write(address, {test, tileTest, touching});
    if (!pairs) return;
    RawRules.write(address, {
      pairs: putAll(KindPair, Array.from(pairs, toKindPair)), pairCount: pairs.length,
    });
  },
};

// ---- Sheets ----

export const Pixels = struct({rgba: pointer, width: int32, height: int32, stride: uint32});
export const Cut = struct({
  region: Area, rotated: choice(NAMES.rotated), width: int32, height: int32, offsetX: int32,
  offsetY: int32, artFlip: flip,
});
export const SheetDesc = struct({
  structSize, alpha: int32, masks: bool, tickRate: double, rules: pointer, source: pointer,
  ...described,
});
export const ImageDesc = struct({
  structSize, file: text, hasColorKey: bool, colorKey: uint32, ...described,
});
export const PartDesc = struct({
  structSize, name: text, kind: text, priority: int32, hasColor: bool, color: uint32,
  unlisted: bool, ...described,
});
export const FrameDesc = struct({
  structSize, name: text, image: text, sprite: text, cut: Cut, origin: Vec2, hasBounds: bool,
  bounds: Area, mask: pointer, fingerprint: pointer, ...described,
});
export const BoxDesc = struct({structSize, part: pointer, shape: Shape, ...described});
export const StepDesc = struct({
  structSize, frame: text, duration: double, inTicks: bool, ...described,
});
export const AnimationDesc = struct({
  structSize, name: text, loop: bool, loopFrom: uint32, ...described,
});

// ---- Results ----

export const Measure = struct({
  relation: choice(NAMES.relation), gap: double, depth: double, normal: Vec2, point: Vec2,
});
export const Contact = struct({
  partA: text, partB: text, boxA: box, boxB: box, depth: double, normal: Vec2,
});
export const Verdict = struct({hit: bool, contactCount: uint32, contactTotal: uint32});
export const Nearest = struct({found: bool, boxA: box, boxB: box, measure: Measure});
export const Impact = struct({hit: bool, time: double, normal: Vec2, point: Vec2});
export const SweepVerdict = struct({
  hit: bool, time: double, contactCount: uint32, contactTotal: uint32,
});

// ---- Motion and drawing ----

export const Tile = struct({frame, flags: flags('notSolid')});
export const TileMap = struct({
  structSize, columns: int32, rows: int32, tileSize: Vec2, position: Vec2, cells: pointer,
  tiles: pointer, tileCount: uint32, overhang: double,
});
export const TileContact = struct({
  column: int32, row: int32, cell: uint32, solid: bool, contact: Contact,
});
export const Move = struct({
  structSize, velocity: Vec2, response: choice(NAMES.response), kind: text, map: pointer,
  solids: pointer, solidCount: uint32, solidKind: text, rules: pointer,
});
export const MoveHit = struct({
  time: double, position: Vec2, point: Vec2, solid: pointer, column: int32, row: int32,
  cell: uint32, contact: Contact,
});
export const MoveResult = struct({
  position: Vec2, velocity: Vec2, sides: flags('left', 'right', 'above', 'below'),
  startedInside: bool, wayOut: Vec2, hitCount: uint32, hitTotal: uint32,
});
export const DrawItem = struct({
  structSize, role: convert(uint32, (bit) => NAMES.role[Math.log2(bit)]), shape: Shape, part: text,
  kind: text, box, contact: convert(pointer, (address) => (address ? Contact.read(address) : null)),
  column: int32, row: int32, cell: uint32, solid: bool,
});

// ---- The world ----

export const MemberDesc = struct({
  structSize, sprite: Sprite, layers: uint32, mask: uint32, user: uint64,
});
export const Event = struct({
  a: uint64, b: uint64, userA: uint64, userB: uint64, phase: choice(NAMES.phase),
});
export const Filter = struct({structSize, mask: uint32, kind: text, skip: uint64});
export const WorldHit = struct({
  handle: uint64, user: uint64, part: text, box, time: double, point: Vec2, normal: Vec2,
});
