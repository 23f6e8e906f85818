// Runs Clang and its linker, which are one WASI program. `web/sysroot.js` uses this too.

import { Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { Output, Stream } from "../output.js";

/**
 * @import {Inode} from "@bjorn3/browser_wasi_shim"
 * @typedef {[path: string, contents: string | Uint8Array][]} Files
 */

/** @param {Map<string, Inode>} folder @param {Files} files */
export function addFiles(folder, files) {
  for (const [path, contents] of files) {
    const [name, ...rest] = path.split("/");
    if (rest.length === 0) {
      folder.set(name, new File(typeof contents === "string" ? new TextEncoder().encode(contents) : contents));
    } else {
      if (!folder.has(name)) folder.set(name, new Directory([]));
      addFiles(/** @type {Directory} */ (folder.get(name)).contents, [[rest.join("/"), contents]]);
    }
  }
  return folder;
}

/** What it makes is left in `root`, unless that is `-`.
 * @param {WebAssembly.Module} clang @param {Map<string, Inode>} root @param {string[]} args */
export function runTool(clang, root, args) {
  // Clang would write an object in thousands of pieces, and a file is copied whole for each.
  const object = args.includes("-emit-obj") ? args[args.indexOf("-o") + 1] : undefined;
  if (object) args = args.map((arg) => (arg === object ? "-" : arg));
  const [stdout, stderr] = [new Output(), new Output()];
  const streams = [stdout, stderr].map((output) => new Stream((bytes) => output.add(bytes, Infinity)));
  const wasi = new WASI(["llvm", ...args], [], [new OpenFile(new File([])), ...streams, new PreopenDirectory("/", root)], { debug: false });
  const instance = new WebAssembly.Instance(clang, { wasi_snapshot_preview1: wasi.wasiImport });
  const status = wasi.start(/** @type {any} */ (instance));
  if (object) addFiles(root, [[object, stdout.bytes()]]);
  return { status, stdout: object ? new Uint8Array() : stdout.bytes(), stderr: stderr.bytes() };
}
