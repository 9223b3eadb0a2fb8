// Starts Python in a web worker, and calls its functions.

import { keepBytecode, keptBytecode } from "./bytecode.js";
import { ownWords } from "./own_words.js";
import { settings } from "./settings.js";
import { decoded } from "./transfers.js";

/** Reads the parts embedded in this page, as `{name: [packed files, licence text]}`. */
export function parts() {
  const nodes = [...document.querySelectorAll("[data-part]")];
  return Object.fromEntries(nodes.map((node) => [node.dataset.part, [node.text, node.nextElementSibling.textContent]]));
}

export function licences() {
  return [...document.querySelectorAll("[data-part] + pre")].map((node) => node.textContent).join("");
}

/** Unpacks the output of `packed` in `pages.py` into a list of `[file name, bytes]` pairs. */
async function unpacked(node) {
  const stream = new Response(decoded(node.text)).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => [name, bytes.subarray(end, (end += size))]);
}

/** Starts a worker. It gets Pyodide first, so that it can start while the other files are being unpacked. */
async function startWorker(isHelper, onError) {
  const isNeeded = ({ dataset }) => !(isHelper && /^(studio$|packs:)/.test(dataset.part));
  const [first, ...others] = [...document.querySelectorAll("[data-part]")].filter(isNeeded);
  const kept = keptBytecode(settings.release);
  const runtime = new Map(await unpacked(first));
  // The worker is a single classic script. In a page opened from a disk, Chromium refuses a module worker, and Safari
  // is reported not to let a worker load a `blob:` address.
  const script = new Blob([runtime.get("pyodide.js"), settings.worker], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script));
  worker.onerror = onError;
  const hand = (message, contents) => worker.postMessage(message, [...new Set(contents.map((bytes) => bytes.buffer))]);
  hand({ runtime, keepsBytecode: !isHelper }, [...runtime.values()]);
  const [files, bytecode] = [new Map((await Promise.all(others.map(unpacked))).flat()), await kept];
  hand({ files, bytecode }, [...files.values(), ...bytecode]);
  return worker;
}

/**
 * Starts Python, and returns `call(name, arguments, lang)`. Calls run in order, and their errors are readable.
 * `call.stop()` ends it at once, and the calls under way then fail. A helper only plays games, so it does without the
 * studio's own parts. It leaves it to the page's first Python to keep bytecode, or each would keep its own copy.
 */
export function startPython({ isHelper = false } = {}) {
  const waiting = [];
  let breakdown = null;
  const fail = ({ message }) => {
    breakdown = { error: message || "Worker", fatal: true };
    for (const settle of waiting.splice(0)) settle(breakdown);
  };
  const started = startWorker(isHelper, fail).then((worker) => {
    worker.onmessage = ({ data }) =>
      typeof data === "string" ? waiting.shift()?.(JSON.parse(data)) : keepBytecode(settings.release, data);
    return worker;
  }, fail);
  const call = async (name, values, lang) => {
    const request = JSON.stringify([name, values, lang]);
    (await started)?.postMessage(request);
    const { value, error, fatal } = breakdown ?? (await new Promise((settle) => waiting.push(settle)));
    if (error) throw new Error(fatal ? ownWords("cannot_start", lang, { cause: error }) : error);
    return value;
  };
  call.stop = async () => {
    fail({ message: "Stopped" });
    (await started)?.terminate();
  };
  return call;
}

/** Removes the loading screen once `work` resolves, or shows the error on that screen if it rejects. */
export async function whileStarting(work) {
  const screen = document.getElementById("starting");
  try {
    const result = await work;
    screen.remove();
    return result;
  } catch (error) {
    screen.className = "failed";
    screen.querySelector("p").textContent = error.message;
    return new Promise(() => {});
  }
}
