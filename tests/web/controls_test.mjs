// The rules, links, clicks and marks of Explore and Set up.
// Usage: node controls_test.mjs PATH/TO/microgo PATH/TO/chromium
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { Bench, PHONE } from "./browser.mjs";

const bench = await Bench.start(...process.argv.slice(2));
after(() => bench.close());

const onPhone = bench.share(bench.write("1x1"), PHONE);

async function assertStatesRules(visitor, rules) {
  const { explanation } = JSON.parse(execFileSync(bench.program, ["rules", rules, "--json"]));
  assert.equal(await visitor.text("#rules-name"), rules);
  assert.deepEqual(
    await visitor.page.locator("#rules li:visible").allTextContents(),
    explanation.slice(1),
  );
}

test("Explore states the rules, and Set up those that its axes give", () =>
  onPhone("board=2x2", async (visitor) => {
    await assertStatesRules(visitor, "microgo");
    await visitor.click("#set-up");
    const summary = await visitor.text("#summary");
    await visitor.click("summary");
    await visitor.choose("#repetition", "simple");
    await assertStatesRules(visitor, "microgo --repetition simple");
    assert.deepEqual(
      [await visitor.text("#preset :checked"), await visitor.text("#summary")],
      ["your own", ""],
    );
    await visitor.choose("#preset", "microgo");
    assert.equal(await visitor.text("#summary"), summary);
    await visitor.choose("#goal", "no-capture");
    assert.equal(await visitor.text("#preset :checked"), "nogo");
  }));

test("Set up shows komi, and keeps one that was chosen", () =>
  onPhone("board=2x2", async (visitor) => {
    const komiUnder = async (preset) => {
      await visitor.choose("#preset", preset);
      return visitor.page.inputValue("#komi");
    };
    await visitor.click("#set-up");
    assert.ok(await visitor.page.isVisible("#komi"));
    assert.deepEqual([await komiUnder("beginner"), await komiUnder("area")], ["6.5", "0"]);
    await visitor.type("#komi", "2.5");
    for (const preset of ["microgo", "tromp-taylor"]) assert.equal(await komiUnder(preset), "2.5");
    await visitor.click("#done");
    await visitor.click("#set-up");
    assert.equal(await komiUnder("area"), "2.5");
    await assertStatesRules(visitor, "area --komi 2.5");
  }));

test("a link may name komi or any axis, and nothing in it is ignored in silence", () =>
  onPhone("", async (visitor) => {
    await visitor.follow("board=2x2&rules=area&komi=2.5");
    assert.equal(await visitor.text("#standing"), "Black to move. White wins, W+1.5.");
    await visitor.follow("board=2x2&liberties=2");
    assert.equal(await visitor.text("#game"), "2x2, atari-capture");
    for (const [fields, words] of [
      ["komi=2.5", /cannot be followed.*komi/],
      ["rules=area&komi=much", /cannot be followed.*much/],
      ["rules=area&kommi=2.5", /“kommi”/],
    ]) {
      await visitor.follow(`board=2x2&${fields}`);
      assert.match(await visitor.text("#message"), words);
    }
  }));

test("a click counts though the board is redrawn during it, or is not yet drawn", () =>
  onPhone("board=3x3&moves=B2,A2", async (visitor) => {
    const { page } = visitor;
    await visitor.idle();
    await page.hover('#board [data-key="C2"]');
    await page.mouse.down();
    await visitor.press("ArrowLeft");
    await page.mouse.up();
    assert.deepEqual(await visitor.moves(), ["B2", "C2"]);
    await page.evaluate(() => {
      for (const point of ["A2", "B1", "B3"]) {
        const click = new MouseEvent("click", { bubbles: true });
        document.querySelector(`#board [data-key="${point}"]`).dispatchEvent(click);
      }
    });
    assert.deepEqual(await visitor.moves(), ["B2", "C2", "A2", "B1", "B3"]);
  }));

test("on every lattice a margin touches no other point's mark and no coordinate", () =>
  onPhone("", async (visitor) => {
    for (const board of ["triangle:3", "rhombus:2x2", "hexagon:2", "3x2"]) {
      await visitor.follow(`board=${board}&rules=area&komi=120.5`);
      assert.equal(await visitor.count(".note"), await visitor.count(".point"));
      const faults = await visitor.page.$$eval(".note", (notes) =>
        notes.flatMap((note) => {
          const a = note.getBoundingClientRect();
          const meets = (b) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
          const plate = note.parentNode.querySelector(".plate").getBoundingClientRect();
          const crossed = a.left < plate.left || a.right > plate.right;
          const others = [...document.querySelectorAll("#board :is(.plate, text)")].filter(
            (each) => each.parentNode !== note.parentNode && meets(each.getBoundingClientRect()),
          );
          return crossed || others.length > 0 ? [note.parentNode.ariaLabel] : [];
        }),
      );
      assert.deepEqual(faults, [], board);
    }
  }));

test("on a phone the buttons of Explore and of Set up stay where they are", () =>
  onPhone("board=3x2&rules=area&komi=0.5", async (visitor) => {
    const assertStill = async (selector, steps) => {
      const places = await visitor.controls(selector);
      for (const step of steps) {
        await step();
        assert.deepEqual(await visitor.controls(selector), places, String(step));
        assert.equal(await visitor.overhang(), 0);
      }
    };
    await assertStill(".steps button, .actions > *, #share", [
      () => visitor.play("A1"),
      () => visitor.play("A1"),
      () => visitor.click("#pass"),
      () => visitor.click("#pass"),
    ]);
    await visitor.click("#set-up");
    await assertStill("nav button, #set-up-form :is(button, input)", [
      () => visitor.type("#height", "5"),
      () => visitor.type("#width", "30"),
      () => visitor.type("#width", "2"),
      () => visitor.choose("#preset", "beginner"),
    ]);
  }));
