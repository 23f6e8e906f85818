// The list of moves. It may have 100,000, so only the rows in view exist.

import { byId, element, setCurrent } from "./dom.js";
import { CLEAR, OVERFLOW } from "./recording.js";

/** @import {Recording} from "./recording.js" */

const ROW_PIXELS = 34;

/** A row is kept while it is in view, since a click is lost if its target is replaced.
 * @type {Map<number, HTMLElement>} */
const rows = new Map();

/** @param {Recording} recording */
export function resetList(recording) {
  rows.clear();
  byId("rows").replaceChildren();
  byId("rows").style.height = `${recording.length * ROW_PIXELS}px`;
}

/** Brings a move into view, with a move or two on either side of it. @param {number} move */
export function scrollListTo(move) {
  const list = byId("list");
  const [top, bottom] = [(move - 2) * ROW_PIXELS, (move + 2) * ROW_PIXELS];
  list.scrollTop = Math.max(bottom - list.clientHeight, Math.min(list.scrollTop, top));
}

/** @param {Recording} recording @param {number} current */
export function drawList(recording, current) {
  const list = byId("list");
  const first = Math.floor(list.scrollTop / ROW_PIXELS) + 1;
  const last = Math.min(recording.length, first + Math.ceil(list.clientHeight / ROW_PIXELS));
  for (const [move, row] of rows) {
    if (move >= first && move <= last) continue;
    row.remove();
    rows.delete(move);
  }
  for (let move = last; move >= first; move--) {
    const row = rows.get(move) ?? byId("rows").insertBefore(makeRow(recording, move), rows.get(move + 1) ?? null);
    rows.set(move, row);
    setCurrent(row, move === current, "true");
  }
}

/** @param {Recording} recording @param {number} move */
function makeRow(recording, move) {
  const { kinds, scores, packed } = recording;
  const row = element("button", "row");
  row.style.top = `${(move - 1) * ROW_PIXELS}px`;
  row.tabIndex = -1;
  row.dataset.move = `${move}`;
  row.append(element("span", "", packed.movesBefore + move), element("code", "", recording.unpack(move).block?.name));
  if (kinds[move].includes(CLEAR)) row.append(element("b", "badge clear", `+${scores[move] - scores[move - 1]}`));
  if (kinds[move].includes(OVERFLOW)) row.append(element("b", "badge overflow", "×"));
  return row;
}
