// The second tab: the decks and their cards.

import { cardForm, cardTitle, isQuiz, newCard } from "./cards.js";
import { h, icon } from "./dom.js";
import { change, freeId } from "./edits.js";
import { faults, toneOf } from "./faults.js";
import { byName, choiceField, focusOn, freeColour, nameAndColour, named, orNone, textField } from "./fields.js";
import { importCards } from "./importing.js";
import { preview } from "./preview.js";
import { hasFreeDecks, removeCards } from "./removing.js";
import { settings } from "./settings.js";
import { attempt, show, studio, t, worded } from "./studio.js";
import { pickFile } from "./transfers.js";
import { tryCard } from "./trying.js";

const isWide = matchMedia("(min-width: 800px)");

export function decksTab() {
  const decks = studio.draft.decks ?? {};
  if (!Object.keys(decks).length) return h("p.panel", {}, t("no_decks"));
  if (!(studio.deck in decks)) Object.assign(studio, opening(Object.keys(decks).find(isQuiz) ?? Object.keys(decks)[0]));
  const isCard = Boolean(decks[studio.deck].cards[studio.card]);
  const isOpen = isCard || studio.card === "deck";
  const back = h("button.link.narrow", { onclick: () => open(null) }, "← ", t("all_cards"));
  const form = h(
    "section.panel.form.detail",
    { key: `form ${studio.deck} ${studio.card}` },
    back,
    isCard ? cardForm() : deckForm(),
  );
  const below = h("button.main", { onclick: tryCard }, icon("play"), t("try_card"));
  return h(
    "div.decks",
    { class: isOpen && "open" },
    deckList(),
    cardList(),
    form,
    isCard && preview(t("card_preview"), { below }),
  );
}

/** The state for opening a deck: a wide screen also opens its first card, and a narrow one shows only the list. */
const opening = (deck) => ({ deck, card: isWide.matches ? 0 : null });

function open(card) {
  show({ card });
  if (!isWide.matches || scrollY > 150) scrollTo(0, 0);
}

function deckList() {
  const { decks } = studio.draft;
  const button = ([id, name]) =>
    h(
      "button.deck",
      { key: id, "aria-pressed": String(id === studio.deck), onclick: () => show(opening(id)) },
      h("span.swatch", { style: { background: decks[id].colour } }),
      name,
      decks[id].secret && decks[id].card_name && ` (${worded(decks[id].card_name)})`,
      h("span.count", { class: toneOf(["decks", id]) }, decks[id].cards.length),
    );
  const add = h("button.link", { key: "+", onclick: addDeck }, icon("plus"), t("add_deck"));
  // Offer a new deck only if a die has one face for each deck, since nothing else would ever draw from it.
  return h("nav.deck-list", { "aria-label": t("decks") }, named(decks).map(button), hasFreeDecks() && add);
}

function addDeck() {
  const ids = Object.keys(studio.draft.decks);
  const [deck, colour] = [freeId("deck", ids), freeColour(studio.draft.decks)];
  const like = Object.entries(studio.draft.decks[studio.deck]).filter(([key]) => !["symbol", "icon"].includes(key));
  change(
    ["decks", deck],
    { ...Object.fromEntries(like), name: t("add_deck"), colour, cards: [] },
    { deck, card: "deck" },
  );
  focusOn(["decks", deck, "name"])?.select();
}

function cardList() {
  const path = ["decks", studio.deck, "cards"];
  const { cards } = studio.draft.decks[studio.deck];
  const add = () => {
    change(path, [...cards, newCard(studio.deck)], { card: cards.length });
    scrollTo(0, 0);
    focusOn([...path, cards.length, "challenge", "prompt"]) ?? focusOn([...path, cards.length, "name"])?.select();
  };
  const reveal = (node, isNew) =>
    isNew && (node.parentNode.scrollTop = node.offsetTop - node.parentNode.offsetTop - 150);
  const row = (card, at) =>
    h(
      "li",
      { key: card.id, hook: at === studio.card ? reveal : undefined },
      h(
        "button",
        { "aria-current": String(at === studio.card), onclick: () => open(at) },
        h("span.count", { class: toneOf([...path, at]) }, at + 1),
        h("span.words", {}, cardTitle(card)),
      ),
    );
  const pick = () => pickFile("", (file) => attempt(() => importCards(file)));
  return h(
    "section.panel.card-list",
    {},
    h(
      "div.row",
      {},
      h("button.main", { onclick: add }, icon("plus"), t("add_card")),
      h("button", { onclick: pick }, t("import")),
    ),
    cards.length ? h("ol", {}, cards.map(row)) : h("p.help", {}, t("no_cards")),
    h("button.link", { onclick: () => open("deck") }, t("deck_settings")),
  );
}

function deckForm() {
  const path = ["decks", studio.deck];
  const { decks } = studio.draft;
  const { cards, icon: own } = decks[studio.deck];
  const icons = orNone(byName(settings.icons.map((name) => [name, t(`icon.${name}`)])));
  const name = worded(decks[studio.deck].name);
  const remove = (title, withDeck) => () => removeCards(t(title, { name }), studio.deck, cards, { withDeck });
  return [
    h("h2", {}, t("deck_settings")),
    nameAndColour(path, t("deck_name")),
    textField(t("symbol"), [...path, "symbol"]),
    !own?.startsWith("data:") && choiceField(t("icon"), [...path, "icon"], icons),
    faults(path, (remark) => remark.path.length < 4),
    h(
      "div.row",
      {},
      cards.length > 0 && h("button.danger", { onclick: remove("empty_named", false) }, t("empty_deck")),
      hasFreeDecks() &&
        Object.keys(decks).length > 1 &&
        h("button.danger", { onclick: remove("delete_named", true) }, t("delete_deck")),
    ),
  ];
}
