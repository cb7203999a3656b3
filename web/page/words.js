// Results in words.

export const capitalised = (/** @type {string} */ text) =>
  text.charAt(0).toUpperCase() + text.slice(1);

/** @type {Record<Outcome, string>} */
export const OUTCOME_WORDS = {
  won: "wins",
  lost: "loses",
  drawn: "draws",
  unknown: "not worked out",
};

/** "A1, B2 or C3". @param {string[]} moves */
export const either = (moves) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(moves);

/** "B+2.5", after komi, or "" without a score. @param {View} view @param {number | null} score */
export function margin(view, score) {
  if (score === null) return "";
  const lead = Number((score - Number(view.axes.komi)).toPrecision(12));
  return lead === 0 ? "0" : `${lead > 0 ? "B" : "W"}+${Math.abs(lead)}`;
}

/** @param {View} view @param {Verdict | null} verdict null to keep it secret */
export function standing(view, verdict) {
  if (view.result) {
    const counted = view.axes.goal === "area" && view.result !== "draw";
    return view.ending + (counted ? ` ${margin(view, view.area.black - view.area.white)}.` : "");
  }
  const state = view.ending ?? `${capitalised(view.toMove)} to move.`;
  if (!verdict) return state;
  if (!verdict.winner) return `${state} Not worked out.`;
  if (verdict.winner === "draw") return `${state} It is a draw.`;
  const score = verdict.score === null ? "" : `, ${margin(view, verdict.score)}`;
  return `${state} ${capitalised(verdict.winner)} wins${score}${view.ending ? ", with dead stones off" : ""}.`;
}

/** @param {string} move @param {{why: string}} ban */
export const refusal = (move, { why }) => `${capitalised(move)} is illegal: ${why}.`;

export const DOUBT = "may not have the best margin";

/** "White plays B2, which is only a guess." @param {View} view @param {string} move @param {string} caveat */
export function announce(view, move, caveat) {
  const deed = move === "pass" ? "passes" : `plays ${move}`;
  return `${capitalised(view.toMove)} ${deed}${caveat && `, which ${caveat}`}.`;
}
