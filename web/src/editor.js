// The box for a Python source, whose text outlasts a reload. It outlasts the tab only on request,
// since the computer may be a library's.

import { byId } from "../../src/render/page/dom.js";
import { attempt } from "./body.js";
import { sayNotPython } from "./by-hand.js";
import { readPython } from "./engine.js";
import { bytesOf, onFileChosen } from "./files.js";
import { update } from "./state.js";
import { lasting, tab } from "./storage.js";

const UNNAMED = "solution.py";

export const editor = /** @type {HTMLTextAreaElement} */ (byId("source"));
export let name = tab.recall("name") ?? lasting.recall("name") ?? UNNAMED;
const keep = /** @type {HTMLInputElement} */ (byId("keep"));

function numberLines() {
  byId("line-numbers").textContent = editor.value.split("\n").map((_, index) => index + 1).join("\n");
}

function store() {
  for (const storage of keep.checked ? [tab, lasting] : [tab]) {
    storage.remember("source", editor.value);
    storage.remember("name", name);
  }
  if (keep.checked) lasting.remember("keep", "yes");
}

function applyTheChoice() {
  store();
  if (!keep.checked) for (const key of /** @type {const} */ (["source", "name", "keep"])) lasting.forget(key);
}

/** @param {File} file */
export function openSourceFile(file) {
  update({ view: "python" });
  attempt(byId("python-message"), async () => {
    const text = readPython(await bytesOf(file), file.name);
    if (text === null) return sayNotPython();
    editor.value = text;
    name = file.name;
    editor.dispatchEvent(new Event("input"));
  });
}

editor.value = tab.recall("source") ?? lasting.recall("source") ?? "";
keep.checked = lasting.recall("keep") !== undefined;
keep.onchange = applyTheChoice;
// Code that was left in the browser unasked moves into this tab.
if (!keep.checked) applyTheChoice();
numberLines();
editor.addEventListener("input", () => {
  store();
  numberLines();
});
editor.onbeforeinput = () => {
  // Whatever replaces the whole text is no longer that file.
  if (editor.selectionEnd - editor.selectionStart === editor.value.length) name = UNNAMED;
};
editor.onscroll = () => (byId("line-numbers").scrollTop = editor.scrollTop);
onFileChosen("source-file", openSourceFile);
