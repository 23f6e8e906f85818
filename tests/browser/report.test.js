// Drives the pages of `check --html`, and holds them to the JSON report.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ONLY_CHROMIUM } from "./browser.js";
import { SCREENS, assertFits, monodomino, photograph, visit, write } from "./setup.js";

const MARKUP = `</code></pre></script><img src=x onerror=alert(1)><!--{body}&amp;`;
const fixture = readFileSync(new URL("../fixtures/wrong.py", import.meta.url), "utf8");
const right = fixture.replace("OVERFLOW_POINTS = 1", "OVERFLOW_POINTS = 0");
const wrong = right.replace("while 15 in lines:", `if 15 in lines:  # ${MARKUP}`);

write("study/가/a.py", wrong);
write("study/나/a.py", right);
write("study/다/<i>.py", `print(${JSON.stringify(MARKUP)})`);
write("study/라/a.py", `${MARKUP}\n`);
const check = (...args) => monodomino("check", "--json", ...args).split("\n").filter(Boolean).map(JSON.parse);
const [report] = check("study/가/a.py", "--html", "en.html");
// The last two are no solutions, and so are checked only when they are named.
const group = check("study", "study/다/<i>.py", "study/라/a.py", "--html", "ko.html", "--lang", "ko");

const tilesIn = (figure) => figure.locator("i").evaluateAll((all) => all.map((it) => (it.matches(".filled, .extra") ? "#" : ".")).join(""));
const gameOf = ({ counterexample: { moves } }) => [[moves.length], ...moves].map((it) => `${it.join(" ")}\n`).join("");

test("it has the verdict, both answers, the boards, the line, and the replay at the failing move", async () => {
  const page = await visit("en.html");
  const { counterexample, inside } = report;
  assert.match(await page.textContent(".headline"), /^Wrong answer/);
  const answers = [Object.values(counterexample.expected), counterexample.stdout.split("\n")];
  assert.deepEqual(await page.locator(".value dd").allTextContents(), answers.map(([a, b]) => `score ${a}, tiles ${b}`));

  const yours = page.locator("figure:has(.extra, .missing)").first();
  assert.equal(await tilesIn(yours), inside.boards[await yours.getAttribute("class")].rows.join(""));
  assert.equal(await page.textContent(".marked span"), `${inside.lines[0].line}`);
  assert.equal((await page.textContent(".marked code")).trim(), inside.fix[0].before.trim());
  assert.equal(await page.textContent("#move"), `${inside.boards.move}`);
});

test("the keyboard copies the game, unfolds the fix, scrolls, and drives the replay", async () => {
  const page = await visit("en.html", "", { permissions: ["clipboard-read", "clipboard-write"] });
  const failing = report.inside.boards.move;
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await page.waitForSelector(".game button:text-is('Copied')");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), gameOf(report));
  await page.waitForSelector(".game button:text-is('Copy the game')");

  assert.equal(await page.isVisible(".after"), false);
  // The step-through lies between the two.
  await page.focus("[data-action=next-change]");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.equal((await page.innerText(".after code")).trim(), report.inside.fix[0].after.split("\n").at(-1).trim());

  await page.keyboard.press("End");
  await page.waitForFunction(() => scrollY > 0);
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.textContent("#move"), `${failing}`);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.textContent("#move"), `${failing - 1}`);
});

test("the step-through visits each change to the board, by keyboard and by button", async () => {
  const page = await visit("en.html");
  const board = page.locator("step-through figure").first();
  const side = await board.getAttribute("class");
  const shown = async () => ({ line: Number(await page.textContent("[aria-current=step] span")), rows: await tilesIn(board) });
  const changes = report.inside.steps.filter((it) => it.board === side).map(({ line, rows }) => ({ line, rows: rows.join("") }));
  const { line } = await shown();
  assert.ok(report.inside.faults[0].code.some(([first, last]) => first <= line && line <= last));

  await page.focus("step-through");
  await page.keyboard.press("Home");
  assert.ok(changes.length > 1);
  for (const change of changes) {
    await page.keyboard.press("Shift+ArrowRight");
    assert.deepEqual(await shown(), change);
  }
  await page.click("[data-action=previous]");
  assert.equal((await shown()).rows, changes.at(-2).rows);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await shown(), changes.at(-1));
  assert.equal(await page.textContent("#move"), `${report.inside.boards.move}`);
});

test("a page that is written again opens at the new failure", async () => {
  const failsFrom = (length) => {
    write("b.py", right.replace("    t, x, y =", `    assert _ + 1 < ${length}\n    t, x, y =`));
    check("b.py", "--no-inspect", "--html", "again.html");
  };
  failsFrom(3);
  const page = await visit("again.html");
  await page.click("#previous-move");
  await page.reload();
  assert.equal(await page.textContent("#move"), "2");
  failsFrom(4);
  await page.reload();
  assert.equal(await page.textContent("#move"), "4");
});

