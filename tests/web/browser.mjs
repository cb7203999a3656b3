// Writing pages with the program, and working them in a headless browser as a person would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

const { chromium, firefox } = createRequire(new URL("../../web/", import.meta.url))(
  "playwright-core",
);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export class Bench {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "microgo-explorer-"));
  #pages = 0;

  constructor(program, browser) {
    this.program = program;
    this.browser = browser;
  }

  // `flags` are for Chromium. Firefox is the system's own, which Playwright drives by WebDriver BiDi.
  static async start(program, executablePath, flags = []) {
    const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", ...flags];
    const browser = /firefox/i.test(path.basename(executablePath))
      ? await firefox.launch({ executablePath, channel: "moz-firefox" })
      : await chromium.launch({ executablePath, args });
    return new Bench(program, browser);
  }

  async close() {
    await this.browser.close();
    fs.rmSync(this.folder, { recursive: true });
  }

  ask(...words) {
    return JSON.parse(execFileSync(this.program, [...words, "--threads", "1", "--json"]));
  }

  replay(...words) {
    return JSON.parse(execFileSync(this.program, ["replay", ...words, "--json"]));
  }

  write(...words) {
    const file = path.join(this.folder, `${++this.#pages}.html`);
    this.ask("explore", ...words, "--output", file);
    return pathToFileURL(file).href;
  }

  // A page that brings no answers that matter, so that whatever it shows is the module's work.
  writeBlank() {
    const url = this.write("1x1");
    const page = fs.readFileSync(new URL(url), "utf8");
    const emptied = page.replace(/"published":\[.*?\],"site":/, '"published":[],"site":');
    assert.ok(emptied.length < page.length);
    fs.writeFileSync(new URL(url), emptied);
    return url;
  }

  // Fails if the explorer reports an error, or asks for anything but itself.
  visit(url, use, options = {}) {
    const started = async (visitor) => {
      await visitor.loaded();
      await use(visitor);
    };
    return this.browse(url, started, options, (request) => url.startsWith(request));
  }

  // Loading takes longer than most tests, so those that need no fresh page take turns in one.
  share(url, options = {}) {
    let opening;
    return async (fragment, use) => {
      const first = !opening;
      const { page, faults } = await (opening ??= this.#open(options, (request) =>
        url.startsWith(request),
      ));
      const visitor = new Visitor(page);
      if (first) {
        await page.goto(url);
        await visitor.loaded();
      }
      if (fragment) await visitor.follow(fragment);
      await use(visitor);
      assert.deepEqual(faults.splice(0), []);
    };
  }

  async browse(url, use, options, mayAskFor) {
    const { page, faults } = await this.#open(options, mayAskFor);
    try {
      await page.goto(url);
      await use(new Visitor(page));
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  }

  async #open(options, mayAskFor) {
    const page = await this.browser.newPage(options);
    page.setDefaultTimeout(60000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !mayAskFor(request.url()))
        faults.push(request.url());
    });
    // Every search is a request to a worker, so this counts them.
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      window.searches = 0;
      Worker.prototype.postMessage = function (request) {
        if (/^ask=(solve|move|margin)/.test(request)) ++window.searches;
        post.call(this, request);
      };
    });
    return { page, faults };
  }
}

// Each action and each reading waits until the page has stopped thinking.
class Visitor {
  constructor(page) {
    this.page = page;
  }

  loaded() {
    return this.page.waitForFunction(() =>
      document.querySelector("#standing")?.textContent.endsWith("."),
    );
  }

  async reload() {
    await this.idle();
    await this.page.reload();
    await this.loaded();
  }

  // Since the page was loaded.
  searches() {
    return this.#do(() => this.page.evaluate(() => window.searches));
  }

  // Where each control that can be seen stands on the page.
  async controls(selector) {
    await this.idle();
    return this.page.$$eval(selector, (all) =>
      all
        .filter((each) => each.checkVisibility())
        .map((each) => {
          const { x, y, width } = each.getBoundingClientRect();
          return [each.id, ...[x + scrollX, y + scrollY, width].map(Math.round)].join(" ");
        }),
    );
  }

  // How far the page can be scrolled sideways.
  overhang() {
    return this.page.$eval("html", (root) => root.scrollWidth - root.clientWidth);
  }

  idle() {
    return this.page.waitForFunction(() => document.querySelector("main").ariaBusy === "false");
  }

  async #do(action) {
    await this.idle();
    const result = await action();
    await this.idle();
    return result;
  }

  follow(fragment) {
    const change = (hash) =>
      new Promise((onhashchange) => {
        addEventListener("hashchange", () => onhashchange(), { once: true });
        location.hash = hash;
      });
    return this.#do(() => this.page.evaluate(change, fragment));
  }

  // The browser's own buttons: -1 is Back, and 1 is Forward.
  travel(steps) {
    const go = (delta) =>
      new Promise((arrived) => {
        addEventListener("popstate", () => arrived(), { once: true });
        history.go(delta);
      });
    return this.#do(() => this.page.evaluate(go, steps));
  }

  click(selector) {
    return this.#do(() => this.page.click(selector));
  }

  async play(...points) {
    for (const point of points) await this.click(`#board [data-key="${point}"]`);
  }

  press(key) {
    return this.#do(() => this.page.keyboard.press(key));
  }

  async type(selector, text) {
    await this.#do(() => this.page.fill(selector, text));
    await this.press("Enter");
  }

  choose(selector, value) {
    return this.#do(() => this.page.selectOption(selector, value));
  }

  text(selector) {
    return this.#do(() => this.page.textContent(selector));
  }

  count(selector) {
    return this.#do(() => this.page.locator(selector).count());
  }

  // What a screen reader hears of each point, and of the pass.
  async labels() {
    await this.idle();
    const labels = await this.page.$$eval(".point, #pass:not([hidden])", (all) =>
      all.map((each) => each.ariaLabel),
    );
    return Object.fromEntries(labels.map((label) => label.split(/: (.*)/, 2)));
  }

  // The marks as drawn, in the form of `solve --all-moves`.
  async results() {
    await this.idle();
    // On a slow machine the page's own patience may run out.
    if (await this.page.isVisible("#more")) await this.click("#more");
    return this.resultsSoFar();
  }

  async resultsSoFar() {
    const standing = await this.text("#standing");
    const [mover, other] = standing.startsWith("White") ? ["white", "black"] : ["black", "white"];
    const marks = await this.page.$$eval("#board .mark:not(.banned), #pass .mark", (all) =>
      all.map((mark) => [mark.closest("[data-key]")?.dataset.key ?? "pass", mark.classList[1]]),
    );
    const winners = { won: mover, lost: other, drawn: "draw", unknown: null };
    return {
      winner: /Black(?= wins)|White(?= wins)|draw/.exec(standing)?.[0].toLowerCase() ?? null,
      moves: Object.fromEntries(marks.map(([move, mark]) => [move, { winner: winners[mark] }])),
    };
  }

  link() {
    return this.#do(() => this.page.evaluate(() => location.href));
  }

  async fragment() {
    return (await this.link()).split("#v=1&")[1];
  }

  mode() {
    return this.#do(() => this.page.getAttribute("body", "data-mode"));
  }

  otherGames() {
    return this.#do(() => this.page.locator("#other-games button:visible").allTextContents());
  }

  async moves() {
    return new URLSearchParams((await this.link()).split("#")[1]).get("moves")?.split(",") ?? [];
  }
}
