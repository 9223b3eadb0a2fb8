// Fills in a message's blanks, like `boardkit.text` does in Python. tests/test_text.py checks that both agree.

const BLANK = /\{(\w+)(?::(?:and|or))?\}/g;
const FORMS = /\[(?:(\w+): ?)?([^[\]|]*(?:\|[^[\]|]*)+)\]/g;
const SLOT = /(?:(?<!\p{L})([dD]e|[qQ]ue|[àÀ]) )?\{(\w+)(?::(and|or))?\}(’s(?!\p{L}))?/gu;
const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];
const CONTRACTED = { "à le": "au", "à les": "aux", "de le": "du", "de les": "des" };
const PLURAL_NAMES = [
  /^(?:los|las) \p{L}{2}/iu,
  /^(?:les \S+x|(?:les|the) (?:.* )?\S*[^s ]s)(?!\p{L})/iu,
  /^.+ (?:et|and|und|y|&|\+) [\p{L}\d]{2}/iu,
  /^die (?!.*(?:ung|schaft|heit|keit|bande|gruppe|klasse|truppe|familie|clique|crew|gang)(?!\p{L}))[\p{L}\d]{2}/iu,
];
const FRENCH_ARTICLE = /^(les?) (?![A-Z]\.?$)([\p{L}\d].*)/iu;

const isFrench = (lang) => lang.split("-")[0] === "fr";
// English uses the en-GB locale, which puts no comma before the last item of a list.
const locales = (lang) => [lang === "en" ? "en-GB" : lang, "en-GB"];

function isPlural(name, lang) {
  if (isFrench(lang) && name.match(FRENCH_ARTICLE)?.[1].toLowerCase() === "les") return true;
  return PLURAL_NAMES.some((pattern) => pattern.test(name));
}

function countOf(value, lang) {
  if (typeof value === "number") return value;
  if (Array.isArray(value)) return value.length === 1 ? countOf(String(value[0]), lang) : value.length;
  const number = String(value).match(/^[-−]?(\d[\d,.’\u202f\xa0]*?)(?:\xa0\D+)?$/);
  if (number) return Number(number[1].replace(/\D/g, ""));
  return isPlural(String(value), lang) ? 2 : 1;
}

function pluralForm(forms, count, lang) {
  const rules = new Intl.PluralRules(locales(lang));
  const order = PLURAL_ORDER.filter((name) => rules.resolvedOptions().pluralCategories.includes(name));
  if (forms.length === 2) return forms[Number(order.includes("one") ? rules.select(count) !== "one" : count !== 1)];
  return forms[Math.min(order.indexOf(rules.select(count)), forms.length - 1)];
}

function afterFrench(word, name) {
  const article = name.match(FRENCH_ARTICLE);
  const both = article && CONTRACTED[`${word} ${article[1]}`.toLowerCase()];
  if (both) return `${word === word.toLowerCase() ? both : both[0].toUpperCase() + both.slice(1)} ${article[2]}`;
  return word.endsWith("e") && /^[AEIOUÀÂÉÈÊÎÔŒ]/.test(name) ? `${word.slice(0, -1)}’${name}` : `${word} ${name}`;
}

export function joined(items, word, lang) {
  if (!word) return items.join(", ");
  return new Intl.ListFormat(locales(lang), { type: word === "or" ? "disjunction" : "conjunction" }).format(items);
}

export function fill(sentence, values, lang) {
  const blanksIn = (part) => [...part.matchAll(BLANK)].map((blank) => blank[1]);
  const agreed = sentence.replace(FORMS, (whole, named, forms, at) => {
    const subject = named ?? blanksIn(sentence.slice(0, at)).pop() ?? blanksIn(sentence.slice(at))[0];
    return subject in values ? pluralForm(forms.split("|"), countOf(values[subject], lang), lang) : whole;
  });
  return agreed.replace(SLOT, (whole, lead, name, conjunction, possessive = "") => {
    if (!(name in values)) return whole;
    const items = [values[name]].flat().map(String);
    const last = items[items.length - 1] ?? "";
    const ending = possessive && last.endsWith("s") && isPlural(last, lang) ? "’" : possessive;
    if (!lead || !isFrench(lang)) return (lead ? `${lead} ` : "") + joined(items, conjunction, lang) + ending;
    const repeated = conjunction && items.some((item) => isPlural(item, lang));
    const led = items.map((item, at) => (at && !repeated ? item : afterFrench(at ? lead.toLowerCase() : lead, item)));
    return joined(led, conjunction, lang) + ending;
  });
}
