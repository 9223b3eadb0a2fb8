// Fills in a message's blanks, like `boardkit.text` does in Python. tests/test_text.py checks that both agree.

const BLANK = /\{(\w+)(?::(?:and|or))?\}/g;
const FORMS = /\[(?:(\w+): ?)?([^[\]|]*(?:\|[^[\]|]*)+)\]/g;
const SLOT = /(?:(?<!\p{L})(\p{L}{1,3}) )?\{(\w+)(?::(and|or))?\}(’s(?!\p{L}))?/gu;
const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];
const CONTRACTED = { "à le": "au", "à les": "aux", "de le": "du", "de les": "des" };
const PLURAL_NAMES = [
  /^(?:los|las) \p{L}{2}/iu,
  /^(?:les \S+x|(?:les|the) (?:.* )?\S*[^s ]s)(?!\p{L})/iu,
  /^.+ (?:et|and|und|y|&|\+) [\p{L}\d]{2}/iu,
  /^die (?!.*(?:ung|schaft|heit|keit|bande|gruppe|klasse|truppe|familie|clique|crew|gang)(?!\p{L}))[\p{L}\d]{2}/iu,
];
const FRENCH_ARTICLE = /^(les?) (?![A-Z]\.?$)([\p{L}\d].*)/iu;
const PLURAL_NAME_BY_LANGUAGE = {
  it: /^(?:i|gli|le|.+ ed?) [\p{L}\d]{2}/iu,
  pt: /^(?:[oa]s|.+ e) [\p{L}\d]{2}/iu,
};
// Italian and Portuguese join a preposition to an article: a stem for the preposition, then an ending for the article.
const STEMS = {
  it: { a: "a", da: "da", di: "de", in: "ne", su: "su" },
  pt: { a: "a", de: "d", em: "n", por: "pel" },
};
const ENDINGS = {
  it: { "il ": "l ", "lo ": "llo ", "la ": "lla ", "l’": "ll’", "l'": "ll’", "i ": "i ", "gli ": "gli ", "le ": "lle " },
  pt: { "o ": "o ", "a ": "a ", "os ": "os ", "as ": "as " },
};

const mainPart = (lang) => lang.split("-")[0];
const isFrench = (lang) => mainPart(lang) === "fr";
const inCaseOf = (word, both) => (word === word.toLowerCase() ? both : both[0].toUpperCase() + both.slice(1));
// English uses the en-GB locale, which puts no comma before the last item of a list.
const locales = (lang) => [lang === "en" ? "en-GB" : lang, "en-GB"];

function isPlural(name, lang) {
  if (isFrench(lang) && name.match(FRENCH_ARTICLE)?.[1].toLowerCase() === "les") return true;
  return [...PLURAL_NAMES, PLURAL_NAME_BY_LANGUAGE[mainPart(lang)]].some((pattern) => pattern?.test(name));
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
  if (both) return `${inCaseOf(word, both)} ${article[2]}`;
  return word.endsWith("e") && /^[AEIOUÀÂÉÈÊÎÔŒ]/.test(name) ? `${word.slice(0, -1)}’${name}` : `${word} ${name}`;
}

function contracts(word, lang) {
  return (isFrench(lang) ? ["à", "de", "que"] : Object.keys(STEMS[mainPart(lang)] ?? {})).includes(word.toLowerCase());
}

function contracted(word, name, lang) {
  if (isFrench(lang)) return afterFrench(word, name);
  const endings = ENDINGS[mainPart(lang)];
  const article = Object.keys(endings).find((one) => name.toLowerCase().startsWith(one));
  // Italian keeps two "a"s apart, as in "ad Anna".
  if (!article) return mainPart(lang) === "it" && /^a a/i.test(`${word} ${name}`) ? `${word}d ${name}` : `${word} ${name}`;
  // Portuguese writes "a" followed by "a" as one letter.
  const both = (STEMS[mainPart(lang)][word.toLowerCase()] + endings[article]).replace("aa", "à");
  return inCaseOf(word, both) + name.slice(article.length);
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
    if (!lead || !contracts(lead, lang)) return (lead ? `${lead} ` : "") + joined(items, conjunction, lang) + ending;
    const repeated = conjunction && items.some((item) => isPlural(item, lang));
    const led = items.map((item, at) =>
      at && !repeated ? item : contracted(at ? lead.toLowerCase() : lead, item, lang),
    );
    return joined(led, conjunction, lang) + ending;
  });
}
