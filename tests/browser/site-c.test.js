// Checks C and C++ on the site, and holds its reports to those of the command line, which has GCC.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FLAT, TWINS, WIDE, assertSameVerdict, edited, finish, inTheBox, paste, start } from "./check.js";
import { monodomino, photograph, visit, write } from "./setup.js";
import { drop, visitSite } from "./site.js";

const SLIP = ["k < columns", "k < rows"];
const ONE_POINT = ["score += columns.size();", "if (!columns.empty()) score++;"];
const CELL = "struct Cell { int row; bool operator<(Cell &other) { return row < other.row; } };";
const include = (header) => ["using namespace std;", `#include <${header}>\nusing namespace std;`];
const declare = (code) => ["int score;", `int score;\n${code}`];
const atTheStart = (code) => ["    int n;\n", `    ${code}\n    int n;\n`];
const inEachMove = (code) => ["        dropGreen(t, y);", `        ${code}\n        dropGreen(t, y);`];

async function assertSameVerdicts(sources, name = "solution.cpp") {
  const page = await visitSite("#view=check");
  for (const [words, source] of sources) {
    // The command line fills its memory dozens of times.
    const flags = words === "Memory limit" ? ["--memory-limit", "32"] : [];
    await assertSameVerdict(page, source, words, { name, flags, isFinal: words.endsWith("limit") });
  }
}

/** The editor draws its lines only while it is on the screen. */
async function markedLine(page) {
  await page.$eval("#editor", (editor) => editor.scrollIntoView());
  return page.textContent(".cm-line.marked");
}

test("wrong C++ gets the command line's whole report, in either language, and is marked in the editor", async () => {
  const source = edited(TWINS, SLIP, declare("// 점수"));
  write("풀이.cpp", source);
  const [{ inside }] = monodomino("check", "풀이.cpp", "--json", "--html", "en.html").split("\n").filter(Boolean).map(JSON.parse);
  monodomino("--lang", "ko", "check", "풀이.cpp", "--html", "ko.html");
  const page = await visitSite();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const hasFetchedClang = () => requests.splice(0).some((address) => address.includes("clang"));
  // This is the code page 949 of Visual Studio.
  const [before, after] = source.replaceAll("\n", "\r\n").split("점수");
  await drop(page, "풀이.cpp", Buffer.concat([Buffer.from(before), Buffer.from("c1a1bcf6", "hex"), Buffer.from(after)]));
  await page.waitForSelector("#editor .tok-keyword");
  assert.equal(await page.textContent("#recognised"), "풀이.cpp · C++");
  assert.equal(hasFetchedClang(), false);

  await page.$eval("#stage", (stage) => {
    window.stages = [];
    new MutationObserver(() => window.stages.push(stage.textContent)).observe(stage, { childList: true });
  });
  await page.click("#check");
  assert.equal(await finish(page), await (await visit("en.html")).innerText("article > .card"));
  assert.match((await page.evaluate(() => window.stages)).join("\n"), /Downloading the compiler.*: (\d+) of \1 MB/);
  assert.equal(hasFetchedClang(), true);
  assert.equal(await markedLine(page), source.split("\n")[inside.lines[0].line - 1]);
  await photograph(page, "site-cpp");

  await page.click("#language");
  await page.waitForSelector("html[lang=ko] .cm-editor");
  assert.match(await markedLine(page), /k < rows; k\+\+\) removeColumn/);
  assert.equal(await page.innerText("#report"), await (await visit("ko.html")).innerText("article > .card"));
  await start(page, edited(TWINS, ["int rows = 0, columns = 0;", "int rows = 0, columns = 0"]));
  assert.match(await finish(page), /^컴파일 에러[^]*solution.cpp:\d+:\d+: error: expected ';'/);
  assert.match(await markedLine(page), /columns = 0$/);
  assert.equal(hasFetchedClang(), false);
});

