// The site in results/, and what its explorer knows beforehand.
// Usage: node published_test.mjs PATH/TO/microgo PATH/TO/BROWSER
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";

import { Bench, PHONE } from "./browser.mjs";

// As on a phone: no module may grow past 256 MiB, in pages of 64 KiB, nor the scripts' heap.
const SMALL = "--js-flags=--wasm-max-mem-pages=4096 --max-old-space-size=256";
const bench = await Bench.start(...process.argv.slice(2, 4), [SMALL]);
after(() => bench.close());

const site = new URL("../../results/", import.meta.url).href;
const NARROW = { ...PHONE, viewport: { width: 390, height: 780 } };
const onSite = (page, use) => bench.browse(site + page, use, NARROW, (url) => url.startsWith(site));
const onPhone = bench.share(bench.write("2x2"), NARROW);
const INNER = ["B", "C", "D"].flatMap((column) => [2, 3, 4].map((row) => column + row));

test("the site's 5x5 link shows all 25 marks on a phone with no search, and leads back", () =>
  onSite("index.html", async (visitor) => {
    const { page } = visitor;
    await page.click('td a[href$="board=5x5&rules=microgo"]');
    await visitor.loaded();
    const { winner, moves } = await visitor.resultsSoFar();
    const wonBy = (colour) => Object.keys(moves).filter((move) => moves[move].winner === colour);
    assert.deepEqual([winner, wonBy("black").sort(), wonBy("white").length], ["black", INNER, 16]);
    assert.equal(await visitor.count("#board .mark.published"), 25);
    assert.match(await visitor.text("#published"), /published result/);
    assert.equal(await visitor.overhang(), 0);
    assert.equal(await visitor.searches(), 0);

    await visitor.click("#play");
    await visitor.choose("#player", "white");
    assert.match(await visitor.text("#message"), /^Black plays [B-D][2-4]\.$/);
    assert.equal(await visitor.searches(), 0);

    await page.click("#site a:text('Results')");
    await page.waitForSelector("h1:text('Results')");
  }));

test("a page for another game has them too, and does not take them for a set-up's", () =>
  onPhone("board=5x5&rules=alter-igo&play=white", async (visitor) => {
    assert.match(await visitor.text("#message"), /^Black plays [A-E]\d\.$/);
    assert.equal(await visitor.searches(), 0);
    assert.equal(await visitor.count("#site a"), 0);
    for (const [fields, published] of [
      ["", 9],
      ["&to-move=white", 0],
      ["&position=X../.../...", 0],
    ]) {
      await visitor.follow(`board=3x3${fields}`);
      assert.equal(await visitor.count("#board .mark.published"), published, fields);
      assert.equal(await visitor.page.isVisible("#published"), published > 0, fields);
    }
  }));

test("what the page works out in that memory outlasts a reload, unless another solver stored it", () =>
  onPhone("board=4x3&moves=B2,C2,A1", async (visitor) => {
    const results = await visitor.results();
    assert.equal(results.winner, bench.ask("solve", "4x3", "--moves", "B2,C2,A1").winner);
    assert.ok((await visitor.searches()) > 0);
    await visitor.reload();
    assert.deepEqual(await visitor.resultsSoFar(), results);
    assert.equal(await visitor.searches(), 0);
    for (const spoil of [
      (text) => text.replace('"solver":"', '"solver":"0').replaceAll('"white"', '"black"'),
      (text) => text.slice(0, 100),
    ]) {
      const text = await visitor.page.evaluate(() => localStorage["microgo-verdicts"]);
      const bad = spoil(text);
      await visitor.page.evaluate((bad) => (localStorage["microgo-verdicts"] = bad), bad);
      await visitor.reload();
      assert.deepEqual(await visitor.results(), results);
      assert.ok((await visitor.searches()) > 0);
      // Or the page would write over the next spoilt text as it closes.
      await visitor.page.waitForFunction((bad) => localStorage["microgo-verdicts"] !== bad, bad);
    }
  }));

test("the claims open with the nine that are refuted, each with a figure", () =>
  onSite("claims.html", async ({ page }) => {
    const claims = await page.$$eval("h4", (headings) =>
      headings.map((heading) => {
        const parts = [];
        for (let part = heading; (part = part.nextElementSibling) && !/^H/.test(part.tagName);)
          parts.push(part);
        const verdict = parts.map((part) => part.querySelector("strong")).find(Boolean);
        return [
          verdict.textContent,
          parts.some((part) => part.querySelector("img")?.naturalWidth > 0),
        ];
      }),
    );
    assert.deepEqual(claims.slice(0, 9), Array(9).fill(["refuted", true]));
    assert.ok(claims.slice(9).every(([verdict]) => verdict !== "refuted"));
  }));

test("no page of the site scrolls sideways at 390 pixels", () =>
  onSite("index.html", async (visitor) => {
    const pages = fs
      .readdirSync(new URL(site), { recursive: true })
      .filter((name) => name.endsWith(".html") && name !== "explorer.html");
    // The pages of the rule sets are all alike, but for their names and the size of their tables.
    const size = (name) => fs.statSync(new URL(name, site)).size;
    const rules = pages.filter((name) => name.startsWith("rules"));
    const most = (measure) => rules.slice().sort((a, b) => measure(b) - measure(a))[0];
    for (const name of ["index.html", "claims.html", most(size), most((name) => name.length)]) {
      await visitor.page.goto(site + name);
      assert.equal(await visitor.overhang(), 0, name);
    }
  }));
