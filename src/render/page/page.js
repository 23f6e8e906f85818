// Plays the frames that recording.rs packs. It draws what was recorded and knows no rules.

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {{at: Point, lane: number, pale: boolean}} Place
 * @typedef {{name: string, cells: Point[]}} Block
 * @typedef {{tiles: number, across: number, along: number}} Board Sets of places, a bit each.
 * @typedef {{kind: number, points: number, caption: string, marked: number[], boards: Board[]}} Phase
 * @typedef {{block: Block, phases: Phase[]}} Move
 * @typedef {{places: Place[][], blocks: Block[], joined: boolean, movesBefore: number,
 *   scoreBefore: number, boardsBefore: string, captions: string[], moves: string[]}} Recording
 * @typedef {{phases: string[], start: string, play: string, pause: string}} Words
 */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const [LAND, CLEAR, OVERFLOW] = [0, 1, 3];
const SIDES = ["green", "blue"];
const PHASE_MS = 900;
const ROW_PIXELS = 34;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const goTo = /** @type {HTMLInputElement} */ (byId("go-to"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));

/** @type {{recording: Recording, openAtEnd: boolean, words: Words}} */
const { recording, openAtEnd, words } = JSON.parse(byId("data").textContent ?? "");
const moveCount = recording.moves.length;

// Unpacking. Moves are counted from 1 within the recording, and 0 is the position before them.

/** @param {string} packed */
function reader(packed) {
  let at = 0;
  /** @param {number} width */
  const number = (width) => {
    let value = 0;
    for (const end = at + width; at < end; at++) value = value * 64 + DIGITS.indexOf(packed[at]);
    return value;
  };
  const sets = () => [number(4), number(4)];
  /** @returns {Board[]} */
  const boards = () => {
    const tiles = sets();
    const [across, along] = recording.joined ? [sets(), sets()] : [[0, 0], [0, 0]];
    return tiles.map((_, side) => ({ tiles: tiles[side], across: across[side], along: along[side] }));
  };
  return { number, sets, boards, done: () => at >= packed.length };
}

/** @param {number} move @returns {Move} */
function unpack(move) {
  const read = reader(recording.moves[move - 1]);
  const block = recording.blocks[read.number(1)];
  const phases = [];
  while (!read.done()) {
    const [kind, points, caption] = [read.number(1), read.number(1), read.number(2)];
    const marked = read.sets();
    phases.push({ kind, points, caption: recording.captions[caption], marked, boards: read.boards() });
  }
  return { block, phases };
}

/** @param {Phase[]} phases */
const pointsOf = (phases) => phases.reduce((sum, phase) => sum + phase.points, 0);

/** For each move: the score after it, and the kinds of its phases. */
const scores = [recording.scoreBefore];
/** @type {number[][]} */
const kinds = [[LAND]];
for (let move = 1; move <= moveCount; move++) {
  const { phases } = unpack(move);
  scores.push(scores[move - 1] + pointsOf(phases));
  kinds.push(phases.map((phase) => phase.kind));
}

/** @param {number} move @param {number} phase @returns {Board[]} */
const boardsAt = (move, phase) =>
  move === 0 ? reader(recording.boardsBefore).boards() : unpack(move).phases[phase].boards;

/** @param {number} move */
const lastPhase = (move) => kinds[move].length - 1;

/** @param {number} side @param {number} set */
const placesIn = (side, set) => recording.places[side].filter((_, bit) => (set >> bit) & 1);

// Drawing.

/** @param {string} tag @param {string} classes @param {string | number} text */
function element(tag, classes = "", text = "") {
  return Object.assign(document.createElement(tag), { className: classes, textContent: `${text}` });
}

/** @param {string} layer @param {string} classes @param {Point} at @param {string | number} text */
function put(layer, classes, [x, y], text = "") {
  const square = element("div", `at ${classes}`, text);
  square.style.cssText = `--x:${x};--y:${y}`;
  Object.assign(square.dataset, { x, y });
  return byId(layer).appendChild(square);
}

function drawGround() {
  for (let line = 0; line < 10; line++) {
    put("ground", "number", [-0.76, line], line);
    put("ground", "number", [line, -0.76], line);
  }
  for (const { cells } of recording.blocks) {
    if (cells.length === 1) put("ground", "cell red", cells[0]);
  }
  recording.places.forEach((places, side) => {
    for (const { at, pale } of places) put("ground", `cell ${SIDES[side]} ${pale ? "pale" : ""}`, at);
  });
}

/** @param {HTMLElement} square @param {Keyframe} start */
function animate(square, start) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const duration = (0.55 * PHASE_MS) / Number(speed.value);
  square.animate([{ ...start, offset: 0 }], { duration, easing: "cubic-bezier(.4, 0, .3, 1)" });
}

/** @param {Point} from @param {Point} to @returns {Keyframe} */
const offset = (from, to) => ({
  translate: `calc(${from[1] - to[1]} * var(--cell)) calc(${from[0] - to[0]} * var(--cell))`,
});