test("what GCC on Linux takes means the same here", () =>
  assertSameVerdicts([
    ["Wrong answer", edited(TWINS, SLIP, ["<iostream>", '<bits/stdc++.h>\n#pragma GCC optimize("O3")'], ["int main", "main"], atTheStart(
      "int q = 3, v[q] = {0,}; __int128 z = 1; char c[] = {q}; if (__gcd(4, 6) + __lg(9) != 5 || v[1] || !(z << 99)) return 1;",
    ))],
    ["Wrong answer", edited(WIDE, ONE_POINT, atTheStart("if (!(1L << 40) || sizeof(long) != 8) return 1;"), ["int score", "long score"], ['"%d\\n%d', '"%ld\\n%d'])],
    ["Wrong answer", edited(WIDE, ONE_POINT, ["int score", "long long score"])],
    ["Wrong answer", edited(TWINS, SLIP, ["green[", "map["], declare("int y1, count;"), atTheStart("count += y1;"))],
    ["Compile error", edited(TWINS, ["green[", "map["], include("map"))],
    ["Compile error", edited(TWINS, declare("int index;"), include("cstring"))],
    ["Compile error", edited(TWINS, include("windows.h"))],
    ["Wrong answer", edited(TWINS, SLIP, include("algorithm"), declare(CELL), atTheStart("Cell cells[2] = {}; sort(cells, cells + 2);"))],
    // The second number comes out first.
    ["Wrong answer", edited(TWINS, atTheStart("ios::sync_with_stdio(false);"), ["cout << score << ", 'printf("%d\\n", score), cout << '])],
    ["Wrong answer", edited(WIDE, ONE_POINT, atTheStart('freopen("C:/algo/in.txt", "r", stdin);'))],
    ["Wrong answer", edited(TWINS, atTheStart("ios::sync_with_stdio(false);"), ["cin >> t >> x >> y;", 't = 1, x = y = 0, scanf("%d %d %d", &t, &x, &y);'])],
    ["Wrong answer", edited(TWINS, SLIP, ["<iostream>", "<bits/stdc++.h>"], atTheStart("vector<int> v{2, 1}; ranges::sort(v);"))],
  ]));

test("each way to end gets the command line's verdict and game", () =>
  assertSameVerdicts([
    ["Wrong answer", edited(TWINS, ["c < 4; c++) green[r][c] = green", "c <= 4; c++) green[r][c] = green"])],
    // This spoils green only if that lies after blue, as GCC has it.
    ["Wrong answer", edited(TWINS, inEachMove("if (score == 2) *(volatile int *)&blue[score + 2][23] = 1;"))],
    ["Runtime error", edited(TWINS, inEachMove("if (score == 2) green[score * 5000000][0] = 1;"))],
    ["Runtime error", edited(TWINS, declare("int *volatile none;"), inEachMove("if (score == 2) *none = 1;"))],
    ["Runtime error", edited(TWINS, inEachMove("if (100 / (score - 2) == 7) return 0;"))],
    ["Runtime error", edited(WIDE, ["for (int row : rows) {", "if (rows.size() == 2) rows.at(2);\nfor (int row : rows) {"])],
    ["Runtime error", edited(TWINS, declare("void f() { f(); cout.flush(); }"), inEachMove("if (score == 2) f();"))],
    ["Time limit", edited(TWINS, inEachMove("if (score == 2) for (;;) {}"))],
    ["Output limit", edited(TWINS, atTheStart("for (;;) cout << string(999, 'a');"))],
    ["Memory limit", edited(WIDE, atTheStart("for (vector<vector<int>> v;;) v.emplace_back(999999, 1);"))],
  ]));

