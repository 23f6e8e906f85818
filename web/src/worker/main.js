// The worker: the judge of `src/web/judge`, and the Python or the Clang that it asks for each run.

import { connect } from "../channel.js";
import { startClang } from "./c/toolchain.js";
import { startPython } from "./python/pyodide.js";

/**
 * @typedef {{milliseconds: number, memory: number, output: number}} Limits
 * @typedef {{program: string, folder: string, files: [string, string][], input: string, traceFile: string,
 *   isStrict: boolean}} Task
 * @typedef {{reset(): void, isSpoiled(): boolean, run(task: Task, limits: Limits): unknown[],
 *   runTool?(args: string[], files: [string, string][]): unknown[]}} Runtime
 */

/** A worker keeps to the runtime of its first check. @type {Promise<[Runtime, WebAssembly.Module]> | undefined} */
let started;

/** This unwinds the judge, whose check the page will take to another worker. */
class Spoiled extends Error {}

/** @param {{files: Record<FileName, Blob>, compiler?: WebAssembly.Module, job: object, journal: object[]}} request */
async function check({ files, compiler, job, journal }) {
  /** @type {[Runtime, WebAssembly.Module]} */
  const [runtime, judge] = await (started ??= Promise.all([
    compiler ? startClang(compiler, files.sysroot) : startPython(files),
    files.judge.arrayBuffer().then((bytes) => WebAssembly.compile(bytes)),
  ]));
  const call = connect(judge, (message) => {
    if (message.kind === "run") return runtime.run(message.task, message.limits);
    if (message.kind === "tool") return runtime.runTool?.(message.args, message.files) ?? [];
    postMessage(message);
    if (message.kind === "entry" && runtime.isSpoiled()) throw new Spoiled();
    return [];
  });
  runtime.reset();
  if (runtime.isSpoiled()) throw new Spoiled();
  call("monodomino_check", job, journal);
}

onmessage = ({ data }) =>
  check(data).catch((error) => postMessage(error instanceof Spoiled ? { kind: "spoiled" } : { kind: "broken", text: `${error}` }));
