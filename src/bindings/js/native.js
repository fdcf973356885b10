// The WebAssembly instance: starting it, reaching its memory, and turning statuses into errors.

export const STATUSES = [
  'ok', 'invalid', 'memory', 'io', 'syntax', 'too-new', 'limit', 'no-pixels', 'rules-differ',
  'cannot-sweep', 'stale',
];
const MAX_BYTES = 2 ** 31 - 1;

export class HitloomError extends Error {
  constructor(status, message, line = 0, column = 0) {
    super(message);
    Object.assign(this, {name: 'HitloomError', status, line, column});
  }
}

export const invalid = (message) => new HitloomError('invalid', message);

/** The C functions. */
export let c = new Proxy({}, {
  get() {
    throw invalid('Hitloom has not started: await init() first');
  },
});

async function download(url) {
  if (url.protocol === 'file:' && globalThis.process?.versions?.node) {
    const files = 'node:fs/promises';
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new HitloomError('io', `${url}: the server answered ${response.status}`);
  return response.arrayBuffer();
}

async function start(source) {
  const isPlace = typeof source === 'string' || source instanceof URL;
  const {instance} = await WebAssembly.instantiate(isPlace ? await download(source) : source);
  instance.exports._initialize();
  c = instance.exports;
}

let starting = null;

export function init(source = new URL('hitloom.wasm', import.meta.url)) {
  starting ??= start(source).catch((error) => {
    starting = null;
    throw error;
  });
  return starting;
}

// Growing the memory empties its views, so take a fresh one after any call that may allocate.
let byteView = new Uint8Array(0);
let dataView = null;

export function bytes() {
  if (byteView.length === 0) {
    byteView = new Uint8Array(c.memory.buffer);
    dataView = new DataView(c.memory.buffer);
  }
  return byteView;
}

export function view() {
  bytes();
  return dataView;
}

const decoder = new TextDecoder('utf-8', {ignoreBOM: true});

export function textAt(address) {
  return decoder.decode(bytes().subarray(address, bytes().indexOf(0, address)));
}

export const version = () => textAt(c.hitloom_version());

export function check(status) {
  if (status !== 0) throw new HitloomError(STATUSES[status], textAt(c.hitloom_status_text(status)));
}

const outOfMemory = () => check(STATUSES.indexOf('memory'));

/** Zeroed memory, which the caller frees. */
export function allocate(size) {
  return (size <= MAX_BYTES && c.calloc(Math.max(size, 1), 1)) || outOfMemory();
}

const borrowed = [];

/** Zeroed memory that lasts until the enclosing scoped() returns. */
export function borrow(size) {
  const address = allocate(size);
  borrowed.push(address);
  return address;
}

export function borrowCopy(data, padding = 0) {
  const address = borrow(data.length + padding);
  bytes().set(data, address);
  return address;
}

export function scoped(work) {
  const before = borrowed.length;
  try {
    return work();
  } finally {
    while (borrowed.length > before) c.free(borrowed.pop());
  }
}

/** Gives `work` a list for a callback of callbacks.c to fill, and reads the items. */
export function collect(read, work) {
  const list = c.hitloom_js_list_new() || outOfMemory();
  try {
    work(list);
    if (c.hitloom_js_list_failed(list)) outOfMemory();
    const items = [];
    for (let item; (item = c.hitloom_js_list_item(list, items.length));) items.push(read(item));
    return items;
  } finally {
    c.hitloom_js_list_free(list);
  }
}
