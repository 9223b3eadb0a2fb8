// The form for editing one card.

import { h } from "./dom.js";
import { change, changeAll, freeId, valueAt } from "./edits.js";
import { faults } from "./faults.js";
import {
  choiceField,
  declaredFields,
  flagField,
  folded,
  listField,
  longField,
  named,
  numberField,
  orNone,
  pictureField,
  soundField,
  stock,
  textField,
} from "./fields.js";
import { removeCards } from "./removing.js";
import { show, studio, t, worded } from "./studio.js";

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

/** The fields that new cards need in order to be played. Prizes go round the stock, and the rest copy the first card. */
export function likeTheOthers(deck, others = studio.draft.decks[deck].cards) {
  const { cards, fields = {} } = studio.draft.decks[deck];
  const needed = (key) => COMPUTED_WITH.includes(fields[key]) || ["price", "region", "copies"].includes(key);
  const like = Object.fromEntries(Object.entries(cards[0] ?? {}).filter(([key]) => needed(key)));
  for (const key of Object.keys(fields).filter((one) => fields[one] === "card" && stock().length)) {
    const uses = ({ id }) => others.filter((card) => card[key] === id).length;
    like[key] = stock().reduce((rarest, card) => (uses(card) < uses(rarest) ? card : rarest)).id;
  }
  return like;
}

export function isQuiz(deck) {
  const { cards, sorted, secret } = studio.draft.decks[deck];
  return cards.length ? cards.some((card) => card.challenge) : !sorted && !secret;
}

export function newCard(deck) {
  const own = isQuiz(deck) ? { challenge: { kind: "choice", wrong: ["", ""] } } : { name: t("untitled") };
  return { id: freeId("card", cardIds()), ...likeTheOthers(deck), ...own };
}

export function cardForm() {
  const path = ["decks", studio.deck, "cards", studio.card];
  const [card, deck, at] = [valueAt(path), studio.draft.decks[studio.deck], (...steps) => [...path, ...steps]];
  const { challenge } = card;
  // A square that offers this card, and has its name or its region, goes on having them.
  const alsoAt = (key) =>
    (studio.draft.board?.squares ?? []).flatMap((square, place) =>
      square.card === card.id && JSON.stringify(square[key]) === JSON.stringify(card[key])
        ? [["board", "squares", place, key]]
        : [],
    );
  const setRegion = (region) => changeAll([at("region"), ...alsoAt("region")].map((one) => [one, region || undefined]));
  const title = textField(t("card_title"), at("name"), { isNeeded: !challenge, alsoAt: alsoAt("name") });
  const hasLesson = deck.face_up || "info" in card;
  const lesson = longField(t("info"), at("info"), { help: !card.info && t("info_help") });
  const { money, board } = studio.draft;
  const priceHelp = money?.step > 1 && t("price_step", { step: money.step });
  const square = board?.squares.findIndex((one) => one.card === card.id);
  const hasAny = (key) => deck.cards.some((one) => key in one);
  const fields = [
    challenge ? [hasLesson && [title, lesson], challengeFields(at("challenge"))] : title,
    (!challenge || "text" in card) && longField(t("card_text"), at("text")),
    !challenge && "info" in card && longField(t("info"), at("info")),
    card.effects && h("p.help", {}, t("has_rule")),
    hasAny("price") && numberField(t("price"), at("price"), { isNeeded: true, help: priceHelp }),
    hasAny("region") && choiceField(t("region"), at("region"), orNone(named(studio.draft.regions)), setRegion),
    pictureField(t("picture"), at("picture")),
    challenge && soundField(at("challenge", "sound")),
    declaredFields(deck.fields, path),
    square >= 0 && h("button.link", { onclick: () => show({ tab: "board", square }) }, t("open_square")),
    folded(t("more"), () => [
      challenge && !hasLesson && title,
      challenge && FLAGS.map((flag) => flagField(t(flag), at("challenge", flag))),
      KINDS[challenge?.kind]?.includes("accept") && flagField(t("exact"), at("challenge", "exact")),
      numberField(t("copies"), at("copies"), { placeholder: 1 }),
      challenge && juniorFields(at("challenge")),
    ]),
  ];
  const duplicate = () => {
    const cards = deck.cards.flatMap((one) =>
      one === card ? [card, { ...card, id: freeId("card", cardIds()) }] : [one],
    );
    change(path.slice(0, -1), cards, { card: studio.card + 1 });
  };
  const view = { card: Math.max(0, Math.min(studio.card, deck.cards.length - 2)) };
  const remove = () => removeCards(t("delete_named", { name: cardTitle(card) }), studio.deck, [card], { view });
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
    // The answers are put aside under their kind, and come back if that kind is chosen again.
    const aside = ["aside", "answers", `${studio.deck}/${valueAt(path.slice(0, -1)).id}`];
    const [kept, leftOut] = [true, false].map((wanted) =>
      Object.entries(challenge).filter(([key]) => stays(key) === wanted),
    );
    const earlier = Object.entries(valueAt([...aside, kind]) ?? {});
    changeAll([
      [path, { ...Object.fromEntries([...lists, ...earlier, ...kept]), kind }],
      [[...aside, challenge.kind], Object.fromEntries(leftOut)],
    ]);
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
  if (["tolerance", "need"].includes(key)) return numberField(t(key), path, { hasDecimals: key === "tolerance" });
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
