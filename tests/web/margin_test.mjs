// The page's own moves under the area goal. Usage: node margin_test.mjs PATH/TO/microgo PATH/TO/chromium
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Bench } from "./browser.mjs";

const bench = await Bench.start(...process.argv.slice(2));
after(() => bench.close());

const blank = bench.writeBlank();
// Wins by many margins, losses, and a draw, for each colour to move.
const GAMES = [
  ["3x3", "-9.5", []],
  ["3x3", "-8.5", []],
  ["3x3", "8.5", ["A1"]],
  ["3x3", "-9.5", ["A1"]],
  ["3x3", "3", ["B1"]],
  ["4x2", "-7.5", []],
  ["4x2", "7.5", []],
  ["4x2", "7.5", ["A1"]],
];
// Black's living corner wins with this komi, but by how much is far out of reach.
const CORNER = "......./".repeat(5) + "XXXX.../.X.X...";

const area = (komi) => ["--rules", "area", "--komi", komi];

function assertBest(board, komi, before, move) {
  const moves = before.length > 0 ? ["--moves", before.join(",")] : [];
  const answer = bench.ask("solve", board, ...area(komi), ...moves, "--all-moves", "--score");
  assert.equal(answer.moves[move].score, answer.score, `${board} ${komi} ${before} ${move}`);
}

// At the moment when the page first allows it, which is before it has any margin of its own.
async function pressBestAtOnce(visitor) {
  await visitor.idle();
  await visitor.page.evaluate(
    () =>
      new Promise((pressed) => {
        new MutationObserver((_, observer) => {
          observer.disconnect();
          document.querySelector("#best").click();
          pressed();
        }).observe(document.body, { attributeFilter: ["data-mode"] });
        document.querySelector("#explore").click();
      }),
  );
}

test("Best move has the best margin, though only the winners were known", async () => {
  for (const [board, komi, before] of GAMES) {
    const moves = before.length > 0 ? ["--moves", before.join(",")] : [];
    const mover = before.length % 2 === 0 ? "black" : "white";
    const game = `board=${board}&rules=area --komi ${komi}&moves=${before}`;
    // In Play the page works nothing out while it is the person's turn.
    const page = bench.write(board, ...area(komi), ...moves);
    await bench.visit(`${page}#${game}&play=${mover}`, async (visitor) => {
      await pressBestAtOnce(visitor);
      assertBest(board, komi, before, (await visitor.moves())[before.length]);
      assert.equal(await visitor.text("#message"), "");
    });
  }
});

test("every move of the solver's in a game has the best margin", () =>
  bench.visit(blank, async (visitor) => {
    for (const [board, komi, before] of GAMES) {
      const person = before.length % 2 === 0 ? "white" : "black";
      await visitor.follow(
        `board=${board}&rules=area --komi ${komi}&moves=${before}&play=${person}`,
      );
      for (let turn = 0; turn < 3; ++turn) {
        const moves = await visitor.moves();
        assertBest(board, komi, moves.slice(0, -1), moves.at(-1));
        assert.doesNotMatch(await visitor.text("#message"), /which/);
        const game = bench.replay(board, ...area(komi), "--moves", moves.join(","));
        const points = game.legal_moves.filter((move) => move !== "pass");
        if (points.length === 0) break;
        await visitor.type("#typed", points[(3 * turn) % points.length]);
      }
    }
  }));

test("a win whose margin is out of reach is played with a word, and stays a win", async () => {
  const words = ["--position", CORNER, ...area("-40")];
  const game = `position=${CORNER}&rules=area --komi -40`;
  const assertWinInDoubt = async (visitor) => {
    const message = await visitor.page.textContent("#message");
    const [, move] =
      /^Black plays (\w+), which may not have the best margin\.$/.exec(message) ?? [];
    assert.ok(move, message);
    assert.equal(bench.ask("solve", ...words, "--moves", move).winner, "black");
  };
  const page = bench.write(...words, "--time-limit", "1");
  await bench.visit(`${page}#${game}&play=white`, async (visitor) => {
    await visitor.idle();
    await assertWinInDoubt(visitor);
    await visitor.page.click("#again");
    await visitor.page.click("#stop:text('Move now')");
    await visitor.idle();
    await assertWinInDoubt(visitor);
  });
  await bench.visit(`${page}#${game}&play=black`, async (visitor) => {
    await pressBestAtOnce(visitor);
    await visitor.page.waitForSelector("#moves li");
    await assertWinInDoubt(visitor);
  });
});

test("where play can be endless, the solver does not vouch for its margin", () =>
  bench.visit(
    `${blank}#board=3x3&rules=area --repetition simple --komi -8.5&play=white`,
    async (visitor) => assert.match(await visitor.text("#message"), /may not have the best margin/),
  ));
