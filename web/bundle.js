// Puts the site together from the modules that `web/build` has compiled.
//
//   node web/bundle.js WORK SITE

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { sysroot } from "./sysroot.js";

const [work, site] = process.argv.slice(2);
const PYODIDE = "web/node_modules/pyodide";
const CLANG = "web/node_modules/@yowasp/clang/gen";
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

/** Those of npm that have gone into a bundle. @type {Set<string>} */
const packages = new Set();

/** @param {string} entry @param {Record<string, unknown>} constants Those of `src/built.d.ts`. */
function bundle(entry, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const options = { bundle: true, minify: true, write: false, metafile: true, define };
  const { outputFiles, metafile } = buildSync({ ...options, entryPoints: [entry], format: "esm", loader: { ".py": "text" } });
  for (const path of Object.keys(metafile?.inputs ?? {})) {
    const name = path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1];
    if (name) packages.add(name);
  }
  return outputFiles?.[0].text ?? "";
}

/** A file's address changes with its contents, so no cache can pair it with another build's page. It
 * does not end in `.gz`, which would make some hosts tell the browser to unpack it first.
 * @param {string} name @param {Uint8Array} contents */
function writePacked(name, contents) {
  const [path, packed] = [`files/${name}.packed`, gzipSync(contents)];
  write(path, packed);
  return { address: `${path}?${sha256(contents).digest("hex").slice(0, 12)}`, size: contents.length, packedSize: packed.length };
}

function downloads() {
  if (process.env.DOWNLOAD_URL) return [{ address: process.env.DOWNLOAD_URL }];
  const names = existsSync(ARCHIVES) ? readdirSync(ARCHIVES).filter((name) => /\.(zip|tar\.gz)$/.test(name)) : [];
  names.forEach((name) => write(`download/${name}`, readFileSync(join(ARCHIVES, name))));
  return names.map((name) => ({ name, address: `download/${name}` }));
}

/** @param {string} name */
function licenceOf(name) {
  const folder = `web/node_modules/${name}`;
  return text(join(folder, ["LICENSE", "LICENSE-MIT"].find((file) => existsSync(join(folder, file))) ?? "LICENSE"));
}

function licences() {
  const { version } = JSON.parse(text(`${PYODIDE}/package.json`));
  const source = `Its files are unchanged, but compressed. Their source is at https://github.com/pyodide/pyodide/tree/${version}`;
  const parts = [
    ["monodomino (MIT OR Apache-2.0)", text("LICENSE-MIT") + text("LICENSE-APACHE")],
    [`Pyodide ${version} (MPL-2.0)`, `${source}\n\n${text("web/licenses/pyodide.txt")}`],
    ["Python, which is part of Pyodide", text("web/licenses/python.txt")],
    ["LLVM (Apache-2.0 WITH LLVM-exception), as YoWASP builds it", text("web/licenses/llvm.txt")],
    ["wasi-libc", text("web/licenses/wasi-libc.txt")],
    ...[...packages].sort().map((name) => [`${name} (MIT)`, licenceOf(name)]),
    ["Rust's standard library (MIT OR Apache-2.0)", text(join(work, "rust.txt"))],
  ];
  return parts.map(([name, licence]) => `======== ${name}\n\n${licence}\n`).join("") + text(join(work, "crates.txt"));
}

rmSync(site, { recursive: true, force: true });
/** @param {string} name */
const ofPyodide = (name) => writePacked(name, readFileSync(join(PYODIDE, name)));
const clang = readFileSync(`${CLANG}/llvm.core.wasm`);
const script = bundle("web/src/main.js", {
  ENGINE: deflateRawSync(readFileSync(join(work, "web.wasm"))).toString("base64"),
  DOWNLOADS: downloads(),
  FILES: {
    editor: writePacked("editor.js", Buffer.from(bundle("web/src/code-mirror.js"))),
    worker: writePacked("worker.js", Buffer.from(bundle("web/src/worker/main.js"))),
    judge: writePacked("judge.wasm", readFileSync(join(work, "web-judge.wasm"))),
    clang: writePacked("clang.wasm", clang),
    sysroot: writePacked("sysroot.zip", await sysroot(clang, `${CLANG}/llvm-resources.tar`, join(work, "sysroot"))),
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
// The mark tells a browser that this is UTF-8, which a static host may not.
write("licenses.txt", `\uFEFF${licences()}`);
