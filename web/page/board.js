// Drawing a board. Neighbouring points are 100 units apart.
import { svg } from "page/dom.js";

/**
 * @typedef {object} Spot what to show on a point
 * @property {Colour | null} [stone]
 * @property {Outcome | "banned"} [mark]
 * @property {string} [note] a few characters, on the stone or under the mark
 * @property {boolean} [published] whether the mark comes from a table
 * @property {string} [label] what a screen reader says after the point's name
 */

const MARGIN = 62;
const LABEL_DISTANCE = 74;
const PLATE = { x: -39, y: -34, width: 78, height: 68, rx: 10 };

// Each mark has an outline and a sign of its own, so that colour is never needed.
const MARKS = {
  won: ["M-27 0a27 27 0 1 0 54 0a27 27 0 1 0-54 0", "M-12 1l8 9l16-19"],
  lost: ["M-17-17h34v34h-34z", "M-8-8l16 16M8-8l-16 16"],
  drawn: ["M0-28l28 28l-28 28l-28-28z", "M-10-5h20M-10 5h20"],
  unknown: ["M-20 0a20 20 0 1 0 40 0a20 20 0 1 0-40 0", "M-6-5a6 6 0 1 1 9 5q-3 2-3 4M0 11v.1"],
  banned: ["M0-25l25 42h-50z", "M-8 4h16"],
};

/** The dot that tells a published result. @param {number} cx @param {number} cy */
export const drawSeal = (cx, cy) => svg("circle", { cx, cy, r: 7, class: "seal" });

/** @param {keyof MARKS} kind */
export function drawMark(kind, published = false) {
  const [outline, sign] = MARKS[kind];
  return svg(
    "g",
    { class: `mark ${kind}${published ? " published" : ""}` },
    svg("path", { d: outline, class: "outline" }),
    svg("path", { d: sign, class: "sign" }),
    ...(published ? [drawSeal(22, -22)] : []),
  );
}

/** @param {View} view @param {{x: number, y: number}} point */
function locate({ lattice }, { x, y }) {
  return lattice ? { x: 100 * x + 50 * y, y: -50 * Math.sqrt(3) * y } : { x: 100 * x, y: -100 * y };
}

/**
 * Letters go under the columns. A lattice's numbers go on the right, clear of a hexagon's letters.
 * @param {View} view
 */
function edgeLabels(view) {
  const step = LABEL_DISTANCE / 100;
  const side = view.lattice ? 1 : -1;
  const has = (/** @type {number} */ x, /** @type {number} */ y) =>
    view.points.some((point) => point.x === x && point.y === y);
  return view.points.flatMap(({ name, x, y }) => [
    ...(has(x, y - 1) ? [] : [{ text: name[0], ...locate(view, { x, y: y - step }) }]),
    ...(has(x + side, y)
      ? []
      : [{ text: name.slice(1), ...locate(view, { x: x + side * step, y }) }]),
  ]);
}

/** A mark and its note share a plate, which no line crosses and no neighbour reaches. @param {Spot} spot */
function drawSpot({ stone, mark, note, published }) {
  if (stone) {
    const disc = svg("circle", { r: 46, class: `stone ${stone}` });
    return note ? [disc, svg("text", { class: `on-${stone}` }, note)] : [disc];
  }
  if (!mark) return [];
  if (!note) return [drawMark(mark, published)];
  const text = svg("text", { class: "note", y: 20 }, note);
  if (note.length > 4) {
    text.setAttribute("textLength", String(PLATE.width - 8));
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  return [
    svg("rect", { ...PLATE, class: "plate" }),
    svg("g", { transform: "translate(0 -12) scale(0.7)" }, drawMark(mark, published)),
    text,
  ];
}

/** A board to play on. @param {View} view @param {(point: Point) => Spot} spotAt */
export function drawBoard(view, spotAt) {
  const board = drawFrame(view, (point) => {
    const spot = spotAt(point);
    const name = `${point.name}: ${spot.label}`;
    return svg(
      "g",
      { class: "point", "data-key": point.name, role: "button", tabindex: 0, "aria-label": name },
      svg("title", {}, name),
      svg("circle", { r: 49, class: "target" }),
      ...drawSpot(spot),
    );
  });
  board.setAttribute("role", "group");
  return board;
}

/** One to look at. @param {View} view @param {(point: Point) => Spot} spotAt */
export const drawFigure = (view, spotAt) =>
  drawFrame(view, (point) => svg("g", {}, ...drawSpot(spotAt(point))));

/** It keeps the place of a board that may not be seen, so that a peek moves nothing. @param {View} view */
export function drawCover(view) {
  const cover = drawFigure(view, () => ({}));
  const [wood] = cover.children;
  wood.setAttribute("class", "cover");
  cover.replaceChildren(wood);
  cover.setAttribute("aria-label", "no board");
  return cover;
}

/** @param {View} view @param {(point: Point) => SVGElement} drawPoint */
function drawFrame(view, drawPoint) {
  const places = view.points.map((point) => locate(view, point));
  const labels = edgeLabels(view);
  const extent = (/** @type {"x" | "y"} */ axis) => {
    const edges = [
      ...places.flatMap((place) => [place[axis] - MARGIN, place[axis] + MARGIN]),
      ...labels.flatMap((label) => [label[axis] - MARGIN / 2.4, label[axis] + MARGIN / 2.4]),
    ];
    return [Math.min(...edges), Math.max(...edges) - Math.min(...edges)];
  };
  const [[x, width], [y, height]] = [extent("x"), extent("y")];
  const lines = view.points.flatMap(({ neighbours }, from) =>
    [from, ...neighbours.filter((to) => to > from)].map(
      (to) => `M${places[from].x} ${places[from].y}L${places[to].x} ${places[to].y}`,
    ),
  );
  const board = svg(
    "svg",
    {
      viewBox: `${x} ${y} ${width} ${height}`,
      class: "board",
      role: "img",
      "aria-label": `${view.line.board} board`,
    },
    svg("rect", { x, y, width, height, rx: 12, class: "wood" }),
    svg("path", { d: lines.join(""), class: "grid" }),
    ...labels.map(({ text, ...at }) =>
      svg("text", { ...at, class: "edge", "aria-hidden": "true" }, text),
    ),
    ...view.points.map((point, i) => {
      const group = drawPoint(point);
      group.setAttribute("transform", `translate(${places[i].x} ${places[i].y})`);
      return group;
    }),
  );
  // The stones of a tiny board would otherwise be as large as saucers.
  board.style.maxWidth = `${1.5 * width}px`;
  return board;
}
