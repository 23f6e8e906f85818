// Aiming a block on the red board and placing it, with a pointer or with keys.

import { byId, element, isForAField } from "../../src/render/page/dom.js";
import { SIDES, put, putElement } from "../../src/render/page/picture.js";
import { focusPlayer, now, playOn, player, recording, show } from "../../src/render/page/player.js";
import { attempt, words } from "./body.js";
import { caseOf, landingsAfter, replayOf } from "./engine.js";
import { DEFAULT_RULES, firstMoves, onChange, rules, update, view } from "./state.js";

/** @import {Point} from "../../src/render/page/recording.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const red = byId("picture").appendChild(byId("red"));
const shapes = [...byId("shapes").querySelectorAll("input")];
const { blocks } = replayOf({ rules: DEFAULT_RULES, game: "" }).recording;
const cells = blocks.filter((block) => block.cells.length === 1).map((block) => makeCell(block.cells[0]));

/** @typedef {{at: Point, button: HTMLElement}} Cell */
/** This is the one cell that Tab stops at. */
let cursor = cells[0];
/** @type {Cell | undefined} */
let hovered;
let isPressed = false;

/** @param {Point} at @returns {Cell} */
function makeCell(at) {
  const cell = { at, button: putElement("red", element("button"), at) };
  cell.button.onpointerenter = () => hover(cell);
  cell.button.onpointerleave = () => hover(undefined);
  cell.button.onfocus = () => {
    [cursor, hovered] = [cell, undefined];
    draw();
  };
  cell.button.onblur = draw;
  // A finger has no hover, so it aims while it is down and places as it lifts.
  cell.button.onpointerdown = ({ button, pointerId }) => {
    isPressed = button === 0;
    cell.button.releasePointerCapture(pointerId);
  };
  cell.button.onpointerup = () => isPressed && place(cell);
  // A click that no pointer made is a key's, or a screen reader's.
  cell.button.onclick = ({ detail }) => detail === 0 && place(cell);
  return cell;
}

/** @param {Cell | undefined} cell */
function hover(cell) {
  hovered = cell;
  draw();
}

/** The block of the chosen shape that starts at a cell, or at the edge, the one that ends there.
 * @param {Cell} cell */
function blockAt({ at }) {
  const shape = shapes.find((it) => it.checked)?.value ?? "";
  const covering = blocks.filter(({ name, cells }) => name.startsWith(shape) && cells.some((it) => `${it}` === `${at}`));
  return covering[covering.length - 1];
}

/** The block follows the move on show, in place of any later ones. @param {Cell} cell */
function place(cell) {
  attempt(byId("play-message"), () => {
    const game = firstMoves(now.move) + blockAt(cell).name.replaceAll(" ", "");
    // A game that is full is refused here, before anything has changed.
    caseOf({ rules, game });
    update({ game });
    show(recording.nearest(recording.length - 1), false);
    playOn();
  });
}

function draw() {
  byId("preview").replaceChildren();
  for (const cell of cells) {
    cell.button.tabIndex = cell === cursor ? 0 : -1;
    cell.button.ariaLabel = `${words.place} ${blockAt(cell).name}`;
  }
  const aimed = hovered ?? (red.matches(":focus-within") ? cursor : undefined);
  if (!aimed || view !== "play") return;
  const block = blockAt(aimed);
  for (const at of block.cells) put("preview", "ghost red", at);
  // In the middle of a move, the boards on show are not those that the block would land on.
  if (!recording.endsAMove(now)) return;
  const landing = landingsAfter({ rules, game: firstMoves(now.move) })[blocks.indexOf(block)];
  landing.forEach((places, side) => places.forEach((at) => put("preview", `ghost ${SIDES[side]}`, at)));
}

red.onkeydown = (event) => {
  const step = ARROWS[event.code];
  if (event.key === "Escape") focusPlayer();
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  cells.find(({ at }) => at.every((it, axis) => it === cursor.at[axis] + step[axis]))?.button.focus();
};
// After a click, the arrow keys should still step through the game.
red.onmousedown = (event) => {
  event.preventDefault();
  focusPlayer();
};
red.oncontextmenu = (event) => isPressed && event.preventDefault();
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (isPressed = false));

addEventListener("keydown", (event) => {
  const shape = shapes.find(({ value }) => [`Digit${value}`, `Numpad${value}`].includes(event.code));
  if (!shape || view !== "play" || event.altKey || event.ctrlKey || event.metaKey || isForAField(event)) return;
  shape.checked = true;
  if (!hovered) cursor.button.focus();
  draw();
});
byId("shapes").onchange = draw;
player.addEventListener("step", draw);
onChange(() => {
  red.hidden = view !== "play";
  draw();
});
