// Runs one game on a program that Clang has built, within limits. Its other half is in `web/sysroot`.

import { File, Inode, OpenFile, PreopenDirectory, WASI, wasi as constants } from "@bjorn3/browser_wasi_shim";
import { MOST_STDERR, Output, Stream } from "../output.js";
import { Stopwatch } from "../stopwatch.js";
import { addFiles } from "./clang.js";

/**
 * @import {Limits, Task} from "../main.js"
 * @typedef {{memory: WebAssembly.Memory, run(): void, crash(signal: number): void, overhead(): number,
 *   isOutOfStack(): number}} Exports
 */

const SIGNALS = { SIGILL: 4, SIGFPE: 8, SIGSEGV: 11 };

/** This unwinds the program. Its `end` is as `End` in `src/web/judge/worker.rs` has it. */
class Ended extends Error {
  /** @param {string | object} end */
  constructor(end) {
    super();
    this.end = end;
  }
}

/** The signal that Linux would send. Browsers word their traps alike, as far as this goes.
 * @param {Error} trap */
function signalFor({ message }) {
  if (/zero|overflow|unrepresentable/i.test(message)) return SIGNALS.SIGFPE;
  return /unreachable/i.test(message) ? SIGNALS.SIGILL : SIGNALS.SIGSEGV;
}

/** The trace of a probe can have megabytes, and a plain file is copied whole at every write. */
class GrowingFile extends Inode {
  output = new Output();
  /** @override */
  path_open() {
    return { ret: constants.ERRNO_SUCCESS, fd_obj: new Stream((bytes) => this.output.add(bytes, Infinity)) };
  }
  /** @override */
  stat() {
    return new constants.Filestat(this.ino, constants.FILETYPE_REGULAR_FILE, BigInt(this.output.size));
  }
}

/** @param {WebAssembly.Module} module @param {Task} task @param {Limits} limits */
export function play(module, { files, input, traceFile, isStrict }, limits) {
  const [stdout, stderr, trace] = [new Output(), new Output(), new GrowingFile()];
  const folder = addFiles(new Map([[traceFile, trace]]), files);
  const stopwatch = new Stopwatch();
  let hasStrayed = false;

  const memory = () => program.memory.buffer.byteLength - overhead;
  const checkLimits = () => {
    if (memory() > limits.memory) throw new Ended("memoryLimit");
    if (stdout.size > limits.output) throw new Ended("outputLimit");
    if (stopwatch.read() > limits.milliseconds) throw new Ended("timeLimit");
  };
  /** @param {Output} output @param {number} most */
  const stream = (output, most) => new Stream((bytes) => (output.add(bytes, most), checkLimits()));
  const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
  const descriptors = [stdin, stream(stdout, Infinity), stream(stderr, MOST_STDERR), new PreopenDirectory("/", folder)];
  const wasi = new WASI(["solution"], isStrict ? ["MONODOMINO_STRICT=1"] : [], descriptors, { debug: false });
  const judge = {
    checkLimits,
    strayed: () => void (hasStrayed = true),
    /** @param {number} signal */
    killed(signal) {
      throw new Ended(program.isOutOfStack() ? "outOfStack" : { signal });
    },
  };
  // A pause uses no processor time, and `freopen` sets flags that mean nothing here.
  const calls = { ...wasi.wasiImport, poll_oneoff: () => constants.ERRNO_NOTSUP, fd_fdstat_set_flags: () => constants.ERRNO_SUCCESS };
  const program = /** @type {Exports} */ (new WebAssembly.Instance(module, { judge, wasi_snapshot_preview1: calls }).exports);
  const overhead = program.overhead();

  /** @param {() => void} _start @returns {string | object} */
  function toTheEnd(_start) {
    try {
      // A process has only a byte for its status.
      return { exit: wasi.start({ exports: { memory: program.memory, _start } }) & 255 };
    } catch (error) {
      if (error instanceof Ended) return error.end;
      const isATrap = error instanceof WebAssembly.RuntimeError;
      const isTooDeep = /call stack|too much recursion/i.test(`${error}`);
      if (!isATrap && !isTooDeep) return { lacks: `${error}` };
      // Only a stack that has run off the memory leaves no room even to crash in.
      if (_start !== program.run) return "outOfStack";
      const end = toTheEnd(() => program.crash(isTooDeep ? SIGNALS.SIGSEGV : signalFor(/** @type {Error} */ (error))));
      return isTooDeep ? "outOfStack" : end;
    }
  }

  const start = performance.now();
  const end = toTheEnd(program.run);
  const entry = {
    end: memory() > limits.memory ? "memoryLimit" : end,
    milliseconds: performance.now() - start,
    memory: memory(),
    leftAFile: folder.size > files.length + 1,
    hasStrayed,
    trace: new TextDecoder().decode(trace.output.bytes()),
  };
  return [entry, stdout.bytes(), stderr.bytes()];
}
