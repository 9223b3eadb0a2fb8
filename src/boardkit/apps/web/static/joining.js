// Joining a team once a lesson has begun, which takes the teacher's consent.

import { h } from "./dom.js";
import { ask, inClass, nameOf, page, t } from "./page.js";
import { pawn } from "./pieces.js";

/** On a page that only watches, lets a pupil ask for a team. It is folded, since the page may be the projector. */
export function teamRequest() {
  const { role, seats, asked_to_join: asked } = page.state;
  if (role !== "spectator" || page.hasOwnLink || !inClass()) return null;
  const entry = ({ bot }, seat) =>
    !bot && h("button", { onclick: () => ask({ type: "ask_to_join", seat }) }, pawn(seat), nameOf(seat));
  return h(
    "details.joining",
    { key: "joining" },
    h("summary", {}, t("join_a_team")),
    h("div.row", {}, seats.map(entry)),
    h("p", { role: "status" }, asked !== null && t("waiting_for_teacher", { name: nameOf(asked) })),
  );
}

/** On the teacher's page, the first request that waits for an answer. */
export function requestToAnswer() {
  const [first] = page.state?.requests ?? [];
  if (!first) return null;
  const answer = (agreed) => () => ask({ type: "admit", request: first.id, agreed });
  return h(
    "div.notice.request",
    { key: first.id },
    h("p", {}, t("wants_to_join", { name: nameOf(first.seat) })),
    h("button.main", { onclick: answer(true) }, t("admit")),
    h("button", { onclick: answer(false) }, t("turn_away")),
  );
}
