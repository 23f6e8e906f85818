// Drives the replay page, and holds what it draws to the JSON trace.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ONLY_CHROMIUM } from "./browser.js";
import { SCREENS, assertFits, monodomino, visit, write } from "./setup.js";

async function open({ moves = 300, name = "game.txt", flags = [], fragment = "", ...context } = {}) {
  write(name, monodomino("gen", "--moves", `${moves}`, "--seed", "7"));
  monodomino("trace", name, "-o", "page.html", ...flags);
  const lines = monodomino("trace", name, "--format", "json", ...flags).split("\n").filter(Boolean);
  const trace = new Map(lines.map((line) => JSON.parse(line)).map((frame) => [frame.move, frame]));
  return { page: await visit("page.html", fragment, context), trace };
}

const position = (page) => Promise.all(["#move", "#phases [aria-current]"].map((it) => page.textContent(it)));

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
    assert.equal(trace.size, 80);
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
    for (const [button, move] of [["next", moves[1]], ["previous", moves[0]]]) {
      await page.click(`#${button}-${type}`);
      assert.deepEqual(await position(page), [`${move}`, type]);
    }
    assert.equal(await page.getAttribute(`#previous-${type}`, "aria-disabled"), "true");
  }
});

test("it pauses when asked, and plays to the end and stops", async () => {
  // The game is so long that it cannot end before it is paused.
  const { page, trace } = await open({ moves: 3000 });
  await page.keyboard.press("Space");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
  await page.click("#play");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
  await page.keyboard.press("End");
  await page.keyboard.press("PageUp");
  await page.keyboard.type("+++ ");
  assert.equal(await page.inputValue("#speed"), "16");
  await page.waitForSelector("#play:not(.playing)");
  await assertShows(page, trace.get(3000));
});

test("blocks slide, unless motion is reduced", ONLY_CHROMIUM, async () => {
  for (const [reducedMotion, moving] of [["no-preference", true], ["reduce", false]]) {
    const { page } = await open({ reducedMotion });
    const animations = await page.$eval("#next-phase", (button) => {
      button.click();
      return document.getAnimations().length;
    });
    assert.equal(animations > 0, moving);
  }
});

test("a range says which part it is, and keeps its move numbers and totals", async () => {
  const { page, trace } = await open({ flags: ["--from", "200", "--to", "210"], fragment: "#move=999" });
  await assertShows(page, trace.get(210));
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowDown");
  await assertShows(page, trace.get(200));
  assert.equal(await page.textContent("#part"), "Part of a game: moves 200 to 210 of 300");
  assert.equal(await page.textContent("#last-move"), "300");
  assert.equal(await (await open({ flags: ["--to", "300"] })).page.$("#part"), null);
});

test("a file name stays text, and an empty game opens", async () => {
  const name = `<img src=x onerror=alert(1)><!--{script}&amp;"'.txt`;
  const { page } = await open({ name, moves: 0 });
  assert.equal(await page.textContent("h1"), name);
  await page.keyboard.type(" co");
  assert.equal(await page.textContent("#move"), "0");
});

test("a reload keeps the phase, even straight after a burst of steps", async () => {
  const { page } = await open();
  await page.keyboard.type("ccc");
  await page.keyboard.press("ArrowLeft");
  const before = await position(page);
  assert.equal(before[1], "land");
  await page.reload();
  assert.deepEqual(await position(page), before);
  assert.deepEqual(await position(await visit("page.html", new URL(page.url()).hash)), before);
});

test("a reload keeps the speed", async () => {
  const { page } = await open();
  await page.keyboard.type("++");
  await page.reload();
  assert.equal(await page.inputValue("#speed"), "4");
});

test("the list of keys fits a low screen, where the keys then do not step the game", async () => {
  const { page } = await open({ viewport: { width: 1366, height: 625 }, fragment: "#move=5" });
  await page.click("#show-keys");
  const { y, height } = await page.locator("#keys").boundingBox();
  assert.ok(y >= 0 && y + height <= 625);
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.textContent("#move"), "5");
});

test("a long range's heading fits a phone", async () => {
  const { page } = await open({ moves: 100_000, flags: ["--from", "99000", "--to", "99010"], viewport: { width: 360, height: 640 } });
  await assertFits(page, "replay-excerpt");
});

test("the field for a move steps from the current one, and Escape cancels it", async () => {
  const { page } = await open({ fragment: "#move=50" });
  const steps = [
    [["g", "ArrowUp"], 51],
    [["ArrowDown", "ArrowDown"], 49],
    [["Enter", "g", "7", "7", "Escape"], 49],
    [["ArrowDown"], 50],
    [["g", "Backspace", "Enter"], 50],
    [["g", "9", "9", "9", "Enter"], 300],
  ];
  for (const [keys, move] of steps) {
    for (const key of keys) await page.keyboard.press(key);
    assert.deepEqual([await page.textContent("#move"), await page.inputValue("#go-to")], [`${move}`, `${move}`]);
  }
});

test("a slow click on a move during fast play goes there", async () => {
  const { page, trace } = await open({ moves: 3000 });
  await page.keyboard.type("+++ ");
  await page.hover("#list");
  const under = () => page.$eval("#list", (list) => {
    const { x, y, width, height } = list.getBoundingClientRect();
    return Number(document.elementFromPoint(x + width / 2, y + height / 2).closest(".row").dataset.move);
  });
  const aimed = await under();
  await page.waitForFunction((move) => document.getElementById("move").textContent > move + 12, aimed);
  await page.mouse.down();
  await page.waitForTimeout(200);
  await page.mouse.up();
  await assertShows(page, trace.get(aimed));
});

test("Space presses the button that has the focus, and a phase's label goes to it", async () => {
  const { page } = await open();
  await page.focus("#next-move");
  await page.keyboard.press("Space");
  assert.deepEqual([await page.textContent("#move"), await page.getAttribute("#play", "aria-label")], ["1", "Play"]);

  await page.keyboard.press("c");
  const [move] = await position(page);
  await page.click("#phases li:first-child button");
  assert.deepEqual(await position(page), [move, "land"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.deepEqual(await position(page), [move, "clear"]);
});

for (const [name, width, height, colorScheme, lang] of SCREENS) {
  test(`it fits: ${name}`, async () => {
    const flags = ["--lang", lang, "--rules", "19235", ...(lang === "ko" ? ["--from", "2"] : [])];
    const { page } = await open({ viewport: { width, height }, colorScheme, flags, reducedMotion: "reduce" });
    await page.keyboard.type(colorScheme === "light" ? "ccc" : "ooo");
    assert.equal(/[가-힣]/.test(await page.textContent("#caption")), lang === "ko");
    await assertFits(page, `replay-${name}`);
  });
}
