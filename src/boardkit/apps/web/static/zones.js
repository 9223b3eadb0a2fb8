// Draws the zones, which are ordered rows of cards on the table or in front of a player.

import { h } from "./dom.js";
import { page, show, t } from "./page.js";
import { chooser } from "./picking.js";
import { cardIcon, colourOf, tinted } from "./pieces.js";

/** Draws the face of a small card: its name and its figures. */
export function smallFace(ref) {
  const { name, figures = [] } = page.cards[ref];
  const figure = ([label, value]) => h("span.figure", {}, h("small", {}, label), " ", h("b", {}, value));
  return [h("span.name", { class: name.length > 3 && "long" }, name), " ", cardIcon(ref), figures.map(figure)];
}

const tintOf = (ref) => tinted(colourOf(ref));

export function smallCard(ref) {
  const onclick = () => show({ dialog: "card", opened: ref });
  return h("button.small-card", { "data-card": ref, style: tintOf(ref), onclick }, smallFace(ref));
}

function choicesIn(id, decisions) {
  return decisions.flatMap((decision) =>
    decision.moves.filter((move) => move.zone === id).map((move) => ({ move, onclick: chooser(decision, move) })),
  );
}

// Tapping a zone is for pointers only. Keyboard and screen-reader users get its moves from the decision's buttons.
function zone(id, { name, cards }, decisions) {
  const choices = choicesIn(id, decisions);
  const whole = choices.find(({ move }) => move.place === undefined);
  const laid = (ref, place) => {
    const choice = choices.find(({ move }) => move.place === place);
    if (choice) {
      const { move, onclick } = choice;
      return h(
        "button.small-card.back.offered",
        { "data-target": move.id, "aria-label": move.label, onclick },
        place + 1,
      );
    }
    if (ref === null) return h("span.small-card.back", { role: "img", "aria-label": t("face_down") });
    return whole ? h("span.small-card", { style: tintOf(ref) }, smallFace(ref)) : smallCard(ref);
  };
  return h(
    "div.zone",
    { key: id, "data-zone": id, "data-target": whole?.move.id, class: whole && "offered", onclick: whole?.onclick },
    h("h4", {}, name),
    h("div.laid", {}, cards.length ? cards.map(laid) : h("span.small-card.gap", {})),
  );
}

/** Draws a seat's zones, leaving out empty ones that no move uses. If `seat` is null, draws the shared zones. */
export function zonesOf(seat, { view, decisions }) {
  const isShown = ([id, one]) => seat === null || one.cards.length > 0 || choicesIn(id, decisions).length > 0;
  const zones = Object.entries(view.zones).filter((entry) => entry[1].seat === seat && isShown(entry));
  return zones.map(([id, one]) => zone(id, one, decisions));
}

export function tableZones(game) {
  const zones = zonesOf(null, game);
  return zones.length > 0 && h("section.zones", { key: "zones", "aria-label": t("cards_laid") }, zones);
}
