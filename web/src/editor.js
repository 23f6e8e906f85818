// The box for a Python source, whose text outlasts a reload.

import { byId } from "../../src/render/page/dom.js";
import { attempt } from "./body.js";
import { sayNotPython } from "./by-hand.js";
import { readPython } from "./engine.js";
import { bytesOf, onFileChosen } from "./files.js";
import { update } from "./state.js";
import { recall, remember } from "./storage.js";

const UNNAMED = "solution.py";

export const editor = /** @type {HTMLTextAreaElement} */ (byId("source"));
export let name = recall("name") ?? UNNAMED;

function numberLines() {
  byId("line-numbers").textContent = editor.value.split("\n").map((_, index) => index + 1).join("\n");
}

/** @param {string} newName */
function rename(newName) {
  name = newName;
  remember("name", name);
}

/** @param {File} file */
export function openSourceFile(file) {
  update({ view: "python" });
  attempt(byId("python-message"), async () => {
    const text = readPython(await bytesOf(file), file.name);
    if (text === null) return sayNotPython();
    editor.value = text;
    rename(file.name);
    editor.dispatchEvent(new Event("input"));
  });
}

editor.value = recall("source") ?? "";
numberLines();
editor.addEventListener("input", () => {
  remember("source", editor.value);
  numberLines();
});
editor.onbeforeinput = () => {
  // Whatever replaces the whole text is no longer that file.
  if (editor.selectionEnd - editor.selectionStart === editor.value.length) rename(UNNAMED);
};
editor.onscroll = () => (byId("line-numbers").scrollTop = editor.scrollTop);
onFileChosen("source-file", openSourceFile);
