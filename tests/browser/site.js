// The site that `web/build` made, on a server of its own.

import { after } from "node:test";
import { serve } from "./serve.js";
import { visitAddress } from "./setup.js";

const server = await serve();
after(server.stop);

export function visitSite(fragment = "", context = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  return visitAddress(server.address + fragment, server.address, { locale: "en", permissions, ...context });
}

export async function drop(page, name, bytes, times = 1) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes, times]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes.length * times).map((_, at) => bytes[at % bytes.length])], name));
      return transfer;
    },
    [name, [...bytes], times],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
