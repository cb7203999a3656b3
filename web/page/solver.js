// The module, as the page calls it: one worker referees, and another searches.
import { fieldsOf, keyOf, upTo } from "page/line.js";

/** @typedef {{url: string, module: WebAssembly.Module}} Parts */
/** @typedef {{seconds: number, allMoves?: boolean, score?: boolean, inGame?: boolean}} Question */

/** The error of a search that was called off. */
export class Cancelled extends Error {}

class Connection {
  /** @type {{resolve: (reply: any) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  /** @type {Error | null} */
  #closed = null;
  #worker;

  /** @param {Parts} parts @param {(progress: Progress) => void} onProgress */
  constructor({ url, module }, onProgress = () => {}) {
    this.#worker = new Worker(url);
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) onProgress(data.progress);
      else if (data.reply.error) this.#waiting.shift()?.reject(new Error(data.reply.error));
      else this.#waiting.shift()?.resolve(data.reply);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.close(new Error(`the solver failed: ${event.message}`));
    };
    this.#worker.postMessage({ module });
  }

  get busy() {
    return this.#waiting.length > 0;
  }

  get open() {
    return !this.#closed;
  }

  /** @param {Record<string, string | number>} fields @returns {Promise<any>} */
  ask(fields) {
    if (this.#closed) return Promise.reject(this.#closed);
    const lines = Object.entries(fields).map(([name, value]) =>
      `${name}=${value}`.replace(/\s/g, " "),
    );
    this.#worker.postMessage(lines.join("\n"));
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** @param {Error} why */
  close(why) {
    this.#closed = why;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(why);
  }
}

/** The tables reserve twice their size of a module's addresses. @param {number} megabytes */
function mayReserveFor(megabytes) {
  const [FOR_THE_REST, PAGES_IN_A_MEGABYTE] = [64, 16];
  try {
    new WebAssembly.Memory({ initial: (2 * megabytes + FOR_THE_REST) * PAGES_IN_A_MEGABYTE });
    return true;
  } catch {
    return false;
  }
}

// A phone kills a tab that takes much, and may refuse even the addresses: then no search could start.
function megabytesForTables() {
  const phone = matchMedia("(pointer: coarse)").matches;
  const gigabytes = "deviceMemory" in navigator ? Number(navigator.deviceMemory) : 8;
  let megabytes = Math.floor(Math.min(phone ? 384 : 1536, gigabytes * 192));
  while (megabytes > 16 && !mayReserveFor(megabytes)) megabytes >>= 1;
  return megabytes;
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}

export class Solver {
  /** @type {(progress: Progress) => void} */
  onProgress = () => {};
  /** @type {Connection | null} */
  #searcher = null;
  /** @type {string | null} */
  #game = null;
  #megabytes = 0;
  #parts;
  #referee;

  /** @param {PageData} data */
  static async load(data) {
    const bytes = new Blob([decode(data.module)])
      .stream()
      .pipeThrough(new DecompressionStream("gzip"));
    return new Solver({
      url: URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" })),
      module: await WebAssembly.compile(await new Response(bytes).arrayBuffer()),
    });
  }

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#referee = new Connection(parts);
  }

  /** @returns {Promise<Catalogue>} */
  catalogue() {
    return this.#referee.ask({ ask: "catalogue" });
  }

  /** Fails, with the cause, if the line is no legal game. @param {Line} line @returns {Promise<View>} */
  view(line, numbering = 0) {
    return this.#referee.ask({ ask: "view", ...fieldsOf(line), numbering });
  }

  /** @param {Line} line @param {Question} question @returns {Promise<Findings>} */
  solve(line, { seconds, allMoves, score, inGame }) {
    const switches = { "all-moves": allMoves ? "yes" : "", score: score ? "yes" : "" };
    const game = inGame ? keyOf(upTo(line, 0)) : null;
    return this.#search(game, { ask: "solve", ...fieldsOf(line), seconds, ...switches });
  }

  /**
   * The solver's move in a game, and who is proved to win after it.
   * @param {Line} line @param {number} seconds
   * @returns {Promise<{move: string, winner: Winner | null}>}
   */
  move(line, seconds) {
    return this.#search(keyOf(upTo(line, 0)), { ask: "move", ...fieldsOf(line), seconds });
  }

  /**
   * Under the area goal: the best move found, the score that it ensures, and whether none does better.
   * @param {Line} line @param {number} seconds
   * @returns {Promise<{move: string | null, score: number, exact: boolean}>}
   */
  margin(line, seconds) {
    return this.#search(keyOf(upTo(line, 0)), { ask: "margin", ...fieldsOf(line), seconds });
  }

  /**
   * Play that shows the position's result: the winner hurries, and the loser resists.
   * @param {Line} line @param {number} seconds @returns {Promise<{moves: string[]}>}
   */
  sampleLine(line, seconds) {
    return this.#search(keyOf(upTo(line, 0)), { ask: "line", ...fieldsOf(line), seconds });
  }

  /**
   * The moves of one game, and its review, share a worker, and so their proofs. Any other search gets a new one,
   * which is the only way to give a module's memory back.
   * @param {string | null} game @param {Record<string, string | number>} fields
   */
  #search(game, fields) {
    if (!this.#searcher?.open || game === null || game !== this.#game) {
      this.#searcher?.close(new Cancelled());
      this.#searcher = new Connection(this.#parts, (progress) => this.onProgress(progress));
    }
    this.#game = game;
    return this.#searcher.ask({ ...fields, megabytes: (this.#megabytes ||= megabytesForTables()) });
  }

  cancel() {
    if (this.#searcher?.busy) this.#searcher.close(new Cancelled());
  }
}
