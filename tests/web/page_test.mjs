// The explorer in a browser. Usage: node page_test.mjs PATH/TO/microgo PATH/TO/chromium
import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, test } from "node:test";

import { Bench, PHONE } from "./browser.mjs";

const bench = await Bench.start(...process.argv.slice(2));
after(() => bench.close());

const blank = bench.writeBlank();

function solvedByProgram(...words) {
  const { winner, moves } = bench.ask(
    "solve",
    ...words.filter((word) => word !== "--all-moves"),
    "--all-moves",
  );
  const entries = Object.entries(moves).map(([move, each]) => [move, { winner: each.winner }]);
  return { winner, moves: Object.fromEntries(entries) };
}

test("the page and the program agree where history decides", () =>
  bench.visit(blank, async (visitor) => {
    const file = new URL("../data/cases/microgo-history.jsonl", import.meta.url);
    const cases = fs.readFileSync(file, "utf8").trim().split("\n").map(JSON.parse);
    assert.ok(cases.length > 100);
    for (const { run, expect } of cases) {
      const [, ...words] = run.split(" ");
      await visitor.follow(`board=${words[0]}&moves=${words[words.indexOf("--moves") + 1]}`);
      const shown = await visitor.results();
      assert.deepEqual(shown, solvedByProgram(...words), run);
      assert.deepEqual(shown, expect, run);
    }
  }));

test("they agree under every preset, on lattices, and on 4x4", () =>
  bench.visit(blank, async (visitor) => {
    const presets = await visitor.page.$$eval("#preset option", (all) =>
      all.map((each) => each.value),
    );
    assert.ok(presets.length >= 12);
    const games = [
      ...presets.map((rules) => ["3x2", rules]),
      ...["triangle:3", "rhombus:3x2", "hexagon:2", "4x4"].map((board) => [board, "microgo"]),
    ];
    for (const [board, rules] of games) {
      await visitor.follow(`board=${board}&rules=${rules}`);
      assert.deepEqual(
        await visitor.results(),
        solvedByProgram(board, "--rules", rules),
        `${board} ${rules}`,
      );
    }
    await visitor.follow("board=3x3&rules=area --komi 2.5");
    assert.match(await visitor.text("#standing"), /Black wins, B\+6\.5/);
    assert.equal((await visitor.labels()).A1, "loses, W+11.5");
  }));

