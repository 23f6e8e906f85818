// The time that a run has had, which is less than the clock's if the browser has paused it.

/** A longer gap may be the browser's, and not the run's. One that lasts is left to the page's clock. */
const LONGEST_GAP_MS = 30;

export class Stopwatch {
  #time = 0;
  #lastRead = performance.now();

  /** A run reads it often, for as long as it is running. */
  read() {
    const now = performance.now();
    this.#time += Math.min(now - this.#lastRead, LONGEST_GAP_MS);
    this.#lastRead = now;
    return this.#time;
  }
}
