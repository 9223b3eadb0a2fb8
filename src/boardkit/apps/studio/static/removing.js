// Removes cards, decks and regions, after saying what goes with them.

import { askToRemove, changeAll, someOf } from "./edits.js";
import { show, studio, t, worded } from "./studio.js";

const RULE_SECTIONS = ["setup", "turn", "after_turn", "goal", "procedures", "formulas", "progress"];

const everyCard = () =>
  Object.entries(studio.draft.decks ?? {}).flatMap(([deck, { cards, fields = {} }]) =>
    cards.map((card, at) => ({ card, fields, path: ["decks", deck, "cards", at] })),
  );

const namesOf = (members) =>
  someOf(members.map(({ name, challenge }) => worded(name ?? challenge?.prompt) || t("unnamed")));

/** Whether the game picks its decks with a die, and so can do with more of them or fewer. */
export const hasFreeDecks = () => Object.values(studio.draft.dice ?? {}).some((die) => die.deck_faces);

/** The cards that the rules name, which can be rewritten but not removed. Questions are only ever drawn. */
export function neededByRules(cards) {
  const words = new Set(JSON.stringify(RULE_SECTIONS.map((key) => studio.draft[key])).match(/\w+/g));
  return cards.filter((card) => !card.challenge && !card.effects && words.has(card.id));
}

/** The edits that take these cards off every list and square, and the sentences that say so. */
function references(cards) {
  const ids = cards.map(({ id }) => id);
  const [edits, listing] = [[], new Set()];
  for (const { card, fields, path } of everyCard().filter((one) => !cards.includes(one.card))) {
    for (const [key, kind] of Object.entries(fields)) {
      if (!["card", "cards"].includes(kind) || ![card[key]].flat().some((id) => ids.includes(id))) continue;
      edits.push([[...path, key], kind === "card" ? undefined : card[key].filter((id) => !ids.includes(id))]);
      listing.add(card);
    }
  }
  const squares = studio.draft.board?.squares ?? [];
  const selling = squares.filter((square) => ids.includes(square.card));
  edits.push(...selling.map((square) => [["board", "squares", squares.indexOf(square), "card"], undefined]));
  const sentences = [
    listing.size && t("cards_refer", { names: namesOf([...listing]) }),
    selling.length && t("squares_refer", { names: namesOf(selling) }),
  ];
  return { edits, sentences };
}

export function removeCards(title, deck, wanted, { view, withDeck = false } = {}) {
  const needed = withDeck ? [] : neededByRules(wanted);
  const cards = wanted.filter((card) => !needed.includes(card));
  const staying = needed.length && t("card_needed", { names: namesOf(needed) });
  if (needed.length && !cards.length) return show({ dialog: { title, text: staying } });
  const { edits, sentences } = references(cards);
  const pictures = cards.filter((card) => card.picture).length;
  const places = cards.map((card) => studio.draft.decks[deck].cards.indexOf(card)).reverse();
  // The references go first, since their paths count the cards as they are now.
  const removals = withDeck
    ? [[["decks", deck], undefined]]
    : places.map((at) => [["decks", deck, "cards", at], undefined]);
  const told = [
    cards.length && t("cards_go", { count: cards.length }),
    pictures && t("pictures_go", { count: pictures }),
  ];
  return askToRemove(title, [...told, ...sentences, staying], () => changeAll([...edits, ...removals], view));
}

export function removeRegion(id) {
  const squares = (studio.draft.board?.squares ?? []).map((card, at) => ({ card, path: ["board", "squares", at] }));
  const members = [...everyCard(), ...squares].filter(({ card }) => card.region === id);
  const edits = [...members.map(({ path }) => [[...path, "region"], undefined]), [["regions", id], undefined]];
  const told = members.length && t("region_members", { names: namesOf(members.map(({ card }) => card)) });
  askToRemove(t("delete_named", { name: worded(studio.draft.regions[id].name) }), [told], () => changeAll(edits));
}
