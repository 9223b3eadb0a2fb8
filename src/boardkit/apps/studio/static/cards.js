// The form for editing one card.

import { h } from "./dom.js";
import { change, freeId, valueAt } from "./edits.js";
import {
  choiceField,
  declaredFields,
  faults,
  flagField,
  folded,
  listField,
  longField,
  named,
  numberField,
  pictureField,
  soundField,
  textField,
} from "./fields.js";
import { studio, t, worded } from "./studio.js";

/** The form fields that the author fills in for each kind of challenge. */
const KINDS = {
  choice: ["answer", "wrong"],
  several: ["items", "wrong"],
  true_false: ["answer"],
  text: ["answer", "accept"],
  number: ["answer", "tolerance"],
  order: ["items"],
  pairs: ["items"],
  list: ["items", "need"],
  memory: ["answer", "accept"],
  anagram: ["answer", "accept"],
  mime: ["secret"],
  drawing: ["secret"],
  perform: [],
};
const FLAGS = ["timed", "collective", "reader"];
const PARTS = ["prompt", ...new Set(Object.values(KINDS).flat())];
// The rules may compute with fields of these types, so a new card needs a value for them. Text is only displayed.
const COMPUTED_WITH = ["number", "money", "flag", "card", "cards"];

export function cardTitle(card) {
  return worded(card.name) || worded(card.challenge?.prompt) || worded(card.text) || t("untitled");
}

const cardIds = () => Object.values(studio.draft.decks).flatMap(({ cards }) => cards.map((card) => card.id));

/** The fields, such as the price, that a new card copies from the deck's first card so that it can be played. */
export function likeTheOthers(deck) {
  const { cards, fields = {} } = studio.draft.decks[deck];
  const needed = (key) => COMPUTED_WITH.includes(fields[key]) || ["price", "region", "copies"].includes(key);
  return Object.fromEntries(Object.entries(cards[0] ?? {}).filter(([key]) => needed(key)));
}

export function isQuiz(deck) {
  const { cards } = studio.draft.decks[deck];
  return !cards.length || cards.some((card) => card.challenge);
}

export function newCard(deck) {
  const own = isQuiz(deck) ? { challenge: { kind: "choice", wrong: ["", ""] } } : { name: t("untitled") };
  return { id: freeId("card", cardIds()), ...likeTheOthers(deck), ...own };
}

export function cardForm() {
  const path = ["decks", studio.deck, "cards", studio.card];
  const [card, deck, at] = [valueAt(path), studio.draft.decks[studio.deck], (...steps) => [...path, ...steps]];
  const { challenge } = card;
  const title = textField(t("card_title"), at("name"));
  const hasLesson = deck.face_up || "info" in card;
  const hasAny = (key) => deck.cards.some((one) => key in one);
  const fields = [
    challenge ? [hasLesson && [title, longField(t("info"), at("info"))], challengeFields(at("challenge"))] : title,
    (!challenge || "text" in card) && longField(t("card_text"), at("text")),
    !challenge && "info" in card && longField(t("info"), at("info")),
    card.effects && h("p.help", {}, t("has_rule")),
    hasAny("price") && numberField(t("price"), at("price")),
    hasAny("region") && choiceField(t("region"), at("region"), [["", t("none")], ...named(studio.draft.regions)]),
    pictureField(t("picture"), at("picture")),
    challenge && soundField(at("challenge", "sound")),
    declaredFields(deck.fields, path),
    folded(t("more"), () => [
      challenge && !hasLesson && title,
      challenge && FLAGS.map((flag) => flagField(t(flag), at("challenge", flag))),
      KINDS[challenge?.kind]?.includes("accept") && flagField(t("exact"), at("challenge", "exact")),
      numberField(t("copies"), at("copies")),
      challenge && juniorFields(at("challenge")),
    ]),
  ];
  const duplicate = () => {
    const cards = deck.cards.flatMap((one) =>
      one === card ? [card, { ...card, id: freeId("card", cardIds()) }] : [one],
    );
    change(path.slice(0, -1), cards, { card: studio.card + 1 });
  };
  const remove = () => change(path, undefined, { card: Math.min(studio.card, deck.cards.length - 2) });
  return [
    h(
      "div.row.heading",
      {},
      h("h2", {}, t("card_number", { number: studio.card + 1 })),
      h("button", { onclick: duplicate }, t("duplicate")),
      h("button.danger", { onclick: remove }, t("delete")),
    ),
    h("div.notes", {}, faults(path)),
    fields,
  ];
}

function challengeFields(path) {
  const challenge = valueAt(path);
  const choose = (kind) => {
    const isTruth = [kind, challenge.kind].includes("true_false");
    const stays = (key) => ["prompt", "sound", ...FLAGS].includes(key) || (KINDS[kind].includes(key) && !isTruth);
    const empty = { wrong: ["", ""], items: ["", "", ""] };
    const lists = Object.entries(empty).filter(([key]) => KINDS[kind].includes(key));
    change(path, {
      ...Object.fromEntries([...lists, ...Object.entries(challenge).filter(([key]) => stays(key))]),
      kind,
    });
  };
  const kinds = Object.keys(KINDS).map((kind) => [kind, t(`kind.${kind}`)]);
  const asked = PARTS.filter((key) => key === "prompt" || KINDS[challenge.kind]?.includes(key) || key in challenge);
  return [
    choiceField(t("kind"), [...path, "kind"], kinds, choose),
    asked.map((key) => part(key, path, challenge.kind)),
  ];
}

function part(key, owner, kind) {
  const path = [...owner, key];
  if (key === "prompt") return longField(t(key), path);
  if (key === "items") return listField(t(`items.${KINDS[kind]?.includes(key) ? kind : "list"}`), path);
  if (["wrong", "accept"].includes(key)) return listField(t(key), path);
  if (["tolerance", "need"].includes(key)) return numberField(t(key), path);
  if (key !== "answer" || kind !== "true_false") return textField(t(key), path);
  return choiceField(t(key), path, [["", "…"], ...["true", "false"].map((truth) => [truth, t(truth)])]);
}

function juniorFields(owner) {
  const [path, { kind, junior }] = [[...owner, "junior"], valueAt(owner)];
  if (!junior) return h("button.link", { onclick: () => change(path, {}) }, t("junior"), "…");
  return [
    h("h3", {}, t("junior")),
    longField(t("junior_line"), [...path, "line"]),
    PARTS.filter((key) => key in junior).map((key) => part(key, path, junior.kind ?? kind)),
    h("button.link", { onclick: () => change(path, undefined) }, t("junior_remove")),
  ];
}
