// A game that is pasted, read from a file, or made at random.

import { byId } from "../../src/render/page/dom.js";
import { focusPlayer } from "../../src/render/page/player.js";
import { attempt } from "./body.js";
import { randomGame, readGame } from "./engine.js";
import { bytesOf, onFileChosen } from "./files.js";
import { update } from "./state.js";

const pasted = /** @type {HTMLTextAreaElement} */ (byId("pasted"));
const random = /** @type {HTMLFormElement} */ (byId("random"));

/** @param {{game: string, warnings?: string}} read */
function open({ game, warnings = "" }) {
  update({ game, view: "play" });
  byId("play-message").textContent = warnings;
  focusPlayer();
  scrollTo(0, 0);
}

/** @param {File} file */
export function openGameFile(file) {
  attempt(byId("open-message"), async () => open(readGame(await bytesOf(file), file.name)));
}

/** @param {string} text */
function openText(text) {
  attempt(byId("open-message"), () => open(readGame(new TextEncoder().encode(text))));
}

byId("load").onclick = () => openText(pasted.value);
pasted.onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) openText(pasted.value);
};
// A text box takes seconds to lay out a long game, so one that replaces its whole text goes past it.
pasted.onpaste = (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (text.length < 60_000 || pasted.selectionEnd - pasted.selectionStart < pasted.value.length) return;
  event.preventDefault();
  openText(text);
};
onFileChosen("game-file", openGameFile);
random.onsubmit = (event) => {
  event.preventDefault();
  attempt(byId("open-message"), () => open({ game: randomGame(random.moves.valueAsNumber) }));
};
