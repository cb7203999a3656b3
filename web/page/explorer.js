// Where the person is in a game, and what happens when they move.
import { recordPlace } from "page/address.js";
import { Analyst } from "page/analyst.js";
import { showGame, showMode } from "page/display.js";
import { button, element, write } from "page/dom.js";
import { outcomeFor } from "page/knowledge.js";
import { after, firstStep, hasStones, legalMoves, moverAt, upTo } from "page/line.js";
import { afterLeaving } from "page/other_games.js";
import { explain, lastMistake } from "page/review.js";
import { Cancelled } from "page/solver.js";
import { DOUBT, OUTCOME_WORDS, announce, capitalised, refusal } from "page/words.js";

// How long the page thinks without being asked to.
const PATIENCE_SECONDS = 15;
// Of those, in a game whose result is proved already.
const MARGIN_SECONDS = 5;

/** Nobody can play blind from stones that they have never seen. @param {Place} place */
function showsSetUp(place) {
  const { line, at, player, sight } = place;
  const first = firstStep(place);
  const firstTurn = first + (moverAt(line, first) === player ? 0 : 1);
  return player !== null && sight !== "all" && hasStones(line) && at <= firstTurn;
}

export class Explorer {
  /** @type {Place} */
  place;
  /** @type {(place: Place) => void} */
  onShow = () => {};
  /** @type {Place[]} */
  #otherGames = [];
  /** Null while the module works out the place's view. @type {View | null} */
  #view = null;
  /** What the person asked for meanwhile. @type {(() => void)[]} */
  #waiting = [];
  /** @type {import("page/review.js").Lesson | null} */
  #lesson = null;
  /** Counts activities, so that one can tell that it has been overtaken. */
  #activity = 0;
  #peeking = false;
  /** The move that the solver has ready, while it looks for a better margin. @type {string | null} */
  #inHand = null;
  #solver;
  #knowledge;
  #analyst;

  /**
   * @param {import("page/solver.js").Solver} solver
   * @param {import("page/knowledge.js").Knowledge} knowledge
   * @param {Place} place
   */
  constructor(solver, knowledge, place) {
    this.place = place;
    this.#solver = solver;
    this.#knowledge = knowledge;
    this.#analyst = new Analyst(solver, knowledge);
    solver.onProgress = ({ nodes, training }) =>
      write(
        "progress",
        training ? "Learning this board…" : `Thinking… ${nodes.toLocaleString()} positions`,
      );
  }

