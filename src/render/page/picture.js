// Draws the boards at one position of a recording.

import { byId, element } from "./dom.js";
import { CLEAR, LAND, OVERFLOW } from "./recording.js";

/** @import {Board, Place, Point, Position, Recording} from "./recording.js" */

export const SIDES = ["green", "blue"];

/** @param {string} layer @param {string} classes @param {Point} at @param {string | number} text */
export function put(layer, classes, at, text = "") {
  return putElement(layer, element("div", classes, text), at);
}

/** @param {string} layer @param {HTMLElement} square @param {Point} at */
export function putElement(layer, square, [x, y]) {
  square.classList.add("at");
  square.style.cssText = `--x:${x};--y:${y}`;
  Object.assign(square.dataset, { x, y });
  return byId(layer).appendChild(square);
}

/** @param {Recording} recording */
export function drawGround({ packed }) {
  byId("ground").replaceChildren();
  for (let line = 0; line < 10; line++) {
    put("ground", "number", [-0.76, line], line);
    put("ground", "number", [line, -0.76], line);
  }
  for (const { cells } of packed.blocks) {
    if (cells.length === 1) put("ground", "cell red", cells[0]);
  }
  packed.places.forEach((places, side) => {
    for (const { at, pale } of places) put("ground", `cell ${SIDES[side]} ${pale ? "pale" : ""}`, at);
  });
}

/** Tiles slide from the phase before for so many milliseconds, which may be none.
 * @param {Recording} recording @param {Position} position @param {number} duration */
export function drawPieces(recording, position, duration) {
  byId("pieces").replaceChildren();
  recording.unpack(position.move).block?.cells.forEach((cell, at, cells) => {
    const joins = cells[at + 1] && (cells[at + 1][0] === cell[0] ? "joins-right" : "joins-down");
    put("pieces", `chosen red ${joins ?? ""}`, cell);
  });
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  SIDES.forEach((_, side) => drawBoard(recording, position, side, isStill ? 0 : duration));
}

/** @param {Point} from @param {Point} to @returns {Keyframe} */
const offset = (from, to) => ({
  translate: `calc(${from[1] - to[1]} * var(--cell)) calc(${from[0] - to[0]} * var(--cell))`,
});

/** @param {Recording} recording @param {number} side @param {Board} board @param {Place} place */
function joinClass(recording, side, board, place) {
  const [right, down] = side === 0 ? [board.across, board.along] : [board.along, board.across];
  if (recording.placesIn(side, right).includes(place)) return "joins-right";
  return recording.placesIn(side, down).includes(place) ? "joins-down" : "";
}

/** The tiles of a lane keep their order, which tells where each one came from.
 * @param {Recording} recording @param {Position} position @param {number} side @param {number} duration */
function drawBoard(recording, position, side, duration) {
  const { block, phases } = recording.unpack(position.move);
  const [phase, board] = [phases.at(position.phase), recording.boardsAt(position)[side]];
  const earlier = duration ? recording.neighbour(position, -1) : undefined;
  const before = earlier && recording.boardsAt(earlier)[side];
  /** @param {HTMLElement} square @param {Keyframe} start */
  const animate = (square, start) =>
    square.animate([{ ...start, offset: 0 }], { duration, easing: "cubic-bezier(.4, 0, .3, 1)" });

  const marked = phase?.marked[side] ?? 0;
  const added = recording.placesIn(side, phase?.kind === LAND ? marked : 0);
  const stayed = recording.placesIn(side, (before?.tiles ?? 0) & ~marked);
  for (const place of recording.placesIn(side, board.tiles)) {
    const isNew = added.includes(place);
    const classes = `tile ${SIDES[side]} ${joinClass(recording, side, board, place)} ${isNew ? "new" : ""}`;
    const tile = put("pieces", classes, place.at);
    if (!before) continue;
    const from = isNew
      ? block?.cells[added.indexOf(place)]
      : stayed.splice(stayed.findIndex(({ lane }) => lane === place.lane), 1)[0].at;
    if (from && `${from}` !== `${place.at}`) animate(tile, offset(from, place.at));
  }
  if (phase?.kind !== CLEAR && phase?.kind !== OVERFLOW) return;
  for (const { at } of recording.placesIn(side, marked)) {
    // What is pushed out shrinks into the margin beyond the floor.
    /** @type {Point} */
    const rest = [...at];
    if (phase.kind === OVERFLOW) rest[side] = 10.22 - (9 - at[side]) * 0.46;
    const trace = put("pieces", `${SIDES[side]} ${phase.kind === CLEAR ? "cleared" : "lost"}`, rest);
    if (before) animate(trace, { ...offset(at, rest), scale: 1, background: "var(--hue)" });
  }
}
