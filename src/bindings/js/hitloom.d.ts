// Units are pixels; x grows right and y grows down. Failures throw a HitloomError.

/**
 * Starts the library; await it before any other call. `source` is the address or the bytes of
 * hitloom.wasm, by default the file beside this module. Later calls change nothing.
 */
export function init(source?: string | URL | BufferSource): Promise<void>;

/** The release of the library, such as "1.2.0". */
export function version(): string;

export type Status =
  | 'invalid' | 'memory' | 'io' | 'syntax' | 'too-new' | 'limit' | 'no-pixels' | 'rules-differ'
  | 'cannot-sweep' | 'stale';

export class HitloomError extends Error {
  private constructor();
  readonly status: Status;
  /** From 1; 0 when the fault has no place in a text. */
  readonly line: number;
  readonly column: number;
}

// ---- Values ----

export interface Vec2 { x: number; y: number }
export interface Rect { x: number; y: number; w: number; h: number }
export type Properties = Readonly<Record<string, unknown>>;

/** As in a hitbox file. */
export type Shape =
  | {rect: readonly [x: number, y: number, w: number, h: number]}
  | {circle: readonly [x: number, y: number, radius: number]}
  | {capsule: readonly [x1: number, y1: number, x2: number, y2: number, radius: number]}
  | {polygon: readonly number[]}
  | {point: readonly [x: number, y: number]};

/** Flips, scale and angle apply about the origin, in that order. */
export interface Pose {
  /** Where the origin lands. */
  x?: number;
  y?: number;
  flipX?: boolean;
  flipY?: boolean;
  /** Uniform, up to 1024; 0 means 1. */
  scale?: number;
  /** Degrees, clockwise. */
  angle?: number;
}

/** Any object with these fields. No query changes it. */
export interface Sprite extends Pose { frame: Frame }

export type Test =
  | 'shapes' | 'bounds' | 'pixels' | 'shapes-then-pixels' | 'pixels-in-shapes' | 'leading-edge';

/** These replace the sheets' rules whole. To change one: `{...sheet.rules, touching: true}`. */
export interface Rules {
  test?: Test;
  tileTest?: 'shapes' | 'bounds';
  touching?: boolean;
  /** The kinds that may meet, in either order. Without it, all do. */
  pairs?: readonly (readonly [string, string])[] | null;
}

// ---- Sheets ----

export interface Box {
  readonly part: string;
  readonly kind: string;
  readonly priority: number;
  /** The part's own, as 0xRRGGBB. */
  readonly color: number | null;
  /** From the top-left of the upright, untrimmed frame. */
  readonly shape: Shape;
  /** The box's own, over its part's. */
  readonly properties: Properties;
}

export interface Frame {
  readonly name: string;
  readonly origin: Vec2;
  readonly boxes: readonly Box[];
  /** Around the solid pixels; null until the file or setPixels() gives them. */
  readonly bounds: Rect | null;
  readonly properties: Properties;
  /** One of the sheet's `images`. */
  readonly image: string | null;
  /** The art as stored; null for the whole image. */
  readonly region: Rect | null;
  readonly rotated: 'cw' | 'ccw' | null;
  /** Where trimmed art sits in the frame. */
  readonly offset: Vec2;
  readonly artFlip: {flipX: boolean; flipY: boolean};
}

/** It lasts `ms`, or else `ticks`, of which -1 holds for ever. */
export interface Step {
  readonly frame: Frame;
  readonly ms: number | null;
  readonly ticks: number | null;
  readonly properties: Properties;
}

export interface Animation {
  readonly name: string;
  readonly loop: boolean;
  /** Of one pass, in ms; Infinity when a step holds for ever. */
  readonly duration: number;
  readonly properties: Properties;
  readonly steps: readonly Step[];
  atMs(ms: number): Frame;
  /** By whole ticks of the sheet's `tickRate`. */
  atTick(tick: number): Frame;
  /** An index into `steps`. */
  stepAtMs(ms: number): number;
  stepAtTick(tick: number): number;
}

