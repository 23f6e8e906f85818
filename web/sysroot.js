// Makes the headers and libraries that the site's Clang works with, as a zip archive.
//
// They are those of Clang's package, with `web/sysroot` and the probe's runtime compiled in. Each
// file of arguments is one that `src/web/judge/c/clang.rs` names.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { addFiles, runTool } from "./src/worker/c/clang.js";

const LIBRARIES = "/usr/lib/wasm32-wasip1";
/** These are for other processors and other languages, and for linking in other ways. */
const UNUSED = /intrin|^share|\.so$|^include\/(sanitizer|hlsl|fuzzer|cuda|opencl|altivec|hexagon|hvx|arm|ppc|__clang|c\+\+\/v1\/__cxx03)/;

const COMPILE = [
  "-triple wasm32-unknown-wasip1 -resource-dir /usr -fgnuc-version=4.2.1 -disable-free -disable-llvm-verifier",
  "-discard-value-names -ferror-limit 19 -DONLINE_JUDGE -DBOJ -D__linux__",
  "-D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_GETPID -internal-isystem /usr/ours",
];
const C_HEADERS = "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1";
const ARGUMENTS = {
  c: [...COMPILE, C_HEADERS],
  "c++": [
    ...COMPILE,
    `-internal-isystem /usr/include/c++/v1 ${C_HEADERS} -fcxx-exceptions -fexceptions -D_GNU_SOURCE -fno-validate-pch`,
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    // GCC's library has kept these.
    ...["AUTO_PTR", "BINDERS", "RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION"].map((it) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${it}`),
  ],
  // This is the end of the linker's arguments. The stack is smaller than a judge's, and the memory larger.
  link: [
    `--stack-first -z stack-size=${2 ** 24} --max-memory=${2 ** 31} --strip-all --fatal-warnings`,
    "--wrap=malloc --wrap=calloc --wrap=realloc --wrap=free --wrap=vfscanf",
    "--wrap=_ZNSt3__28ios_base15sync_with_stdioEb --wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi",
    `/usr/ours/process.o /usr/ours/memory.o --start-lib /usr/ours/streams.o --end-lib ${LIBRARIES}/crt1-command.o`,
    `-L${LIBRARIES} -lc++ -lc++abi -lc-printscan-long-double -lc -lwasi-emulated-signal`,
    "-lwasi-emulated-process-clocks -lwasi-emulated-getpid /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  ],
};

/** @param {string} folder @param {string} place @returns {[string, Uint8Array][]} */
function filesIn(folder, place) {
  const paths = /** @type {string[]} */ (readdirSync(folder, { recursive: true })).sort();
  const wanted = paths.filter((path) => statSync(join(folder, path)).isFile() && !UNUSED.test(path));
  return wanted.map((path) => [`${place}${path}`, readFileSync(join(folder, path))]);
}

/** GCC's `sort` takes an `operator<` that is not `const`, which is how many learners write it.
 * @param {string} header The one that has the library's default comparison. */
function letComparisonsChangeTheirOperands(header) {
  const [text, constant] = [readFileSync(header, "utf8"), "const _Tp& __lhs, const _Up& __rhs"];
  if (!text.includes(constant)) throw new Error(`${header} no longer has ${constant}`);
  writeFileSync(header, text.replace(constant, "_Tp&& __lhs, _Up&& __rhs"));
}

/** @param {Uint8Array<ArrayBuffer>} clang @param {string} resources The package's archive. @param {string} work */
export async function sysroot(clang, resources, work) {
  mkdirSync(work, { recursive: true });
  execFileSync("tar", ["-xf", resources, "-C", work]);
  letComparisonsChangeTheirOperands(join(work, "include/c++/v1/__algorithm/comp.h"));
  const files = [
    ...filesIn(work, "usr/"),
    ...filesIn("web/sysroot/include", "usr/ours/"),
    ["usr/ours/monodomino.h", readFileSync("src/languages/c/monodomino.h")],
    ["usr/ours/bits/usual.h", readFileSync("src/languages/cpp/stdc++.h")],
    ...Object.entries(ARGUMENTS).map(([name, lines]) => [`usr/ours/${name}.args`, Buffer.from(lines.join("\n"))]),
  ];
  const sources = [...filesIn("web/sysroot", ""), ...filesIn("src/languages/c", "")];
  const [module, root] = [await WebAssembly.compile(clang), addFiles(new Map(), /** @type {any} */ ([...files, ...sources]))];

  /** @param {string} output @param {string} args */
  const compile = (output, args) => {
    const { status, stderr } = runTool(module, root, ["clang", "-cc1", ...args.split(" "), "-O2", "-o", output]);
    if (status !== 0 || stderr.length > 0) throw new Error(new TextDecoder().decode(stderr));
    files.push([`usr/ours/${output}`, /** @type {any} */ (root.get(output)).data]);
  };
  for (const name of ["process", "memory", "monodomino", "monodomino_variables"]) {
    compile(`${name}.o`, `@/usr/ours/c.args -emit-obj ${name}.c`);
  }
  compile("streams.o", "@/usr/ours/c++.args -emit-obj streams.cpp");
  const ahead = "-std=gnu++17 -emit-pch -fno-pch-timestamp -fpch-instantiate-templates -x c++-header";
  compile("usual.pch", `@/usr/ours/c++.args ${ahead} /usr/ours/bits/usual.h`);
  // With a fixed date, the same build has the same address, and stays in its users' caches.
  return zipSync(Object.fromEntries(files), { level: 0, mtime: "2000-01-01" });
}
