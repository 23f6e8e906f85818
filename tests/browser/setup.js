// A folder to run monodomino in, and a browser that opens its pages with no network.
// MONODOMINO and BROWSER name the two programs. With SCREENSHOTS, pictures go to that folder.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { PATIENCE_MS, launch } from "./browser.js";

const { MONODOMINO, SCREENSHOTS } = process.env;
const folder = mkdtempSync(join(tmpdir(), "monodomino-page-"));
const browser = await launch();
const complaints = [];

/** Each is a name, a width, a height, a colour scheme and a language. */
export const SCREENS = [
  ["desktop", 1280, 720, "light", "en"],
  ["desktop-dark", 1080, 760, "dark", "ko"],
  ["phone", 320, 568, "light", "ko"],
  ["phone-dark", 360, 640, "dark", "en"],
  ["sideways", 667, 375, "light", "en"],
  ["sideways-dark", 568, 320, "dark", "ko"],
];

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), []);
});

export function write(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

export function monodomino(...args) {
  const lang = args.includes("--lang") ? [] : ["--lang", "en"];
  const run = spawnSync(MONODOMINO, [...lang, ...args], { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok([0, 1].includes(run.status), run.stderr);
  return run.stdout;
}

export const pathOf = (name) => resolve(folder, name);

export function visit(name, fragment = "", context = {}) {
  return visitAddress(pathToFileURL(pathOf(name)) + fragment, "file:", { offline: true, ...context });
}

/** The page may ask for nothing whose address does not start with `home`. */
export async function visitAddress(address, home, context = {}) {
  const page = await (await browser.newContext({ viewport: { width: 1080, height: 760 }, ...context })).newPage();
  page.context().setDefaultTimeout(PATIENCE_MS);
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(dialog.message()));
  const isAtHome = (url) => url.startsWith(home) || url.startsWith("blob:");
  page.context().on("request", (request) => isAtHome(request.url()) || complaints.push(request.url()));
  await page.goto(address);
  return page;
}

export async function assertNothingSticksOut(page) {
  assert.equal(await page.$eval("html", (root) => root.scrollWidth - root.clientWidth), 0);
}

/** The boards, the caption and every control are on the screen together, and nothing sticks out sideways. */
export async function assertFits(page, name) {
  const { height } = page.viewportSize();
  await assertNothingSticksOut(page);
  const parts = await page.$$("#picture, #phases, #caption, .controls :is(button, input, select)");
  assert.ok(parts.length > 3, "the controls were not found");
  for (const part of parts) {
    const box = await part.boundingBox();
    assert.ok(box.y >= -1 && box.y + box.height <= height + 1, `${await part.getAttribute("id")} at ${box.y}`);
  }
  await photograph(page, name);
}

export async function photograph(page, name) {
  if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`), fullPage: true, animations: "disabled" });
}
