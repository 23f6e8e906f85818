// Starts the site. The modules hear of a change in the order in which they are loaded here.

import "./body.js";
import "../../src/render/page/controls.js";
import "../../src/render/page/copy.js";
import "./header.js";
import "./play.js";
import "./red-board.js";
import "./check.js";
import "./share.js";
import { openSourceFile } from "./editor.js";
import { openLink } from "./link.js";
import { openGameFile } from "./open-game.js";
import { update, view } from "./state.js";

/** @param {DragEvent} event */
const hasFiles = (event) => event.dataTransfer?.types.includes("Files");

// A file that missed its box would otherwise replace the page.
addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (view === "python" || /\.(py|java|kt|c|cc|cpp|cxx)$/i.test(file.name)) return openSourceFile(file);
  update({ view: "play" });
  openGameFile(file);
});

openLink();
