// The worker: the judge of `src/web/judge`, and the Python that it asks for each run.

import { connect } from "../channel.js";
import { startPython } from "./python.js";

/** @import {Files} from "../judge-files.js" */

/** @type {Promise<[Awaited<ReturnType<typeof startPython>>, WebAssembly.Module]> | undefined} */
let started;

/** This unwinds the judge, whose check the page will take to another worker. */
class Spoiled extends Error {}

/** @param {{files: Files, job: object}} request */
async function check({ files, job }) {
  const [python, module] = await (started ??= Promise.all([startPython(files), WebAssembly.compileStreaming(fetch(files.judge))]));
  const call = connect(module, (message) => {
    if (message.kind === "run") return python.run(message.task, message.limits);
    postMessage(message);
    if (message.kind === "entry" && python.isSpoiled()) throw new Spoiled();
    return [];
  });
  if (python.isLarge()) throw new Spoiled();
  call("monodomino_check", job);
}

onmessage = ({ data }) =>
  check(data).catch((error) => (error instanceof Spoiled ? postMessage({ kind: "spoiled" }) : reportError(error)));
