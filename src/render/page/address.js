// The position in the page's address, as in #solution=2&move=7&phase=1. Each field may be missing.

/** @typedef {{solution?: number, move?: number, phase?: number}} Address */

const RATION_MS = 100;

/** @type {(() => void) | undefined} */
let waiting;
let rationTimer = 0;

/** An address that the page wrote for itself is marked with its edition. If the file has since been
 * written again with another game, that position means nothing.
 * @param {string} edition @returns {Address} */
export function readAddress(edition) {
  if (history.state && history.state.edition !== edition) {
    history.replaceState(null, "", location.pathname + location.search);
  }
  const fields = [...new URLSearchParams(location.hash.slice(1))];
  return Object.fromEntries(fields.filter(([, it]) => /^\d+$/.test(it)).map(([key, it]) => [key, Number(it)]));
}

/** Browsers ration changes of address, so a burst of steps makes only a few.
 * @param {string} edition @param {Record<string, string | number | undefined>} address */
export function writeAddress(edition, address) {
  const fields = Object.entries(address).filter(([, value]) => value !== undefined);
  waiting = () => history.replaceState({ edition }, "", `#${fields.map((field) => field.join("=")).join("&")}`);
  if (!rationTimer) flushAddress();
}

function flushAddress() {
  rationTimer = waiting ? setTimeout(flushAddress, RATION_MS) : 0;
  waiting?.();
  waiting = undefined;
}

addEventListener("beforeunload", flushAddress);
// What the user has just asked for must not be written over.
addEventListener("popstate", () => (waiting = undefined));
