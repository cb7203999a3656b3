// Choosing a board and rules, and putting stones down.
import { drawBoard } from "page/board.js";
import { showMode, showRules } from "page/display.js";
import { button, element, html, input, redraw, select, write } from "page/dom.js";
import { keyOf } from "page/line.js";
import { capitalised } from "page/words.js";

/** @param {string} value */
const option = (value) => html("option", { value }, value);

export class SetUp {
  /** The game that the form describes, or null if it describes none. @type {Promise<Line | null>} */
  line = Promise.resolve(null);
  /** What `line` was when the form was opened. */
  #untouched = this.line;
  /** The key of the game that it was opened from. */
  #source = "";
  /** @type {Map<string, Colour>} */
  #stones = new Map();
  /** The preset that the axes amend. */
  #preset = "";
  /** A komi of the person's own outlasts a change of preset. */
  #ownKomi = false;
  /** The preset's place in the list, while the axes make the rules no preset. */
  #amended = html("option", { value: "", disabled: "" }, "your own");
  /** The axes that have a list of values. @type {string[]} */
  #axes;
  #solver;
  #catalogue;

  /** @param {import("page/solver.js").Solver} solver @param {Catalogue} catalogue */
  constructor(solver, catalogue) {
    this.#solver = solver;
    this.#catalogue = catalogue;
    this.#axes = Object.keys(catalogue.axes).filter(
      (axis) => axis !== "komi" && axis !== "players",
    );
    select("preset").append(...Object.keys(catalogue.presets).map(option));
    for (const axis of this.#axes) {
      const values = html("select", { id: axis }, ...catalogue.axes[axis].split("|").map(option));
      element("axes").append(html("label", {}, capitalised(axis), values));
    }
    element("set-up-form").addEventListener("input", ({ target }) => {
      this.#ownKomi ||= target === input("komi");
      this.#refresh(target === select("preset") ? select("preset").value : null);
    });
    button("clear").onclick = () => {
      this.#stones.clear();
      this.#refresh();
    };
  }

  /** Starts from the last position of a legal line. @param {Line} line */
  async open(line) {
    const view = await this.#solver.view(line);
    const [size, shape = ""] = view.line.board.split(":").reverse();
    const [width, height = width] = size.split("x");
    select("shape").value = shape;
    input("width").value = width;
    input("height").value = height;
    this.#preset = view.line.rules.split(" ")[0];
    this.#ownKomi = view.line.rules.includes("--komi");
    input("komi").value = view.axes.komi;
    select("to-move").value = view.toMove;
    this.#fillAxes(view);
    this.#stones = new Map(
      view.points.flatMap(({ name, stone }) => (stone ? [[name, stone]] : [])),
    );
    this.#source = keyOf(line);
    this.#show();
    this.#untouched = this.line;
  }

  /** As it was left, if that was opened from the same game. @param {Line} line */
  reopen(line) {
    return keyOf(line) === this.#source ? this.#show() : this.open(line);
  }

  /** Whether the form describes something other than it did when it was opened. */
  async changed() {
    const [before, now] = await Promise.all([this.#untouched, this.line]);
    return (before && keyOf(before)) !== (now && keyOf(now));
  }

  /** Empty, black, white, and empty again. @param {string} point */
  cycle(point) {
    const stone = this.#stones.get(point);
    if (stone === "white") this.#stones.delete(point);
    else this.#stones.set(point, stone ? "white" : "black");
    this.#refresh();
  }

  #show() {
    showMode("set-up");
    this.#refresh();
  }

  /** @param {View} view */
  #fillAxes({ axes }) {
    for (const axis of this.#axes) select(axis).value = axes[axis];
    if (!this.#ownKomi) input("komi").value = axes.komi;
  }

  /** By what the axes now say, whichever preset they began as. @param {View} view */
  #describe(view) {
    const { rules } = view.line;
    const summary = this.#catalogue.presets[rules];
    if (summary) this.#amended.remove();
    else select("preset").append(this.#amended);
    select("preset").value = summary ? rules : "";
    write("summary", summary ? `${capitalised(summary)}.` : "");
    showRules(view);
  }

  #board() {
    const shape = select("shape").value;
    const oneSide = shape === "triangle" || shape === "hexagon";
    input("height").disabled = oneSide;
    const size = oneSide
      ? input("width").value
      : `${input("width").value}x${input("height").value}`;
    return shape ? `${shape}:${size}` : size;
  }

  #rules() {
    const flags = this.#axes.map((axis) => `--${axis} ${select(axis).value}`);
    input("komi").disabled = select("goal").value !== "area";
    if (!input("komi").disabled) flags.push(`--komi ${input("komi").value}`);
    return [this.#preset, ...flags].join(" ");
  }

  /** @param {View} view */
  #position({ points }) {
    /** @type {string[]} */
    const rows = [];
    for (const { name, y } of points) {
      const stone = this.#stones.get(name);
      rows[y] = (rows[y] ?? "") + (stone ? { black: "X", white: "O" }[stone] : ".");
    }
    return rows.reverse().join("/");
  }

  /** One at a time, so that the last change has the last word. @param {string | null} newPreset */
  #refresh(newPreset = null) {
    this.line = this.line.then(() => this.#check(newPreset));
  }

  /** The module says what is wrong with a board, with rules, or with a chain that is short already. @param {string | null} newPreset */
  async #check(newPreset) {
    let checked = null;
    this.#preset = newPreset ?? this.#preset;
    const toMove = select("to-move").value === "white" ? "white" : "black";
    /** @type {Line} */
    const line = { board: "1x1", rules: this.#preset, position: "", toMove, moves: [] };
    element("main").setAttribute("aria-busy", "true");
    write("upshot", "");
    write("standing", "Tap a point for black, again for white, and again to clear it.");
    try {
      if (newPreset) this.#fillAxes(await this.#solver.view(line));
      const empty = await this.#solver.view({
        ...line,
        board: this.#board(),
        rules: this.#rules(),
      });
      if (document.body.dataset.mode !== "set-up") return null;
      this.#describe(empty);
      const spotAt = (/** @type {Point} */ { name }) => {
        const stone = this.#stones.get(name);
        return { stone, label: stone ? `${stone} stone` : "empty" };
      };
      redraw("board", [drawBoard(empty, spotAt)]);
      checked = (await this.#solver.view({ ...empty.line, position: this.#position(empty) })).line;
      write("message", "");
    } catch (error) {
      if (error instanceof Error)
        write("message", `${capitalised(error.message.replace(/^--/, ""))}.`);
    }
    button("done").disabled = checked === null;
    element("main").setAttribute("aria-busy", "false");
    return checked;
  }
}
