// The form for choosing which dice to keep, by tapping them. The server lists the sets that may be kept.

import { h } from "./dom.js";
import { page, play, t } from "./page.js";
import { die } from "./pieces.js";

/** The indexes of the dice that are selected to keep, and the ticket of the decision that they belong to. */
let kept = { ticket: null, places: new Set() };

/** Preselects the dice that were kept in the previous throw. The player can tap one to release it. */
function keptBefore({ seat, thrown }) {
  const [last] = page.story.filter((line) => line.type === "roll").slice(-1);
  const places = new Set();
  for (const { label } of (last?.seat === seat && last.kept) || []) {
    places.add(thrown.faces.findIndex((face, place) => face.label === label && !places.has(place)));
  }
  return places;
}

export function keeping(decision) {
  const { ticket, thrown, moves } = decision;
  if (kept.ticket !== ticket) kept = { ticket, places: keptBefore(decision) };
  const { places } = kept;
  const keeps = (faces) => moves.find((move) => JSON.stringify(move.faces) === JSON.stringify(faces));
  const [chosen, all] = [keeps(thrown.values.filter((_, place) => places.has(place))), keeps(thrown.values)];
  const toggle = (place) => () => {
    if (!places.delete(place)) places.add(place);
    page.redraw();
  };
  const toKeep = (face, place) =>
    h(
      "button.keep.repeats",
      {
        "data-die": place,
        "aria-label": face.label,
        "aria-pressed": String(places.has(place)),
        onclick: toggle(place),
      },
      die(face, thrown.dice),
      h("small", {}, t("kept")),
    );
  const button = (selector, move) =>
    h(selector, { "data-move": move.id, onclick: () => play(decision, { type: "play", move: move.id }) }, move.label);
  return [
    h("p.quiet", {}, t("tap_to_keep")),
    h("div.dice.to-keep", {}, thrown.faces.map(toKeep)),
    h(
      "div.moves",
      {},
      chosen ? button("button.move.main", chosen) : h("button.move.main", { disabled: true }, t("cannot_keep")),
      chosen !== all && button("button.move", all),
    ),
  ];
}
