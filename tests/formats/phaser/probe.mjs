// Answers the questions on standard input; see tests/engines/loaders.py.
import fs from "fs";
import { start } from "./browser.cjs";
import * as hitloom from "./hitloom-phaser.js";

const job = JSON.parse(fs.readFileSync(0, "utf8"));
const scene = await start({
  physics: { arcade: {}, matter: { gravity: { y: 0 } } },
  preload() {
    for (const [key, url] of Object.entries(job.sheets)) hitloom.load(this, key, url);
    for (const { key, url } of job.plain ?? []) this.load.multiatlas(key, url).json(url, url);
  },
});

// The same two sprites serve throughout, so anything left from another frame would show.
const twoOf = (physics) => [0, 1].map(() => physics.add.sprite(0, 0, "__DEFAULT").setVisible(false));
const [matter, arcade] = [twoOf(scene.matter), twoOf(scene.physics)];

function pose([a, b], { sheet, at, ...sides }) {
  hitloom.sync(a.setTexture(sheet, sides.a).setFlipX(sides.a_flip));
  hitloom.sync(b.setTexture(sheet, sides.b).setFlipX(sides.b_flip).setPosition(...at));
  return [a, b];
}

const answerers = {
  // Matter's own search must find what contacts() does.
  meet(question) {
    const [a, b] = pose(matter, question);
    const found = hitloom.contacts(a, b).map(({ a, b }) => [a.label, b.label]);
    const { detector: Detector } = scene.matter;
    const own = Detector.collisions(Detector.create({ bodies: [a.body, b.body] }))
      .filter(({ bodyA, bodyB }) => hitloom.canMeet(bodyA, bodyB))
      .map(({ bodyA, bodyB }) => (bodyA.parent === a.body ? [bodyA, bodyB] : [bodyB, bodyA]))
      .map((parts) => parts.map((part) => part.label).join());
    if ([...new Set(own)].sort().join() !== found.map(String).sort().join())
      throw new Error(`Matter finds ${own} in ${JSON.stringify(question)}`);
    return found;
  },

  arcade(question) {
    const sprites = pose(arcade, question);
    for (const sprite of sprites) sprite.body.preUpdate(false, 0);
    return scene.physics.overlap(...sprites);
  },

  describe({ sheet, frame }) {
    const { parts } = hitloom.sync(matter[0].setTexture(sheet, frame)).body;
    return parts.slice(1).map(({ label, kind, priority, isSensor, properties }) => (
      { part: label, kind, priority, sensor: isSensor, properties }));
  },

  draw({ sheet, frame, flip }) {
    const sprite = hitloom.follow(scene.physics.add.sprite(0, 0, sheet, frame)).setFlipX(flip);
    drawn = [];
    scene.game.step(0, 0);
    sprite.destroy();
    return drawn;
  },

  time({ sheet, animation, ms }) {
    const sprite = hitloom.follow(scene.matter.add.sprite(0, 0, sheet)).play(`${sheet}/${animation}`);
    const shown = ms.map((now, i) => {
      sprite.anims.update(now, now - (ms[i - 1] ?? 0));
      return sprite.frame.name;
    });
    sprite.destroy();
    return shown;
  },

  // With none of the module: each part's box, measured from the top-left of the art.
  plain({ key, url, frame }) {
    const data = scene.cache.json.get(url);
    const sprite = scene.matter.add.sprite(50, 70, key, frame, { shape: data.matter[frame] });
    const { x, y } = sprite.getTopLeft();
    const boxes = sprite.body.parts.slice(1).map(({ label, bounds: { min, max } }) => [
      label, ...[min.x - x, min.y - y, max.x - min.x, max.y - min.y].map((n) => +n.toFixed(6))]);
    return { boxes, anims: scene.anims.fromJSON(data).map((each) => [each.key, each.frames.length]) };
  },

  // A Matter sprite that is scaled, turned and moving, after a change of frame.
  moving({ sheet, frames: [first, second] }) {
    const sprite = hitloom.follow(scene.matter.add.sprite(50, 70, sheet, first));
    sprite.setScale(2).setAngle(90).setVelocity(3, 4).setMass(5).setFixedRotation();
    const { body } = hitloom.sync(sprite.setFrame(second).setFlipX(true));
    const { x, y } = scene.matter.body.getVelocity(body);
    const corners = body.parts[1].vertices.map((at) => [at.x, at.y].map(Math.round)).sort();
    return { at: [sprite.x, sprite.y, x, y].map((n) => +n.toFixed(6)), mass: body.mass,
             turns: body.inverseInertia > 0, corners };
  },
};

const answers = Object.entries(answerers).map(([key, answer]) => [key, job[key]?.map(answer)]);
console.log(JSON.stringify(Object.fromEntries(answers)));
