import { h, icon } from "./dom.js";
import { ask, isHost, nameOf, page, secondsLeft, show, t } from "./page.js";
import { pawn } from "./pieces.js";

export function header(speak) {
  const { game, seat } = page.state;
  const other = nextLanguage();
  const otherName = `${other.toUpperCase()} (${new Map(page.languages).get(other)})`;
  const lesson = game?.lesson?.results ? null : game?.lesson;
  return h(
    "header.top",
    {
      key: "top",
      class: [game && page.box.board && !game.lesson && "over-board", (game || seat !== null) && "with-facts"]
        .filter(Boolean)
        .join(" "),
    },
    h("h1", {}, page.box?.name ?? "boardkit"),
    h(
      "div.facts",
      {},
      seat !== null && h("span.me", {}, pawn(seat), nameOf(seat)),
      page.state.role === "spectator" && h("span", {}, t("spectator")),
      game && h("span", {}, t("round", { number: game.view.round })),
      game && game.time_left !== null && !game.view.over && clock(game.time_left, "time_left"),
      lesson && clock(lesson.left, "lesson_left"),
    ),
    h(
      "nav",
      { "aria-label": t("tools") },
      game && isHost() ? hostTools(game) : [null, null, null, null, null],
      page.link.alone?.tool && button(page.link.alone.tool, "save", page.link.alone.open),
      page.box && tool("rules", "book", () => show({ dialog: "rules" })),
      h(
        "button.tool.language",
        { lang: other, "aria-label": otherName, title: otherName, onclick: () => speak(other) },
        other.toUpperCase(),
      ),
    ),
  );
}

/** The next language for the language button. If the pack has only one, English or French is offered as well. */
function nextLanguage() {
  const own = page.box?.languages ?? ["en", "fr"];
  const cycle = own.length > 1 ? own : [own[0], own[0] === "en" ? "fr" : "en"];
  return cycle[(cycle.indexOf(page.lang) + 1) % cycle.length];
}

function button(label, picture, onclick, disabled = false) {
  return h("button.tool", { onclick, disabled, title: label }, icon(picture), h("span", {}, label));
}

const tool = (word, ...rest) => button(t(word), ...rest);

function hostTools({ can_undo: canUndo, can_renew: canRenew, paused, view, lesson }) {
  const isOver = view.over || Boolean(lesson?.results);
  return [
    tool("undo", "undo", undo, !canUndo || (isOver && !view.over)),
    !isOver &&
      tool(paused ? "resume" : "pause", paused ? "play" : "pause", () => ask({ type: "pause", paused: !paused })),
    !page.link.alone && tool("seats", "phone", () => show({ dialog: "seats" })),
    lesson && !isOver && tool("end_lesson", "cup", () => show({ dialog: "end_lesson" })),
    canRenew && tool("new_game", "home", () => show({ dialog: "new_game" })),
  ];
}

function undo() {
  const { game, revision } = page.state;
  if (game.undo_passes_secret) show({ dialog: "undo", undoing: game.last_move.id });
  else ask({ type: "undo", revision, move: game.last_move.id });
}

export function notices() {
  const { state, link, notice } = page;
  const closable = (text, changes, ...more) =>
    h(
      "div.notice",
      {},
      h("p", {}, text),
      more,
      h("button.plain", { "aria-label": t("close"), onclick: () => show(changes) }, icon("cross")),
    );
  const reload = h("button", { onclick: () => ask({ type: "reload_pack" }) }, t("reload_pack"));
  return h(
    "div.notices",
    { key: "notices", role: "alert" },
    !link.online && h("p.notice.offline", {}, t(state ? "offline" : "connecting")),
    state?.revoked && h("p.notice.revoked", {}, t(page.hasOwnLink ? "revoked" : "old_link")),
    state?.warning &&
      state.warning !== page.warningRead &&
      closable(state.warning, { warningRead: state.warning }, state.game?.can_reload_pack && reload),
    notice && closable(notice, { notice: null }),
  );
}

function clock(seconds, word) {
  const left = Math.ceil(secondsLeft(seconds));
  const text = left ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : t("time_up");
  return h(
    "span.clock",
    { role: "timer", "aria-label": t(word), class: left < 60 && "urgent" },
    icon("clock"),
    text,
  );
}
