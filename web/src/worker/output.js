// What a run writes to one of its streams.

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
