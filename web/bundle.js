// Puts the site together from the modules that `web/build` has compiled.
//
//   node web/bundle.js WORK SITE

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";

const [work, site] = process.argv.slice(2);
const PYODIDE = "web/node_modules/pyodide";
const ARCHIVES = "target/dist";

/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");
/** @param {string | Uint8Array} contents */
const sha256 = (contents) => createHash("sha256").update(contents);

/** @param {string} name @param {string | Uint8Array} contents */
function write(name, contents) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), contents);
}

/** @param {string} entry @param {Record<string, unknown>} constants Those of `src/built.d.ts`. */
function bundle(entry, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const options = { bundle: true, minify: true, write: false, define };
  const { outputFiles } = buildSync({ ...options, entryPoints: [entry], format: "esm", loader: { ".py": "text" } });
  return outputFiles?.[0].text ?? "";
}

/** A file's address changes with its contents, so no cache can pair it with another build's page.
 * @param {string} name @param {Uint8Array} contents */
function writeForTheJudge(name, contents) {
  write(name, contents);
  return { address: `${name}?${sha256(contents).digest("hex").slice(0, 12)}`, size: contents.length };
}

function downloads() {
  if (process.env.DOWNLOAD_URL) return [{ address: process.env.DOWNLOAD_URL }];
  const names = existsSync(ARCHIVES) ? readdirSync(ARCHIVES).filter((name) => /\.(zip|tar\.gz)$/.test(name)) : [];
  names.forEach((name) => write(`download/${name}`, readFileSync(join(ARCHIVES, name))));
  return names.map((name) => ({ name, address: `download/${name}` }));
}

function licences() {
  const { version } = JSON.parse(text(`${PYODIDE}/package.json`));
  const source = `Its files are unchanged. Their source is at https://github.com/pyodide/pyodide/tree/${version}`;
  const parts = [
    ["monodomino (MIT OR Apache-2.0)", text("LICENSE-MIT") + text("LICENSE-APACHE")],
    [`Pyodide ${version} (MPL-2.0)`, `${source}\n\n${text("web/licenses/pyodide.txt")}`],
    ["Python, which is part of Pyodide", text("web/licenses/python.txt")],
    ["fflate (MIT)", text("web/node_modules/fflate/LICENSE")],
    ["Rust's standard library (MIT OR Apache-2.0)", text(join(work, "rust.txt"))],
  ];
  return parts.map(([name, licence]) => `======== ${name}\n\n${licence}\n`).join("") + text(join(work, "crates.txt"));
}

rmSync(site, { recursive: true, force: true });
/** @param {string} name */
const ofPyodide = (name) => writeForTheJudge(`pyodide/${name}`, readFileSync(join(PYODIDE, name)));
const script = bundle("web/src/main.js", {
  ENGINE: readFileSync(join(work, "web.wasm"), "base64"),
  DOWNLOADS: downloads(),
  JUDGE_FILES: {
    worker: writeForTheJudge("worker.js", Buffer.from(bundle("web/src/worker/main.js"))),
    judge: writeForTheJudge("judge.wasm", readFileSync(join(work, "web-judge.wasm"))),
    loader: ofPyodide("pyodide.mjs"),
    runtime: ofPyodide("pyodide.asm.mjs"),
    interpreter: ofPyodide("pyodide.asm.wasm"),
    library: ofPyodide("python_stdlib.zip"),
    lockFile: ofPyodide("pyodide-lock.json"),
  },
});
/** @type {Record<string, string>} */
const fields = { script, scriptHash: sha256(script).digest("base64"), style: bundle("web/src/site.css") };
write("index.html", text("web/src/index.html").replace(/\{(\w+)\}/g, (_, name) => fields[name]));
write("pyodide/LICENSE", text("web/licenses/pyodide.txt"));
// The mark tells a browser that this is UTF-8, which a static host may not.
write("licenses.txt", `\uFEFF${licences()}`);
