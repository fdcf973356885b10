// Written by Hitloom for every export in this folder. The next export replaces any edits.

// Loads Hitloom's exports into Phaser 3, and keeps a sprite's body in step with its frame.
// A sprite's x and y are where its frame's origin lands, and flipX mirrors it about that point.

const MEETS_NOTHING = { category: 0, mask: 0, group: 0 };

// By sprite: what its body was last made for.
const poses = new WeakMap();
// By Matter body: its own collision filter, while it shows an empty frame.
const filters = new WeakMap();

const dataKey = (key) => `${key}/hitloom`;

function addAnimations(scene, key) {
  const data = scene.cache.json.get(dataKey(key));
  if (data?.hitloom_phaser !== 1) throw new Error(`"${key}" did not load as a Hitloom export`);
  for (const config of data.anims) {
    const name = `${key}/${config.name}`;
    if (scene.anims.exists(name)) continue;
    const { frames } = scene.anims.create({ ...config, key: name, defaultTextureKey: key });
    frames[frames.length - 1].nextFrame = frames[config.loopFrom ?? 0];
  }
}

/** Call in preload(). The texture is then `key`, and each animation `key/name`. */
export function load(scene, key, url) {
  const folder = url.slice(0, url.lastIndexOf("/") + 1);
  const isAbsolute = /^[a-z]+:\/\//i.test(url);
  scene.load.multiatlas(key, url, isAbsolute ? folder : scene.load.path + folder);
  scene.load.json(dataKey(key), url);
  scene.load.once("complete", () => addAnimations(scene, key));
}

/** The exported file that a sprite's texture came from. */
export function dataOf(sprite) {
  const data = sprite.scene.cache.json.get(dataKey(sprite.texture.key));
  if (!data) throw new Error(`The texture "${sprite.texture.key}" did not come from load()`);
  return data;
}

function setArcadeBody(sprite, box) {
  const { body, displayOriginX, displayOriginY } = sprite;
  const corner = () => ({
    x: body.transform.scaleX * (body.offset.x - body.transform.displayOriginX),
    y: body.transform.scaleY * (body.offset.y - body.transform.displayOriginY),
  });
  body.checkCollision.none = !box;
  if (!box) return;

  const before = corner();
  body.updateBounds();
  body.setSize(box.width, box.height, false);
  body.setOffset(
    sprite.flipX ? 2 * displayOriginX - box.x - box.width : box.x,
    sprite.flipY ? 2 * displayOriginY - box.y - box.height : box.y,
  );
  // Arcade moves the sprite as far as its body has moved, so where it was must shift too.
  const shift = { x: corner().x - before.x, y: corner().y - before.y };
  for (const point of [body.position, body.prev, body.prevFrame]) point.add(shift);
  body.updateCenter();
}

// Measured from the origin.
function makeParts(sprite, fixtures) {
  const { body: Body, vertices: Vertices } = sprite.scene.matter;
  const place = ({ x, y }) => ({
    x: (x - sprite.displayOriginX) * sprite.scaleX * (sprite.flipX ? -1 : 1),
    y: (y - sprite.displayOriginY) * sprite.scaleY * (sprite.flipY ? -1 : 1),
  });
  return fixtures.flatMap(({ vertices: pieces, ...details }) =>
    pieces.map((piece) => {
      const vertices = Vertices.clockwiseSort(piece.map(place));
      const part = Body.create({ position: Vertices.centre(vertices), vertices });
      return Object.assign(part, { priority: 0, properties: {}, gameObject: sprite }, details);
    }),
  );
}

function setMeetsNothing(body, nothing) {
  if (nothing && !filters.has(body)) {
    filters.set(body, body.collisionFilter);
    body.collisionFilter = { ...MEETS_NOTHING };
  } else if (!nothing && filters.has(body)) {
    body.collisionFilter = filters.get(body);
    filters.delete(body);
  }
}

// Only the parts change, so the body keeps its motion, mass, constraints and callbacks.
function setMatterParts(sprite, fixtures) {
  const { body } = sprite;
  const Body = sprite.scene.matter.body;
  const { angle, anglePrev, mass, inverseMass, inertia, inverseInertia } = body;
  const position = { ...body.position };
  const positionPrev = { ...body.positionPrev };

  setMeetsNothing(body, fixtures.length === 0);
  Body.setAngle(body, 0);
  Body.setPosition(body, { x: 0, y: 0 });
  Body.setParts(body, makeParts(sprite, fixtures));
  Body.setCentre(body, { x: 0, y: 0 });
  Body.setAngle(body, angle);
  Body.setPosition(body, position);
  Object.assign(body, { positionPrev, anglePrev, mass, inverseMass, inertia, inverseInertia });
}

/** Fits an Arcade or Matter sprite's body to its frame and flips, if those have changed. */
export function sync(sprite) {
  const { body, frame } = sprite;
  const pose = [body, frame, sprite.flipX, sprite.flipY];
  if (!body || poses.get(sprite)?.every((each, i) => each === pose[i])) return sprite;
  poses.set(sprite, pose);

  sprite.setFrame(frame); // a new Matter sprite has not taken its pivot
  if (body.parts) setMatterParts(sprite, dataOf(sprite).matter[frame.name].fixtures);
  else setArcadeBody(sprite, dataOf(sprite).arcade[frame.name]);
  return sprite;
}

/** Calls sync() now and before every physics step, until the sprite is destroyed. */
export function follow(sprite) {
  const { events } = sprite.scene;
  const update = () => sync(sprite);
  events.on("preupdate", update);
  sprite.on("animationstart", update).on("animationupdate", update);
  sprite.once("destroy", () => events.off("preupdate", update));
  return sync(sprite);
}

/** Whether the `pairs` of both sprites let two Matter parts meet. Other bodies meet everything. */
export function canMeet(a, b) {
  if (a.kind === undefined || b.kind === undefined) return true;
  const matches = ([x, y]) => (x === a.kind && y === b.kind) || (x === b.kind && y === a.kind);
  return [a, b].every((part) => dataOf(part.gameObject).pairs?.some(matches) ?? true);
}

/**
 * The parts of two Matter sprites that meet, as { a, b, depth }: by summed priority, and then the
 * deepest first. Each pair of part names comes once.
 */
export function contacts(spriteA, spriteB) {
  const { bounds: Bounds, collision: Collision } = spriteA.scene.matter;
  const [partsA, partsB] = [spriteA, spriteB].map((sprite) => sync(sprite).body.parts.slice(1));
  const deepest = new Map();
  for (const a of partsA) {
    for (const b of partsB) {
      const hit = Bounds.overlaps(a.bounds, b.bounds) && canMeet(a, b) && Collision.collides(a, b);
      if (!hit) continue;
      const names = JSON.stringify([a.label, b.label]);
      const { depth } = hit;
      if (depth > (deepest.get(names)?.depth ?? 0)) deepest.set(names, { a, b, depth });
    }
  }
  const priority = ({ a, b }) => a.priority + b.priority;
  return [...deepest.values()].sort((p, q) => priority(q) - priority(p) || q.depth - p.depth);
}
