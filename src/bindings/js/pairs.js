// Queries on two sprites, or on two bare shapes.

import {put, putIfGiven, receive, receiveAll, uint64} from './fields.js';
import {c, check, scoped} from './native.js';
import * as S from './structs.js';

/** Runs `query(verdict, contacts, capacity)`, and returns the verdict with all its contacts. */
export function judge(verdictType, contactType, query) {
  let verdict;
  const contacts = receiveAll(contactType, (buffer, capacity) => {
    verdict = receive(verdictType, (result) => check(query(result, buffer, capacity)));
    return verdict.contactTotal;
  });
  const {hit, time} = verdict;
  return time === undefined ? {hit, contacts} : {hit, time, contacts};
}

const putPair = (a, b, rules) => [put(S.Sprite, a), put(S.Sprite, b), putIfGiven(S.Rules, rules)];

export function collide(a, b, rules) {
  return scoped(() => {
    const pair = putPair(a, b, rules);
    return judge(S.Verdict, S.Contact, (...results) => c.hitloom_collide(...pair, ...results));
  });
}

export function sweep(a, moveA, b, moveB, rules) {
  return scoped(() => judge(S.SweepVerdict, S.Contact, (...results) => c.hitloom_sweep(
    put(S.Sprite, a), put(S.Vec2, moveA), put(S.Sprite, b), put(S.Vec2, moveB),
    putIfGiven(S.Rules, rules), ...results)));
}

export function nearest(a, b, rules) {
  const {found, boxA, boxB, measure} = scoped(() => receive(S.Nearest, (result) =>
    check(c.hitloom_nearest(...putPair(a, b, rules), result))));
  return found ? {boxA, boxB, ...measure} : null;
}

export function countPixels(a, b) {
  return scoped(() => receive(uint64, (count) =>
    check(c.hitloom_count_pixels(put(S.Sprite, a), put(S.Sprite, b), count))));
}

export function measureShapes(a, b) {
  return scoped(() => receive(S.Measure, (result) =>
    check(c.hitloom_shapes_measure(put(S.Shape, a), put(S.Shape, b), result))));
}

export function sweepShapes(a, moveA, b, moveB, touching = false) {
  return scoped(() => receive(S.Impact, (result) => check(c.hitloom_shapes_sweep(
    put(S.Shape, a), put(S.Vec2, moveA), put(S.Shape, b), put(S.Vec2, moveB), Boolean(touching),
    result))));
}