  /**
   * The only way to another place, so that the game that is left is always kept. The line must be legal.
   * @param {Partial<Place>} changes @param {string} message
   */
  go(changes, message = "") {
    const place = { ...this.place, ...changes };
    place.at = Math.max(firstStep(place), Math.min(place.at, place.line.moves.length));
    // Cut here and not by the solver's move, or Back would return to a place that it leaves at once.
    if (place.player) place.line = upTo(place.line, place.at);
    this.#otherGames = afterLeaving(this.#otherGames, this.place, place);
    recordPlace(place);
    this.place = place;
    this.#view = null;
    this.#waiting = [];
    this.#lesson = null;
    this.#peeking = showsSetUp(place);
    this.#inHand = null;
    const warning = this.#peeking ? "Learn the position: your first move hides it." : "";
    write("message", `${message} ${warning}`.trim());
    this.#begin(async (overtaken) => {
      const view = await this.#solver.view(upTo(place.line, place.at), place.numbering);
      if (overtaken()) return;
      this.#view = view;
      this.#knowledge.deduce(view);
      this.#knowledge.deduceAlong(place.line);
      this.#show();
      this.#catchUp();
      if (overtaken()) return;
      if (this.#solversTurn()) await this.#reply(view, PATIENCE_SECONDS);
      else await this.#think(view, PATIENCE_SECONDS, overtaken);
    });
  }

  /** @param {number} index in the list of other games */
  returnTo(index) {
    // Until the new place is shown, the list on the screen is the old one.
    if (this.#view) this.go(this.#otherGames[index]);
  }

  /** A move that the person clicked or typed. @param {string} text */
  play(text) {
    const view = this.#view;
    if (!view) return void this.#waiting.push(() => this.play(text));
    const move = Object.keys(view.choices).find(
      (each) => each.toLowerCase() === text.trim().toLowerCase(),
    );
    if (!move)
      return write("message", `“${text}” is not a move on this board. Try one such as A1.`);
    if (this.#solversTurn()) return write("message", `It is ${capitalised(view.toMove)}'s turn.`);
    const choice = view.choices[move];
    if (choice.ban !== null) return write("message", refusal(move, choice));
    this.#advance(move);
  }

  playBest() {
    const view = this.#view;
    if (!view) return void this.#waiting.push(() => this.playBest());
    const move = this.#knowledge.bestMove(view);
    if (!move) return;
    if (!this.#analyst.marginInDoubt(view, move)) return this.#advance(move);
    this.#begin(async (overtaken) => {
      const best = await this.#analyst.improve(view, move, PATIENCE_SECONDS);
      if (overtaken()) return;
      this.#advance(
        best,
        this.#analyst.marginInDoubt(view, best) ? announce(view, best, DOUBT) : "",
      );
    });
  }

  /** Goes back to the person's last turn. */
  takeBack() {
    const { line, at, player } = this.place;
    const count = at - (moverAt(line, at) === player ? 2 : 1);
    if (count >= firstStep(this.place)) this.go({ at: count });
  }

  /** Plays again from before the mistake. */
  retry() {
    if (this.#lesson) this.go({ at: this.#lesson.before.line.moves.length });
  }

  stepThroughRefutation() {
    if (!this.#lesson) return;
    const { after, end } = this.#lesson;
    this.go({ line: end.line, at: after.line.moves.length, player: null });
  }

  peek() {
    this.#peeking = !this.#peeking;
    this.#show();
  }

  hint() {
    const view = this.#view;
    if (!view) return void this.#waiting.push(() => this.hint());
    if (view.ending || this.#solversTurn()) return;
    this.#begin(async (overtaken) => {
      await this.#analyst.study({ view, game: null }, PATIENCE_SECONDS, () => {});
      if (overtaken()) return;
      const moves = this.#knowledge.bestMoves(view);
      const outcome = this.#outcomeOf(view, moves[0]);
      const hints = {
        lost: "Every move loses against best play.",
        unknown: "No winning move is known.",
      };
      write(
        "message",
        outcome === "lost" || outcome === "unknown"
          ? hints[outcome]
          : `${moves.join(" or ")} ${OUTCOME_WORDS[outcome]}.`,
      );
    });
  }

  keepThinking() {
    const view = this.#view;
    if (view) this.#begin((overtaken) => this.#think(view, Infinity, overtaken));
  }

  /** On the solver's turn, it moves at once. */
  stop() {
    const view = this.#view;
    if (view) this.#begin(async () => (this.#solversTurn() ? this.#reply(view, 0) : undefined));
  }

  /** Leaves the board to someone else, and the page busy, until the next `go`. */
  suspend() {
    this.#view = null;
    this.#waiting = [];
    ++this.#activity;
    this.#solver.cancel();
    this.#showActivity(true);
  }

  /** Starts an activity, in place of the last. @param {(overtaken: () => boolean) => Promise<void>} work */
  async #begin(work) {
    const activity = ++this.#activity;
    const overtaken = () => activity !== this.#activity;
    this.#solver.cancel();
    this.#showActivity(true);
    try {
      await work(overtaken);
    } catch (error) {
      if (!(error instanceof Cancelled) && error instanceof Error)
        write("message", `${capitalised(error.message)}.`);
    }
    if (!overtaken()) this.#showActivity(false);
  }

  /** If one of them leads to another place, the rest wait again. */
  #catchUp() {
    for (const action of this.#waiting.splice(0)) action();
  }

  /** While a game is being played, the page keeps its thoughts to itself. @param {View} view */
  #mayThink(view) {
    return !this.place.player || view.ending !== null;
  }

  /** @param {View} view @param {number} seconds @param {() => boolean} overtaken */
  async #think(view, seconds, overtaken) {
    if (!this.#mayThink(view)) return;
    const game = this.place;
    // A mistake that is known already need not wait for the positions that are not.
    await this.#teach(overtaken);
    if (overtaken()) return;
    await this.#analyst.study({ view, game }, seconds, () => this.#show());
    await this.#teach(overtaken);
  }

  /** Explains the person's last mistake, unless that is done. @param {() => boolean} overtaken */
  async #teach(overtaken) {
    const count = lastMistake(this.#knowledge, this.place);
    if (count === null || overtaken() || count === this.#lesson?.after.line.moves.length) return;
    const { line } = this.place;
    const lessons = explain(
      this.#solver,
      this.#knowledge,
      line,
      count,
      PATIENCE_SECONDS,
      overtaken,
    );
    for await (const lesson of lessons) {
      this.#lesson = lesson;
      this.#show();
    }
  }

  #solversTurn() {
    const { line, at, player } = this.place;
    return player !== null && moverAt(line, at) !== player && !this.#view?.ending;
  }

  /** @param {View} view @param {string} move */
  #outcomeOf(view, move) {
    return outcomeFor(view.toMove, this.#knowledge.of(after(view.line, move)));
  }

  /** A move with the best result that can be proved. @param {View} view @param {number} seconds */
  async #choose(view, seconds) {
    const known = this.#knowledge.bestMove(view);
    // Where play can be endless, a move that keeps the win need not bring it any nearer. The first
    // move is made only once, so it cannot be part of a circle.
    if (known && (!view.endless || view.line.moves.length === 0)) {
      if (this.#outcomeOf(view, known) === "won" || this.#knowledge.hasBestMargin(view, known))
        return known;
    }
    const { move, winner } = await this.#solver.move(view.line, seconds);
    this.#knowledge.add(after(view.line, move), { winner });
    this.#knowledge.deduce(view);
    return move;
  }

  /** @param {View} view @param {number} seconds */
  async #reply(view, seconds) {
    const deadline = performance.now() + 1000 * seconds;
    const held = (this.#inHand ??= await this.#choose(view, seconds));
    if (this.#outcomeOf(view, held) === "unknown")
      return this.#advance(held, announce(view, held, "is only a guess"));
    const left = Math.min((deadline - performance.now()) / 1000, MARGIN_SECONDS);
    // A table has had far longer to look for a better margin.
    const published = this.#knowledge.isPublished(after(view.line, held));
    const move = published ? held : await this.#analyst.improve(view, held, left);
    this.#advance(move, announce(view, move, this.#analyst.marginInDoubt(view, move) ? DOUBT : ""));
  }

  /** Keeps the rest of the line if the move follows it. @param {string} move @param {string} message */
  #advance(move, message = "") {
    const { line, at } = this.place;
    const follows = line.moves[at] === move;
    this.go({ line: follows ? line : after(upTo(line, at), move), at: at + 1 }, message);
  }

  #show() {
    const { place } = this;
    const view = this.#view;
    if (!view) return;
    const sight = place.player && !view.ending && !this.#peeking ? place.sight : "all";
    showMode(place.player ? "play" : "explore");
    const [knowledge, otherGames, lesson] = [this.#knowledge, this.#otherGames, this.#lesson];
    showGame({ place, view, knowledge, otherGames, sight, lesson, results: !place.player });
    this.onShow(place);
    write("stop", this.#solversTurn() ? "Move now" : "Stop");
  }

  /** @param {boolean} busy */
  #showActivity(busy) {
    const view = this.#view;
    const idle = !busy && view !== null && this.#mayThink(view);
    const hasWork = idle && this.#analyst.hasWork({ view, game: this.place });
    const stuck =
      idle &&
      !hasWork &&
      legalMoves(view).some((move) => this.#outcomeOf(view, move) === "unknown");
    element("main").setAttribute("aria-busy", String(busy));
    write(
      "progress",
      busy ? "Thinking…" : stuck ? "The rest needs more memory than this page may take." : "",
    );
    button("stop").hidden = !busy;
    button("more").hidden = !hasWork;
  }
}