test("a group starts with its table, whose links and buttons choose the replay", async () => {
  const page = await visit("ko.html");
  assert.deepEqual(await page.locator("tbody th").allTextContents(), ["가/a.py", "나/a.py", "<i>.py", "라/a.py"]);
  assert.deepEqual(await page.locator("tbody strong").allTextContents(), ["틀렸습니다", "맞았습니다", "틀렸습니다", "컴파일 에러"]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  const playing = () => page.$eval("#player", (it) => [it.closest("article").id, it.querySelector("#last-move").textContent]);
  const expected = (number) => [`solution=${number}`, `${group[number - 1].counterexample.moves.length}`];
  assert.deepEqual(await playing(), expected(1));

  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForSelector("[id='solution=3'] #player");
  assert.ok(Math.abs((await page.locator("[id='solution=3']").boundingBox()).y) < 2);
  await page.click("#first");
  await page.reload();
  assert.deepEqual([...(await playing()), await page.textContent("#move")], [...expected(3), "0"]);
  await page.click(".slot > button >> visible=true");
  assert.deepEqual(await playing(), expected(1));
});

test("a link opens one report's replay, and the keys never step another's", async () => {
  const page = await visit("ko.html", "#solution=3&move=1");
  const { y } = await page.locator("[id='solution=3'] #picture").boundingBox();
  assert.ok(y > 0 && y < 200, `${y}`);
  await page.focus("#player");
  await page.$eval("[id='solution=1']", (report) => report.scrollIntoView());
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.textContent("#move"), "1");
});

test("a replay that has left the screen stops, and leaves the address alone", async () => {
  const page = await visit("ko.html", "#solution=1&move=0");
  await page.selectOption("#speed", "0.5");
  await page.click("#play");
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForSelector("#play:not(.playing)");
  assert.equal(await page.textContent("#move"), "1");
});

test("a fix on a line that crashes keeps its own mark, with an arrow under it", async () => {
  write("crash.py", right.replace("while front < 5 and", "while front < 6 and"));
  check("crash.py", "--html", "crash.html");
  for (const width of [1080, 320]) {
    const page = await visit("crash.html", "", { viewport: { width, height: 640 } });
    const left = (part) => page.$$eval(part, (all) => all.map((it) => Math.round(it.getClientRects()[0].left)));
    const [place] = await left(".marked mark:not(.wide)");
    assert.ok((await page.$(".marked .wide")) && (await left(".pointer b")).some((it) => Math.abs(it - place) < 2));
    await photograph(page, `report-crash-${width}`);
  }
});

test("on a phone, a traceback keeps its lines and a row is easy to tap", async () => {
  const page = await visit("ko.html", "", { viewport: { width: 360, height: 640 } });
  const lines = (output) => [Math.round((output.clientHeight - 16) / parseFloat(getComputedStyle(output).lineHeight)), output.textContent.trimEnd().split("\n").length];
  const [drawn, written] = await page.$eval("[id='solution=4'] .output", lines);
  assert.equal(drawn, written);
  assert.ok((await page.locator("tbody a").first().boundingBox()).height >= 44);
});

test("tiles keep their colours on paper and under forced colours", async () => {
  const page = await visit("en.html");
  for (const tile of ["figure .filled", "#picture .tile"]) {
    const style = await page.$eval(tile, (it) => ["print-color-adjust", "forced-color-adjust"].map((name) => getComputedStyle(it).getPropertyValue(name)));
    assert.deepEqual(style, ["exact", "none"]);
  }
});

test("source, output, messages and names stay text", async () => {
  const page = await visit("ko.html");
  assert.equal(await page.$("main img, tbody i"), null);
  for (const place of ["[id='solution=1'] .marked", "[id='solution=3'] .output", "[id='solution=4'] .output"]) {
    assert.ok((await page.textContent(place)).includes(MARKUP), place);
  }
});

test("the report can be read with no script", ONLY_CHROMIUM, async () => {
  const page = await visit("en.html", "", { javaScriptEnabled: false });
  assert.deepEqual([await page.isVisible(".marked"), await page.isVisible("#player")], [true, false]);
  assert.equal(await page.isVisible(".slot > button"), false);
});

for (const [name, width, height, colorScheme, lang] of SCREENS) {
  test(`it fits: ${name}`, async () => {
    const page = await visit(`${lang}.html`, "", { viewport: { width, height }, colorScheme, reducedMotion: "reduce" });
    await page.keyboard.press("ArrowLeft");
    await assertFits(page, `report-${name}`);
  });
}
