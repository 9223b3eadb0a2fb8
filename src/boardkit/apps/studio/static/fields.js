// The fields of a form. Each edits the draft at a path, and shows the faults found there.

import { h, icon } from "./dom.js";
import { adjust, change, valueAt } from "./edits.js";
import { CARD, pictureFrom } from "./pictures.js";
import { attempt, call, studio, t, worded, writing } from "./studio.js";
import { encoded, pickFile } from "./transfers.js";

const shown = new Set();

export function beginForm() {
  shown.clear();
}

export function remarksUnder(path) {
  return studio.review.remarks.filter((remark) => path.every((step, at) => remark.path[at] === step));
}

export const hasFault = (path) => remarksUnder(path).some((remark) => !remark.warning);

/** Draws the faults at or under a path, except those that another field has already shown. */
export function faults(path, isWanted = () => true) {
  const found = remarksUnder(path).filter((remark) => !shown.has(remark) && isWanted(remark));
  for (const remark of found) shown.add(remark);
  return found.map(({ text, warning }) => h("span.fault", { class: warning && "doubt" }, text));
}

export const idOf = (path) => `field-${path.join("-")}`;

function field(label, path, control, help) {
  const id = idOf(path);
  const notes = h("div.notes", { id: `${id}-notes` }, faults(path), help && h("span.help", {}, help));
  Object.assign(control.props, { id, "aria-describedby": `${id}-notes`, "aria-invalid": hasFault(path) && "true" });
  return h("div.field", { key: `${id} ${writing()}` }, h("label", { for: id }, label), control, notes);
}

/** The props of an input that edits a text in the current language. A plain string counts for every language. */
export function textProps(path, { isPlain = false, inList = false } = {}) {
  const [text, lang, { languages }] = [valueAt(path), writing(), studio.draft];
  const inAll = typeof text === "object" ? text : text && Object.fromEntries(languages.map((code) => [code, text]));
  const oninput = ({ target: { value } }) => {
    const wordings = Object.entries({ ...inAll, [lang]: value }).filter(([, wording]) => wording);
    const isOne = isPlain || languages.length === 1 || (typeof text !== "object" && lang === languages[0]);
    const typed = isOne ? value : wordings.length && Object.fromEntries(wordings);
    adjust(path, typed || (inList ? "" : undefined));
  };
  const value = typeof text === "object" ? (text[lang] ?? "") : (text ?? "");
  return { value, oninput, lang, placeholder: value ? null : worded(text) || null, autocomplete: "off" };
}

export function textField(label, path, { help, isPlain } = {}) {
  return field(label, path, h("input", { type: "text", ...textProps(path, { isPlain }) }), help);
}

function fitHeight(node) {
  if (node.fitted === `${node.clientWidth} ${node.value}` || !node.clientWidth) return;
  node.parentNode.style.minHeight = `${node.parentNode.offsetHeight}px`;
  node.style.height = "auto";
  node.style.height = `${node.scrollHeight + 4}px`;
  node.parentNode.style.minHeight = "";
  node.fitted = `${node.clientWidth} ${node.value}`;
}

export function longField(label, path, { help, rows = 2 } = {}) {
  return field(label, path, h("textarea", { rows, ...textProps(path), hook: fitHeight }), help);
}

export function numberField(label, path, { help, isNeeded, placeholder } = {}) {
  const oninput = ({ target }) => {
    // Text that is not a valid number is stored as typed, so that the check reports it as a fault.
    const [typed, number] = [target.value.trim(), Number(target.value.replace(",", "."))];
    adjust(path, typed ? (Number.isFinite(number) ? number : typed) : isNeeded ? 0 : undefined);
  };
  return field(
    label,
    path,
    h("input", { type: "text", inputmode: "decimal", value: valueAt(path) ?? "", placeholder, oninput }),
    help,
  );
}

export function select(value, choices, onchoice, props = {}) {
  const known = choices.some(([choice]) => choice === value) ? choices : [[value, value], ...choices];
  const options = known.map(([choice, name]) => h("option", { value: choice, key: choice }, name));
  return h("select", { ...props, value, onchange: ({ target }) => onchoice(target.value) }, options);
}

/** A drop-down field. `choices` is a list of `[value, label]` pairs. */
export function choiceField(label, path, choices, onchoice = (value) => change(path, value || undefined)) {
  return field(label, path, select(String(valueAt(path) ?? ""), choices, onchoice));
}

export function checkbox(label, checked, onflip, disabled = false) {
  const box = h("input", { type: "checkbox", checked, disabled, onchange: ({ target }) => onflip(target.checked) });
  return h("label.flag", {}, box, label);
}

export function flagField(label, path, unset) {
  return [checkbox(label, Boolean(valueAt(path)), (isOn) => change(path, isOn || unset)), faults(path)];
}

export function colourField(label, path) {
  const value = (valueAt(path) ?? "#2b5d8c").replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3").toLowerCase();
  return field(label, path, h("input", { type: "color", value, oninput: ({ target }) => adjust(path, target.value) }));
}

