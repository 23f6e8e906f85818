// What a run writes to one of its streams.

import { Fd, wasi } from "@bjorn3/browser_wasi_shim";

export const MOST_STDERR = 2 ** 22;

/** A WASI descriptor that is no terminal, so that a program buffers what it writes, as on a judge. */
export class Stream extends Fd {
  /** @param {(bytes: Uint8Array) => void} write */
  constructor(write) {
    super();
    this.write = write;
  }

  /** @override */
  fd_fdstat_get() {
    return { ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }

  /** @override */
  fd_filestat_get() {
    return { ret: wasi.ERRNO_SUCCESS, filestat: new wasi.Filestat(0n, wasi.FILETYPE_UNKNOWN, 0n) };
  }

  /** @override @param {Uint8Array} bytes */
  fd_write(bytes) {
    this.write(bytes);
    return { ret: wasi.ERRNO_SUCCESS, nwritten: bytes.length };
  }
}

export class Output {
  /** @type {Uint8Array[]} */
  #chunks = [];
  #kept = 0;
  /** Every byte that was written counts here, also those that were let go. */
  size = 0;

  /** @param {Uint8Array} bytes @param {number} most Beyond this, only the start and the end are kept. */
  add(bytes, most) {
    this.#chunks.push(bytes.slice());
    this.size += bytes.length;
    this.#kept += bytes.length;
    if (this.#kept <= most) return;
    const dropped = this.#chunks.splice(1, Math.floor((this.#chunks.length - 1) / 2));
    this.#kept -= dropped.reduce((sum, chunk) => sum + chunk.length, 0);
  }

  bytes() {
    const all = new Uint8Array(this.#kept);
    let at = 0;
    for (const chunk of this.#chunks) {
      all.set(chunk, at);
      at += chunk.length;
    }
    return all;
  }
}
