// Writes the page in the user's language. Every module that looks for an element comes after this.

import { Refusal, body, lang } from "./engine.js";

/**
 * @typedef {Record<"title" | "start" | "place" | "copied" | "copyByHand" | "cannotRead" | "downloadingPython"
 *   | "downloadingClang" | "starting" | "shorter" | "isJava" | "isAnotherLanguage" | "cancelled" | "edited" | "fromDisk"
 *   | "cannotLoad" | "broke", string>} Words
 */

const page = body();
export const words = page.words;
document.documentElement.lang = lang;
document.title = words.title;
document.body.innerHTML = page.html;

/** Does something that the engine may refuse, and shows why if it does.
 * @param {HTMLElement} message @param {() => void | Promise<void>} action */
export async function attempt(message, action) {
  message.textContent = "";
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    message.textContent = error.message;
    message.scrollIntoView({ block: "nearest" });
  }
}