/** @param {number} side @param {Board} board @param {Place} place */
function joinClass(side, board, place) {
  const [right, down] = side === 0 ? [board.across, board.along] : [board.along, board.across];
  if (placesIn(side, right).includes(place)) return "joins-right";
  return placesIn(side, down).includes(place) ? "joins-down" : "";
}

/**
 * Draws one board. With `before`, tiles slide from where they were: those of a lane keep their order.
 * @param {number} side @param {Board} board @param {Phase | undefined} phase
 * @param {Block | undefined} block @param {Board | undefined} before
 */
function drawBoard(side, board, phase, block, before) {
  const marked = phase?.marked[side] ?? 0;
  const added = placesIn(side, phase?.kind === LAND ? marked : 0);
  const stayed = placesIn(side, (before?.tiles ?? 0) & ~marked);
  for (const place of placesIn(side, board.tiles)) {
    const isNew = added.includes(place);
    const classes = `tile ${SIDES[side]} ${joinClass(side, board, place)} ${isNew ? "new" : ""}`;
    const tile = put("pieces", classes, place.at);
    if (!before) continue;
    const from = isNew
      ? block?.cells[added.indexOf(place)]
      : stayed.splice(stayed.findIndex(({ lane }) => lane === place.lane), 1)[0].at;
    if (from && `${from}` !== `${place.at}`) animate(tile, offset(from, place.at));
  }
  if (phase?.kind !== CLEAR && phase?.kind !== OVERFLOW) return;
  for (const { at } of placesIn(side, marked)) {
    // What is pushed out shrinks into the margin beyond the floor.
    /** @type {Point} */
    const rest = [...at];
    if (phase.kind === OVERFLOW) rest[side] = 10.22 - (9 - at[side]) * 0.46;
    const trace = put("pieces", `${SIDES[side]} ${phase.kind === CLEAR ? "cleared" : "lost"}`, rest);
    if (before) animate(trace, { ...offset(at, rest), scale: 1, background: "var(--hue)" });
  }
}

function drawList() {
  const list = byId("list");
  const first = Math.floor(list.scrollTop / ROW_PIXELS) + 1;
  const last = Math.min(moveCount, first + Math.ceil(list.clientHeight / ROW_PIXELS));
  const rows = [];
  for (let move = first; move <= last; move++) {
    const row = element("button", "row");
    row.style.top = `${(move - 1) * ROW_PIXELS}px`;
    row.tabIndex = -1;
    row.append(element("span", "", recording.movesBefore + move), element("code", "", unpack(move).block.name));
    if (kinds[move].includes(CLEAR)) row.append(element("b", "badge clear", `+${scores[move] - scores[move - 1]}`));
    if (kinds[move].includes(OVERFLOW)) row.append(element("b", "badge overflow", "×"));
    if (move === now.move) row.setAttribute("aria-current", "true");
    row.onclick = () => act(() => seek(move));
    rows.push(row);
  }
  byId("rows").replaceChildren(...rows);
}

/** @param {Board[] | undefined} before The boards one phase earlier, to animate from. */
function draw(before) {
  const { block, phases } = now.move === 0 ? { block: undefined, phases: [] } : unpack(now.move);
  const phase = phases.at(now.phase);
  const boards = boardsAt(now.move, now.phase);
  byId("pieces").replaceChildren();
  block?.cells.forEach((cell, at, cells) => {
    const joins = cells[at + 1] && (cells[at + 1][0] === cell[0] ? "joins-right" : "joins-down");
    put("pieces", `chosen red ${joins ?? ""}`, cell);
  });
  boards.forEach((board, side) => drawBoard(side, board, phase, block, before?.[side]));

  const number = `${recording.movesBefore + now.move}`;
  byId("move").textContent = slider.value = goTo.placeholder = number;
  byId("block").textContent = block?.name ?? "";
  byId("score").textContent = `${scores[now.move] - pointsOf(phases.slice(now.phase + 1))}`;
  byId("tiles").textContent = `${boards.flatMap((board, side) => placesIn(side, board.tiles)).length}`;
  byId("caption").textContent = phase?.caption ?? words.start;
  byId("phases").replaceChildren(...phases.map(({ kind }) => element("li", "", words.phases[kind])));
  byId("phases").children[now.phase]?.setAttribute("aria-current", "step");
  byId("next-clear").setAttribute("aria-disabled", `${!find(CLEAR, 1)}`);
  byId("next-overflow").setAttribute("aria-disabled", `${!find(OVERFLOW, 1)}`);

  const list = byId("list");
  // The current move stays in view, with a move or two on either side of it.
  const [top, bottom] = [(now.move - 2) * ROW_PIXELS, (now.move + 2) * ROW_PIXELS];
  list.scrollTop = Math.max(bottom - list.clientHeight, Math.min(list.scrollTop, top));
  drawList();
}

