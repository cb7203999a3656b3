// Everything proved so far, and what follows from it.
import { after, hasStones, keyOf, legalMoves, moverAt, other, upTo } from "page/line.js";

/** @type {Verdict} */
const NOTHING = { winner: null, score: null, next: null };

/** @type {Outcome[]} */
export const BEST_FIRST = ["won", "drawn", "unknown", "lost"];

/** @param {Colour} colour @param {Verdict} verdict @returns {Outcome} */
export function outcomeFor(colour, { winner }) {
  if (!winner) return "unknown";
  return winner === "draw" ? "drawn" : winner === colour ? "won" : "lost";
}

/** How good a score is for the player to move. @param {View} view @param {number} score */
export const leadOf = (view, score) => (view.toMove === "black" ? score : -score);

/** @param {View} view @param {number} score @returns {Winner} */
export function winnerBy(view, score) {
  const komi = Number(view.axes.komi);
  return score === komi ? "draw" : score > komi ? "black" : "white";
}

/** Tables start from the empty board, with Black to move. @param {Line} line */
const tableKey = (line) =>
  line.moves.length > 1 || line.toMove !== "black" || hasStones(line)
    ? ""
    : [line.board, line.rules, line.moves].join(";");

export class Knowledge {
  onChange = () => {};
  /** What goes beyond the published results, oldest first. @type {Map<string, Verdict>} */
  #verdicts = new Map();
  /** @type {Map<string, Verdict>} */
  #published = new Map();

  /** @param {PublishedRow[]} rows */
  constructor(rows) {
    for (const { board, rules, start, moves } of rows) {
      this.#published.set([board, rules, ""].join(";"), start);
      for (const [names, winner, score] of moves) {
        for (const move of names.split(" "))
          this.#published.set([board, rules, move].join(";"), { winner, score, next: null });
      }
    }
  }

  /** @param {Line} line */
  of(line) {
    return this.#verdicts.get(keyOf(line)) ?? this.#published.get(tableKey(line)) ?? NOTHING;
  }

  /** Whether its winner comes from a table, and not from this page's solver. @param {Line} line */
  isPublished(line) {
    return this.#published.has(tableKey(line));
  }

  /** @param {Line} line @param {Partial<Verdict>} verdict */
  add(line, verdict) {
    const known = this.of(line);
    const { winner, score, next } = known;
    const now = {
      winner: verdict.winner ?? winner,
      score: verdict.score ?? score,
      next: verdict.next ?? next,
    };
    if (now.winner === winner && now.score === score && now.next === next) return;
    this.#verdicts.delete(keyOf(line));
    this.#verdicts.set(keyOf(line), now);
    this.onChange();
  }

  entries() {
    return [...this.#verdicts];
  }

  /** Before anything is added. @param {[string, Verdict][]} entries */
  restore(entries) {
    this.#verdicts = new Map(entries);
  }

  /** @param {Line} line @param {Findings} findings */
  addFindings(line, { verdict, moves }) {
    this.add(line, verdict);
    if (verdict.next && verdict.winner !== "draw") {
      this.add(after(line, verdict.next), { winner: verdict.winner });
    }
    for (const [move, each] of Object.entries(moves)) this.add(after(line, move), each);
  }

  /**
   * Passes results between a position, its moves and their mirror images.
   * @param {View} view
   */
  deduce(view) {
    const { line, toMove } = view;
    if (view.ending) return this.add(line, { winner: view.result });
    const twins = Object.entries(view.choices).flatMap(([move, choice]) =>
      choice.ban === null ? [[after(line, move), after(line, choice.twin)]] : [],
    );
    for (const [from, to] of [...twins, ...twins.map(([move, twin]) => [twin, move])]) {
      this.add(to, { ...this.of(from), next: null });
    }
    const winners = twins.map(([move]) => this.of(move).winner);
    if (winners.includes(toMove)) this.add(line, { winner: toMove });
    else if (!winners.includes(null))
      this.add(line, { winner: winners.includes("draw") ? "draw" : other(toMove) });
    if (this.of(line).winner !== other(toMove)) return;
    for (const [move] of twins) this.add(move, { winner: other(toMove) });
  }

  /**
   * Passes results along a game: a winning move is made from a won position, and every move from a
   * lost one loses.
   * @param {Line} line
   */
  deduceAlong(line) {
    const winnerAt = (/** @type {number} */ count) => this.of(upTo(line, count)).winner;
    for (let count = line.moves.length - 1; count >= 0; --count) {
      const winner = moverAt(line, count);
      if (winnerAt(count + 1) === winner) this.add(upTo(line, count), { winner });
    }
    for (let count = 0; count < line.moves.length; ++count) {
      const winner = other(moverAt(line, count));
      if (winnerAt(count) === winner) this.add(upTo(line, count + 1), { winner });
    }
  }

  /** The legal moves that do best by what is known. @param {View} view */
  bestMoves(view) {
    const ranks = legalMoves(view).map((move) => {
      const outcome = outcomeFor(view.toMove, this.of(after(view.line, move)));
      return { move, rank: BEST_FIRST.indexOf(outcome) };
    });
    const best = Math.min(...ranks.map(({ rank }) => rank));
    return ranks.filter(({ rank }) => rank === best).map(({ move }) => move);
  }

  /**
   * The best of those by the scores that are known, or else the proof's own move, which for a loser
   * tends to be the one that gave the most trouble. Null until the best result is proved.
   * @param {View} view
   */
  bestMove(view) {
    const moves = this.bestMoves(view);
    if (
      moves.length === 0 ||
      !this.of(view.line).winner ||
      !this.of(after(view.line, moves[0])).winner
    )
      return null;
    const leads = moves.map((move) => this.leadAfter(view, move) ?? -Infinity);
    if (Math.max(...leads) > -Infinity) return moves[leads.indexOf(Math.max(...leads))];
    return moves.find((move) => move === this.of(view.line).next) ?? moves[0];
  }

  /** For the player who makes the move. @param {View} view @param {string} move */
  leadAfter(view, move) {
    const { score } = this.of(after(view.line, move));
    return score === null ? null : leadOf(view, score);
  }

  /** Whether it is proved that no move scores better. @param {View} view @param {string} move */
  hasBestMargin(view, move) {
    const [now, then] = [this.of(view.line), this.of(after(view.line, move))];
    if (then.winner === "draw") return now.winner === "draw";
    if (then.score === null) return false;
    const lead = leadOf(view, then.score);
    const cannotBeat = (/** @type {string} */ rival) => {
      const { winner, score } = this.of(after(view.line, rival));
      if (score !== null) return leadOf(view, score) <= lead;
      return then.winner === view.toMove && winner !== null && winner !== view.toMove;
    };
    return then.score === now.score || legalMoves(view).every(cannotBeat);
  }
}
