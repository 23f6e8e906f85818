// The site's figures in docs/contributing/performance.md. The sources must be wrong solutions
// of 20061, in Python, C or C++.
//
//   MONODOMINO=… BROWSER=… node tests/browser/speed.js SOURCE…

import { spawn } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { launch } from "./browser.js";
import { SITE, serve } from "./serve.js";

const BOARDS = /Found \d+ faults? to fix|Your (green |blue )?board/;
const [server, browser] = [await serve(), await launch()];
const page = await browser.newPage({ locale: "en" });

/** Each of these gives the times to the game, to the learner's own boards, and to the end. */
function onTheCommandLine(path) {
  const [start, times] = [performance.now(), {}];
  const program = spawn(resolve(process.env.MONODOMINO), ["check", "--lang", "en", "--no-save", path]);
  program.stdout.on("data", (text) => {
    times.game ??= performance.now() - start;
    if (BOARDS.test(text)) times.boards ??= performance.now() - start;
  });
  return new Promise((finish) => program.on("close", () => finish({ ...times, whole: performance.now() - start })));
}

function onTheSite() {
  return page.evaluate((boards) => new Promise((finish) => {
    const [start, times] = [performance.now(), {}];
    const observer = new MutationObserver(() => {
      const [report, now] = [document.querySelector("#report").textContent, performance.now() - start];
      if (report) times.game ??= now;
      if (new RegExp(boards).test(report)) times.boards ??= now;
      if (!document.querySelector("#busy").hidden) return;
      observer.disconnect();
      finish({ ...times, whole: now });
    });
    document.querySelector("#check").click();
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  }), BOARDS.source);
}

async function open(path) {
  await page.reload();
  await page.waitForSelector(".cm-editor");
  await page.setInputFiles("#source-file", path);
  await page.waitForSelector(`#recognised:has-text("${basename(path)}")`);
}

console.log(`index.html: ${Math.round(gzipSync(readFileSync(join(SITE, "index.html"))).length / 1000)} KB with gzip`);
for (const name of readdirSync(join(SITE, "files"))) console.log(`${name}: ${Math.round(statSync(join(SITE, "files", name)).size / 1000)} KB`);
await page.goto(`${server.address}#view=check`);

const [table, cached] = [{}, new Set()];
for (const path of process.argv.slice(2).map((it) => resolve(it))) {
  if (!cached.has(path.endsWith(".py"))) {
    cached.add(path.endsWith(".py"));
    await open(path);
    await page.click("#check");
    await page.waitForSelector("#report .headline", { timeout: 0 });
  }
  await open(path);
  const runs = { "new page": await onTheSite(), "same page": await onTheSite(), program: await onTheCommandLine(path) };
  for (const [name, times] of Object.entries(runs)) {
    const ratios = { "boards / its boards": times.boards / runs.program.boards, "boards / its whole": times.boards / runs.program.whole };
    const figures = [...Object.entries(times).map(([stage, time]) => [stage, time / 1000]), ...Object.entries(ratios)];
    table[`${basename(path)}, ${name}`] = Object.fromEntries(figures.map(([title, it]) => [title, Number(it.toFixed(1))]));
  }
}
console.table(table);

await browser.close();
server.stop();
