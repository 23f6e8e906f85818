// The choice of view, of rules and of language.

import { byId, setCurrent } from "../../src/render/page/dom.js";
import { VIEWS, current, onChange, rules, update, view } from "./state.js";

/** @type {HTMLElement[]} */
const tabs = [...document.querySelectorAll("nav button")].map((it) => /** @type {HTMLElement} */ (it));
const problems = [...byId("rules").querySelectorAll("input")];
const language = /** @type {HTMLAnchorElement} */ (byId("language"));

for (const tab of tabs) tab.onclick = () => update({ view: VIEWS.find((it) => it === tab.dataset.view) });
for (const problem of problems) problem.onchange = () => update({ rules: problem.value });

onChange(() => {
  for (const it of VIEWS) byId(`${it}-view`).hidden = it !== view;
  for (const tab of tabs) setCurrent(tab, tab.dataset.view === view, "page");
  for (const problem of problems) problem.checked = problem.value === rules;
  language.hash = `${new URLSearchParams({ ...current(), view })}`;
});
