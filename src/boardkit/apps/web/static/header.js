import { shownGame } from "./beats.js";
import { h, icon } from "./dom.js";
import { requestToAnswer } from "./joining.js";
import { ask, isHost, nameOf, page, secondsLeft, show, t } from "./page.js";
import { pawn } from "./pieces.js";
import { setSwitch } from "./preferences.js";
import { hasSounds } from "./tones.js";

export function header(speak) {
  const { game, seat } = page.state;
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
      game && h("span", {}, t("round", { number: shownGame().view.round })),
      game && game.time_left !== null && !game.view.over && clock(game.time_left, "time_left"),
      lesson && clock(lesson.left, "lesson_left"),
    ),
    h(
      "nav",
      { "aria-label": t("tools") },
      game && isHost() ? hostTools(game) : [null, null, null, null, null, null],
      page.link.alone?.tool && button(page.link.alone.tool, "save", page.link.alone.open),
      page.box && tool("rules", "book", () => show({ dialog: "rules" })),
      game && page.state.staged && soundSwitch(),
      (game || !isHost() || !page.box) && page.languages.length > 1 && languagePicker(speak),
    ),
  );
}

function soundSwitch() {
  const toggle = () => {
    setSwitch("sounds", !hasSounds());
    page.redraw();
  };
  return hasSounds() ? tool("mute", "sound", toggle) : tool("unmute", "muted", toggle);
}

/** Shows the language's code. An invisible list lies over it, so that a tap opens the device's own menu. */
function languagePicker(speak) {
  return h(
    "span.language",
    {},
    h("span", { "aria-hidden": "true" }, page.lang.toUpperCase()),
    h(
      "select",
      { "aria-label": t("language"), value: page.lang, onchange: ({ target }) => speak(target.value) },
      page.languages.map(([lang, name]) => h("option", { value: lang, lang }, name)),
    ),
  );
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
    lesson?.asked > 0 && !isOver && tool("marks", "tick", () => ask({ type: "review_marks", open: true })),
    lesson && !isOver && tool("end_lesson", "cup", () => show({ dialog: "end_lesson" })),
    canRenew && tool("new_game", "home", () => show({ dialog: "new_game" })),
  ];
}

function undo() {
  const { game, revision } = page.state;
  if (game.undo_passes_secret && !game.last_move.reopens_marks) show({ dialog: "undo", undoing: game.last_move.id });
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
    requestToAnswer(),
    notice && closable(notice, { notice: null }),
  );
}

function clock(seconds, word) {
  const left = Math.ceil(secondsLeft(seconds));
  const text = left ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : t("time_up");
  return h("span.clock", { role: "timer", "aria-label": t(word), class: left < 60 && "urgent" }, icon("clock"), text);
}
