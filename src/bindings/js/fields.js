// C types for wasm32. Each has a size and an alignment, and reads or writes a JavaScript value.

import {borrow, borrowCopy, invalid, textAt, view} from './native.js';

function scalar(size, name, accepts, expected) {
  const [get, set] = [DataView.prototype['get' + name], DataView.prototype['set' + name]];
  return {
    size,
    align: size,
    read: (address) => get.call(view(), address, true),
    write(address, value) {
      if (!accepts(value)) throw invalid(`expected ${expected}, not ${String(value)}`);
      set.call(view(), address, value, true);
    },
  };
}

/** `type` as it is stored, with other values in JavaScript. */
export function convert(type, fromNative, toNative) {
  return {
    size: type.size,
    align: type.align,
    read: (address) => fromNative(type.read(address)),
    write: (address, value) => type.write(address, toNative(value)),
  };
}

// Bit operators give negative numbers, so 32 bits may come with either sign.
export const fits32Bits = (value) => value === (value | 0) || value === value >>> 0;

export const double = scalar(8, 'Float64', Number.isFinite, 'a finite number');
export const int32 = scalar(4, 'Int32', (value) => value === (value | 0), 'a whole number');
export const uint32 = scalar(4, 'Uint32', fits32Bits, 'a whole number of 32 bits');
export const bool = convert(scalar(1, 'Uint8', () => true), Boolean, (value) => (value ? 1 : 0));
export const pointer = uint32;

export function toBigInt(value) {
  if (!Number.isSafeInteger(value)) throw invalid(`expected a whole number, not ${String(value)}`);
  return BigInt(value);
}

export const uint64 = convert(scalar(8, 'BigUint64', () => true), Number, toBigInt);

const encoder = new TextEncoder();

export const encode = (string) => encoder.encode(string);

export function borrowText(value) {
  if (value === undefined || value === null) return 0;
  if (typeof value !== 'string') throw invalid(`expected a string, not ${String(value)}`);
  return borrowCopy(encode(value), 1);
}

export const text = convert(pointer, (address) => (address ? textAt(address) : null), borrowText);
export const json = convert(text, (value) => JSON.parse(value ?? '{}'));
export const chars = (size) => ({size, align: 1, read: textAt});

/** An enum, by the names of its values from 0. */
export function choice(names) {
  return convert(int32, (index) => names[index], (name) => {
    if (!names.includes(name)) throw invalid(`"${name}" is not one of ${names.join(', ')}`);
    return names.indexOf(name);
  });
}

/** Bits, as an object with a boolean for each name. */
export function flags(...names) {
  return convert(
    uint32,
    (bits) => Object.fromEntries(names.map((name, i) => [name, Boolean(bits & (1 << i))])),
    (value) => names.reduce((bits, name, i) => (value[name] ? bits | (1 << i) : bits), 0),
  );
}

const roundUp = (size, align) => Math.ceil(size / align) * align;

/** Lays out fields as C does. Those that a value lacks stay zero, unless all are `required`. */
export function struct(types, {required = false} = {}) {
  let end = 0;
  const layout = Object.entries(types).map(([name, type]) => {
    const offset = roundUp(end, type.align);
    end = offset + type.size;
    return {name, type, offset};
  });
  const align = Math.max(...layout.map(({type}) => type.align));
  const size = roundUp(end, align);
  const fields = layout.filter(({name}) => name !== 'structSize');

  function read(address) {
    const value = {};
    for (const {name, type, offset} of fields) value[name] = type.read(address + offset);
    return value;
  }

  function write(address, value) {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw invalid(`expected an object such as {${fields.map(({name}) => name).join(', ')}}`);
    }
    if (types.structSize) uint32.write(address, size);
    for (const {name, type, offset} of fields) {
      if (required || value[name] !== undefined) type.write(address + offset, value[name]);
    }
  }

  return {size, align, layout, read, write};
}

export function putAll(type, values) {
  const address = borrow(type.size * values.length);
  for (let i = 0; i < values.length; i++) type.write(address + i * type.size, values[i]);
  return address;
}

/** Borrows memory for a value, and returns its address. */
export const put = (type, value) => putAll(type, [value]);

export function putIfGiven(type, value) {
  return value === undefined || value === null ? 0 : put(type, value);
}

export function readAll(type, address, count) {
  const values = [];
  for (let i = 0; i < count; i++) values.push(type.read(address + i * type.size));
  return values;
}

/** Gives `work` room for a result, and reads it. */
export function receive(type, work) {
  const address = borrow(type.size);
  work(address);
  return type.read(address);
}

/** The same for a list. `work` returns the total, and runs again if that did not fit. */
export function receiveAll(type, work, capacity = 16) {
  const address = borrow(type.size * capacity);
  const total = work(address, capacity);
  return total > capacity ? receiveAll(type, work, total) : readAll(type, address, total);
}
