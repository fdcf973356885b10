// The geometry that queries test, in world pixels, for a game to draw.

import {put, putAll, putIfGiven} from './fields.js';
import {locateMap} from './motion.js';
import {c, check, collect, scoped} from './native.js';
import * as S from './structs.js';

const ALL_ROLES = 0xffff;

/** `draw` takes the callback and its `user`. */
function gather(draw) {
  return scoped(() =>
    collect(S.DrawItem.read, (list) => check(draw(c.hitloom_js_draw_keeper(), list))));
}

export function spriteShapes(sprite) {
  return gather((...keep) => c.hitloom_draw_sprite(put(S.Sprite, sprite), ALL_ROLES, ...keep));
}

export function contactShapes(a, b, contacts) {
  return gather((...keep) => c.hitloom_draw_contacts(
    put(S.Sprite, a), put(S.Sprite, b), putAll(S.Contact, contacts), contacts.length, ...keep));
}

export function tileShapes(map, view) {
  return gather((...keep) =>
    c.hitloom_draw_tiles(locateMap(map), putIfGiven(S.Rect, view), ...keep));
}

/** Adds a shape's outline to the path of a 2D canvas context, or to a Path2D. */
export function traceShape(path, {rect, circle, capsule, polygon, point}, pointRadius = 1) {
  if (rect) return path.rect(...rect);
  if (polygon) {
    path.moveTo(polygon[0], polygon[1]);
    for (let i = 2; i < polygon.length; i += 2) path.lineTo(polygon[i], polygon[i + 1]);
    return path.closePath();
  }
  const [x, y, radius = pointRadius] = circle ?? point ?? [];
  const [x1, y1, x2, y2, r] = capsule ?? [x, y, x, y, radius];
  const side = Math.atan2(y2 - y1, x2 - x1) + Math.PI / 2;
  path.moveTo(x1 + r * Math.cos(side), y1 + r * Math.sin(side));
  path.arc(x1, y1, r, side, side + Math.PI);
  path.arc(x2, y2, r, side + Math.PI, side + 2 * Math.PI);
  return path.closePath();
}
