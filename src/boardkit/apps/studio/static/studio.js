// What the studio knows, and the words for it.

import { fill } from "./grammar.js";
import { startPython } from "./python.js";
import { settings } from "./settings.js";

export const python = startPython();

export const studio = {
  lang: settings.chosen_lang ?? (navigator.language.startsWith("fr") ? "fr" : "en"),
  /** The open project's draft, which is never changed in place, and where it came from. */
  draft: null,
  origin: null,
  /** The other projects, as `[id, summary]`. */
  projects: [],
  isKept: true,
  tab: "game",
  /** The language whose texts are being edited, and the deck, card and square that are open. */
  writing: null,
  deck: null,
  card: null,
  square: null,
  /** The faults, and the draft that they were found in. */
  review: { draft: null, remarks: [] },
  preview: null,
  balance: null,
  dialog: null,
  notice: null,
  isBusy: false,
  isDropping: false,
  redraw: () => {},
};

export function show(changes) {
  Object.assign(studio, changes);
  studio.redraw();
}

export function t(key, values = {}) {
  return fill(settings.words[key][studio.lang], values, studio.lang);
}

/** The language being edited. */
export function writing() {
  const { languages } = studio.draft;
  return languages.includes(studio.writing) ? studio.writing : languages[0];
}

/** A pack's text, which may be in several languages. */
export function worded(text, lang = writing()) {
  return typeof text === "object" ? (text[lang] ?? Object.values(text)[0]) : (text ?? "");
}

export function call(name, values) {
  return python(`boardkit.apps.studio.${name}`, { lang: studio.lang, ...values }, studio.lang);
}

/** Runs something that takes a while, and says why if it fails. */
export async function attempt(work) {
  show({ isBusy: true });
  try {
    await work();
  } catch (error) {
    studio.dialog = { title: t("trouble"), text: error.message };
  }
  show({ isBusy: false });
}
