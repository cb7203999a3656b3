// Runs the module off the page's thread. The first message brings the module, and
// each later one is a request (app/explore/reply.h). This is a classic script, since a page that is
// opened from a file may not start a module worker.
"use strict";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} allocate
 * @property {(request: number, size: number) => number} reply
 */

const MILLISECONDS_BETWEEN_REPORTS = 250;
const NOT_SUPPORTED = 52; // WASI's ENOSYS

/** @type {Exports} */
let solver;
let lastReport = 0;

// Addresses past 2 GiB arrive as negative numbers.
const memoryFrom = (/** @type {number} */ address) =>
  new Uint8Array(solver.memory.buffer, address >>> 0);
const fieldAt = (/** @type {number} */ address) =>
  new DataView(solver.memory.buffer, address >>> 0);

/** @type {Record<string, Function>} */
const imports = {
  /** @param {number} nodes @param {number} training */
  progress(nodes, training) {
    if (performance.now() < lastReport + MILLISECONDS_BETWEEN_REPORTS) return;
    lastReport = performance.now();
    postMessage({ progress: { nodes, training: training !== 0 } });
  },
  /** @param {number} _clock @param {bigint} _precision @param {number} result */
  clock_time_get(_clock, _precision, result) {
    fieldAt(result).setBigUint64(0, BigInt(Math.round(performance.now() * 1e6)), true);
    return 0;
  },
  /** @param {number} count @param {number} bytes */
  environ_sizes_get(count, bytes) {
    for (const result of [count, bytes]) fieldAt(result).setUint32(0, 0, true);
    return 0;
  },
  environ_get: () => 0,
  emscripten_notify_memory_growth() {},
  proc_exit() {
    throw new Error("the solver gave up");
  },
};

/** @param {Uint8Array} bytes */
function copyIn(bytes) {
  const address = solver.allocate(bytes.length);
  memoryFrom(address).set(bytes);
  return address;
}

/** @param {{module: WebAssembly.Module}} parts */
function start({ module }) {
  /** @type {Record<string, Record<string, Function>>} */
  const given = {};
  // What is left is for files, and there are none. Linux's calls fail with a negative number.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const failure = from === "env" ? -NOT_SUPPORTED : NOT_SUPPORTED;
    (given[from] ??= {})[name] = imports[name] ?? (() => failure);
  }
  solver = /** @type {Exports} */ (new WebAssembly.Instance(module, given).exports);
  solver._initialize();
}

/** @param {string} request */
function reply(request) {
  const bytes = new TextEncoder().encode(request);
  const text = memoryFrom(solver.reply(copyIn(bytes), bytes.length));
  return JSON.parse(new TextDecoder().decode(text.slice(0, text.indexOf(0))));
}

onmessage = ({ data }) => {
  if (typeof data === "string") postMessage({ reply: reply(data) });
  else start(data);
};
