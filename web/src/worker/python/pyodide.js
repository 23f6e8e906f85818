// Runs one script in Pyodide, within limits.

import GAME from "../../../../src/languages/python/monodomino_game.py";
import { addressOf } from "../../script.js";
import { MOST_STDERR, Output } from "../output.js";
import { Stopwatch } from "../stopwatch.js";
import { checkpoint } from "./checkpoint.js";
import HOST from "./monodomino_site.py";

/**
 * @import {Limits, Task} from "../main.js"
 * @typedef {"timeLimit" | "memoryLimit" | "outputLimit"} Limit
 * @typedef {{limits: Limits, stopwatch: Stopwatch, memory: number, stdout: Output, stderr: Output, reached?: Limit}} Run
 */

const SIGINT = 2;
/** The handler of one signal must have time to finish before the next. */
const BETWEEN_SIGNALS_MS = 20;
/** Python's memory never shrinks, so a check starts afresh if an earlier one has left it this large. */
const LARGE_HEAP = 2 ** 27;

/** @param {Record<FileName, Blob>} files */
async function loadPyodide(files) {
  const [loader, runtime] = await Promise.all([import(addressOf(files.loader)), import(addressOf(files.runtime))]);
  // Pyodide asks for its files by their usual names.
  const { fetch } = globalThis;
  const named = { "pyodide.asm.wasm": files.interpreter, "python_stdlib.zip": files.library, "pyodide-lock.json": files.lockFile };
  globalThis.fetch = async (address) => {
    const file = Object.entries(named).find(([name]) => `${address}`.endsWith(name))?.[1];
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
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

/** @param {Record<FileName, Blob>} files */
export async function startPython(files) {
  const pyodide = await loadPyodide(files);
  /** @type {() => number} */
  const heapSize = () => /** @type {any} */ (pyodide)._module.HEAP8.length;
  /** The heap never shrinks, but a checkpoint takes back the end of what is in use. @type {() => number} */
  const heapInUse = () => /** @type {any} */ (pyodide)._module._sbrk(0) >>> 0;
  /** @type {Run | undefined} */
  let run;
  let isBroken = false;
  let nextSignal = 0;

  /** @param {Run} run @returns {Limit | undefined} */
  function limitReached(run) {
    const { limits, stdout, stopwatch } = run;
    run.memory = Math.max(run.memory, heapInUse());
    if (run.memory > limits.memory) return "memoryLimit";
    if (stdout.size > limits.output) return "outputLimit";
    return stopwatch.read() > limits.milliseconds ? "timeLimit" : undefined;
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

  /** How the script ended, as `Entry` in `src/web/judge/worker.rs` has it. */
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
    /** @param {Task} task @param {Limits} limits */
    run(task, limits) {
      fresh.restore();
      if (prepare(JSON.stringify(task))) fresh = checkpoint(pyodide);
      postMessage({ kind: "started", milliseconds: limits.milliseconds });
      const start = performance.now();
      /** @type {Run} */
      const thisRun = { limits, stopwatch: new Stopwatch(), memory: 0, stdout: new Output(), stderr: new Output() };
      run = thisRun;
      const entry = playToTheEnd();
      run = undefined;
      postMessage({ kind: "stopped" });
      const end = thisRun.reached ?? limitReached(thisRun) ?? entry.end;
      const measured = { end, milliseconds: performance.now() - start, memory: thisRun.memory };
      return [{ ...entry, ...measured }, thisRun.stdout.bytes(), thisRun.stderr.bytes()];
    },
    /** Whether the last run has left the interpreter unfit for another. */
    isSpoiled: () => isBroken,
    reset: () => void (isBroken ||= heapSize() > LARGE_HEAP),
  };
}
