// A file that is dropped anywhere on the page, which would otherwise replace it.

import { openSourceFile } from "./editor.js";
import { readGame } from "./engine.js";
import { bytesOf } from "./files.js";
import { openGameFile } from "./open-game.js";
import { update, view } from "./state.js";

/** An input that is dropped beside the editor must not take the place of the code. @param {File} file */
async function isOnlyAGame(file) {
  try {
    return !readGame(await bytesOf(file)).warnings;
  } catch {
    return false;
  }
}

addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", async (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  const isSource = /\.(py|java|kt|c|cc|cpp|cxx)$/i.test(file.name) || (view === "check" && !(await isOnlyAGame(file)));
  if (isSource) return openSourceFile(file);
  update({ view: "play" });
  openGameFile(file);
});
