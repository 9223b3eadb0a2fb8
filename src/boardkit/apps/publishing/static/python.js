// Starts Python in a web worker, and calls its functions.

import { fill } from "./grammar.js";
import { settings } from "./settings.js";

/** Translates a message from the `publishing` catalogue, and fills in its blanks. */
export function ownWords(key, lang, values = {}) {
  return fill(settings.own_words[key][lang] ?? settings.own_words[key].en, values, lang);
}

/** Reads the parts embedded in this page, as `{name: [packed files, licence text]}`. */
export function parts() {
  const nodes = [...document.querySelectorAll("[data-part]")];
  return Object.fromEntries(nodes.map((node) => [node.dataset.part, [node.text, node.nextElementSibling.textContent]]));
}

export function licences() {
  return [...document.querySelectorAll("[data-part] + pre")].map((node) => node.textContent).join("");
}

/** Starts the worker and returns `call(name, arguments, lang)`. Calls run in order, and their errors are readable. */
export function startPython() {
  const worker = new Worker(settings.worker);
  const waiting = [];
  let breakdown = null;
  worker.onmessage = ({ data }) => waiting.shift()(JSON.parse(data));
  worker.onerror = ({ message }) => {
    breakdown = { error: message ?? "Worker", fatal: true };
    for (const settle of waiting.splice(0)) settle(breakdown);
  };
  worker.postMessage(Object.fromEntries(Object.entries(parts()).map(([name, [packed]]) => [name, packed])));
  return async (name, values, lang) => {
    worker.postMessage(JSON.stringify([name, values, lang]));
    const { value, error, fatal } = breakdown ?? (await new Promise((settle) => waiting.push(settle)));
    if (error) throw new Error(fatal ? ownWords("cannot_start", lang, { cause: error }) : error);
    return value;
  };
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
