// Checks Python that never ends on the site. These wait on the clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ONLY_CHROMIUM } from "./browser.js";
import { RIGHT, WRONG, assertSameVerdict, finish, start, withSetUp } from "./check.js";
import { visitSite } from "./site.js";

test("an endless loop is shrunk, while the page goes on answering", async () => {
  const page = await visitSite("#view=check");
  const source = RIGHT.replace("lines.remove(15)", "while True:\n            try: front += 0\n            except: pass");
  await assertSameVerdict(page, source, "Time limit", { flags: ["--time-limit", "1"] });
  await page.click('[data-view="play"]');
  await page.click("#random button");
  assert.equal(await page.textContent("#move"), "20");
});

test("endless recursion is the error that Python makes of it", async () => {
  const page = await visitSite("#view=check");
  // The inspection's copies overflow the browser's stack, which Pyodide logs.
  page.removeAllListeners("console");
  await assertSameVerdict(page, "import sys\nsys.setrecursionlimit(200_000)\ndef f(): f()\nf()", "Runtime error");
  assert.match(await page.innerText("#report"), /exit status 1[^]*RecursionError/);
});

test("a check outlives a hang that no interrupt can reach", ONLY_CHROMIUM, async () => {
  const page = await visitSite("#view=check");
  let workers = 0;
  page.on("worker", () => workers++);
  await start(page, "print(0)");
  await finish(page);
  // Only the first run hangs, since only the worker that it ends has this date.
  await page.workers()[0].evaluate(() => void (Date.now = () => 0));
  const source = withSetUp("import itertools, time; time.time() < 1 and all(itertools.repeat(1))");
  await start(page, source);
  await page.waitForSelector("#report .headline");
  assert.equal(await page.textContent("#report .headline"), "Wrong answer for problem 20061, on a game of 3 moves:");
  assert.equal(workers, 2);
});

test("a short game that is only slow is given its time, and the check starts again", async () => {
  const page = await visitSite("#view=check");
  const pause = "\nimport time\nend = time.time() + 0.6 * (_ == 3)\nwhile time.time() < end: pass\n";
  await start(page, WRONG + pause);
  await page.waitForSelector("#report:has-text('not certain yet')");
  await page.waitForSelector("#report .headline:has-text('Wrong answer')");
});

test("a right solution is not called wrong for being slow or deep in a browser", async () => {
  const page = await visitSite("#view=check");
  // Pyodide logs the overflow of the browser's stack.
  page.removeAllListeners("console");
  const busyFor = (seconds) => `\nimport time\nend = time.time() + ${seconds}\nwhile time.time() < end: pass\n`;
  const deep = "import functools; sys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n - 1)\nf(20_000)";
  const sources = [
    [/several times slower/, RIGHT + busyFor(6)],
    [/several times slower/, RIGHT + busyFor("(6 if _ > 5000 else 0)")],
    [/deep stack/, RIGHT.replace("# SETUP", deep)],
  ];
  for (const [reason, source] of sources) {
    await start(page, source);
    assert.match(await finish(page), new RegExp(`^Not judged[^]*${reason.source}`));
  }
});