/** RGBA bytes, top row first. An ImageData is one. */
export interface Pixels { data: Uint8Array | Uint8ClampedArray; width: number; height: number }

export class Sheet {
  /** Reads the text of a hitbox file. `name` is for messages. */
  constructor(text: string, name?: string);
  /** Paths, relative to the file. */
  readonly images: readonly string[];
  readonly frames: readonly Frame[];
  readonly animations: readonly Animation[];
  readonly rules: Required<Rules> | null;
  readonly tickRate: number;
  readonly properties: Properties;
  /** Faults that did not stop it loading. */
  readonly warnings: readonly string[];
  frame(nameOrIndex: string | number): Frame;
  animation(name: string): Animation;
  /** Gives masks and bounds to an image's frames. Call it before a World or TileMap uses them. */
  setPixels(pixels: Pixels, image?: number): void;
  /** Optional. Queries on its frames then throw; worlds and maps that have them go on working. */
  free(): void;
}

// ---- Two sprites or shapes ----

export interface Contact {
  partA: string;
  partB: string;
  /** Null for bounds and for a tile's whole square. */
  boxA: Box | null;
  boxB: Box | null;
  depth: number;
  /** Unit, from A to B: move B by `depth` along it. */
  normal: Vec2;
}

/** Contacts come by priority, then depth. `pixels` and `leading-edge` give none. */
export interface Verdict<C = Contact> { hit: boolean; contacts: C[] }

export interface Measure {
  relation: 'apart' | 'touching' | 'overlapping';
  gap: number;
  depth: number;
  normal: Vec2;
  /** When apart, A's nearest point; B's is `gap` further along `normal`. */
  point: Vec2;
}

export interface Nearest extends Measure { boxA: Box | null; boxB: Box | null }

/** The first moment of contact, from 0 to 1 along the moves. All zero for a miss. */
export interface Impact { hit: boolean; time: number; normal: Vec2; point: Vec2 }

/** Without `rules`, queries use those of the sheets. */
export function collide(a: Sprite, b: Sprite, rules?: Rules | null): Verdict;
/** The nearest two shapes, or the deepest; null when no two may meet. */
export function nearest(a: Sprite, b: Sprite, rules?: Rules | null): Nearest | null;
/** How many world pixels are solid in both. */
export function countPixels(a: Sprite, b: Sprite): number;
/** collide() along two moves, with the `time` and the contacts of the first moment. */
export function sweep(
  a: Sprite, moveA: Vec2, b: Sprite, moveB: Vec2, rules?: Rules | null,
): Verdict & {time: number};
export function measureShapes(a: Shape, b: Shape): Measure;
export function sweepShapes(
  a: Shape, moveA: Vec2, b: Shape, moveB: Vec2, touching?: boolean,
): Impact;

// ---- Tiles and moving ----

/** What an id stands for: the shapes of `frame`, or else the whole cell. Solid by default. */
export interface Tile { frame?: Frame | null; solid?: boolean }

export interface TileMapOptions {
  tileSize: Vec2;
  /** Of the top-left corner. */
  position?: Vec2;
  /** By id, so the first is unused. An id with no entry is a solid square. */
  tiles?: readonly (Tile | null | undefined)[];
  /** The most that a tile's shapes reach out of its cell. */
  overhang?: number;
}

export class TileMap {
  /** Copies rows of cells. A cell is 0 for none, or an id with Tiled's flip bits. */
  constructor(cells: readonly (readonly number[] | Uint32Array)[], options: TileMapOptions);
  readonly columns: number;
  readonly rows: number;
  get(column: number, row: number): number;
  set(column: number, row: number, cell: number): void;
  free(): void;
}

export interface Cell { column: number; row: number; cell: number }
export interface TileContact extends Cell { solid: boolean; contact: Contact }

/** The tiles that a sprite's shapes of `kind` meet, solid or not, row by row. */
export function collideTiles(
  sprite: Sprite, map: TileMap, options?: {kind?: string; rules?: Rules | null},
): Verdict<TileContact>;

