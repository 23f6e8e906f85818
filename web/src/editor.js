// The box for a source, whose text outlasts a reload. It outlasts the tab only on request, since the
// computer may be a library's.
//
// It is a plain text box until the editor has been downloaded, and stays one if that fails.

import { byId } from "../../src/render/page/dom.js";
import { attempt } from "./body.js";
import { load } from "./downloads.js";
import { Refusal, readSource } from "./engine.js";
import { bytesOf, onFileChosen } from "./files.js";
import { addressOf } from "./script.js";
import { onChange, update, view } from "./state.js";
import { lasting, tab } from "./storage.js";

/**
 * @typedef {{faulty: number[], suspects: number[]}} Marks These are the numbers of lines.
 * @typedef {{read(): string, write(text: string): void, highlight(language: string): void, mark(marks: Marks): void}} Box
 */

export const NO_MARKS = { faulty: [], suspects: [] };
/** The language is looked at again once the typing has paused for this long. */
const PAUSE_MS = 200;
const NAMES = { python: "Python", c: "C / C++", cpp: "C++", java: "Java", other: "" };

const plain = /** @type {HTMLTextAreaElement} */ (byId("source"));
const keep = /** @type {HTMLInputElement} */ (byId("keep"));
const edits = new EventTarget();

/** @type {Box} */
let box = { read: () => plain.value, write: (text) => void (plain.value = text), highlight() {}, mark() {} };
/** @type {Marks} */
let marks = NO_MARKS;
let isUpgrading = false;
let timer = 0;

/** The name of the file that the text came from. Pasted text has none. */
export let name = (tab.recall("name") ?? lasting.recall("name")) || undefined;
export const text = () => box.read();
/** The text as it is checked, and its language. The engine may refuse it. */
export const source = () => readSource(new TextEncoder().encode(text()), name);

/** @param {() => void} listener */
export function onEdit(listener) {
  edits.addEventListener("edit", listener);
}

/** @param {Marks} wanted */
export function mark(wanted) {
  box.mark((marks = wanted));
}

function store() {
  for (const storage of keep.checked ? [tab, lasting] : [tab]) {
    // The code matters more than a report that has taken its room.
    if (!storage.remember("source", text())) {
      storage.forget("report");
      storage.remember("source", text());
    }
    storage.remember("name", name ?? "");
  }
  if (keep.checked) lasting.remember("keep", "yes");
}

function applyTheChoice() {
  store();
  if (!keep.checked) for (const key of /** @type {const} */ (["source", "name", "keep"])) lasting.forget(key);
}

function showTheLanguage() {
  /** @type {import("./engine.js").SourceLanguage} */
  let language = "other";
  try {
    ({ language } = source());
  } catch (error) {
    // A check will say what is wrong with it.
    if (!(error instanceof Refusal)) throw error;
  }
  byId("recognised").textContent = [name, NAMES[language]].filter(Boolean).join(" · ");
  box.highlight(language);
}

/** Whatever replaces the whole text is no longer that file. @param {boolean} replacesAll */
function edited(replacesAll) {
  if (replacesAll) name = undefined;
  store();
  clearTimeout(timer);
  timer = setTimeout(showTheLanguage, PAUSE_MS);
  edits.dispatchEvent(new Event("edit"));
}

async function upgrade() {
  isUpgrading = true;
  /** @type {typeof import("./code-mirror.js")} */
  const editor = await import(addressOf((await load(["editor"])).editor));
  box = editor.replace(plain, edited);
  showTheLanguage();
  mark(marks);
}

/** @param {File} file */
export function openSourceFile(file) {
  update({ view: "check" });
  attempt(byId("check-message"), async () => {
    box.write(readSource(await bytesOf(file), file.name).text);
    name = file.name;
    mark(NO_MARKS);
    edited(false);
  });
}

plain.value = tab.recall("source") ?? lasting.recall("source") ?? "";
keep.checked = lasting.recall("keep") !== undefined;
keep.onchange = applyTheChoice;
// Code that was left in the browser unasked moves into this tab.
if (!keep.checked) applyTheChoice();
plain.onbeforeinput = () => {
  if (plain.selectionEnd - plain.selectionStart === plain.value.length) name = undefined;
};
plain.oninput = () => edited(false);
onFileChosen("source-file", openSourceFile);
onChange(() => {
  if (view === "check" && !isUpgrading && location.protocol !== "file:") upgrade().catch(showTheLanguage);
});
