// Downloads Python and the judge, once, when they are first needed.
//
// The worker is started from what was downloaded. So it needs no network, is under the page's
// security policy, and does not depend on the types that a host gives to its files.

/** @typedef {Record<JudgeFile, string>} Files The `blob:` address of each. */

const TYPES = { js: "text/javascript", wasm: "application/wasm" };

/** @type {Files | undefined} */
let files;

/** @param {AbortSignal} signal @param {(share: number) => void} onProgress @returns {Promise<Files>} */
export async function judgeFiles(signal, onProgress) {
  if (files) return files;
  const total = Object.values(JUDGE_FILES).reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  /** @param {{address: string, size: number}} file */
  const download = async ({ address, size }) => {
    const response = await fetch(address, { signal });
    const counter = new TransformStream({
      transform(bytes, controller) {
        onProgress((received += bytes.length) / total);
        controller.enqueue(bytes);
      },
    });
    const blob = await new Response(response.body?.pipeThrough(counter)).blob();
    // A host or a Wi-Fi login may send a page of its own in place of the file.
    if (!response.ok || blob.size !== size) throw new Error(`${address} did not arrive`);
    return URL.createObjectURL(blob.slice(0, size, address.includes(".wasm") ? TYPES.wasm : TYPES.js));
  };
  const entries = Object.entries(JUDGE_FILES).map(async ([name, file]) => [name, await download(file)]);
  return (files = /** @type {Files} */ (Object.fromEntries(await Promise.all(entries))));
}
