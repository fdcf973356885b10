// A hitbox file, with its frames, boxes and animations.

import {encode, pointer, put, receive, toBigInt} from './fields.js';
import {blockOf, boxAddresses, boxes, disown, frameHomes, own} from './lifetime.js';
import {borrowCopy, c, collect, invalid, scoped, textAt} from './native.js';
import * as S from './structs.js';

const listOf = (count, make) => Array.from({length: count}, (_, index) => make(index));

function boxAddressesOf(frame) {
  return listOf(c.hitloom_frame_box_count(frame), (i) => c.hitloom_frame_box(frame, i));
}

function frameAddressesOf(sheet) {
  return listOf(c.hitloom_sheet_frame_count(sheet), (i) => c.hitloom_sheet_frame(sheet, i));
}

function destroySheet(address) {
  for (const box of frameAddressesOf(address).flatMap(boxAddressesOf)) boxes.delete(box);
  c.hitloom_sheet_free(address);
}

function readBox(address) {
  const {shape, properties} = S.BoxDesc.read(c.hitloom_box_desc(address));
  const part = S.PartDesc.read(c.hitloom_part_desc(c.hitloom_box_part(address)));
  const box = {
    part: part.name, kind: part.kind, priority: part.priority, shape,
    color: part.hasColor ? part.color : null, properties: {...part.properties, ...properties},
  };
  boxes.set(address, box);
  boxAddresses.set(box, address);
  return box;
}

/** All of a frame but its boxes. */
function describeFrame(address, images) {
  const {name, image, cut, origin, hasBounds, bounds, properties} =
    S.FrameDesc.read(c.hitloom_frame_desc(address));
  return {
    name, origin, properties, image: image ?? images[0] ?? null,
    region: cut.region.w > 0 ? cut.region : null, rotated: cut.rotated, artFlip: cut.artFlip,
    offset: {x: cut.offsetX, y: cut.offsetY}, bounds: hasBounds ? bounds : null,
  };
}

function readStep(sheet, address) {
  const {frame, duration, inTicks, properties} = S.StepDesc.read(address);
  const [ms, ticks] = inTicks ? [null, duration] : [duration, null];
  return {frame: sheet.frame(frame), ms, ticks, properties};
}

class Animation {
  #sheet;
  #address;

  constructor(sheet, address) {
    const {name, loop, properties} = S.AnimationDesc.read(c.hitloom_animation_desc(address));
    Object.assign(this, {name, loop, properties, duration: c.hitloom_animation_duration(address)});
    this.steps = listOf(c.hitloom_animation_step_count(address), (i) =>
      readStep(sheet, c.hitloom_animation_step(address, i)));
    this.#sheet = sheet;
    this.#address = address;
  }

  #stepAt(find, time) {
    blockOf(this.#sheet);
    const index = find(this.#address, time);
    if (!this.steps[index]) throw invalid(`animation "${this.name}" has no frame at ${time}`);
    return index;
  }

  stepAtMs(ms) {
    return this.#stepAt(c.hitloom_animation_step_at_ms, ms);
  }

  stepAtTick(tick) {
    return this.#stepAt(c.hitloom_animation_step_at_tick, toBigInt(tick));
  }

  atMs(ms) {
    return this.steps[this.stepAtMs(ms)].frame;
  }

  atTick(tick) {
    return this.steps[this.stepAtTick(tick)].frame;
  }
}

/** Returns the address of a new sheet, and adds to `warnings`. */
function load(text, name, warnings) {
  if (typeof text !== 'string') throw invalid('expected the text of a hitbox file');
  const data = encode(text);
  let address = 0;
  try {
    const messages = collect(textAt, (list) => {
      const options = put(S.Options, {name, warn: c.hitloom_js_warning_keeper(), user: list});
      address = receive(pointer, (sheet) => S.checkWithMessage((error) =>
        c.hitloom_sheet_load(borrowCopy(data), data.length, options, sheet, error)));
    });
    for (const message of messages) warnings.push(message);
    return address;
  } catch (error) {
    c.hitloom_sheet_free(address);
    throw error;
  }
}

const byName = (items) => new Map(items.map((item) => [item.name, item]));

function find(item, what, key) {
  if (!item) throw invalid(`the sheet has no ${what} ${JSON.stringify(key)}`);
  return item;
}

export class Sheet {
  #frames;
  #animations;

  constructor(text, name) {
    this.warnings = [];
    const address = scoped(() => load(text, name, this.warnings));
    own(this, address, destroySheet);

    const {rules, tickRate, properties} = S.SheetDesc.read(c.hitloom_sheet_desc(address));
    Object.assign(this, {rules: rules ? S.Rules.read(rules) : null, tickRate, properties});
    this.images = listOf(c.hitloom_sheet_image_count(address), (i) =>
      S.ImageDesc.read(c.hitloom_sheet_image(address, i)).file);

    this.frames = frameAddressesOf(address).map((at) => this.#readFrame(at));
    this.#frames = byName(this.frames);
    this.animations = listOf(c.hitloom_sheet_animation_count(address), (i) =>
      new Animation(this, c.hitloom_sheet_animation(address, i)));
    this.#animations = byName(this.animations);
  }

  #readFrame(address) {
    const frame = describeFrame(address, this.images);
    frame.boxes = boxAddressesOf(address).map(readBox);
    frameHomes.set(frame, {sheet: this, address});
    return frame;
  }

  frame(key) {
    return find(typeof key === 'number' ? this.frames[key] : this.#frames.get(key), 'frame', key);
  }

  animation(name) {
    return find(this.#animations.get(name), 'animation', name);
  }

  setPixels({data, width, height}, image = 0) {
    const {address, holders} = blockOf(this);
    if (holders > 1) throw invalid("set a sheet's pixels before a World or a TileMap uses it");
    if (image !== image >>> 0) throw invalid('expected the index of an image');
    if (data?.BYTES_PER_ELEMENT !== 1 || data.length !== 4 * width * height) {
      throw invalid('expected an ImageData, or {data, width, height} with 4 bytes a pixel');
    }
    scoped(() => {
      const pixels = put(S.Pixels, {rgba: borrowCopy(data), width, height});
      S.checkWithMessage((error) => c.hitloom_sheet_set_pixels(address, image, pixels, error));
    });
    for (const frame of this.#frames.values()) {
      frame.bounds = describeFrame(frameHomes.get(frame).address, this.images).bounds;
    }
  }

  free() {
    disown(this);
  }
}
