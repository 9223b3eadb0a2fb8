import { fill } from "./grammar.js";
import { settings } from "./settings.js";

/** Translates a message from the `publishing` catalogue, and fills in its blanks. */
export function ownWords(key, lang, values = {}) {
  return fill(settings.own_words[key][lang] ?? settings.own_words[key].en, values, lang);
}