test("the 4x4 page is small, works from a server, and can be stepped through and shared", async () => {
  const page = fs.readFileSync(new URL(bench.write("4x4")));
  assert.ok(page.length < 2e6);
  const server = http.createServer((_, reply) =>
    reply.setHeader("Content-Type", "text/html").end(page),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  try {
    let link;
    await bench.visit(`http://127.0.0.1:${server.address().port}/`, async (visitor) => {
      await visitor.play("B2", "C3", "B3", "C2", "B1", "C4", "B4");
      assert.equal(await visitor.text("#standing"), "White to move. White wins.");
      assert.equal(await visitor.text("#moves .mistake"), "7B4?");
      for (const [key, stones] of [
        ["ArrowLeft", 6],
        ["Home", 0],
        ["ArrowLeft", 0],
        ["End", 7],
        ["Home", 0],
        ["ArrowRight", 1],
      ]) {
        await visitor.press(key);
        assert.equal(await visitor.count(".stone"), stones, key);
      }
      await visitor.page.focus('[data-key="C3"]');
      await visitor.press("Enter");
      link = await visitor.link();
    });
    assert.match(link, /#v=1&board=4x4&moves=B2,C3,B3,C2,B1,C4,B4&at=2$/);
    await bench.visit(link, async (visitor) => {
      assert.deepEqual(await visitor.results(), solvedByProgram("4x4", "--moves", "B2,C3"));
      await visitor.play("A1");
      assert.deepEqual(await visitor.moves(), ["B2", "C3", "A1"]);
    });
  } finally {
    server.close();
  }
});

test("a banned point names the move that it would repeat", async () => {
  const moves = "B2,A2,C2,B3,B1,A1,A3";
  await bench.visit(bench.write("3x3", "--moves", moves), async (visitor) => {
    const why = "A2 is illegal: it would repeat the board as it stood after move 5 (B1).";
    assert.equal(await visitor.text("#bans"), why);
    await visitor.play("A2");
    assert.equal(await visitor.text("#message"), why);
    assert.equal((await visitor.moves()).length, 7);
  });
  await bench.visit(bench.write("--position", ".XO./XO.O/.XO.", "--ko", "C2"), async (visitor) => {
    await visitor.press("Home");
    assert.match(await visitor.text("#bans"), /C2 .* before the ko was taken/);
    assert.equal(await visitor.count("#moves li"), 0);
  });
});

test("a position can be set up, on a phone", () =>
  bench.visit(
    blank,
    async (visitor) => {
      await visitor.click("#set-up");
      await visitor.type("#width", "30");
      assert.match(await visitor.text("#message"), /25/);
      await visitor.type("#width", "3");
      await visitor.type("#height", "3");
      await visitor.choose("#preset", "atari-capture");
      await visitor.play("A1", "B1", "B1");
      assert.match(await visitor.text("#message"), /short chain: the one at A1/);
      assert.ok(await visitor.page.isDisabled("#done"));
      await visitor.play("B1", "B2", "B2");
      await visitor.choose("#to-move", "white");
      await visitor.click("#done");
      const words = ["--position", ".../.O./X..", "--to-move", "white", "--rules", "atari-capture"];
      assert.deepEqual(await visitor.results(), solvedByProgram(...words));
      assert.equal(
        await visitor.page.evaluate(() => document.documentElement.scrollWidth),
        PHONE.viewport.width,
      );
    },
    PHONE,
  ));

test("the solver wins a won game as either colour, also where play can be endless", () =>
  bench.visit(blank, async (visitor) => {
    const games = [
      ["4x4", "microgo", "", "white"],
      ["4x4", "microgo", "A1", "black"],
      ["3x3", "beginner", "", "white"],
    ];
    for (const [board, rules, opening, person] of games) {
      await visitor.follow(`board=${board}&rules=${rules}&moves=${opening}&play=${person}`);
      for (let turn = 0; ; ++turn) {
        const moves = (await visitor.moves()).join(",");
        const game = bench.replay(board, "--rules", rules, "--moves", moves);
        if (game.finished) {
          assert.equal(game.winner, person === "black" ? "white" : "black");
          break;
        }
        assert.equal(game.to_move, person);
        assert.equal(await visitor.count("#board .mark:not(.banned)"), 0);
        assert.doesNotMatch(await visitor.text("#message"), /guess/);
        await visitor.type("#typed", game.legal_moves[(7 * turn) % game.legal_moves.length]);
      }
      assert.match(
        await visitor.text("#standing"),
        person === "black" ? /White wins/ : /Black wins/,
      );
    }
  }));

test("a blindfold hides the stones, from a screen reader too", () =>
  bench.visit(`${blank}#board=3x3`, async (visitor) => {
    const heard = async () => new Set(Object.values(await visitor.labels()));
    await visitor.click("#play");
    await visitor.click("#hint");
    assert.match(await visitor.text("#message"), /B2 .*wins/);
    await visitor.choose("#sight", "one-colour");
    await visitor.play("B2");
    assert.deepEqual(await heard(), new Set(["stone", "empty"]));
    assert.equal(await visitor.count(".stone.white"), 2);
    await visitor.choose("#sight", "hidden");
    assert.deepEqual(await heard(), new Set(["hidden"]));
    assert.equal(await visitor.count(".stone, #moves .black"), 0);
    await visitor.choose("#sight", "no-board");
    await visitor.type("#typed", "b2");
    assert.equal(await visitor.text("#message"), "B2 is illegal: the point is occupied.");
    assert.equal(await visitor.count(".point"), 0);
    await visitor.click("#peek");
    assert.equal(await visitor.count(".stone"), 2);
    await visitor.click("#undo");
    assert.deepEqual(await visitor.moves(), []);
    assert.equal(await visitor.count(".point"), 0);
  }));

test("what is out of reach is not worked out, and the solver says when it guesses", () =>
  bench.visit(bench.write("9x9", "--time-limit", "0"), async (visitor) => {
    await visitor.page.click("#stop");
    const { winner, moves } = await visitor.resultsSoFar();
    assert.deepEqual(
      [winner, ...Object.values(moves).map((each) => each.winner)],
      Array(82).fill(null),
    );
    assert.ok(await visitor.page.isVisible("#more"));
    await visitor.click("#play");
    await visitor.page.click('[data-key="A1"]');
    await visitor.page.click("#stop:text('Move now')");
    assert.match(await visitor.text("#message"), /^White plays \w+, which is only a guess/);
  }));

test("a user's text stays text, and a bad link is explained", () => {
  const markup = "<img src=x onerror=alert(1)><!--<script>@DATA@&amp;";
  const file = path.join(bench.folder, `${markup}.sgf`);
  fs.writeFileSync(file, `(;SZ[3]RU[</script>${markup}];B[bb])`);
  return bench.visit(bench.write("--sgf", file), async (visitor) => {
    const caption = await visitor.text("#caption");
    assert.ok(caption.includes(`${markup}.sgf`) && caption.includes("</script><img"), caption);
    assert.ok(!caption.includes(bench.folder), caption);
    const links = {
      [`board=${encodeURIComponent(markup)}`]: /<img src=x/,
      "board=3x3&moves=B2,B2": /move 2, White B2, is illegal/,
      "board=3x3&rules=microgo --players 3": /two players/,
      "board=3x3&at=1": /at must be/,
      "board=3x3&play=red": /play must be/,
      "board=3x3%0Aask=solve": /3x3 ask=solve/,
      "v=2&board=3x3": /newer/,
      [`board=3x3&moves=${"A1,".repeat(2001)}`]: /2000 moves/,
    };
    for (const [fragment, cause] of Object.entries(links)) {
      await visitor.follow(fragment);
      assert.match(await visitor.text("#message"), cause);
      assert.equal(await visitor.count("img"), 0);
      assert.deepEqual(await visitor.moves(), ["B2"]);
    }
  });
});
