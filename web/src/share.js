// The game as text or as a link, and the suite as an archive.

import { Zip, ZipDeflate, strToU8 } from "fflate";
import { byId } from "../../src/render/page/dom.js";
import { caseOf, suiteCase } from "./engine.js";
import { copyOnClick, save } from "./files.js";
import { linkToGame } from "./link.js";
import { current, rules } from "./state.js";

const progress = /** @type {HTMLProgressElement} */ (byId("suite-progress"));

/** The page has its turn between one case and the next. @param {string} rules */
async function saveSuite(rules) {
  /** @type {BlobPart[]} */
  const parts = [];
  const zip = new Zip((_, bytes) => parts.push(/** @type {BlobPart} */ (bytes)));
  progress.max = suiteCase(rules, 0).cases;
  for (let index = 0; index < progress.max; index++) {
    for (const [name, text] of suiteCase(rules, index).files) {
      const file = new ZipDeflate(name, { level: 1 });
      zip.add(file);
      file.push(strToU8(text), true);
    }
    progress.value = index;
    await new Promise((resume) => setTimeout(resume));
  }
  zip.end();
  save(`suite-${rules}.zip`, parts);
}

copyOnClick("copy-input", () => caseOf(current()).input);
copyOnClick("copy-both", () => {
  const { input, answer } = caseOf(current());
  return `${input}\n${answer}`;
});
copyOnClick("copy-link", linkToGame);
byId("suite").onclick = async () => {
  if (!progress.hidden) return;
  progress.hidden = false;
  await saveSuite(rules);
  progress.hidden = true;
};