test("pasted C is known from C++ that has only C's headers", async () => {
  await assertSameVerdicts([
    ["Wrong answer", edited(FLAT, ["line = 2; line < 6", "line = 3; line < 6"])],
    ["Wrong answer", edited(FLAT, ["line = 2; line < 6", "line = 3; line < 6"], ["int main(void)", "int index;\nint main(void)"])],
    ["Runtime error", edited(FLAT, ["int main(void)", "int moves;\nint main(void)"], ['if (scanf("%d", &n) != 1) return 1;', 'scanf("%d", moves), n = moves;'])],
    ["Compile error", edited(FLAT, ["    return 0;\n}", "    return min(0, 1);\n}"])],
    ["Runtime error", edited(FLAT, ["int main(void)", "void main()"], ["    return 0;\n}", "}"], ["return 1;", "return;"])],
  ], "solution.c");
  const page = await visitSite("#view=check");
  await start(page, edited(FLAT, ["int count = 0;", "int count = 0, &unused = count;"], ["scanf(", "scanf_s("]));
  assert.match(await finish(page), /^Passed[^]*scanf_s is Visual Studio's own[^]*compiled as C\+\+/);
});

test("what the browser cannot decide is not judged, and the cause is given", async () => {
  const page = await visitSite("#view=check");
  const sources = [
    [/outside an array[^]*an index is out of range/, edited(WIDE, ["removeRow(row);", "removeRow(row + 0 * rows[rows.size()]);"])],
    [/outside an array/, edited(TWINS, declare("int at(int *row, int i) { return row[i]; }"), inEachMove("int row[3] = {t, x, y}; if (at(row, y) == 77) return 1;"))],
    [/no value[^]*sum is read before it is set/, edited(TWINS, ["int sum = 0;", "int sum;"])],
    [/without its value[^]*int settle/, edited(TWINS, ["void settle", "int settle"])],
    [/Without #include <cstring>/, edited(TWINS, atTheStart("memset(green, 0, sizeof green);"))],
    [/line \d+, sizeof gives the size of a pointer/, edited(TWINS, declare("int bytes(bool row[4]) { return sizeof(row); }"), atTheStart("score = bytes(0) - 4;"))],
    [/line \d+, it matters which argument/, edited(TWINS, declare("int read() { int a; cin >> a; return a; }\nvoid put(int &t, int a, int &x, int b) { t = a, x = b; }"), ["cin >> t >> x >> y;", "put(t, read(), x, read()), y = read();"])],
    [/line \d+, the format of scanf/, edited(TWINS, ["int t, x, y;", "char t, x, y;"], ["cin >> t >> x >> y;", 'scanf("%d %d %d", &t, &x, &y);'])],
    [/GCC may take it[^]*solution.cpp:\d+[^]*cells.insert/, edited(TWINS, include("set"), declare(CELL), atTheStart("set<Cell> cells; cells.insert({});"))],
    [/cannot catch/, edited(WIDE, atTheStart("try { throw 1; } catch (...) {}"))],
    [/GCC may take it[^]*ext\/rope/, edited(TWINS, include("ext/rope"))],
    [/overflowed the stack/, edited(TWINS, declare("void f(int d) { if (d) f(d - 1), cout.flush(); }"), atTheStart("f(500000);"))],
  ];
  for (const [cause, source] of sources) {
    await start(page, source);
    assert.match(await finish(page), new RegExp(`^Not judged[^]*${cause.source}`));
  }
});

test("trouble with the compiler, the cache or the source's size is told, and the code stays", async () => {
  const [page, source] = [await visitSite("#view=check"), "int main() { return 0 }"];
  // Firefox logs a stream that it cannot unpack, even though the page has caught that.
  page.removeAllListeners("pageerror");
  page.removeAllListeners("console");
  await page.evaluate(() => {
    const { fetch } = window;
    const wrong = [() => new Response("<html>Log in"), () => new Response("", { status: 404 })];
    window.fetch = async (address, options) => (address.includes("clang") && wrong.pop()?.()) || fetch(address, options);
    Cache.prototype.put = () => Promise.reject(new DOMException("", "QuotaExceededError"));
  });
  for (let attempts = 0; attempts < 2; attempts++) {
    await start(page, source);
    assert.equal(await finish(page), "");
    assert.match(await page.textContent("#check-message"), /could not be downloaded/);
    assert.equal(await inTheBox(page), source);
  }
  await page.click("#check");
  assert.match(await finish(page), /^Compile error/);
  assert.equal(await page.isVisible("#cache-full"), true);

  await drop(page, "huge.cpp", Buffer.from("\n"), 2 ** 20 + 1);
  await page.waitForSelector("#check-message:has-text('huge.cpp is over 1 MiB')");
  assert.equal(await inTheBox(page), source);
  await paste(page, `${source}${"\n".repeat(2 ** 20)}`);
  await page.click("#check");
  assert.match(await page.textContent("#check-message"), /over 1 MiB/);
  await page.reload();
  await page.focus(".cm-content");
  await page.keyboard.press("Control+Home");
  await page.waitForSelector(".cm-line:has-text('main')");
  assert.equal((await inTheBox(page)).trim(), source);
});
