// Text and files into the page and out of it.

import { sayCopied } from "../../src/render/page/copy.js";
import { byId } from "../../src/render/page/dom.js";
import { words } from "./body.js";
import { Refusal } from "./engine.js";

/** This is more than the engine takes of any file, so it can tell one that is too large. */
const MOST_BYTES = 17 * 2 ** 20;

/** @param {File} file */
export async function bytesOf(file) {
  try {
    return new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  } catch {
    throw new Refusal(words.cannotRead);
  }
}

/** @param {string} id @param {(file: File) => void} open */
export function onFileChosen(id, open) {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  input.onchange = () => {
    if (input.files?.length) open(input.files[0]);
    // The same file can then be chosen again after an edit.
    input.value = "";
  };
}

/** @param {string} name @param {BlobPart[]} parts */
export function save(name, parts) {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Makes a button copy some text, or show it where the page may not. @param {string} id @param {() => string} text */
export function copyOnClick(id, text) {
  const button = byId(id);
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      return showToCopy(text());
    }
    sayCopied(button, words.copied);
  };
}

/** @param {string} text */
function showToCopy(text) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("by-hand"));
  const [advice, box] = /** @type {[HTMLElement, HTMLTextAreaElement]} */ ([...dialog.children[0].children]);
  [advice.textContent, box.value] = [words.copyByHand, text];
  dialog.showModal();
  box.select();
}
