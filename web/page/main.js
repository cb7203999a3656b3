// Starts the page, and connects its controls.
import { atSetUp, leaveSetUp, onNavigate, recordSetUp } from "page/address.js";
import { button, element, html, input, onChoose, redraw, select, write } from "page/dom.js";
import { Explorer } from "page/explorer.js";
import { Knowledge } from "page/knowledge.js";
import { keyOf, moverAt, upTo } from "page/line.js";
import { formatLink, parseLink } from "page/link.js";
import { SetUp } from "page/set_up.js";
import { Solver } from "page/solver.js";
import { keepAcrossReloads } from "page/storage.js";

const settingUp = () => document.body.dataset.mode === "set-up";

/** @param {Explorer} explorer */
async function copyLink(explorer) {
  const link = location.href.split("#")[0] + formatLink(explorer.place);
  try {
    await navigator.clipboard.writeText(link);
    write("message", "The link to this position is copied.");
  } catch {
    write("message", `The link to this position: ${link}`);
  }
}

/** @param {Explorer} explorer @param {SetUp} setUp */
function connectModes(explorer, setUp) {
  /**
   * Leaves the form if it is open, with a new game if `begin` is set and the form describes one.
   * @param {boolean} begin @param {(place: Place) => Colour | null} playerAt
   */
  const enter = async (begin, playerAt) => {
    const line = await setUp.line;
    if (begin && !line) return;
    const place = { ...explorer.place, ...(begin && line ? { line, at: 0, numbering: 0 } : {}) };
    explorer.suspend();
    leaveSetUp(() => explorer.go({ ...place, player: playerAt(place) }));
  };
  // A look at the form is no reason to give up the game and its history.
  const changed = async () => settingUp() && setUp.changed();
  button("explore").onclick = async () => enter(await changed(), () => null);
  button("play").onclick = async () =>
    enter(await changed(), ({ line, at, player }) => player ?? moverAt(line, at));
  button("done").onclick = () => enter(true, () => null);
  button("cancel").onclick = () => enter(false, ({ player }) => player);
  button("set-up").onclick = () => {
    if (settingUp()) return;
    explorer.suspend();
    recordSetUp(explorer.place);
    setUp.open(upTo(explorer.place.line, explorer.place.at));
  };
}

/** @param {Explorer} explorer */
function connectSteps(explorer) {
  /** @type {[string, string, (at: number) => number][]} */
  const steps = [
    ["first", "Home", () => 0],
    ["back", "ArrowLeft", (at) => at - 1],
    ["forward", "ArrowRight", (at) => at + 1],
    ["last", "End", () => Infinity],
  ];
  for (const [id, , step] of steps)
    button(id).onclick = () => explorer.go({ at: step(explorer.place.at) });
  addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof HTMLSelectElement ||
      (event.target instanceof HTMLInputElement && event.target.value !== "");
    const step = steps.find(([, key]) => key === event.key)?.[2];
    if (!step || typing || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.body.dataset.mode !== "explore") return;
    event.preventDefault();
    explorer.go({ at: step(explorer.place.at) });
  });
  onChoose("moves", (count) => explorer.go({ at: Number(count) }));
}

/** @param {Explorer} explorer @param {SetUp} setUp */
function connectMoves(explorer, setUp) {
  onChoose("board", (point) => (settingUp() ? setUp.cycle(point) : explorer.play(point)));
  onChoose("other-games", (index) => explorer.returnTo(Number(index)));
  element("typing").onsubmit = (event) => {
    event.preventDefault();
    explorer.play(input("typed").value);
    input("typed").value = "";
  };
  button("pass").onclick = () => explorer.play("pass");
  button("best").onclick = () => explorer.playBest();
  button("undo").onclick = () => explorer.takeBack();
  button("hint").onclick = () => explorer.hint();
  button("peek").onclick = () => explorer.peek();
  button("again").onclick = () => explorer.go({ at: 0 });
  button("retry").onclick = () => explorer.retry();
  button("step").onclick = () => explorer.stepThroughRefutation();
  button("more").onclick = () => explorer.keepThinking();
  button("stop").onclick = () => explorer.stop();
  button("share").onclick = () => copyLink(explorer);
  select("player").onchange = () =>
    explorer.go({ player: /** @type {Colour} */ (select("player").value) });
  select("sight").onchange = () =>
    explorer.go({ sight: /** @type {Sight} */ (select("sight").value) });
}

/** Where the address leads, and else why not. @param {Solver} solver @param {Place} home */
async function readLink(solver, home) {
  try {
    const axes = Object.keys((await solver.catalogue()).axes);
    const { place, unknown } = parseLink(location.hash, axes) ?? { place: home, unknown: [] };
    const { line } = await solver.view(place.line, place.numbering);
    const names = unknown.map((name) => `“${name}”`).join(", ");
    const message = names && `The link has ${names}, which this page does not know and leaves out.`;
    return { place: { ...place, line }, message };
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    return { place: home, message: `The link cannot be followed: ${cause}.` };
  }
}

/** Counts them, so that of several quick presses of Back only the last is followed. */
let navigations = 0;

/** @param {Explorer} explorer @param {SetUp} setUp @param {Solver} solver @param {Place} home */
async function followLink(explorer, setUp, solver, home) {
  const navigation = ++navigations;
  explorer.suspend();
  const { place, message } = await readLink(solver, home);
  if (navigation !== navigations) return;
  // Play drops the moves that lie ahead, so they get an entry of their own first.
  if (place.player && place.at < place.line.moves.length) explorer.go({ ...place, player: null });
  explorer.go(place, message);
  if (!atSetUp()) return;
  explorer.suspend();
  setUp.reopen(upTo(place.line, place.at));
}

async function start() {
  /** @type {PageData} */
  const data = JSON.parse(element("data").textContent ?? "");
  redraw(
    "site",
    data.site.map(([text, href]) => html("a", { href }, text)),
  );
  const solver = await Solver.load(data);
  const catalogue = await solver.catalogue();
  if (catalogue.protocol !== data.protocol) throw new Error("its solver is from another version");

  const { line, numbering } = data;
  const knowledge = new Knowledge(data.published);
  keepAcrossReloads(knowledge, data.solver);
  data.findings.forEach((findings, back) =>
    knowledge.addFindings(upTo(line, line.moves.length - back), findings),
  );
  /** @type {Place} */
  const home = { line, at: line.moves.length, numbering, player: null, sight: "all" };
  const explorer = new Explorer(solver, knowledge, home);
  // The caption is about the game that the page was written for.
  explorer.onShow = (place) =>
    write("caption", keyOf(upTo(place.line, 0)) === keyOf(upTo(line, 0)) ? data.caption : "");
  const setUp = new SetUp(solver, catalogue);
  connectModes(explorer, setUp);
  connectSteps(explorer);
  connectMoves(explorer, setUp);
  onNavigate(() => followLink(explorer, setUp, solver, home));
  await followLink(explorer, setUp, solver, home);
}

start().catch((error) => {
  write(
    "standing",
    `The page cannot start: ${error.message}. It needs a browser from 2023 or later.`,
  );
  element("main").setAttribute("aria-busy", "false");
});
