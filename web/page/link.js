// A place as the fragment of a link: #board=4x4&moves=B2,C3&at=1. Defaults are left out.
import { fieldsOf, hasStones } from "page/line.js";

const VERSION = "1";
/** @type {Sight[]} */
const SIGHTS = ["all", "one-colour", "hidden", "no-board"];
/** @type {Colour[]} */
const COLOURS = ["black", "white"];
const FIELDS = "v board rules position to-move moves sealed at numbering play sight".split(" ");

// A blindfold keeps the stones out of the address bar. They are spelt in hexadecimal, with letters
// for the digits, so that nothing looks like a point.
const DIGITS = "ghijklmnop";

const seal = (/** @type {string} */ text) =>
  text
    .replace(/./g, (each) => each.charCodeAt(0).toString(16))
    .replace(/\d/g, (digit) => DIGITS[Number(digit)]);

/** @param {string} sealed */
function unseal(sealed) {
  const text = sealed
    .replace(/[g-p]/g, (letter) => String(DIGITS.indexOf(letter)))
    .replace(/..?/g, (pair) => String.fromCharCode(parseInt(pair, 16)));
  const [, position, moves] = /^([.XO/]*) ([\w,]*);$/.exec(text) ?? [];
  if (moves === undefined) throw new Error("its sealed moves are damaged or cut short");
  return { position, moves };
}

/** @param {Place} place */
export function formatLink({ line, at, numbering, player, sight }) {
  const fields = new URLSearchParams({ v: VERSION, ...fieldsOf(line) });
  if (line.rules === "microgo") fields.delete("rules");
  if (!hasStones(line)) fields.delete("position");
  if (line.toMove === "black") fields.delete("to-move");
  if (line.moves.length === 0) fields.delete("moves");
  if (at < line.moves.length) fields.set("at", String(at));
  if (numbering !== 0) fields.set("numbering", String(numbering));
  if (player) fields.set("play", player);
  if (player && sight !== "all") {
    fields.set("sight", sight);
    const secret = `${fields.get("position") ?? ""} ${line.moves};`;
    if (fields.has("position") || fields.has("moves")) fields.set("sealed", seal(secret));
    for (const name of ["position", "moves"]) fields.delete(name);
  }
  return "#" + String(fields).replace(/%2C|%2F|%3A/g, decodeURIComponent);
}

/**
 * Null without a fragment. The module has yet to check the line.
 * @param {string} fragment @param {string[]} axes which may be fields of their own, as they may be flags
 * @returns {{place: Place, unknown: string[]} | null}
 */
export function parseLink(fragment, axes) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (String(fields) === "") return null;
  if ((fields.get("v") ?? VERSION) !== VERSION) throw new Error("it is from a newer page");
  const sealed = fields.get("sealed");
  for (const [name, value] of Object.entries(sealed === null ? {} : unseal(sealed))) {
    if (fields.has(name)) throw new Error(`it has both sealed and ${name}`);
    fields.set(name, value);
  }
  const flags = [...fields].flatMap(([name, value]) =>
    axes.includes(name) ? [`--${name} ${value}`] : [],
  );

  /** @template {string} T @param {string} name @param {T[]} values */
  const oneOf = (name, values) => {
    const value = values.find((each) => each === fields.get(name)?.toLowerCase());
    if (!value && fields.has(name)) throw new Error(`${name} must be one of ${values.join(", ")}`);
    return value;
  };
  const moves = (fields.get("moves") ?? "").split(/[\s,;]+/).filter(Boolean);
  const at = Number(fields.get("at") ?? moves.length);
  if (!Number.isInteger(at) || at < 0 || at > moves.length) {
    throw new Error(`at must be a number from 0 to ${moves.length}`);
  }
  const place = {
    line: {
      board: fields.get("board") ?? "",
      rules: [fields.get("rules") || "microgo", ...flags].join(" "),
      position: fields.get("position") ?? "",
      toMove: oneOf("to-move", COLOURS) ?? "black",
      moves,
    },
    at,
    numbering: Number(fields.get("numbering") ?? 0),
    player: oneOf("play", COLOURS) ?? null,
    sight: oneOf("sight", SIGHTS) ?? "all",
  };
  const unknown = [...fields.keys()].filter((name) => ![...FIELDS, ...axes].includes(name));
  return { place, unknown };
}
