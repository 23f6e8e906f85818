// Solutions, and checking them on the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { monodomino, visit, write } from "./setup.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

export const WRONG = read("../fixtures/wrong.py");
export const RIGHT = WRONG.replace("POINTS = 1", "POINTS = 0");
/** These are right too. */
export const [TWINS, WIDE, FLAT] = ["twins.cpp", "wide.cpp", "flat.c"].map((name) => read(`../corpus/programs/20061/${name}`));

export const withSetUp = (code) => WRONG.replace("# SETUP", code);

/** Each edit is some text of the source, and what takes its place everywhere. */
export function edited(source, ...edits) {
  return edits.reduce((text, [before, after]) => {
    assert.ok(text.includes(before), before);
    return text.replaceAll(before, after);
  }, source);
}

/** Selects all that is in the editor, and pastes over it. */
export async function paste(page, source) {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+a");
  await page.$eval(".cm-content", (editor, text) => {
    const clipboardData = { getData: () => text };
    editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
  }, source);
}

/** The editor has only the lines that are near the screen. */
export async function inTheBox(page) {
  await page.waitForSelector(".cm-content");
  return page.$$eval(".cm-line", (lines) => lines.map((it) => (it.querySelector(".cm-placeholder") ? "" : it.textContent)).join("\n"));
}

export async function start(page, source) {
  await paste(page, source);
  await page.click("#check");
}

export async function finish(page) {
  await page.waitForSelector("#busy", { state: "hidden" });
  return page.innerText("#report");
}

export const verdictOn = (page) => page.locator(".headline, .part:nth-child(2) .game pre").allTextContents();

/** Starts a check, and holds its verdict and its game to the command line's. It may still be running. */
export async function assertSameVerdict(page, source, words, { name = "solution.py", flags = [], isFinal = false } = {}) {
  write(name, source);
  monodomino("check", name, "--no-inspect", "--html", "report.html", ...flags);
  await start(page, source);
  await (isFinal ? finish(page) : page.waitForSelector("#report .headline"));
  const shown = await verdictOn(page);
  const report = await visit("report.html");
  assert.deepEqual(shown, await verdictOn(report));
  await report.context().close();
  assert.ok(shown[0].startsWith(words), shown[0]);
}
