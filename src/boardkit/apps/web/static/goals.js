// What a card is worth to a player: whether their goal needs it, and whether any is left.

import { page, t } from "./page.js";

/** A screen's own goal. The shared screen has only goals that are no secret, and follows whoever must decide. */
export function goalIn(view = page.state.game.view) {
  return view.seat === null ? (page.state.game.goals[view.waiting[0] ?? view.turn] ?? null) : view.goal;
}

export const isWanted = (ref, view) => goalIn(view)?.missing.includes(ref) ?? false;

/** How many are left of a card whose deck is an open stock, or else null. */
function stockOf(ref) {
  const stock = ref && page.state.game.view.decks[ref.split("/")[0]]?.stock;
  return stock ? (stock[ref] ?? 0) : null;
}

export const isSoldOut = (ref) => stockOf(ref) === 0;

export function stockNote(ref) {
  const count = stockOf(ref);
  return count !== null && (count ? t("in_stock", { count }) : t("sold_out"));
}

/** The wanted cards that a move gives, or that lie where it may lead. */
export function wantedBy(move, view) {
  const squares = (move.ends ?? [move.square]).map((id) => page.box.board?.squares[id]);
  const onTheWay = squares.filter((square) => square && isWanted(square.card, view) && !isSoldOut(square.card));
  return isWanted(move.card, view) ? [move.card] : [...new Set(onTheWay.map((square) => square.card))];
}
