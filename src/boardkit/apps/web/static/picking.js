// The form for picking several cards and then confirming them. The server lists what may be picked next.

import { h, icon } from "./dom.js";
import { money, play, t } from "./page.js";

export const DONE = "done";

/** Adds a pick. If the selection is already complete, the new pick replaces the last one. */
function pick(decision, move) {
  const count = decision.picks.length;
  return play(decision, { type: "pick", count, at: decision.complete ? count - 1 : count, move: move.id });
}

export function chooser(decision, move) {
  return () => (decision.picks ? pick(decision, move) : play(decision, { type: "play", move: move.id }));
}

export function basket(decision) {
  const { picks, complete, moves } = decision;
  const count = picks.length;
  const done = moves.find((move) => move.id === DONE);
  const bill = picks.reduce((sum, move) => sum + (move.amount ?? 0), 0);
  const picked = (move, at) =>
    h(
      "button.picked",
      {
        key: `${at}-${move.id}`,
        "aria-label": t("take_back", { name: move.label }),
        onclick: () => play(decision, { type: "pick", count, at, move: null }),
      },
      move.label,
      icon("cross"),
    );
  return h(
    "div.basket",
    { key: "basket" },
    count ? h("div.row", {}, picks.map(picked)) : h("p.quiet", {}, t("pick_hint")),
    h(
      "button",
      {
        "data-confirm": true,
        class: count > 0 && "main",
        disabled: !complete && !done,
        onclick: () => play(decision, { type: "confirm", count }),
      },
      bill ? t("pay", { amount: money(bill) }) : !count && done ? done.label : t("confirm"),
    ),
  );
}
