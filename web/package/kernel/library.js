// The C library of chouine.h, in WebAssembly. Structs go in and come out as plain objects with the header's names.

import { C, STRUCTS } from "./header.js";

const PAGE_BYTES = 1 << 16;

/** A function of the library has returned an error: `fault` is its name, such as `must_follow`. */
export class Fault extends Error {
  constructor(fault) {
    super(fault);
    this.fault = fault;
  }
}

/** An argument that is passed by its address. What the function leaves there is the call's result if `isResult`. */
class Struct {
  constructor(layout, value, isResult) {
    Object.assign(this, { layout, value, isResult });
  }
}

export const given = (name, value) => new Struct(STRUCTS[name], value, false);
export const changed = (name, value) => new Struct(STRUCTS[name], value, true);
export const wanted = (name) => changed(name, {});

/** `item` is the name of a struct, or of a 32-bit scalar. */
export function listOf(item, values) {
  const step = STRUCTS[item]?.size ?? 4;
  return new Struct({ item: STRUCTS[item] ?? item, step, length: values.length, size: step * values.length }, values);
}

let wasm;

export async function loadLibrary(bytes) {
  const env = { seconds: () => performance.now() / 1000, emscripten_notify_memory_growth() {} };
  wasm = (await WebAssembly.instantiate(bytes, { env })).instance.exports;
  wasm._initialize();
}

function write(view, at, layout, value) {
  if (value === undefined) return;
  if (layout.fields) for (const [name, offset, kind] of layout.fields) write(view, at + offset, kind, value[name]);
  else if (layout.item) {
    if (value.length > layout.length) throw new Fault("malformed");
    for (const [index, item] of value.entries()) write(view, at + index * layout.step, layout.item, item);
  } else view[`set${layout}`](at, layout.startsWith("Big") ? BigInt(value) : value, true);
}

function read(view, at, layout) {
  if (typeof layout === "string") return Number(view[`get${layout}`](at, true));
  const value = layout.fields ? {} : [];
  for (const [name, offset, kind] of layout.fields ?? []) value[name] = read(view, at + offset, kind);
  for (let index = 0; index < layout.length; index++) value.push(read(view, at + index * layout.step, layout.item));
  return value;
}

function reserve(size) {
  const address = wasm.calloc(size + 1, 1);
  if (!address) throw new RangeError(`no memory beyond ${wasm.memory.buffer.byteLength / PAGE_BYTES} pages`);
  return address;
}

/** Calls `chouine_<name>`, and throws its error. The result is a list where several structs come out. */
export function call(name, ...values) {
  const addresses = values.map((value) => (value instanceof Struct ? reserve(value.layout.size) : null));
  const view = () => new DataView(wasm.memory.buffer); // a call may grow the memory
  try {
    for (const [index, at] of addresses.entries()) if (at) write(view(), at, values[index].layout, values[index].value);
    check(wasm[`chouine_${name}`](...values.map((value, index) => addresses[index] ?? value)));
    const results = values.flatMap((value, at) => (value.isResult ? [read(view(), addresses[at], value.layout)] : []));
    return results.length > 1 ? results : results[0];
  } finally {
    for (const address of addresses) wasm.free(address);
  }
}

/** The result, or null if the library refuses. */
export function attempt(name, ...values) {
  try {
    return call(name, ...values);
  } catch (error) {
    if (error instanceof Fault) return null;
    throw error;
  }
}

function check(error) {
  if (error === C.NO_MEMORY) throw new RangeError("no memory");
  if (!error) return;
  const text = new Uint8Array(wasm.memory.buffer, wasm.chouine_error_name(error));
  throw new Fault(String.fromCharCode(...text.subarray(0, text.indexOf(0))));
}

export class Engine {
  handle = wasm.chouine_new();

  loadWeights(bytes) {
    const address = reserve(bytes.length);
    new Uint8Array(wasm.memory.buffer).set(bytes, address);
    const error = wasm.chouine_load_weights(this.handle, address, bytes.length);
    wasm.free(address);
    check(error);
  }

  /** True once there is nothing left to do. */
  advance(ms) {
    return Boolean(wasm.chouine_advance(this.handle, 1000 * ms));
  }

  stop() {
    wasm.chouine_stop(this.handle);
  }

  forget() {
    wasm.chouine_forget(this.handle);
  }

  /** What it knows of its opponent, as bytes that can be put back. */
  get acquaintance() {
    return this.#known().slice();
  }

  set acquaintance(bytes) {
    this.#known().set(bytes);
  }

  #known() {
    return new Uint8Array(wasm.memory.buffer, wasm.acquaintance_of(this.handle), wasm.acquaintance_size());
  }
}
