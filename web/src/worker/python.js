// Runs one script in Pyodide, within limits.

import GAME from "../../../src/languages/python/monodomino_game.py";
import { checkpoint } from "./checkpoint.js";
import HOST from "./monodomino_site.py";
import { Output } from "./output.js";

/**
 * @typedef {{milliseconds: number, memory: number, output: number}} Limits
 * @typedef {"timeLimit" | "memoryLimit" | "outputLimit"} Limit
 * @typedef {{limits: Limits, time: number, lastSeen: number, stdout: Output, stderr: Output, reached?: Limit}} Run
 */

const SIGINT = 2;
/** The handler of one signal must have time to finish before the next. */
const BETWEEN_SIGNALS_MS = 20;
/** A longer gap may be the browser's, and not the script's. One that lasts is left to the page's clock. */
const LONGEST_GAP_MS = 30;
const MOST_STDERR = 2 ** 22;
/** Python's memory never shrinks, so a check starts afresh if an earlier one has left it this large. */
const LARGE_HEAP = 2 ** 27;

/** @param {import("../judge-files.js").Files} files */
async function loadPyodide(files) {
  const [loader, runtime] = await Promise.all([import(files.loader), import(files.runtime)]);
  // Pyodide asks for its files by their usual names.
  const { fetch } = globalThis;
  const named = { "pyodide.asm.wasm": files.interpreter, "python_stdlib.zip": files.library, "pyodide-lock.json": files.lockFile };
  globalThis.fetch = (address) => fetch(Object.entries(named).find(([name]) => `${address}`.endsWith(name))?.[1] ?? address);
  const folder = `${location.origin}/`;
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await loader.loadPyodide({
    createPyodideModule: runtime.default,
    indexURL: folder,
    packageBaseUrl: folder,
    // A solution is shown nothing of the browser.
    jsglobals: Object.create(null),
  });
  globalThis.fetch = fetch;
  return pyodide;
}

/** @param {import("../judge-files.js").Files} files */
export async function startPython(files) {
  const pyodide = await loadPyodide(files);
  /** @type {() => number} */
  const heapSize = () => /** @type {any} */ (pyodide)._module.HEAP8.length;
  /** @type {Run | undefined} */
  let run;
  let isBroken = false;
  let nextSignal = 0;

  /** @param {Run} run @returns {Limit | undefined} */
  function limitReached(run) {
    const { limits, stdout, lastSeen } = run;
    run.lastSeen = performance.now();
    run.time += Math.min(run.lastSeen - lastSeen, LONGEST_GAP_MS);
    if (heapSize() > limits.memory) return "memoryLimit";
    if (stdout.size > limits.output) return "outputLimit";
    return run.time > limits.milliseconds ? "timeLimit" : undefined;
  }

  /** @param {"stdout" | "stderr"} stream */
  const writer = (stream) => ({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      if (run && !(run.reached ??= limitReached(run))) run[stream].add(bytes, stream === "stdout" ? Infinity : MOST_STDERR);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer("stdout"));
  pyodide.setStderr(writer("stderr"));
  pyodide.FS.writeFile("monodomino_game.py", GAME);
  pyodide.FS.writeFile("monodomino_site.py", HOST);
  const host = pyodide.pyimport("monodomino_site");
  const [prepare, play] = [host.prepare, host.play];
  // Python often looks here for a signal. Looking at the clock in its place needs no shared memory,
  // and so no special headers from the host.
  const signals = {
    get 0() {
      if (!run || !(run.reached ??= limitReached(run)) || performance.now() < nextSignal) return 0;
      nextSignal = performance.now() + BETWEEN_SIGNALS_MS;
      return SIGINT;
    },
    // Python clears the signal that it has taken.
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (signals));
  let fresh = checkpoint(pyodide);

  /** How the script ended, as `Entry` in `src/web/judge/interpreter.rs` has it. */
  function playToTheEnd() {
    try {
      return JSON.parse(play());
    } catch (error) {
      isBroken = true;
      // The browser's own stack is small, and Python cannot tell when that is full. Whatever else
      // is thrown out of the interpreter may be the host's fault too, and so is no verdict.
      return { end: { lacks: `${error}`.trim().split("\n").at(-1) } };
    }
  }

  return {
    /** @param {object} task @param {Limits} limits */
    run(task, limits) {
      fresh.restore();
      if (prepare(JSON.stringify(task))) fresh = checkpoint(pyodide);
      postMessage({ kind: "started", milliseconds: limits.milliseconds });
      const start = performance.now();
      /** @type {Run} */
      const thisRun = { limits, time: 0, lastSeen: start, stdout: new Output(), stderr: new Output() };
      run = thisRun;
      const entry = playToTheEnd();
      run = undefined;
      postMessage({ kind: "stopped" });
      const end = thisRun.reached ?? limitReached(thisRun) ?? entry.end;
      isBroken ||= heapSize() > limits.memory / 2;
      const measured = { end, milliseconds: performance.now() - start, memory: heapSize() };
      return [{ ...entry, ...measured }, thisRun.stdout.bytes(), thisRun.stderr.bytes()];
    },
    /** Whether the last run has left the interpreter unfit for another. */
    isSpoiled: () => isBroken,
    isLarge: () => heapSize() > LARGE_HEAP,
  };
}
