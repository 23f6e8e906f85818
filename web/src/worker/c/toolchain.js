// Clang with its headers and libraries, and the programs that it has built for one check.

import { unzipSync } from "fflate";
import { addFiles, runTool } from "./clang.js";
import { play } from "./program.js";

/**
 * @import {File} from "@bjorn3/browser_wasi_shim"
 * @import {Limits, Task} from "../main.js"
 */

/** @param {WebAssembly.Module} clang @param {Blob} archive */
export async function startClang(clang, archive) {
  const sysroot = addFiles(new Map(), Object.entries(unzipSync(new Uint8Array(await archive.arrayBuffer()))));
  let root = new Map(sysroot);
  /** @type {Map<string, WebAssembly.Module>} */
  const programs = new Map();

  return {
    reset() {
      root = new Map(sysroot);
      programs.clear();
    },
    /** A tool that traps has no status. @param {string[]} args @param {import("./clang.js").Files} inputs */
    runTool(args, inputs) {
      try {
        const { status, stdout, stderr } = runTool(clang, addFiles(root, inputs), args);
        return [status, stdout, stderr];
      } catch (error) {
        return [null, new Uint8Array(), new TextEncoder().encode(`${error}`)];
      }
    },
    /** @param {Task} task @param {Limits} limits */
    run(task, limits) {
      const { data } = /** @type {File} */ (root.get(task.program));
      const module = programs.get(task.program) ?? new WebAssembly.Module(/** @type {BufferSource} */ (data));
      programs.set(task.program, module);
      postMessage({ kind: "started", milliseconds: limits.milliseconds });
      try {
        return play(module, task, limits);
      } catch (error) {
        // The browser has refused the program its memory.
        return [{ end: { lacks: `${error}` } }, new Uint8Array(), new Uint8Array()];
      } finally {
        postMessage({ kind: "stopped" });
      }
    },
    isSpoiled: () => false,
  };
}
