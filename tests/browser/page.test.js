// Drives the replay page in Chromium, and holds what it draws to the JSON trace.
// MONODOMINO and CHROMIUM name the two programs. With SCREENSHOTS, pictures go to that folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const { MONODOMINO, CHROMIUM, SCREENSHOTS } = process.env;
const folder = mkdtempSync(join(tmpdir(), "monodomino-page-"));
const browser = await chromium.launch({ executablePath: CHROMIUM });
const complaints = [];

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});
afterEach(() => assert.deepEqual(complaints.splice(0), []));

const monodomino = (...args) => execFileSync(MONODOMINO, args, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });

async function open({ moves = 300, name = "game.txt", flags = [], fragment = "", ...context } = {}) {
  writeFileSync(join(folder, name), monodomino("gen", "--moves", `${moves}`, "--seed", "7"));
  monodomino("trace", name, "-o", "page.html", ...(flags.includes("--lang") ? [] : ["--lang", "en"]), ...flags);
  const lines = monodomino("trace", name, "--format", "json", ...flags).split("\n").filter(Boolean);
  const trace = new Map(lines.map((line) => JSON.parse(line)).map((frame) => [frame.move, frame]));

  const page = await browser.newPage({ viewport: { width: 1080, height: 760 }, offline: true, ...context });
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url().startsWith("file:") || complaints.push(request.url()));
  await page.goto(pathToFileURL(join(folder, "page.html")) + fragment);
  return { page, trace };
}

const places = (page, selector) =>
  page.$$eval(selector, (all) => all.map(({ dataset }) => `${dataset.x},${dataset.y}`).sort());

const eventsOf = (frame, type) => [...frame.green.events, ...frame.blue.events].filter((it) => it.type === type);

async function assertShows(page, frame) {
  const tiles = (rows, top, left) =>
    rows.flatMap((row, x) => [...row].flatMap((cell, y) => (cell === "#" ? [`${top + x},${left + y}`] : []))).sort();
  assert.deepEqual(await places(page, ".tile.green"), tiles(frame.green.rows, 4, 0));
  assert.deepEqual(await places(page, ".tile.blue"), tiles(frame.blue.rows, 0, 4));
  const shown = await Promise.all(["move", "block", "score", "tiles"].map((id) => page.textContent(`#${id}`)));
  assert.deepEqual(shown, [frame.move, frame.block.join(" "), frame.score, frame.tiles].map(String));
}

for (const rules of ["20061", "19235"]) {
  test(`every move of ${rules} is drawn as the trace has it`, async () => {
    const { page, trace } = await open({ moves: 80, flags: ["--rules", rules] });
    let joins = 0;
    for (const frame of trace.values()) {
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await places(page, ".tile.new"), eventsOf(frame, "land").flatMap((it) => it.cells.map(String)).sort());
      while (await page.$("#phases [aria-current] + li")) await page.keyboard.press("ArrowRight");
      await assertShows(page, frame);
      joins += (await places(page, ".tile.joins-right, .tile.joins-down")).length;
    }
    assert.equal(joins > 0, rules === "19235");
  });
}

test("keys, buttons, slider, list and address all seek", async () => {
  const { page, trace } = await open({ moves: 10_000, fragment: "#move=5000" });
  const steps = [
    [() => {}, 5000],
    [() => page.keyboard.press("ArrowDown"), 5001],
    [() => page.keyboard.press("PageUp"), 4991],
    [() => page.click("#previous-move"), 4990],
    [() => page.keyboard.press("End"), 10_000],
    [() => page.keyboard.press("ArrowRight"), 10_000],
    [() => page.keyboard.type("g777\n"), 777],
    [() => page.keyboard.press("ArrowUp"), 776],
    [() => page.fill("#slider", "42"), 42],
    [() => page.click(".row[aria-current] + .row"), 43],
  ];
  for (const [step, move] of steps) {
    await step();
    await assertShows(page, trace.get(move));
  }
  await page.waitForURL(/#move=43$/);
  await page.evaluate(() => (location.hash = "#move=9"));
  await page.waitForSelector("#move:text-is('9')");
  await page.keyboard.press("Home");
  assert.deepEqual(await places(page, ".tile"), []);
});

test("jumps find clears and overflows, which the list marks", async () => {
  const { page, trace } = await open();
  for (const [key, type, mark] of [["c", "clear", ".cleared"], ["o", "overflow", ".lost"]]) {
    const moves = [...trace.values()].filter((frame) => eventsOf(frame, type).length).map((frame) => frame.move);
    await page.keyboard.press("Home");
    for (const [press, move] of [[key, moves[0]], [key, moves[1]], [`Shift+${key}`, moves[0]]]) {
      await page.keyboard.press(press);
      assert.equal(await page.textContent("#move"), `${move}`);
      assert.ok(await page.$(mark));
      assert.ok(await page.$(`.row[aria-current] .badge.${type}`));
    }
  }
});

test("it plays to the end and stops, and pauses when asked", async () => {
  const { page, trace } = await open({ moves: 12 });
  await page.keyboard.press("Space");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
  await page.click("#play");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
  await page.keyboard.type("+++ ");
  assert.equal(await page.inputValue("#speed"), "16");
  await page.waitForSelector("#play:not(.playing)");
  await assertShows(page, trace.get(12));
});

test("blocks slide, unless motion is reduced", async () => {
  for (const [reducedMotion, moving] of [["no-preference", true], ["reduce", false]]) {
    const { page } = await open({ reducedMotion });
    const animations = await page.$eval("#next-phase", (button) => {
      button.click();
      return document.getAnimations().length;
    });
    assert.equal(animations > 0, moving);
  }
});

test("a range keeps its move numbers and totals", async () => {
  const { page, trace } = await open({ flags: ["--from", "200", "--to", "210"], fragment: "#move=999" });
  await assertShows(page, trace.get(210));
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowDown");
  await assertShows(page, trace.get(200));
});

test("a file name stays text, and an empty game opens", async () => {
  const name = `<img src=x onerror=alert(1)><!--{script}&amp;"'.txt`;
  const { page } = await open({ name, moves: 0 });
  assert.equal(await page.textContent("h1"), name);
  await page.keyboard.type(" co");
  assert.equal(await page.textContent("#move"), "0");
});

for (const [name, width, colorScheme, flags] of [
  ["desktop", 1080, "light", []],
  ["desktop-dark", 1080, "dark", ["--rules", "19235"]],
  ["phone", 360, "light", ["--rules", "19235", "--lang", "ko"]],
  ["phone-dark", 320, "dark", []],
]) {
  test(`it fits: ${name}`, async () => {
    const { page } = await open({ viewport: { width, height: 760 }, colorScheme, flags, reducedMotion: "reduce" });
    await page.keyboard.type(colorScheme === "light" ? "ccc" : "ooo");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    assert.equal(/[가-힣]/.test(await page.textContent("#caption")), flags.includes("ko"));
    if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), fullPage: true });
  });
}
