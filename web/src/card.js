// A view's report, and its replay in the one player.

import { byId } from "../../src/render/page/dom.js";
import { focusPlayer, openReplay, pause } from "../../src/render/page/player.js";
import { onChange, update, view } from "./state.js";

/**
 * @import {Card, Game} from "./engine.js"
 * @import {View} from "./state.js"
 */

/** @type {Map<View, {card: Card, game: Game} | undefined>} */
const shown = new Map();

/** Shows a report in a view, or with none, removes it.
 * @param {View} owner @param {HTMLElement} place @param {{card: Card, game: Game}} [report] */
export function showCard(owner, place, report) {
  // The engine has escaped all that came from the user.
  place.innerHTML = report?.card.html ?? "";
  const before = shown.get(owner)?.card.replay;
  // The same replay is left where the user has taken it.
  if (report && before && JSON.stringify(before) === JSON.stringify(report.card.replay)) report.card.replay = before;
  shown.set(owner, report);
  if (owner === view && report?.card.replay !== before) showReplay();
}

function showReplay() {
  const replay = shown.get(view)?.card.replay;
  byId("replay").hidden = !replay;
  if (replay) openReplay(replay, byId("replay-slot"));
  else if (view !== "play") pause();
}

onChange(showReplay);
byId("play-on").onclick = () => {
  update({ ...shown.get(view)?.game, view: "play" });
  focusPlayer();
  scrollTo(0, 0);
};
