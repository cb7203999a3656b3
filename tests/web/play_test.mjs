// A game against the page: its review, and its blindfold.
// Usage: node play_test.mjs PATH/TO/microgo PATH/TO/BROWSER
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Bench, PHONE } from "./browser.mjs";

const bench = await Bench.start(...process.argv.slice(2));
after(() => bench.close());

const onPhone = bench.share(bench.writeBlank(), PHONE);
const BUTTONS = ".actions > *, .panel select, #again, #share, nav button";

// Plays the first legal move each turn.
async function playToTheEnd(visitor, board) {
  for (;;) {
    const game = bench.replay(board, "--moves", (await visitor.moves()).join(","));
    if (game.finished) return game;
    await visitor.play(game.legal_moves[0]);
  }
}

test("losing 3x3 with A1 shows the mistake, the better moves and why, by a link too", async () => {
  const assertReviewed = async (visitor) => {
    assert.equal(await visitor.text("#moves .mistake"), "1A1?");
    const [, better] = /^Move 1, A1, was a mistake: (.*) would win\.$/.exec(
      await visitor.text("#upshot"),
    );
    for (const move of better.split(/, | or /))
      assert.equal(bench.ask("solve", "3x3", "--moves", move).winner, "black");
    assert.match(await visitor.text("#figures"), /White answers \w+ and wins.*White wins\.$/);
    assert.equal(await visitor.count("#figures svg"), 2);
  };
  let game;
  await onPhone("board=3x3&play=black", async (visitor) => {
    await visitor.play("A1");
    assert.equal(await visitor.count("#moves .mistake, #review:visible"), 0);
    assert.equal((await playToTheEnd(visitor, "3x3")).winner, "white");
    await assertReviewed(visitor);
    game = await visitor.link();
    await visitor.reload();
    await assertReviewed(visitor);
    await visitor.click("#retry");
    assert.deepEqual([await visitor.mode(), await visitor.moves()], ["play", []]);
    assert.equal(await visitor.page.isVisible("#review"), false);
  });
  await bench.visit(game, async (visitor) => {
    await assertReviewed(visitor);
    await visitor.click("#step");
    assert.match(await visitor.fragment(), /moves=A1,.*&at=1$/);
    const line = await visitor.moves();
    for (let count = 1; count <= line.length; ++count)
      assert.equal(
        bench.ask("solve", "3x3", "--moves", line.slice(0, count).join()).winner,
        "white",
      );
    assert.ok(bench.replay("3x3", "--moves", line.join()).finished);
  });
});

test("a link to a game marks the moves that the program's review does", () =>
  onPhone("", async (visitor) => {
    for (const [board, rules, moves] of [
      ["4x3", "microgo", "A1,D3,B2,C2,A3,B3,C1,D1"],
      ["3x2", "area", "A1,A2,pass,B2,C1,pass,pass"],
    ]) {
      await visitor.follow(`board=${board}&rules=${rules}&moves=${moves}&at=2`);
      const review = bench.ask("review", board, "--rules", rules, "--moves", moves);
      const mistakes = review.moves
        .filter((each) => each.mistake)
        .map((each) => `${each.number}${each.move}?`);
      assert.ok(mistakes.length > 0);
      await visitor.results();
      assert.deepEqual(await visitor.page.locator("#moves .mistake").allTextContents(), mistakes);
    }
  }));

test("a game with no mistake says whether it was lost from the start", () =>
  onPhone("board=3x2&play=black", async (visitor) => {
    await playToTheEnd(visitor, "3x2");
    assert.match(await visitor.text("#upshot"), /^The game was lost from the start/);
    assert.equal(await visitor.count("#moves .mistake, #review:visible"), 0);
    await visitor.follow("board=3x1&play=black");
    await visitor.play("B1");
    assert.equal(await visitor.text("#upshot"), "You made no mistake.");
  }));

test("under chinese a finished game is counted with its dead stones off", () =>
  onPhone("", async (visitor) => {
    // White's stone is dead, so Black has all nine points. As it stands he would lose.
    const game = "board=3x3&moves=B2,A1,pass,pass&play=black";
    await visitor.follow(`${game}&rules=chinese`);
    assert.match(await visitor.text("#standing"), /Black wins, B\+1\.5, with dead stones off/);
    assert.equal(await visitor.text("#upshot"), "You made no mistake.");
    await visitor.follow(`${game}&rules=area&komi=7.5`);
    assert.match(await visitor.text("#upshot"), /^Move 3, pass, was a mistake/);
  }));

test("a blindfold keeps the stones out of the address, which still leads to the game", () =>
  onPhone("position=..../.X../...O&moves=C2,A1&play=black&sight=hidden", async (visitor) => {
    await visitor.play("C3");
    const fragment = await visitor.fragment();
    assert.match(fragment, /^board=4x3&play=black&sight=hidden&sealed=[a-p]+$/);
    await visitor.reload();
    await visitor.choose("#sight", "all");
    assert.match(await visitor.fragment(), /position=\.{4}\/\.X\.\.\/\.{3}O&moves=C2,A1,C3,\w+&/);
    await visitor.follow(fragment.slice(0, -4));
    assert.match(await visitor.text("#message"), /cut short/);
  }));

test("a blindfold shows a set-up until the person's first move, whoever starts", () =>
  onPhone("", async (visitor) => {
    for (const [player, stones] of [
      ["black", 2],
      ["white", 3],
    ]) {
      await visitor.follow(`position=..../.XO./....&play=${player}&sight=no-board`);
      assert.equal(await visitor.count("#board .stone"), stones);
      assert.match(await visitor.text("#message"), /Learn the position/);
      const labels = await visitor.labels();
      await visitor.play(Object.keys(labels).find((point) => labels[point] === "empty"));
      assert.equal(await visitor.count("#board .stone"), 0);
    }
  }));

test("on a phone no button moves, and a second tap on Peek hides the board", () =>
  onPhone("board=3x3&rules=area&play=black&sight=no-board", async (visitor) => {
    const { page } = visitor;
    const places = await visitor.controls(BUTTONS);
    const { x, y } = await page.locator("#peek").boundingBox();
    const steps = [
      [() => page.mouse.click(x + 20, y + 20), 9],
      [() => page.mouse.click(x + 20, y + 20), 0],
      [async () => assert.equal(await visitor.count("#moves li"), 0), 0],
      [() => visitor.click("#hint"), 0],
      [() => visitor.type("#typed", "nowhere on the board"), 0],
      [() => visitor.type("#typed", "A1"), 0],
      [() => visitor.choose("#sight", "all"), 9],
      [() => visitor.follow("board=3x3&rules=area&moves=A1,B2,pass,pass&play=black"), 9],
    ];
    for (const [step, points] of steps) {
      await step();
      assert.equal(await visitor.count("#board .point"), points, String(step));
      assert.deepEqual(await visitor.controls(BUTTONS), places, String(step));
      assert.equal(await visitor.overhang(), 0);
    }
    assert.ok(await page.isVisible("#review"));
  }));
