import { board, boardKey, squareChoices } from "./board.js";
import { questionResults } from "./class_results.js";
import { h, icon } from "./dom.js";
import { stockNote } from "./goals.js";
import { notices } from "./header.js";
import { secrets } from "./holdings.js";
import { howToJoin, invitation, otherScreens } from "./lobby.js";
import { ask, isHost, money, nameOf, page, show, t } from "./page.js";
import { cardNamed, pawn, tinted } from "./pieces.js";
import { inPlay } from "./stage.js";
import { hourglasses } from "./timers.js";
import { values } from "./values.js";
import { tableZones, zonesOf } from "./zones.js";

const UNDONE_LINES_SHOWN = 3;

const close = () => show({ dialog: null });

export function dialogs() {
  const { game, revision } = page.state;
  if (game?.look) {
    page.dialog = null;
    return look(game);
  }
  // Close the undo dialog if the move that it offers to undo is no longer the last move.
  if (page.dialog === "undo" && game?.last_move?.id !== page.undoing) page.dialog = null;
  if (page.dialog === "rules" && page.box) return dialog("rules", t("rules"), close, rules(page.box));
  if (!game) return null;
  if (page.dialog === "key" && page.box.board) return dialog("key", t("key"), close, boardKey());
  if (page.dialog === "card" && page.cards[page.opened]) return face(page.opened);
  if (!isHost()) return null;
  if (page.dialog === "seats") return dialog("seats", t("seats"), close, seats());
  if (page.dialog === "undo")
    return question("undo", { type: "undo", revision, agreed: true, move: page.undoing }, undone(game.last_move));
  if (page.dialog === "new_game") return question("new_game", { type: "new_game", revision });
  if (page.dialog === "end_lesson") return question("end_lesson", { type: "end_lesson" });
  const counted = game.lesson?.counted;
  const stopReviewing = () => ask({ type: "review_marks", open: false });
  return counted ? dialog("marks", t("marks"), stopReviewing, questionResults(counted.questions, true)) : null;
}

function undone({ seat, at }) {
  const lines = page.story.filter(({ n, text }) => n >= at && text).slice(0, UNDONE_LINES_SHOWN);
  return [
    h("h3", {}, t("undo_move", { name: nameOf(seat) })),
    h(
      "ul.quiet",
      {},
      lines.map(({ text }) => h("li", {}, text)),
    ),
  ];
}

function face(ref) {
  const { name, text, price, keep, figures = [] } = page.cards[ref];
  const facts = [
    price !== undefined && page.box.currency !== null && money(price),
    stockNote(ref),
    keep && t("kept_face_up"),
  ];
  const told = [...figures.map(([label, value]) => t("labelled", { label, value })), ...facts.filter(Boolean)];
  const body = [h("p", {}, text), h("p", {}, told.join(" · "))];
  return dialog("card", name, close, cardNamed(ref, {}, body));
}

function dialog(name, title, onclose, ...body) {
  // Close through the native dialog, so that the browser returns the focus to the element that opened it.
  const shut = ({ currentTarget }) => currentTarget.closest("dialog").close();
  return h(
    "dialog",
    {
      key: name,
      class: `dialog-${name}`,
      "aria-labelledby": "dialog-title",
      onclose,
      hook: (node, isNew) => isNew && node.showModal(),
    },
    h(
      "header",
      {},
      h("h2", { id: "dialog-title" }, title),
      h("button.close", { onclick: shut }, icon("cross"), t(name === "look" ? "hide" : "close")),
    ),
    h("div.body", { tabindex: ["rules", "key"].includes(name) && 0 }, ...body),
    notices(),
  );
}

function look(game) {
  const { seat } = game.look.view;
  const hide = () => {
    // Hide the secrets immediately, without waiting for the server, in case the connection is slow.
    page.state.game.look = null;
    ask({ type: "look", seat: null });
  };
  const { view, decisions, readings } = game.look;
  const performance = decisions.find((decision) => decision.kind === "perform" && decision.private);
  if (performance) {
    const lines = [performance.prompt, ...performance.details].map((line) => h("p.detail", {}, line));
    const start = h("button.main", { onclick: hide }, t("hide_and_start"));
    return dialog("look", t("secrets_of", { name: nameOf(seat) }), hide, h("div.decision", {}, lines, start));
  }
  // Show the scene here only if this seat decides or reads in it. Otherwise it stays on the shared screen.
  const hasScene = decisions.length > 0 || view.scene?.reader === seat;
  const seen = { ...game.look, view: { ...view, scene: hasScene ? view.scene : null }, isLook: true };
  const held = secrets(seen);
  const laid = zonesOf(seat, seen);
  const own = Object.entries(view.players[seat].variables);
  const hidden = values(Object.fromEntries(own.filter(([id]) => game.view.players[seat].variables[id] === null)));
  const parts = [
    decisions.length > 0 && hourglasses(game, seat),
    squareChoices(seen).length > 0 && board(seen),
    decisions.length > 0 && tableZones(seen),
    inPlay(seen),
    held,
    hidden,
    laid,
    !hasScene && !readings.length && !held && !hidden && !laid.length && h("p", {}, t("no_secrets")),
  ];
  return dialog("look", t("secrets_of", { name: nameOf(seat) }), hide, parts);
}

function question(name, message, about) {
  const confirm = () => {
    close();
    ask(message);
  };
  const buttons = [
    h("button.main", { onclick: confirm }, t(`${name}_yes`)),
    h("button", { onclick: close }, t("cancel")),
  ];
  return dialog(name, t(name), close, about, h("p", {}, t(`${name}_question`)), h("div.row", {}, buttons));
}

function seats() {
  const seatCard = (player, seat) =>
    !player.bot && h("li.seat", {}, h("h3.row", {}, pawn(seat), nameOf(seat)), invitation(player, seat));
  return [
    h("p.quiet", {}, howToJoin(), " ", t("how_to_reassign")),
    h("ul.seats", { class: page.state.seats.length > 6 && "many" }, page.state.seats.map(seatCard)),
    otherScreens(),
  ];
}

function rules(box) {
  const kind = ({ name, legend, colour }) =>
    h("div", { style: tinted(colour) }, h("dt", {}, name), h("dd", {}, legend));
  return h(
    "div.prose",
    {},
    h("p", {}, box.description),
    paragraphs(box.rules),
    box.legend.length > 0 && [h("h3", {}, t("squares")), h("dl", {}, box.legend.map(kind))],
    h("p", {}, box.notice),
    h("p.quiet", {}, box.credits),
  );
}

/** Draws a pack's rules, grouping consecutive list items into one list. */
function paragraphs(passages) {
  const blocks = [];
  for (const { kind, words } of passages) {
    if (kind !== "item") blocks.push(h(kind === "heading" ? "h3" : "p", {}, words));
    else if (blocks[blocks.length - 1]?.tag === "ul") blocks[blocks.length - 1].children.push(h("li", {}, words));
    else blocks.push(h("ul", {}, h("li", {}, words)));
  }
  return blocks;
}
