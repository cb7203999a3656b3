// Keeps what the page has proved in the browser, so that it outlasts a reload.

const ITEM = "microgo-verdicts";
// A tenth of what browsers allow a site, which may have other pages too.
const MOST_CHARACTERS = 500_000;
const MILLISECONDS_TO_GATHER = 500;

/** @typedef {[string, Verdict][]} Entries oldest first */

/** Another solver's verdicts are not taken, since a later one may have mended a bug. @param {string} solver @returns {Entries} */
function load(solver) {
  try {
    const stored = JSON.parse(localStorage.getItem(ITEM) ?? "null");
    return stored?.solver === solver ? [...new Map(stored.verdicts)] : [];
  } catch {
    return [];
  }
}

/** Beside those that other tabs have saved. The oldest give way. @param {string} solver @param {Entries} entries */
function save(solver, entries) {
  const own = new Set(entries.map(([key]) => key));
  const all = [...load(solver).filter(([key]) => !own.has(key)), ...entries];
  let [first, size] = [all.length, 0];
  while (first > 0 && (size += JSON.stringify(all[first - 1]).length) < MOST_CHARACTERS) --first;
  try {
    localStorage.setItem(ITEM, JSON.stringify({ solver, verdicts: all.slice(first) }));
  } catch {
    // Storage is full or forbidden. The page can work it all out again.
  }
}

/** @param {import("page/knowledge.js").Knowledge} knowledge @param {string} solver which build it is */
export function keepAcrossReloads(knowledge, solver) {
  let timer = 0;
  const flush = () => {
    if (timer === 0) return;
    clearTimeout(timer);
    timer = 0;
    save(solver, knowledge.entries());
  };
  knowledge.restore(load(solver));
  knowledge.onChange = () => (timer ||= setTimeout(flush, MILLISECONDS_TO_GATHER));
  addEventListener("pagehide", flush);
}
