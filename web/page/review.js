// Going over a game: which moves threw a result away, what was better, and why.
import { outcomeFor } from "page/knowledge.js";
import { after, firstStep, legalMoves, moverAt, upTo } from "page/line.js";
import { Cancelled } from "page/solver.js";

/** @typedef {import("page/knowledge.js").Knowledge} Knowledge */

/**
 * @typedef {object} Lesson what is known of one mistake
 * @property {View} before
 * @property {View} after
 * @property {string[]} better moves that are proved to keep the result
 * @property {View} end of the refutation, which starts with the opponent's reply
 */

const MOST_MOVES_IN_A_REFUTATION = 20;

/** Whether move `count` is proved to have made its player's result worse. @param {Knowledge} knowledge @param {Line} line @param {number} count */
export function isMistake(knowledge, line, count) {
  const mover = moverAt(line, count - 1);
  const [before, now] = [count - 1, count].map((each) =>
    outcomeFor(mover, knowledge.of(upTo(line, each))),
  );
  return now !== "unknown" && now !== before && ["won", "drawn"].includes(before) && now !== "won";
}

/** The person's last mistake, as a count of moves. @param {Knowledge} knowledge @param {Place} place */
export function lastMistake(knowledge, place) {
  const { line, player } = place;
  for (let count = line.moves.length; count > firstStep(place); --count) {
    if (moverAt(line, count - 1) === player && isMistake(knowledge, line, count)) return count;
  }
  return null;
}

/** The last position whose winner is not known, as a count of moves. @param {Knowledge} knowledge @param {Place} place */
export function lastOpen(knowledge, place) {
  for (let count = place.line.moves.length; count >= firstStep(place); --count) {
    if (!knowledge.of(upTo(place.line, count)).winner) return count;
  }
  return null;
}

/**
 * Yields the lesson each time that it has grown. The refutation is the solver's play for both
 * sides, for as long as each move is proved to keep the result.
 * @param {import("page/solver.js").Solver} solver @param {Knowledge} knowledge
 * @param {Line} line up to the mistake, and with it
 * @param {number} seconds @param {() => boolean} overtaken
 * @returns {AsyncGenerator<Lesson>}
 */
export async function* explain(solver, knowledge, line, seconds, overtaken) {
  const deadline = performance.now() + 1000 * seconds;
  const look = async (/** @type {Line} */ at) => {
    const view = await solver.view(at);
    if (overtaken()) throw new Cancelled();
    knowledge.deduce(view);
    return view;
  };
  const playFrom = async (/** @type {View} */ view) => {
    const left = Math.max((deadline - performance.now()) / 1000, 0);
    const { move, winner } = await solver.move(view.line, left / 2);
    knowledge.add(after(view.line, move), { winner });
    knowledge.deduce(view);
    return move;
  };
  const keeps = (/** @type {View} */ view, /** @type {string} */ move) =>
    knowledge.of(after(view.line, move)).winner === knowledge.of(view.line).winner;

  const before = await look(upTo(line, line.moves.length - 1));
  const better = () => legalMoves(before).filter((move) => keeps(before, move));
  if (better().length === 0) await playFrom(before);
  const start = await look(line);
  for (let end = start, played = 0; ; ++played) {
    yield { before, after: start, better: better(), end };
    if (end.ending || played === MOST_MOVES_IN_A_REFUTATION) return;
    const move = await playFrom(end);
    if (!keeps(end, move)) return;
    end = await look(after(end.line, move));
  }
}
