// Starts and cancels a check, and shows its progress and its report.

import { byId } from "../../src/render/page/dom.js";
import { attempt, words } from "./body.js";
import { sayNotPython } from "./by-hand.js";
import { showCard } from "./card.js";
import { editor, name } from "./editor.js";
import { Refusal, lang, readPython } from "./engine.js";
import { judge } from "./judge.js";
import { onChange, rules } from "./state.js";

const message = byId("python-message");
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));

/** @type {AbortController | undefined} */
let running;
/** What the report on show is about. @type {{rules: string, source: string} | undefined} */
let checked;

/** @param {string} stage @param {number | null} share */
function showProgress(stage, share) {
  byId("stage").textContent = stage;
  if (share === null) progress.removeAttribute("value");
  else progress.value = share;
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  if (!isBusy && byId("busy").matches(":focus-within")) byId("check").focus({ preventScroll: true });
  byId("busy").hidden = !isBusy;
  byId("report").ariaBusy = `${isBusy}`;
}

/** A report on older code must not be taken for one on this. */
function markIfOutdated() {
  const isOutdated = byId("report").hasChildNodes() && (checked?.source !== editor.value || checked.rules !== rules);
  byId("report").classList.toggle("outdated", isOutdated);
  if (isOutdated || message.textContent === words.edited) message.textContent = isOutdated ? words.edited : "";
}

async function check() {
  const text = readPython(new TextEncoder().encode(editor.value));
  if (text === null) return sayNotPython();
  if (location.protocol === "file:") throw new Refusal(words.fromDisk);

  running?.abort();
  const { signal } = (running = new AbortController());
  const job = { lang, rules, name, text };
  checked = { rules, source: editor.value };
  showCard("python", byId("report"));
  showProgress(words.starting, null);
  setBusy(true);
  byId("busy").scrollIntoView({ block: "nearest" });
  /** @param {import("./judge.js").Report} report */
  const showReport = ({ card, game }) => {
    const isFirst = !byId("report").hasChildNodes();
    showCard("python", byId("report"), { card, game: { rules: job.rules, game: game ?? "" } });
    markIfOutdated();
    if (isFirst && document.activeElement !== editor) byId("check").scrollIntoView();
  };
  try {
    showReport(await judge(job, { signal, onProgress: showProgress, onInterim: showReport }));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    if (!signal.aborted) setBusy(false);
  }
}

byId("check").onclick = () => attempt(message, check);
byId("cancel").onclick = () => {
  running?.abort();
  setBusy(false);
  message.textContent = words.cancelled;
};
editor.onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key !== "Enter" || !(ctrlKey || metaKey)) return;
  byId("check").focus();
  attempt(message, check);
};
editor.addEventListener("input", markIfOutdated);
onChange(markIfOutdated);
