// Showing the review of a game against the solver.
import { drawFigure } from "page/board.js";
import { element, html, redraw, write } from "page/dom.js";
import { outcomeFor } from "page/knowledge.js";
import { firstStep, moverAt, other, upTo } from "page/line.js";
import { lastMistake, lastOpen } from "page/review.js";
import { capitalised, either } from "page/words.js";

/** @typedef {import("page/display.js").Scene} Scene */
/** @typedef {import("page/review.js").Lesson} Lesson */

/** @param {Scene} scene @param {Colour} player */
function upshot({ place, knowledge, lesson }, player) {
  const { line, numbering } = place;
  const outcomeAt = (/** @type {number} */ count) =>
    outcomeFor(player, knowledge.of(upTo(line, count)));
  const count = lastMistake(knowledge, place);
  if (count !== null) {
    const kept = outcomeAt(count - 1) === "won" ? "win" : "draw";
    const mistake = `Move ${count + numbering}, ${line.moves[count - 1]}, was a mistake`;
    const better = lesson?.better.length ? `: ${either(lesson.better)} would ${kept}` : "";
    return `${mistake}${better}.`;
  }
  if (outcomeAt(firstStep(place)) === "lost" && outcomeAt(line.moves.length) === "lost") {
    return `The game was lost from the start: ${capitalised(other(player))} wins it with best play.`;
  }
  const open = lastOpen(knowledge, place);
  if (open === null) return "You made no mistake.";
  if (open === line.moves.length) return "The result is not worked out.";
  const next = open + 1 + numbering;
  return `You made no mistake after move ${next}. The play up to there is not worked out.`;
}

/** @param {Element} board @param {string} caption */
const figure = (board, caption) => html("figure", {}, board, html("figcaption", {}, caption));

/** @param {Lesson} lesson @param {Scene} scene */
function drawMistake({ before, after, better }, { place, knowledge }) {
  const [mistake] = after.line.moves.slice(-1);
  const mark = outcomeFor(before.toMove, knowledge.of(before.line));
  const note = String(after.line.moves.length + place.numbering);
  const board = drawFigure(before, ({ name, stone }) => {
    if (name === mistake) return { stone: before.toMove, note };
    return better.includes(name) ? { mark } : { stone };
  });
  const instead = better.length > 0 ? ` Better: ${either(better)}.` : "";
  return figure(board, `You played ${mistake}.${instead}`);
}

/** As in a Go book: captured stones stay, and a point shows its first stone. @param {Lesson} lesson @param {Scene} scene */
function drawRefutation({ after, end }, { place, knowledge }) {
  const played = after.line.moves.length;
  const moves = end.line.moves.slice(played);
  const numberOf = (/** @type {number} */ i) => String(played + i + 1 + place.numbering);
  const board = drawFigure(after, ({ name, stone }) => {
    const i = moves.indexOf(name);
    return stone || i < 0 ? { stone } : { stone: moverAt(end.line, played + i), note: numberOf(i) };
  });
  const result = knowledge.of(after.line).winner === "draw" ? "holds the draw" : "wins";
  const line = moves.map((move, i) => `${numberOf(i)}\u00a0${move}`).join(", ");
  return figure(
    board,
    `${capitalised(after.toMove)} answers ${moves[0]} and ${result}, whatever you do. ` +
      `One line: ${line}${end.ending ? `. ${end.ending}` : "…"}`,
  );
}

/** @param {Scene} scene */
export function showReview(scene) {
  const { place, view, lesson } = scene;
  write("upshot", place.player && view.ending ? upshot(scene, place.player) : "");
  element("review").hidden = !lesson;
  const refuted = lesson && lesson.end.line.moves.length > lesson.after.line.moves.length;
  redraw("figures", [
    ...(lesson ? [drawMistake(lesson, scene)] : []),
    ...(refuted ? [drawRefutation(lesson, scene)] : []),
  ]);
}
