// Who keeps native memory alive. Nothing that is reachable from JavaScript points at freed memory.

import {HitloomError, invalid} from './native.js';

/** A native object. It lasts while its owner or any other block holds it. */
class Block {
  holders = 1;
  held = new Map();

  constructor(address, destroy) {
    Object.assign(this, {address, destroy});
  }

  /** Holds `block` in place of whatever was held under `key`. */
  hold(key, block) {
    block.holders++;
    this.held.get(key)?.release();
    this.held.set(key, block);
  }

  drop(key) {
    this.held.get(key).release();
    this.held.delete(key);
  }

  release() {
    if (--this.holders > 0) return;
    this.destroy(this.address);
    for (const block of this.held.values()) block.release();
  }
}

const blocks = new WeakMap();
const forgotten = new FinalizationRegistry((block) => block.release());

/** `destroy` must not refer to `owner`, or the collector would never take it. */
export function own(owner, address, destroy) {
  const block = new Block(address, destroy);
  blocks.set(owner, block);
  forgotten.register(owner, block, owner);
  return block;
}

export function disown(owner) {
  forgotten.unregister(owner);
  blocks.get(owner)?.release();
  blocks.delete(owner);
}

export function blockOf(owner) {
  const block = blocks.get(owner);
  if (!block) throw new HitloomError('stale', `this ${owner.constructor.name} has been freed`);
  return block;
}

/** The sheet and the address of each Frame. */
export const frameHomes = new WeakMap();

/** The Box at each address, for as long as its sheet's block lasts. */
export const boxes = new Map();

/** The reverse, which outlives the sheet. */
export const boxAddresses = new WeakMap();

export function locateBox(box) {
  if (box === null) return 0;
  const address = boxAddresses.get(box);
  if (!address || boxes.get(address) !== box) throw invalid('expected a box of a loaded Sheet');
  return address;
}

export function locateFrame(frame) {
  const home = frameHomes.get(frame);
  if (!home) throw invalid('expected a frame of a Sheet, such as sheet.frame(name)');
  return {block: blockOf(home.sheet), address: home.address};
}
