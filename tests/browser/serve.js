// Serves what `web/build` made, as plainly as any host could: a path of its own, and no types but HTML's.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SITE = fileURLToPath(new URL("../../target/web", import.meta.url));
const PATH = "/some/folder/";

/** Returns the site's address, and a function that stops the server. */
export async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.startsWith(PATH) ? pathname.slice(PATH.length) || "index.html" : "nothing";
    const contents = await readFile(join(SITE, name)).catch(() => undefined);
    response.writeHead(contents ? 200 : 404, name.endsWith(".html") ? { "content-type": "text/html" } : {});
    response.end(contents);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { address: `http://127.0.0.1:${server.address().port}${PATH}`, stop: () => server.close() };
}
