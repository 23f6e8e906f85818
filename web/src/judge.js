// Runs a check in a worker, and in a new one whenever a solution has made that necessary.
//
// The worker stops most runs by itself. For the rest, the page keeps the clock, and the journal that
// `src/web/judge/interpreter.rs` describes.

import { words } from "./body.js";
import { Refusal } from "./engine.js";
import { judgeFiles } from "./judge-files.js";

/**
 * @import {Files} from "./judge-files.js"
 * @typedef {{lang: string, rules: string, name: string, text: string}} Job
 * @typedef {{card: import("./engine.js").Card, game: string | null}} Report
 * @typedef {{signal: AbortSignal, onProgress: (stage: string, share: number | null) => void,
 *   onInterim: (report: Report) => void}} Listeners
 * @typedef {{kind: "started", milliseconds: number} | {kind: "stopped" | "spoiled"}
 *   | {kind: "entry", entry: object} | {kind: "progress", text: string, share: number | null}
 *   | {kind: "refusal", text: string} | ({kind: "interim" | "report"} & Report)} Message
 */

/** A run is given this much more than its limit to stop by itself. */
const GRACE_MS = 700;

/** The worker of the last check, which still has Python running. @type {Worker | undefined} */
let idle;

/** @param {Job} job @param {Listeners} listeners @returns {Promise<Report>} */
export async function judge(job, listeners) {
  const { signal, onProgress } = listeners;
  let isDownloading = true;
  const files = await judgeFiles(signal, (share) => isDownloading && onProgress(words.downloading, share))
    .catch((cause) => Promise.reject(new Refusal(words.cannotLoad, { cause })))
    .finally(() => (isDownloading = false));
  if (!idle) onProgress(words.starting, null);
  /** @type {object[]} */
  const journal = [];
  for (;;) {
    signal.throwIfAborted();
    const report = await inOneWorker(files, job, journal, listeners);
    if (report) return report;
  }
}

/** There is no report if the worker had to be ended. The journal is then longer than it was.
 * @param {Files} files @param {Job} job @param {object[]} journal @param {Listeners} listeners
 * @returns {Promise<Report | undefined>} */
function inOneWorker(files, job, journal, { signal, onProgress, onInterim }) {
  const worker = idle ?? new Worker(files.worker, { type: "module" });
  idle = undefined;
  let timer = 0;
  return new Promise((resolve, reject) => {
    /** @param {boolean} isReusable */
    const release = (isReusable) => {
      clearTimeout(timer);
      worker.onmessage = worker.onerror = signal.onabort = null;
      if (isReusable) idle = worker;
      else worker.terminate();
    };
    const replace = () => {
      release(false);
      resolve(undefined);
    };
    /** @param {unknown} error */
    const fail = (error) => {
      release(false);
      reject(error);
    };
    signal.onabort = () => fail(signal.reason);
    worker.onerror = () => fail(new Refusal(words.broke));
    /** @param {MessageEvent<Message>} event */
    worker.onmessage = ({ data }) => {
      switch (data.kind) {
        case "started":
          timer = setTimeout(() => {
            journal.push({ end: "timeLimit", milliseconds: data.milliseconds });
            replace();
          }, data.milliseconds + GRACE_MS);
          return;
        case "stopped":
          return clearTimeout(timer);
        case "entry":
          return journal.push(data.entry);
        case "spoiled":
          return replace();
        case "progress":
          return onProgress(data.text, data.share);
        case "interim":
          return onInterim(data);
        case "refusal":
          return fail(new Refusal(data.text));
        case "report":
          release(true);
          return resolve(data);
      }
    };
    worker.postMessage({ files, job: { ...job, journal } });
  });
}
