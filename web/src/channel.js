// Calls into a WebAssembly module of ours, whose end of this is `src/web/channel.rs`.

/** @typedef {unknown} Part Anything but bytes is sent as JSON. */

/**
 * Each call starts with some parts. Whatever `onMessage` returns is added to them.
 * @param {WebAssembly.Module} module
 * @param {(message: any) => Part[]} onMessage
 * @returns {(name: string, ...parts: Part[]) => void}
 */
export function connect(module, onMessage) {
  /** @type {Uint8Array[]} */
  let queue = [];
  /** @param {Part} part */
  const encode = (part) => (part instanceof Uint8Array ? part : new TextEncoder().encode(JSON.stringify(part)));
  /** @param {number} start @param {number} size */
  const bytes = (start, size) => new Uint8Array(memory.buffer, start >>> 0, size);
  const channel = {
    next_size: () => queue[0].length,
    /** @param {number} start */
    take_next(start) {
      bytes(start, queue[0].length).set(queue[0]);
      queue.shift();
    },
    /** @param {number} start @param {number} size */
    deliver(start, size) {
      queue.push(...onMessage(JSON.parse(new TextDecoder().decode(bytes(start, size)))).map(encode));
    },
  };
  const { exports } = new WebAssembly.Instance(module, { channel });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  return (name, ...parts) => {
    queue = parts.map(encode);
    /** @type {() => void} */ (exports[name])();
  };
}
