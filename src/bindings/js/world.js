// Many sprites, and their contacts from tick to tick.

import {
  fits32Bits, pointer, put, putIfGiven, readAll, receive, receiveAll, toBigInt, uint32, uint64,
} from './fields.js';
import {blockOf, disown, locateFrame, own} from './lifetime.js';
import {borrow, c, check, invalid, scoped} from './native.js';
import {judge} from './pairs.js';
import * as S from './structs.js';

const destroyWorld = (address) => c.hitloom_world_free(address);

export class World {
  constructor(rules) {
    const address = scoped(() => receive(pointer, (world) =>
      check(c.hitloom_world_new(putIfGiven(S.Rules, rules), 0, world))));
    own(this, address, destroyWorld);
  }

  get #address() {
    return blockOf(this).address;
  }

  get size() {
    return c.hitloom_world_count(this.#address);
  }

  add(sprite, {layers = 1, mask = 1} = {}) {
    const {block} = locateFrame(sprite?.frame);
    const handle = scoped(() => receive(uint64, (result) => check(
      c.hitloom_world_add(this.#address, put(S.MemberDesc, {sprite, layers, mask}), result))));
    blockOf(this).hold(handle, block);
    return handle;
  }

  remove(handle) {
    check(c.hitloom_world_remove(this.#address, toBigInt(handle)));
    blockOf(this).drop(handle);
  }

  setPosition(handle, x, y) {
    check(c.hitloom_world_set_position(this.#address, toBigInt(handle), x, y));
  }

  setPose(handle, pose) {
    scoped(() =>
      check(c.hitloom_world_set_pose(this.#address, toBigInt(handle), put(S.Pose, pose))));
  }

  setFrame(handle, frame) {
    const {block, address} = locateFrame(frame);
    check(c.hitloom_world_set_frame(this.#address, toBigInt(handle), address));
    blockOf(this).hold(handle, block);
  }

  setLayers(handle, layers, mask) {
    if (![layers, mask].every(fits32Bits)) throw invalid('layers and a mask have 32 bits each');
    check(c.hitloom_world_set_layers(this.#address, toBigInt(handle), layers, mask));
  }

  step() {
    return scoped(() => {
      const events = borrow(pointer.size);
      const count = receive(uint32, (result) =>
        check(c.hitloom_world_step(this.#address, events, result)));
      return readAll(S.Event, pointer.read(events), count).map(({a, b, phase}) => ({a, b, phase}));
    });
  }

  collide(a, b) {
    return scoped(() => judge(S.Verdict, S.Contact, (...results) =>
      c.hitloom_world_collide(this.#address, toBigInt(a), toBigInt(b), ...results)));
  }

  /** `where` gives the arguments that come between the world and the filter. */
  #query(run, where, filter) {
    const hits = scoped(() => receiveAll(S.WorldHit, (...buffer) => receive(uint32, (total) =>
      check(run(this.#address, ...where(), putIfGiven(S.Filter, filter), ...buffer, total)))));
    return hits.map(({handle, part, box, time, point, normal}) =>
      ({handle, part, box, time, point, normal}));
  }

  atPoint({x, y}, filter) {
    return this.#query(c.hitloom_world_query_point, () => [x, y], filter);
  }

  inArea(shape, filter) {
    return this.#query(c.hitloom_world_query_area, () => [put(S.Shape, shape), 0], filter);
  }

  onRay(from, to, filter) {
    const ends = () => [put(S.Vec2, from), put(S.Vec2, to)];
    return this.#query(c.hitloom_world_query_ray, ends, filter);
  }

  free() {
    disown(this);
  }
}
