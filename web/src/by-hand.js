// For other languages: the user runs the game, and types in what their program printed.

import { byId } from "../../src/render/page/dom.js";
import { attempt } from "./body.js";
import { showCard } from "./card.js";
import { caseOf, compare, suiteCase } from "./engine.js";
import { copyOnClick, save } from "./files.js";
import { current, firstMoves, game, onChange, rules, update, view } from "./state.js";
import { tab } from "./storage.js";

/** The suite's games before this one are so short that a solution which passes the samples passes them. */
const FIRST_TEST_GAME = 6;
/** A text box is slow to lay out more characters than this. The buttons give the whole input. */
const MOST_SHOWN = 61_000;

const form = /** @type {HTMLFormElement} */ (byId("typed"));
const fields = [...form.querySelectorAll("input")];
const box = /** @type {HTMLTextAreaElement} */ (byId("to-run"));

let testGame = FIRST_TEST_GAME;
/** What the user has been asked to run. @type {{rules: string, game: string, bounds?: import("./engine.js").Bounds, input: string}} */
let asked = { rules, game: "", input: "" };

/** @param {{bounds: import("./engine.js").Bounds, moves: number}} [part] Without it, the whole game. */
function askFor(part) {
  const { input } = caseOf({ rules, game: part ? firstMoves(part.moves) : game });
  asked = { ...current(), bounds: part?.bounds, input };
  tab.remember("asked", JSON.stringify({ ...current(), part }));
  box.value = input.length > MOST_SHOWN ? `${input.slice(0, input.lastIndexOf("\n", MOST_SHOWN))}\n…` : input;
  form.reset();
  byId("narrow").hidden = true;
  byId("other-message").textContent = "";
  showCard("other", byId("comparison"));
}

/** A reload must not change the question, since the user may be about to type in its answer. */
function askAsBefore() {
  const before = JSON.parse(tab.recall("asked") ?? "{}");
  askFor(before.game === game && before.rules === rules ? before.part : undefined);
}

function nextGame() {
  update({ game: suiteCase(rules, testGame++).game });
}

form.onsubmit = (event) => {
  event.preventDefault();
  attempt(byId("other-message"), () => {
    const { card, next } = compare(current(), fields.map((it) => it.value).join(" "), asked.bounds);
    showCard("other", byId("comparison"), { card, game: { rules, game: firstMoves(card.replay?.length ?? 0) } });
    byId("narrow").hidden = !next;
    byId("narrow").onclick = () => {
      askFor(next ?? undefined);
      byId("copy-to-run").focus({ preventScroll: true });
      byId("by-yourself").scrollIntoView();
    };
    byId("by-yourself").scrollIntoView();
    byId("narrow").parentElement?.scrollIntoView({ block: "nearest" });
  });
};
byId("next-game").onclick = nextGame;
byId("save-to-run").onclick = () => save("input.txt", [asked.input]);
copyOnClick("copy-to-run", () => asked.input);

onChange(() => {
  byId("not-python").hidden = true;
  if (view !== "other") return;
  if (!game) nextGame();
  else if (asked.game !== game || asked.rules !== rules) askAsBefore();
});

/** Sends the user here with their code in another language. */
export function sayNotPython() {
  update({ view: "other" });
  byId("not-python").hidden = false;
  scrollTo(0, 0);
}
