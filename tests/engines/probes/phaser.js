// Reads pairs of rects and circles as JSON, and prints both of Phaser's verdicts on each.
const Body = require("phaser/src/physics/arcade/Body");
const World = require("phaser/src/physics/arcade/World");
const { Circle, Intersects, Rectangle } = require("phaser/src/geom");

const world = new World({ sys: { scale: { width: 800, height: 600 } } }, {});

function body({ rect, circle }) {
  const made = new Body(world);
  if (rect) {
    made.position.set(rect[0], rect[1]);
    return made.setSize(rect[2], rect[3], false);
  }
  made.position.set(circle[0] - circle[2], circle[1] - circle[2]);
  return made.setCircle(circle[2]);
}

function geom(a, b) {
  if (a.rect && b.rect)
    return Intersects.RectangleToRectangle(new Rectangle(...a.rect), new Rectangle(...b.rect));
  if (a.rect) return geom(b, a);
  if (b.rect) return Intersects.CircleToRectangle(new Circle(...a.circle), new Rectangle(...b.rect));
  return Intersects.CircleToCircle(new Circle(...a.circle), new Circle(...b.circle));
}

const pairs = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify({
  "phaser-arcade": pairs.map(([a, b]) => world.intersects(body(a), body(b))),
  "phaser-geom": pairs.map(([a, b]) => geom(a, b)),
}));