// Moving about.

/** @typedef {{move: number, phase: number}} Position */

/** @type {Position} */
let now = { move: 0, phase: 0 };
let playTimer = 0;
let addressTimer = 0;

/** @param {Position} position @param {number} direction @returns {Position | undefined} */
function neighbour({ move, phase }, direction) {
  if (kinds[move][phase + direction] !== undefined) return { move, phase: phase + direction };
  if (kinds[move + direction] === undefined) return undefined;
  return { move: move + direction, phase: direction > 0 ? 0 : lastPhase(move - 1) };
}

/** @param {number} kind @param {number} direction */
function find(kind, direction) {
  let at = neighbour(now, direction);
  while (at && kinds[at.move][at.phase] !== kind) at = neighbour(at, direction);
  return at;
}

/** @param {Position | undefined} position @param {boolean} animated */
function show(position, animated) {
  if (!position) return;
  now = position;
  const earlier = animated ? neighbour(now, -1) : undefined;
  draw(earlier && boardsAt(earlier.move, earlier.phase));
  // Browsers ration changes of address, so a burst of steps makes only one.
  addressTimer ||= setTimeout(() => {
    addressTimer = 0;
    history.replaceState(null, "", `#move=${recording.movesBefore + now.move}`);
  }, 100);
}

/** Shows the end of a move. @param {number} wanted */
function seek(wanted) {
  const move = Math.max(0, Math.min(moveCount, Math.trunc(wanted)));
  show({ move, phase: lastPhase(move) }, move === now.move + 1 && lastPhase(move) === 0);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(playTimer);
  const next = playing ? neighbour(now, 1) : undefined;
  playTimer = next ? setTimeout(() => setPlaying(true), PHASE_MS / Number(speed.value)) : 0;
  show(next, true);
  const label = next ? words.pause : words.play;
  byId("play").classList.toggle("playing", Boolean(next));
  byId("play").setAttribute("aria-label", label);
  byId("play").title = `${label} (Space)`;
  byId("caption").setAttribute("aria-live", next ? "off" : "polite");
}

function togglePlaying() {
  if (!playTimer && !neighbour(now, 1)) seek(0);
  setPlaying(!playTimer);
}

/** Whatever the user does to the position pauses the replay. @param {() => void} action */
function act(action) {
  setPlaying(false);
  action();
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + change));
}

function seekAddress() {
  const asked = /^#move=(\d+)$/.exec(location.hash);
  if (asked) act(() => seek(Number(asked[1]) - recording.movesBefore));
  return Boolean(asked);
}

/**
 * Keys go by position, so they also work while the keyboard is set to Korean.
 * @type {[key: string, button: string | null, action: (direction: number) => void][]}
 */
const STEPS = [
  ["Home", "first", () => seek(0)],
  ["End", "last", () => seek(moveCount)],
  ["ArrowUp", "previous-move", () => seek(now.move - 1)],
  ["ArrowDown", "next-move", () => seek(now.phase < lastPhase(now.move) ? now.move : now.move + 1)],
  ["ArrowLeft", "previous-phase", () => show(neighbour(now, -1), false)],
  ["ArrowRight", "next-phase", () => show(neighbour(now, 1), true)],
  ["PageUp", null, () => seek(now.move - 10)],
  ["PageDown", null, () => seek(now.move + 10)],
  ["KeyC", "next-clear", (direction) => show(find(CLEAR, direction), true)],
  ["KeyO", "next-overflow", (direction) => show(find(OVERFLOW, direction), true)],
  ["KeyG", null, () => goTo.focus()],
];

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { code, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target === goTo || target === speed) return;
  const step = STEPS.find(([key]) => key === code);
  if (step) act(() => step[2](event.shiftKey ? -1 : 1));
  else if (code === "Space") togglePlaying();
  else if (["+", "=", "-"].includes(event.key)) changeSpeed(event.key === "-" ? -1 : 1);
  else return;
  event.preventDefault();
}

for (const [, button, action] of STEPS) {
  if (button) byId(button).onclick = () => act(() => action(1));
}
byId("play").onclick = togglePlaying;
byId("list").onscroll = drawList;
slider.oninput = () => act(() => seek(slider.valueAsNumber - recording.movesBefore));
speed.onchange = () => speed.blur();
goTo.onchange = () => {
  if (goTo.value) act(() => seek(goTo.valueAsNumber - recording.movesBefore));
  goTo.value = "";
  goTo.blur();
};
addEventListener("keydown", onKey);
addEventListener("hashchange", seekAddress);
new ResizeObserver(drawList).observe(byId("list"));

slider.min = goTo.min = `${recording.movesBefore}`;
slider.max = goTo.max = byId("last-move").textContent = `${recording.movesBefore + moveCount}`;
byId("rows").style.height = `${moveCount * ROW_PIXELS}px`;
drawGround();
if (!seekAddress()) act(() => seek(openAtEnd ? moveCount : 0));
