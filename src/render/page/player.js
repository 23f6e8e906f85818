// Which replay is on show, where it stands, and whether it is playing.

import { readAddress, writeAddress } from "./address.js";
import { byId, element, setCurrent } from "./dom.js";
import { drawList, resetList, scrollListTo } from "./list.js";
import { drawGround, drawPieces } from "./picture.js";
import { CLEAR, OVERFLOW, Recording } from "./recording.js";

/**
 * @import {Packed, Position} from "./recording.js"
 * @typedef {{recording: Packed, length: number, opening: number}} Replay
 * @typedef {{phases: string[], start: string, play: string, pause: string}} Words
 */

const PHASE_MS = 900;

export const slider = /** @type {HTMLInputElement} */ (byId("slider"));
export const goTo = /** @type {HTMLInputElement} */ (byId("go-to"));
export const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
/** There is one player, which moves to the slot of whichever replay it shows. */
export const slots = [...document.querySelectorAll(".slot")];

/** @type {{edition: string, replays: Replay[], words: Words}} */
const { edition, replays, words } = JSON.parse(byId("data").textContent ?? "");

/** @type {Recording} */
export let recording;
/** @type {Position} */
export let now;
let shown = -1;
let playTimer = 0;

/** The number of the solution whose report holds a slot, on a page of several. @param {Element} slot */
const solutionOf = (slot) => Number(slot.closest("article")?.id.split("=")[1]) || undefined;

/** Shows a replay at its opening, or at a move of the whole game.
 * @param {number} index @param {number} move @param {number} phase */
export function openReplay(index, move = replays[index].opening, phase = Infinity) {
  pause();
  if (index !== shown) {
    [shown, recording] = [index, new Recording(replays[index].recording)];
    slots[index].append(byId("player"));
    byId("player").hidden = false;
    slider.min = goTo.min = `${recording.packed.movesBefore}`;
    slider.max = goTo.max = `${recording.packed.movesBefore + recording.length}`;
    byId("last-move").textContent = `${replays[index].length}`;
    drawGround(recording);
    resetList(recording);
  }
  now = recording.nearest(move - recording.packed.movesBefore, phase);
  draw(false);
}

export function openAddress() {
  const { solution, move, phase } = readAddress(edition);
  const index = slots.findIndex((slot) => solutionOf(slot) === solution);
  if (index < 0 && shown >= 0) return;
  if (index < 0) openReplay(0);
  else openReplay(index, move, (phase ?? Infinity) - 1);
  // Moving the player has moved everything below it.
  if (solution && move === undefined) document.getElementById(`solution=${solution}`)?.scrollIntoView();
}

/** @param {Position | undefined} position @param {boolean} animated */
export function show(position, animated) {
  if (!position) return;
  now = position;
  draw(animated);
  const phase = recording.endsAMove(now) ? undefined : now.phase + 1;
  writeAddress(edition, { solution: solutionOf(slots[shown]), move: recording.packed.movesBefore + now.move, phase });
}

/** Shows the end of a move of the recording. @param {number} move */
export function seek(move) {
  const end = recording.nearest(move);
  show(end, end.move === now.move + 1 && end.phase === 0);
}

export function pause() {
  setPlaying(false);
}

export function togglePlaying() {
  if (!playTimer && !recording.neighbour(now, 1)) seek(0);
  setPlaying(!playTimer);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(playTimer);
  const next = playing ? recording.neighbour(now, 1) : undefined;
  playTimer = next ? setTimeout(() => setPlaying(true), PHASE_MS / Number(speed.value)) : 0;
  show(next, true);
  const label = next ? words.pause : words.play;
  byId("play").classList.toggle("playing", Boolean(next));
  byId("play").setAttribute("aria-label", label);
  byId("play").title = `${label} (Space)`;
  byId("caption").setAttribute("aria-live", next ? "off" : "polite");
}

/** @param {boolean} animated */
function draw(animated) {
  const { block, phases } = recording.unpack(now.move);
  drawPieces(recording, now, animated ? (0.55 * PHASE_MS) / Number(speed.value) : 0);
  const tiles = recording.boardsAt(now).flatMap((board, side) => recording.placesIn(side, board.tiles));
  byId("move").textContent = slider.value = goTo.value = `${recording.packed.movesBefore + now.move}`;
  byId("block").textContent = block?.name ?? "";
  byId("score").textContent = `${recording.scoreAt(now)}`;
  byId("tiles").textContent = `${tiles.length}`;
  byId("caption").textContent = phases.at(now.phase)?.caption ?? words.start;
  drawPhases(phases.map(({ kind }) => words.phases[kind]));
  for (const [name, kind] of Object.entries({ clear: CLEAR, overflow: OVERFLOW })) {
    byId(`previous-${name}`).setAttribute("aria-disabled", `${!recording.find(now, kind, -1)}`);
    byId(`next-${name}`).setAttribute("aria-disabled", `${!recording.find(now, kind, 1)}`);
  }
  // A row must not slip away from under a pointer that is aiming at it.
  if (!playTimer || !matchMedia("(hover)").matches || !byId("list").matches(":hover")) scrollListTo(now.move);
  drawList(recording, now.move);
}

/** The buttons are reused, so that the one with the focus keeps it. @param {string[]} names */
function drawPhases(names) {
  const list = byId("phases");
  for (const spare of [...list.children].slice(names.length)) {
    if (spare.matches(":focus-within")) byId("player").focus({ preventScroll: true });
    spare.remove();
  }
  names.forEach((name, phase) => {
    const item = /** @type {HTMLElement} */ (list.children[phase] ?? list.appendChild(element("li")));
    const button = item.querySelector("button") ?? item.appendChild(element("button"));
    button.textContent = name;
    button.dataset.phase = `${phase}`;
    setCurrent(item, phase === now.phase, "step");
    if (phase === now.phase) list.scrollLeft = item.offsetLeft + (item.offsetWidth - list.clientWidth) / 2;
  });
}
