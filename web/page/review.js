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

/** Whether move `count` is proved to have made its player's result worse. @param {Knowledge} knowledge @param {Line} line @param {number} count */
export function isMistake(knowledge, line, count) {
  const mover = moverAt(line, count - 1);
  const [before, now] = [count - 1, count].map((each) =>
    outcomeFor(mover, knowledge.of(upTo(line, each))),
  );
  return (
    (before === "won" && now === "drawn") || (["won", "drawn"].includes(before) && now === "lost")
  );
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
 * Yields the lesson at once, and again with the refutation.
 * @param {import("page/solver.js").Solver} solver @param {Knowledge} knowledge
 * @param {Line} game @param {number} count the mistake's
 * @param {number} seconds @param {() => boolean} overtaken
 * @returns {AsyncGenerator<Lesson>}
 */
export async function* explain(solver, knowledge, game, count, seconds, overtaken) {
  const goOn = () => {
    if (overtaken()) throw new Cancelled();
  };
  const winnerOf = (/** @type {Line} */ line) => knowledge.of(line).winner;
  const [before, start] = await Promise.all(
    [count - 1, count].map((each) => solver.view(upTo(game, each))),
  );
  goOn();
  const better = () => {
    knowledge.deduce(before);
    return legalMoves(before).filter(
      (move) => winnerOf(after(before.line, move)) === winnerOf(before.line),
    );
  };
  if (better().length === 0) {
    const { move, winner } = await solver.move(before.line, seconds / 2);
    knowledge.add(after(before.line, move), { winner });
  }
  const lesson = { before, after: start, better: better(), end: start };
  yield lesson;
  goOn();
  if (start.ending) return;

  const { moves } = await solver.sampleLine(start.line, seconds / 2);
  // Where that is out of reach the game itself serves, for as long as it is known to keep the result.
  let kept = count;
  while (kept < game.moves.length && winnerOf(upTo(game, kept + 1)) === winnerOf(start.line))
    ++kept;
  const end = await solver.view(
    moves.length > 0 ? moves.reduce(after, start.line) : upTo(game, kept),
  );
  goOn();
  yield { ...lesson, end };
}
