// Answers a JSON list of `hitloom collide --batch` queries. Each PNG has its RGBA bytes beside it.

import {readFileSync} from 'node:fs';
import {Sheet, collide, countPixels, init, measureShapes, nearest, sweep} from 'hitloom';

const sheets = new Map();

function open(file) {
  if (sheets.has(file)) return sheets.get(file);
  const bare = JSON.stringify({hitloom: 1, images: [{file}], frames: [{name: 'all'}]});
  const sheet = new Sheet(file.endsWith('.png') ? bare : readFileSync(file, 'utf8'), file);
  const png = readFileSync(sheet.images[0]);
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  sheet.setPixels({data: readFileSync(sheet.images[0] + '.rgba'), width, height});
  sheets.set(file, sheet);
  return sheet;
}

function toSprite({file, shape, frame = 0, at: [x, y] = [0, 0], flip = '', scale, angle}) {
  const text = () => JSON.stringify({hitloom: 1, frames: [{name: 'bare', shapes: [shape]}]});
  const sheet = shape ? new Sheet(text()) : open(file);
  const [flipX, flipY] = [flip.includes('x'), flip.includes('y')];
  return {frame: sheet.frame(frame), x, y, scale, angle, flipX, flipY};
}

function answer({a, b, test, touching, pairs}) {
  const [spriteA, spriteB] = [toSprite(a), toSprite(b)];
  const rules = {test, touching, pairs: pairs === 'all' ? null : pairs};
  const {hit, time, contacts} = b.move ?
    sweep(spriteA, {x: 0, y: 0}, spriteB, {x: b.move[0], y: b.move[1]}, rules) :
    collide(spriteA, spriteB, rules);
  // Under any test, the command measures shapes: those that may meet, or else any.
  const near = a.shape ? measureShapes(a.shape, b.shape) :
    nearest(spriteA, spriteB, {pairs: rules.pairs}) ?? nearest(spriteA, spriteB, {});
  return {
    hit, time, relation: near?.relation ?? 'apart', gap: near?.gap ?? null,
    pixels: a.shape ? undefined : countPixels(spriteA, spriteB),
    contacts: contacts.map(({partA, partB, depth, normal}) =>
      ({a: partA, b: partB, depth, normal: [normal.x, normal.y]})),
  };
}

await init();
console.log(JSON.stringify(JSON.parse(readFileSync(process.argv[2], 'utf8')).map(answer)));
