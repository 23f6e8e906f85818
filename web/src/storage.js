// What is kept in this browser. Storage may be denied or full, which must not stop the page.

/** @typedef {"lang" | "rules" | "source" | "name"} Key */

/** @param {Key} key */
export function recall(key) {
  try {
    return localStorage.getItem(`monodomino.${key}`) || undefined;
  } catch {
    return undefined;
  }
}

/** @param {Key} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`monodomino.${key}`, value);
  } catch {
    // The page still has the value for as long as it is open.
  }
}
