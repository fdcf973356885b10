import {
  HitloomError, Sheet, TileMap, World, collide, init, measureShapes, move, spriteShapes,
  sweepShapes, traceShape,
} from 'hitloom';
import type {Shape, Sprite} from 'hitloom';

await init();
const rect: Shape = {rect: [0, 0, 10, 10]};
const sheet = new Sheet(JSON.stringify({
  hitloom: 1, frames: [{name: 'a', shapes: [{part: 'fist', ...rect}]}],
}));
const hero: Sprite = {frame: sheet.frame('a'), x: 0, y: 0};
const crate = {frame: sheet.frame(0), x: 8, weight: 12};

const world = new World({touching: true, pairs: [['hurt', 'hurt']]});
world.add(hero);
world.add(crate, {layers: 3});
const map = new TileMap([[0], [1]], {tileSize: {x: 16, y: 16}, tiles: [null, {solid: true}]});

console.log([
  collide(hero, crate).contacts[0].boxA?.part,
  measureShapes(rect, {circle: [14, 5, 2]}).gap,
  move({...hero, x: -20}, {x: 30, y: 0}, {solids: [crate]}).hits[0].solid?.weight,
  world.step()[0].phase,
  sweepShapes(rect, {x: 8, y: 0}, {point: [12, 5]}, {x: 0, y: 0}).time,
  move(hero, {x: 0, y: 9}, {map}).sides.below,
].join(' '));

export function inABrowser(pen: CanvasRenderingContext2D, error: unknown): number {
  sheet.setPixels(pen.getImageData(0, 0, 1, 1));
  for (const {shape} of spriteShapes(hero)) traceShape(pen, shape);
  traceShape(new Path2D(), rect);
  return error instanceof HitloomError && error.status === 'syntax' ? error.line : 0;
}

export function mistakes(): void {
  // @ts-expect-error: no such test
  collide(hero, crate, {test: 'pixel'});
  // @ts-expect-error: a circle has three numbers
  measureShapes(rect, {circle: [1, 2]});
  // @ts-expect-error: a sprite needs a frame
  world.add({x: 1, y: 2});
}
