// Python solutions, and checking them on the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { monodomino, visit, write } from "./setup.js";

export const WRONG = readFileSync(new URL("../fixtures/wrong.py", import.meta.url), "utf8");
export const RIGHT = WRONG.replace("POINTS = 1", "POINTS = 0");

export const withSetUp = (code) => WRONG.replace("# SETUP", code);

export async function start(page, source) {
  await page.fill("#source", source);
  await page.click("#check");
}

export async function finish(page) {
  await page.waitForSelector("#busy", { state: "hidden" });
  return page.innerText("#report");
}

/** Starts a check, and holds its verdict and its game to the command line's. It may still be running. */
export async function assertSameVerdict(page, source, words, ...flags) {
  write("solution.py", source);
  monodomino("check", "solution.py", "--no-inspect", "--html", "report.html", ...flags);
  await start(page, source);
  await page.waitForSelector("#report .headline");
  const verdict = (page) => page.locator(".headline, .game pre").allTextContents();
  const shown = await verdict(page);
  assert.deepEqual(shown, await verdict(await visit("report.html")));
  assert.ok(shown[0].startsWith(words), shown[0]);
}
