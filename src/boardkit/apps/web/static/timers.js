// Draws the hourglasses of timed challenges.

import { h, icon } from "./dom.js";
import { listed, nameOf, page, secondsLeft, t } from "./page.js";

/** Draws the hourglasses. A deciding seat sees only its own; other screens see all of them, with players' names. */
export function hourglasses({ hourglasses: all, view }, seat = view.seat) {
  const isDeciding = view.waiting.includes(seat);
  const byEnd = new Map();
  for (const glass of all.filter((one) => !isDeciding || one.seat === seat)) {
    byEnd.set(glass.left.toFixed(1), [...(byEnd.get(glass.left.toFixed(1)) ?? []), glass]);
  }
  const isEverybodys = (glasses) => isDeciding || (view.seat === null && glasses.length === view.waiting.length);
  return h(
    "div.hourglasses",
    { key: "hourglasses" },
    [...byEnd.values()].map((glasses) => hourglass(glasses[0], isEverybodys(glasses) ? [] : glasses)),
  );
}

export function hourglass(glass, owners = []) {
  const left = secondsLeft(glass.left);
  const seconds = Math.ceil(Math.min(left, glass.seconds));
  const isOwn = !owners.length || page.state.game.view.seat === null;
  return h(
    "div.hourglass",
    { role: "timer", "aria-label": t("hourglass"), class: !isOwn ? "others" : seconds <= 10 && "urgent" },
    icon("glass"),
    owners.length > 0 && h("b", {}, listed(owners.map(({ seat }) => nameOf(seat)))),
    h("div.sand", {}, h("div", { style: { transform: `scaleX(${Math.min(1, left / glass.seconds)})` } })),
    h("span", {}, t(left > glass.seconds ? "reading_time" : "seconds", { seconds })),
  );
}
