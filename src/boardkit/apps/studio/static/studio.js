// The studio's shared state, with helpers for translating text and calling Python.

import { fill } from "./grammar.js";
import { startPython } from "./python.js";
import { settings } from "./settings.js";

export const python = startPython();

export const studio = {
  lang: settings.chosen_lang ?? (navigator.language.startsWith("fr") ? "fr" : "en"),
  /** The current project's draft, which is treated as immutable, and the pack that it was opened from. */
  draft: null,
  origin: null,
  /** The other stored projects, as `[id, summary]` pairs. */
  projects: [],
  isKept: true,
  tab: "game",
  /** The language whose texts are being edited, and the deck, card and square that are open. */
  writing: null,
  deck: null,
  card: null,
  square: null,
  /** The result of the last check: the draft that was checked, and the faults found in it. */
  review: { draft: null, remarks: [] },
  preview: null,
  /** The flaws that were found when the board was last drawn. They are remarks too. */
  boardFlaws: [],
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

/** Returns the language whose texts are being edited. */
export function writing() {
  const { languages } = studio.draft;
  return languages.includes(studio.writing) ? studio.writing : languages[0];
}

/** Returns a pack's text in one language. The text may be a string, or an object keyed by language. */
export function worded(text, lang = writing()) {
  return text && typeof text === "object" ? (text[lang] ?? Object.values(text)[0]) : (text ?? "");
}

export const allRemarks = () => [...studio.review.remarks, ...studio.boardFlaws];

/** Whether a remark means that the game does not load, may crash, or cannot be won. */
export const isSerious = ({ warning, grave }) => !warning || Boolean(grave);

export function call(name, values) {
  return python(`boardkit.apps.studio.${name}`, { lang: studio.lang, ...values }, studio.lang);
}

/** Runs slow work behind a busy indicator, and shows its error in a dialog if it fails. */
export async function attempt(work) {
  show({ isBusy: true });
  try {
    await work();
  } catch (error) {
    studio.dialog = { title: t("trouble"), text: error.message };
  }
  show({ isBusy: false });
}
