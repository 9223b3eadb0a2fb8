// Draws the players' variables: beside each name if there are few, or in a score sheet if there are many.

import { h } from "./dom.js";
import { nameOf, page, t } from "./page.js";
import { pawn } from "./pieces.js";

export function worded(value) {
  if (Array.isArray(value)) return value.map(worded).join(", ");
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  const named = page.cards[value] ?? page.box.decks[value] ?? page.box.regions[value];
  return typeof value === "string" && named?.name ? named.name : String(value ?? "–");
}

export const hasSheet = () => page.state.game.scorekeeping.has_sheet;

export const namedIn = (variables) =>
  Object.keys(variables).filter((id) => page.state.game.scorekeeping.shown.includes(id));

export function values(variables) {
  const token = (id) =>
    page.box.tokens[id] && h("img.token", { src: page.box.tokens[id], alt: page.box.variables[id], "aria-hidden": "true" });
  const entry = (id) => h("div", {}, h("dt", {}, page.box.variables[id]), h("dd", {}, token(id), worded(variables[id])));
  return namedIn(variables).length > 0 && h("dl.values", {}, namedIn(variables).map(entry));
}

export function scoreSheet({ players, turn, over, winners }) {
  const looks = (seat) => (over ? winners.includes(seat) : seat === turn) && "active";
  const heading = ({ seat }) => h("th", { scope: "col", class: looks(seat) }, pawn(seat), h("span", {}, nameOf(seat)));
  const row = (id) =>
    h(
      "tr",
      { "data-variable": id },
      h("th", { scope: "row" }, page.box.variables[id]),
      players.map(({ seat, variables }) =>
        h("td", { class: looks(seat) }, variables[id] !== null && worded(variables[id])),
      ),
    );
  return h(
    "section.sheet",
    { key: "sheet", "aria-label": t("score_sheet"), tabindex: 0 },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("td", {}), players.map(heading))),
      h("tbody", {}, namedIn(players[0].variables).map(row)),
    ),
  );
}
