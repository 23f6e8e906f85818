// Questions for the engine, which `src/web/page` answers. No other module knows the rules either.

import { connect } from "./channel.js";
import { lasting } from "./storage.js";

/**
 * @import {Replay} from "../../src/render/page/player.js"
 * @import {Point} from "../../src/render/page/recording.js"
 * @typedef {{rules: string, game: string}} Game The game has three digits for each move.
 * @typedef {{html: string, replay: Replay | null}} Card
 * @typedef {{right: number, wrong: number}} Bounds
 */

const chosen = new URLSearchParams(location.search).get("lang");
if (chosen) lasting.remember("lang", chosen);
export const lang = /^ko\b/i.test(chosen ?? lasting.recall("lang") ?? navigator.language) ? "ko" : "en";

/** The engine's reason, which is fit to show. */
export class Refusal extends Error {}

/** @type {any} */
let answer;
const module = new WebAssembly.Module(Uint8Array.from(atob(ENGINE), (byte) => byte.charCodeAt(0)));
const call = connect(module, (message) => {
  answer = message;
  return [];
});

/** @param {object} about @param {Partial<Game>} game @param {Uint8Array[]} file */
function ask(about, game = {}, ...file) {
  call("monodomino_answer", { lang, ...game, about }, ...file);
  if (answer.refusal) throw new Refusal(answer.refusal);
  return answer;
}

/** @returns {{html: string, words: import("./body.js").Words}} */
export const body = () => ask({ body: { downloads: DOWNLOADS } });

/** @param {Game} game @returns {Replay} */
export const replayOf = (game) => ask({ replay: {} }, game);

/** For each of a recording's blocks, where it would land on each board. @param {Game} game @returns {Point[][][]} */
export const landingsAfter = (game) => ask({ landings: {} }, game);

/** @param {Game} game @returns {{input: string, answer: string}} */
export const caseOf = (game) => ask({ case: {} }, game);

/** @param {number} moves @returns {string} */
export const randomGame = (moves) => ask({ random: { moves, seed: crypto.getRandomValues(new Uint32Array(1))[0] } });

/** The index wraps around.
 * @param {string} rules @param {number} index @returns {{game: string, files: [string, string][], cases: number}} */
export const suiteCase = (rules, index) => ask({ suiteCase: { index } }, { rules });

/** @param {Game} game @param {string} text @param {Bounds | undefined} bounds
 * @returns {{card: Card, next: {bounds: Bounds, moves: number} | null}} */
export const compare = (game, text, bounds) => ask({ typed: { text, bounds } }, game);

/** @param {Uint8Array} bytes @param {string} [name] @returns {{game: string, warnings: string}} */
export const readGame = (bytes, name) => ask({ gameFile: { name } }, {}, bytes);

/** It is null if the source is in another language.
 * @param {Uint8Array} bytes @param {string} [name] @returns {string | null} */
export const readPython = (bytes, name) => ask({ sourceFile: { name } }, {}, bytes).python;