export function focusOn(path) {
  const node = document.getElementById(idOf(path));
  node?.focus();
  return node;
}

export function listField(label, path) {
  const items = valueAt(path) ?? [];
  const row = (_, at) => {
    const name = `${label} ${at + 1}`;
    const props = { type: "text", id: idOf([...path, at]), "aria-label": name };
    return h(
      "div.item",
      {},
      h("input", { ...props, ...textProps([...path, at], { inList: true }) }),
      iconButton("cross", t("remove_item", { name }), () => change([...path, at], undefined)),
    );
  };
  const add = () => {
    change(path, [...items, ""]);
    focusOn([...path, items.length]);
  };
  return group(label, path, items.map(row), h("button.link", { onclick: add }, icon("plus"), t("add_item")));
}

function group(label, path, ...controls) {
  const props = { key: idOf(path), id: idOf(path), tabindex: -1 };
  return h("fieldset.field", props, h("legend", {}, label), controls, h("div.notes", {}, faults(path)));
}

/** A field for picking several `choices`: each chosen one has a remove button, and a drop-down adds another. */
export function setField(label, path, chosen, choices, { add, remove }) {
  const names = new Map(choices);
  const chip = (id) => {
    const name = names.get(id) ?? id;
    return h(
      "span.chip",
      { key: id },
      name,
      iconButton("cross", t("remove_item", { name }), () => remove(id)),
    );
  };
  const others = [["", t("add_more")], ...choices.filter(([id]) => !chosen.includes(id))];
  return group(label, path, h("div.row", {}, chosen.map(chip), select("", others, add, { "aria-label": label })));
}

export function takePicture(path, file, size = CARD) {
  return attempt(async () => change(path, await pictureFrom(file, size)));
}

export function soundField(path) {
  const take = (file) =>
    attempt(async () => {
      const content = await encoded(file, studio.lang);
      change(path, await call("actions.sound_in", { name: file.name, content }));
    });
  const controls = valueAt(path)
    ? [
        h("audio", { src: valueAt(path), controls: true, "aria-label": t("question_sound") }),
        h("button", { onclick: () => change(path, undefined) }, t("remove_sound")),
      ]
    : h("button", { key: "add", onclick: () => pickFile("audio/*", take) }, icon("plus"), t("add_sound"));
  return h("div.row", {}, controls);
}

export function pictureField(label, path, size = CARD) {
  const [picture, pick] = [valueAt(path), () => pickFile("image/*", (file) => takePicture(path, file, size))];
  const controls = picture
    ? [
        h("img.thumbnail", { src: picture, alt: label }),
        h("button", { onclick: pick }, t("change_picture")),
        h("button", { onclick: () => change(path, undefined) }, t("remove_picture")),
      ]
    : h("button", { key: "add", onclick: pick }, icon("plus"), t("add_picture"));
  return group(label, path, h("div.row", {}, controls));
}

export function iconButton(picture, label, onclick, disabled = false) {
  return h("button.plain", { "aria-label": label, title: label, onclick, disabled }, icon(picture));
}

/** A collapsed section for rarely used settings. It opens automatically if one of its fields has a fault. */
export function folded(title, build) {
  const before = shown.size;
  const content = build();
  const hasRemarks = shown.size > before;
  const hook = (node) => hasRemarks && (node.open = true);
  // Redraw when the section is toggled, because a text box cannot be measured while it is collapsed.
  return h(
    "details",
    { key: title, hook, ontoggle: studio.redraw },
    h("summary", {}, title),
    h("div.form", {}, content),
  );
}

export function named(members) {
  return Object.entries(members ?? {}).map(([id, member]) => [id, worded(member.name) || id]);
}

/** Lists, as `[id, name]`, the cards with no challenge or effects, which a square or another card may refer to. */
export function goods() {
  const cards = Object.values(studio.draft.decks ?? {}).flatMap((deck) => deck.cards);
  return cards
    .filter((card) => !card.challenge && !card.effects)
    .map((card) => [card.id, worded(card.name) || card.id]);
}

export const spelt = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** Draws the inputs for the custom fields that a deck or a board declares. */
export function declaredFields(declared, owner) {
  return Object.entries(declared ?? {}).map(([name, kind]) => {
    const [label, path] = [spelt(name), [...owner, name]];
    if (kind === "text") return longField(label, path);
    if (kind === "word") return textField(label, path, { isPlain: true });
    if (kind === "flag") return flagField(label, path);
    if (kind === "card") return choiceField(label, path, [["", t("none")], ...goods()]);
    if (kind !== "cards") return numberField(label, path);
    const chosen = valueAt(path) ?? [];
    const remove = (id) => change([...path, chosen.indexOf(id)], undefined);
    return setField(label, path, chosen, goods(), { add: (id) => change(path, [...chosen, id]), remove });
  });
}
