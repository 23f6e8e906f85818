// The player's keys, buttons and fields.

import { byId, isForAField } from "./dom.js";
import { drawList } from "./list.js";
import { focusPlayer, goTo, now, pause, player, recording, seek, show, slider, speed, togglePlaying } from "./player.js";
import { CLEAR, OVERFLOW } from "./recording.js";

/** On a page with a report, these keys scroll unless the player has the focus. */
const SCROLLING_KEYS = ["Space", "Home", "End", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];
const SPEED_KEY = "monodomino.speed";

let isOnScreen = false;

/** @param {number} kind @param {number} direction */
const jump = (kind, direction) => () => show(recording.find(now, kind, direction), true);

/**
 * Keys go by position, so they also work while the keyboard is set to Korean.
 * @type {[key: string, button: string | null, action: () => void][]}
 */
const STEPS = [
  ["Home", "first", () => seek(0)],
  ["End", "last", () => seek(recording.length)],
  ["ArrowUp", "previous-move", () => seek(now.move - 1)],
  ["ArrowDown", "next-move", () => seek(recording.endsAMove(now) ? now.move + 1 : now.move)],
  ["ArrowLeft", "previous-phase", () => show(recording.neighbour(now, -1), false)],
  ["ArrowRight", "next-phase", () => show(recording.neighbour(now, 1), true)],
  ["PageUp", null, () => seek(now.move - 10)],
  ["PageDown", null, () => seek(now.move + 10)],
  ["KeyC", "next-clear", jump(CLEAR, 1)],
  ["KeyO", "next-overflow", jump(OVERFLOW, 1)],
  ["Shift+KeyC", "previous-clear", jump(CLEAR, -1)],
  ["Shift+KeyO", "previous-overflow", jump(OVERFLOW, -1)],
  ["KeyG", null, () => goTo.focus()],
];

/** Whatever the user does to the position pauses the replay. @param {() => void} action */
function act(action) {
  pause();
  action();
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + change));
  keepSpeed();
}

/** The speed outlasts a reload, unless the browser denies the page its storage.
 * @param {(storage: Storage) => void} action */
function withStorage(action) {
  try {
    action(sessionStorage);
  } catch {
    // The page then starts at the usual speed.
  }
}

function keepSpeed() {
  withStorage((storage) => storage.setItem(SPEED_KEY, speed.value));
}

/** On a page of several reports, the one at the top of the screen is being read. */
function isOfAnotherReport() {
  const reports = [...document.querySelectorAll("article[id^=solution]")];
  const beingRead = reports.find((report) => report.getBoundingClientRect().bottom > innerHeight / 8);
  const isInUse = isOnScreen && player.matches(":focus-within");
  return beingRead !== undefined && !beingRead.contains(player) && !isInUse;
}

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actionOf({ code, key, shiftKey, target }) {
  const step = STEPS.find(([it]) => it === (shiftKey ? `Shift+${code}` : code));
  if (step) return () => act(step[2]);
  if (["+", "=", "-"].includes(key)) return () => changeSpeed(key === "-" ? -1 : 1);
  const isPressable = target instanceof Element && target.matches("button, summary, input:not(#slider)");
  return code === "Space" && !isPressable ? togglePlaying : undefined;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || isForAField(event) || !player.offsetParent) return;
  const action = actionOf(event);
  if (!action || isOfAnotherReport()) return;
  if (player.closest("article") && !player.matches(":focus-within")) {
    if (SCROLLING_KEYS.includes(event.code)) return;
    focusPlayer();
    player.scrollIntoView();
  }
  event.preventDefault();
  action();
}

/** The field always holds the current move, so its own arrows step from there. */
function readGoTo() {
  const move = goTo.valueAsNumber - recording.packed.movesBefore;
  if (Number.isNaN(move) || move === now.move) show(now, false);
  else seek(move);
}

/** @param {string} id @param {string} field @param {(value: number) => void} action */
function onChoice(id, field, action) {
  // Play stops at the press, so that what was pressed is still there at the release.
  byId(id).onpointerdown = pause;
  byId(id).onclick = ({ target }) => {
    const value = /** @type {Element} */ (target).closest("button")?.dataset[field];
    if (value) act(() => action(Number(value)));
  };
}

for (const [, button, action] of STEPS) {
  if (button) byId(button).onclick = () => act(action);
}
byId("play").onclick = togglePlaying;
onChoice("phases", "phase", (phase) => show({ move: now.move, phase }, true));
onChoice("rows", "move", (move) => {
  focusPlayer();
  seek(move);
});
slider.oninput = () => act(() => seek(slider.valueAsNumber - recording.packed.movesBefore));
goTo.onfocus = () => act(() => goTo.select());
goTo.onchange = readGoTo;
goTo.onkeydown = ({ key }) => {
  if (key === "Escape") show(now, false);
  if (key === "Escape" || key === "Enter") focusPlayer();
};
speed.onchange = keepSpeed;
withStorage((storage) => void (speed.value = storage.getItem(SPEED_KEY) ?? speed.value));
byId("show-keys").onclick = () => act(() => /** @type {HTMLDialogElement} */ (byId("keys")).showModal());
addEventListener("keydown", onKey);
// A replay that played on unseen would write over the address of whatever is being read.
addEventListener("popstate", pause);
new IntersectionObserver((entries) => {
  isOnScreen = entries[entries.length - 1].isIntersecting;
  if (!isOnScreen) pause();
}).observe(player);
byId("list").onscroll = () => drawList(recording, now.move);
new ResizeObserver(() => player.hidden || drawList(recording, now.move)).observe(byId("list"));
