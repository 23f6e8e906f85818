// Starts a page whose replays were written into it, and keeps its address up to date.

import { readAddress, writeAddress } from "./address.js";
import "./controls.js";
import "./copy.js";
import { byId } from "./dom.js";
import { addressOfNow, focusPlayer, now, openReplay, player, show } from "./player.js";
import "./step-through.js";

/** @type {{edition: string, replays: import("./player.js").Replay[]}} */
const { edition, replays } = JSON.parse(byId("data").textContent ?? "");
const slots = [...document.querySelectorAll(".slot")];

/** The number of the solution whose report holds this, on a page of several. @param {Element} part */
const solutionOf = (part) => Number(part.closest("article")?.id.split("=")[1]) || undefined;

function openAddress() {
  const { solution, move, phase } = readAddress(edition);
  const index = slots.findIndex((slot) => solutionOf(slot) === solution);
  if (index < 0 && !player.hidden) return;
  if (index < 0) openReplay(replays[0], slots[0]);
  else openReplay(replays[index], slots[index], move, (phase ?? Infinity) - 1);
  // Moving the player has moved everything below it.
  if (solution) (move === undefined || index < 0 ? document.getElementById(`solution=${solution}`) : slots[index])?.scrollIntoView();
}

slots.forEach((slot, index) => {
  slot.querySelector("button")?.addEventListener("click", () => {
    openReplay(replays[index], slot);
    show(now, false);
    focusPlayer();
    slot.scrollIntoView();
  });
});
player.addEventListener("step", () => writeAddress(edition, { solution: solutionOf(player), ...addressOfNow() }));
addEventListener("hashchange", openAddress);
openAddress();
