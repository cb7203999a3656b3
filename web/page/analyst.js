// Deciding what to solve next, and for how long.
import { leadOf, winnerBy } from "page/knowledge.js";
import { after, keyOf, legalMoves, upTo } from "page/line.js";
import { lastOpen } from "page/review.js";

/** @typedef {import("page/knowledge.js").Knowledge} Knowledge */
/** @typedef {import("page/solver.js").Solver} Solver */
/** @typedef {{line: Line, allMoves: boolean, score: boolean, inGame?: boolean}} Task */
/** @typedef {{view: View, game: Place | null}} Subject a position's moves, and the game that it is in */

const FIRST_SECONDS = 2;
// A search cannot be resumed, so each attempt gets much longer than the last.
const GROWTH = 4;
const LONGEST_SECONDS = 1e6;

const nameOf = (/** @type {Task} */ task) =>
  [keyOf(task.line), task.allMoves, task.score].join(";");

export class Analyst {
  /** Seconds for each task's next attempt; Infinity where more time would not help. @type {Map<string, number>} */
  #allowances = new Map();
  #solver;
  #knowledge;

  /** @param {Solver} solver @param {Knowledge} knowledge */
  constructor(solver, knowledge) {
    this.#solver = solver;
    this.#knowledge = knowledge;
  }

  /** Whether more time could tell more. @param {Subject} subject */
  hasWork(subject) {
    return this.#tasks(subject).length > 0;
  }

  /**
   * Works on each open question in turn, so that a hard one does not hold up the rest.
   * @param {Subject} subject @param {number} patience in seconds @param {() => void} onFinding
   */
  async study(subject, patience, onFinding) {
    const deadline = performance.now() + 1000 * patience;
    for (;;) {
      const [task] = this.#tasks(subject).sort((a, b) => this.#allowance(a) - this.#allowance(b));
      if (!task) return;
      const seconds = this.#allowance(task);
      if (performance.now() + 1000 * seconds > deadline) return;
      const findings = await this.#solver.solve(task.line, { ...task, seconds });
      // Solving all moves at once shares one table, which pays only where they are all easy.
      const last = findings.proved || findings.outOfMemory || (task.allMoves && !task.score);
      this.#allowances.set(
        nameOf(task),
        last ? Infinity : Math.min(seconds * GROWTH, LONGEST_SECONDS),
      );
      this.#knowledge.addFindings(task.line, findings);
      this.#knowledge.deduce(subject.view);
      if (subject.game) this.#knowledge.deduceAlong(subject.game.line);
      onFinding();
    }
  }

  /**
   * Under the area goal, looks for a move that scores better than one whose result is proved.
   * @param {View} view @param {string} move @param {number} seconds
   */
  async improve(view, move, seconds) {
    const knowledge = this.#knowledge;
    if (view.endless || seconds <= 0 || !this.marginInDoubt(view, move)) return move;
    const found = await this.#solver.margin(view.line, seconds);
    const winner = winnerBy(view, found.score);
    const better = found.move ?? move;
    if (found.exact) {
      for (const line of [view.line, after(view.line, better)])
        knowledge.add(line, { winner, score: found.score });
      return better;
    }
    // The score is only a bound, so it proves a win but not a draw or a loss.
    if (winner === view.toMove) knowledge.add(after(view.line, better), { winner });
    const held = knowledge.of(after(view.line, move)).winner;
    const noWorse = winner === held && held !== "draw";
    const gains = leadOf(view, found.score) > (knowledge.leadAfter(view, move) ?? -Infinity);
    return noWorse && gains ? better : move;
  }

  /** @param {View} view @param {string} move */
  marginInDoubt(view, move) {
    return view.axes.goal === "area" && !this.#knowledge.hasBestMargin(view, move);
  }

  /** @param {Task} task */
  #allowance(task) {
    return this.#allowances.get(nameOf(task)) ?? FIRST_SECONDS;
  }

  /** A game is gone over from its end, where positions are easiest. @param {Subject} subject */
  #tasks({ view, game }) {
    const tasks = this.#tasksAt(view);
    const open = game && lastOpen(this.#knowledge, game);
    if (game && open !== null) {
      const line = upTo(game.line, open);
      tasks.splice(1, 0, { line, allMoves: false, score: false, inGame: true });
    }
    return tasks.filter((task) => this.#allowance(task) < Infinity);
  }

  /** Winners come first, and then scores. @param {View} view @returns {Task[]} */
  #tasksAt(view) {
    if (view.result) return [];
    const { line, choices } = view;
    // Where dead stones come off, it takes a search to count a finished game.
    if (view.ending)
      return this.#knowledge.of(line).score === null
        ? [{ line, allMoves: false, score: true }]
        : [];
    const distinct = legalMoves(view).filter((move) => {
      const choice = choices[move];
      return choice.ban === null && choice.twin === move;
    });
    const lines = [line, ...distinct.map((move) => after(line, move))];
    const open = lines.filter((each) => !this.#knowledge.of(each).winner);
    /** @type {Task[]} */
    const tasks = open.map((each) => ({ line: each, allMoves: false, score: false }));
    if (open.length > 0) {
      tasks.unshift({ line, allMoves: true, score: false });
    } else if (
      view.axes.goal === "area" &&
      lines.some((each) => this.#knowledge.of(each).score === null)
    ) {
      tasks.push({ line, allMoves: true, score: true });
    }
    return tasks;
  }
}
