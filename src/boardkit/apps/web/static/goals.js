// Works out whether a player's goal needs a card, and whether that card is still in stock.

import { page, t } from "./page.js";

/** The goal to highlight: this seat's own or, on the shared screen, the deciding player's if it is not secret. */
export function goalIn(view = page.state.game.view) {
  return view.seat === null ? (page.state.game.goals[view.waiting[0] ?? view.turn] ?? null) : view.goal;
}

export const isWanted = (ref, view) => goalIn(view)?.missing.includes(ref) ?? false;

/** The number of copies of a card left in its deck, or null if that deck's contents are hidden. */
function stockOf(ref) {
  const stock = ref && page.state.game.view.decks[ref.split("/")[0]]?.stock;
  return stock ? (stock[ref] ?? 0) : null;
}

export const isSoldOut = (ref) => stockOf(ref) === 0;

export function stockNote(ref) {
  const count = stockOf(ref);
  return count !== null && (count ? t("in_stock", { count }) : t("sold_out"));
}

/** The cards that the goal needs and that this move gives, or that are on a square where it may end. */
export function wantedBy(move, view) {
  const squares = (move.ends ?? [move.square]).map((id) => page.box.board?.squares[id]);
  const onTheWay = squares.filter((square) => square && isWanted(square.card, view) && !isSoldOut(square.card));
  return isWanted(move.card, view) ? [move.card] : [...new Set(onTheWay.map((square) => square.card))];
}
