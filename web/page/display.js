// Showing a game: the board, the words beside it, and the list of moves.
import { drawBoard, drawCover, drawMark, drawSeal } from "page/board.js";
import { button, element, html, redraw, select, svg, write } from "page/dom.js";
import { BEST_FIRST, outcomeFor } from "page/knowledge.js";
import { after, firstStep, legalMoves, moverAt } from "page/line.js";
import { listOtherGames } from "page/other_games.js";
import { isMistake } from "page/review.js";
import { showReview } from "page/review_display.js";
import { OUTCOME_WORDS, capitalised, margin, refusal, standing } from "page/words.js";

/**
 * @typedef {object} Scene
 * @property {Place} place
 * @property {View} view
 * @property {import("page/knowledge.js").Knowledge} knowledge
 * @property {Place[]} otherGames
 * @property {Sight} sight what may be seen now, which a peek or the game's end changes
 * @property {boolean} results whether they may be seen
 * @property {import("page/review.js").Lesson | null} lesson
 */

/** @param {Element} shape */
const iconOf = (shape) =>
  svg("svg", { viewBox: "-31 -31 62 62", class: "icon", "aria-hidden": "true" }, shape);

/** @param {Parameters<typeof drawMark>} mark */
const icon = (...mark) => iconOf(drawMark(...mark));

/** @param {Scene} scene @param {string} move */
function resultOf({ view, knowledge }, move) {
  const line = after(view.line, move);
  const verdict = knowledge.of(line);
  const [mark, note] = [outcomeFor(view.toMove, verdict), margin(view, verdict.score)];
  const published = knowledge.isPublished(line);
  return { mark, note, published, label: OUTCOME_WORDS[mark] + (note && `, ${note}`) };
}

/** @param {Scene} scene @param {Point} point @returns {import("page/board.js").Spot} */
function spotAt(scene, { name, stone }) {
  const { place, view, sight } = scene;
  if (sight === "hidden") return { label: "hidden" };
  if (stone) {
    const number = place.at + place.numbering;
    const note = view.line.moves.at(-1) === name && number > 0 ? String(number) : "";
    return sight === "all"
      ? { stone, note, label: `${stone} stone` }
      : { stone: "white", note, label: "stone" };
  }
  const choice = view.choices[name];
  if (sight !== "all" || choice.ban === "finished") return { label: "empty" };
  if (choice.ban === null) return scene.results ? resultOf(scene, name) : { label: "empty" };
  const repeated =
    choice.repeats > 0 ? `as ${choice.repeats}` : choice.repeats < 0 ? "ko" : "as start";
  return {
    mark: "banned",
    note: choice.ban === "repetition" ? repeated : "",
    label: `illegal, ${choice.why}`,
  };
}

/** @param {Scene} scene */
function listMoves(scene) {
  const { line, at, numbering, player } = scene.place;
  const first = scene.sight === "all" ? firstStep(scene.place) : Math.max(at - 1, 0);
  return line.moves.slice(first).map((move, i) => {
    const count = first + i + 1;
    const mover = moverAt(line, count - 1);
    const mistake = (scene.results || scene.view.ending) && isMistake(scene.knowledge, line, count);
    const label = `${count + numbering}, ${mover} ${move}${mistake ? ", a mistake" : ""}`;
    const entry = html(
      "button",
      {
        class: mover,
        "data-key": count,
        "aria-label": label,
        "aria-current": String(count === at),
      },
      html("small", {}, String(count + numbering)),
      move + (mistake ? "?" : ""),
    );
    entry.classList.toggle("mistake", Boolean(mistake));
    entry.toggleAttribute("disabled", player !== null);
    return html("li", {}, entry);
  });
}

/** @param {Scene} scene */
function showLegend({ view, knowledge, results, sight }) {
  const mover = capitalised(view.toMove);
  const canDraw =
    view.endless || (view.axes.goal === "area" && Number.isInteger(Number(view.axes.komi)));
  const outcomes = results ? BEST_FIRST.filter((each) => canDraw || each !== "drawn") : [];
  const lines = [view.line, ...legalMoves(view).map((move) => after(view.line, move))];
  const [start, ...moves] = lines.map((line) => results && knowledge.isPublished(line));
  const what = moves.includes(true) ? "A mark with this dot is a" : "This position's winner is a";
  const source = `${what} published result, from microgo's tables. The page has not proved it again.`;
  redraw(
    "published",
    start
      ? [...(moves.includes(true) ? [iconOf(drawSeal(0, 0))] : []), html("span", {}, source)]
      : [],
  );
  redraw("legend", [
    ...outcomes.map((each) =>
      html("li", {}, icon(each), (each === "unknown" ? "" : `${mover} `) + OUTCOME_WORDS[each]),
    ),
    html("li", {}, icon("banned"), "illegal"),
  ]);
  element("legend").hidden = sight !== "all" || !results || view.ending !== null;
}

/** @param {Scene} scene */
function showControls(scene) {
  const { place, view } = scene;
  for (const id of ["first", "back"]) button(id).disabled = place.at === firstStep(place);
  for (const id of ["forward", "last"]) button(id).disabled = place.at === place.line.moves.length;
  for (const id of ["hint", "pass"]) button(id).disabled = view.ending !== null;
  button("best").disabled = !scene.knowledge.bestMove(view);
  button("pass").hidden = view.axes.goal !== "area";
  const pass = scene.results && !view.choices.pass.ban ? resultOf(scene, "pass") : null;
  redraw("pass", [
    ...(pass ? [icon(pass.mark, pass.published)] : []),
    html("span", {}, `Pass ${pass?.note ?? ""}`),
  ]);
  button("pass").setAttribute("aria-label", pass ? `pass: ${pass.label}` : "pass");
  button("peek").disabled = place.sight === "all";
  button("peek").setAttribute(
    "aria-pressed",
    String(place.sight !== "all" && scene.sight === "all"),
  );
  select("player").value = place.player ?? "black";
  select("sight").value = place.sight;
}

/** @param {View} view */
export function showRules(view) {
  write("game", `${view.line.board}, ${view.line.rules}`);
  write("rules-name", view.line.rules);
  redraw(
    "rules",
    view.explanation.map((sentence) => html("li", {}, sentence)),
  );
}

/** @param {Scene} scene */
export function showGame(scene) {
  const { view, knowledge, sight } = scene;
  showRules(view);
  write("standing", standing(view, scene.results || view.ending ? knowledge.of(view.line) : null));
  redraw("board", [
    sight === "no-board" ? drawCover(view) : drawBoard(view, (point) => spotAt(scene, point)),
  ]);
  const bans = Object.entries(sight === "all" ? view.choices : {}).flatMap(([move, choice]) =>
    choice.ban === "repetition" ? [html("li", {}, icon("banned"), refusal(move, choice))] : [],
  );
  redraw("bans", bans);
  redraw("moves", listMoves(scene));
  const otherGames = sight === "all" ? listOtherGames(scene.otherGames, scene.place) : [];
  redraw("other-games", otherGames);
  element("other").hidden = otherGames.length === 0;
  showLegend(scene);
  showReview(scene);
  showControls(scene);
}

/** The style sheet shows the controls of one mode. @param {"explore" | "play" | "set-up"} mode */
export function showMode(mode) {
  document.body.dataset.mode = mode;
  for (const id of ["explore", "play", "set-up"])
    button(id).setAttribute("aria-pressed", String(id === mode));
}
