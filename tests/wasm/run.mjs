// Cargo's runner for unit tests that are built for wasm32-unknown-unknown.
//
// The module is given no imports, so it has no clock, threads, files or output. Asking for a clock
// or a thread panics, as does a failed assertion. A panic is a trap, whose stack names the test.

import { readFile } from "node:fs/promises";
import process from "node:process";

Error.stackTraceLimit = 40;
const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]), {});
process.exitCode = instance.exports.main();