export interface MoveOptions<S extends Sprite = Sprite> {
  /** Default: slide. */
  response?: 'none' | 'stop' | 'bounce' | 'slide';
  map?: TileMap;
  /** They stand still. The moving sprite may be among them. */
  solids?: Iterable<S>;
  /** The shapes that are blocked, and those that block. Default: all. */
  kind?: string;
  solidKind?: string;
  rules?: Rules | null;
}

export interface MoveHit<S extends Sprite = Sprite> extends Cell {
  time: number;
  /** Of the sprite, then. */
  position: Vec2;
  point: Vec2;
  /** One of `solids`; null for a tile. */
  solid: S | null;
  contact: Contact;
}

export interface Moved<S extends Sprite = Sprite> {
  position: Vec2;
  /** For the next move. */
  velocity: Vec2;
  /** Where the things that were hit lie: `below` is the ground. */
  sides: {left: boolean; right: boolean; above: boolean; below: boolean};
  startedInside: boolean;
  /** If so, the shortest move clear of all that is solid, which it took first. */
  wayOut: Vec2;
  hits: MoveHit<S>[];
}

/** Works out where a sprite ends after a move of `velocity`. */
export function move<S extends Sprite>(
  sprite: Sprite, velocity: Vec2, options?: MoveOptions<S>,
): Moved<S>;

// ---- The world ----

/** Names a sprite in one world, which never gives out the same number twice. */
export type Handle = number;

export interface WorldEvent { a: Handle; b: Handle; phase: 'begin' | 'stay' | 'end' }

/** Only sprites on a layer of `mask`, only shapes of `kind`, and not the sprite `skip`. */
export interface Filter { mask?: number; kind?: string; skip?: Handle }

/** One shape of one sprite. The last three fields are zero except for rays. */
export interface WorldHit {
  handle: Handle;
  part: string;
  box: Box | null;
  time: number;
  point: Vec2;
  normal: Vec2;
}

export class World {
  /** Without `rules`, it takes those of its sheets. */
  constructor(rules?: Rules | null);
  readonly size: number;
  /** Copies the sprite. Two may meet when the mask of either has a layer of the other. */
  add(sprite: Sprite, options?: {layers?: number; mask?: number}): Handle;
  remove(handle: Handle): void;
  /** Jumps there, and keeps the rest of the pose. */
  setPosition(handle: Handle, x: number, y: number): void;
  setPose(handle: Handle, pose: Pose): void;
  setFrame(handle: Handle, frame: Frame): void;
  setLayers(handle: Handle, layers: number, mask: number): void;
  /** Each pair that begins, stays or ends since the last step, in the same order on every run. */
  step(): WorldEvent[];
  /** The contacts of two sprites as they stand, whatever their layers. */
  collide(a: Handle, b: Handle): Verdict;
  atPoint(point: Vec2, filter?: Filter): WorldHit[];
  inArea(shape: Shape, filter?: Filter): WorldHit[];
  /** Nearest first. */
  onRay(from: Vec2, to: Vec2, filter?: Filter): WorldHit[];
  free(): void;
}

// ---- Debug drawing ----

/** Fields that a role has no use for are zero, empty or null. */
export interface DrawItem extends Cell {
  role: 'shape' | 'bounds' | 'origin' | 'contact' | 'tile';
  /** In the world, just as queries test it. */
  shape: Shape;
  part: string;
  kind: string;
  box: Box | null;
  contact: Contact | null;
  solid: boolean;
}

/** A sprite's bounds, shapes and origin, in that order. */
export function spriteShapes(sprite: Sprite): DrawItem[];
/** A point for each contact that was found between these sprites. */
export function contactShapes(a: Sprite, b: Sprite, contacts: readonly Contact[]): DrawItem[];
/** The tiles that meet `view`, or all. */
export function tileShapes(map: TileMap, view?: Rect): DrawItem[];

/** A 2D canvas context or a Path2D. */
export interface Path {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  rect(x: number, y: number, w: number, h: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  closePath(): void;
}

/** Adds a shape's outline to a path. A point becomes a circle, of radius 1 by default. */
export function traceShape(path: Path, shape: Shape, pointRadius?: number): void;
