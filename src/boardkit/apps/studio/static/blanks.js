// Names a pack's constants and fields for the author, and shows the `{blanks}` of its rules under those names.

import { settings } from "./settings.js";
import { studio, t, worded } from "./studio.js";

const BLANK = /\{([^{}]+)\}/g;
/** The blanks and conditions that stand for a field of the forms, with the key of that field's label. */
const FORM_LABELS = {
  "players.min": "min",
  "players.max": "max",
  "players.age": "age",
  "players.minutes": "minutes",
  "players.junior_under": "junior_under",
  "money.start": "money",
  "money.step": "money_step",
  "money.currency": "currency",
  "board.length": "length",
};

/** Every blank that has been shown, by its readable form. */
const blanksShown = new Map();

/** The name, help and bounds that the pack gives to one of its `constants` or `fields`. */
export function labelOf(section, id) {
  const { labels, messages } = studio.draft;
  const { name, help, ...bounds } = labels?.[`${section}.${id}`] ?? {};
  const spelt = id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
  const printed = section === "fields" ? messages?.[`field.${id}`] : undefined;
  return { name: worded(name ?? printed ?? spelt, studio.lang), help: worded(help, studio.lang), ...bounds };
}

function nameOf(word) {
  if (word in (studio.draft.constants ?? {})) return labelOf("constants", word).name;
  const key = [FORM_LABELS[word], `kind.${word}`, word].find((one) => one in settings.words);
  if (key) return t(key);
  const inside = (owner, step) => (Array.isArray(owner) ? owner.find(({ id }) => id === step) : owner?.[step]);
  const found = word.split(".").reduce(inside, studio.draft);
  const text = found?.name ?? found;
  const name = typeof text === "object" || typeof text === "string" ? worded(text) : "";
  if (word.includes(".labels.")) return t("blank_face", { face: name });
  return typeof name === "string" && name ? name : word.includes(".") ? t("blank_gone") : word;
}

export function toReadable(text) {
  return text.replace(BLANK, (whole, blank) => {
    const words = blank.startsWith("if ") && blank.slice("if ".length).split(" or ");
    const name = words ? t("blank_if", { what: words.map(nameOf).join(" / ") }) : nameOf(blank);
    // What the author typed and nothing explains stays as it is.
    if (name === blank) return whole;
    let readable = name.replace(/[{}]/g, "");
    while ((blanksShown.get(readable) ?? blank) !== blank) readable += "′";
    blanksShown.set(readable, blank);
    return `{${readable}}`;
  });
}

export function fromReadable(text) {
  const constants = Object.keys(studio.draft.constants ?? {});
  const constantCalled = (name) => constants.find((id) => labelOf("constants", id).name === name);
  return text.replace(BLANK, (_, name) => `{${constantCalled(name) ?? blanksShown.get(name) ?? name}}`);
}
