// Takes Python back to an earlier moment, as a new process would start from it.
//
// All of an interpreter's objects are in its WebAssembly memory, so a copy of that undoes whatever a
// solution did to any of them. Only its open files are kept outside.

const STANDARD_STREAMS = 3;

/** It may be made and restored only while no Python is running. @param {import("pyodide").PyodideAPI} pyodide */
export function checkpoint(pyodide) {
  const { _module: module, FS: files } = /** @type {any} */ (pyodide);
  // The memory never shrinks, but what lies beyond the allocator's end is not in use.
  const memory = module.HEAPU8.slice(0, module._sbrk(0));
  return {
    restore() {
      module.HEAPU8.set(memory);
      for (const stream of files.streams.slice(STANDARD_STREAMS)) if (stream) files.close(stream);
    },
  };
}
