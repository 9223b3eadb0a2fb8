// The studio's dialogs: a message, a choice, the list of faults, or a game to play.

import { labelOf } from "./blanks.js";
import { cardTitle } from "./cards.js";
import { h, icon } from "./dom.js";
import { details, mendButton } from "./faults.js";
import { focusOn } from "./fields.js";
import { allRemarks, isSerious, python, show, studio, t, worded } from "./studio.js";

const close = () => show({ dialog: null });

/** A dialog has a `title`, then a `text`, the `faults` or what `body()` draws, and then any `choices`. */
export function dialog() {
  const { title, text, body, choices, faults, table } = studio.dialog;
  const props = { onclose: close, hook: (node, isNew) => isNew && node.showModal() };
  if (table) {
    const frame = h("iframe", { title: t("play"), srcdoc: table, hook: (node) => (node.python = python) });
    const back = h("button.main", { onclick: close }, "← ", t("back"));
    return h("dialog.table", { ...props, key: "table", "aria-label": t("play") }, h("div.row", {}, back), frame);
  }
  const choice = ([label, act, tone]) => {
    const onclick = () => {
      close();
      act();
    };
    return h("button.choice", { onclick, class: tone }, label);
  };
  return h(
    "dialog.form",
    { ...props, key: "message", "aria-labelledby": "dialog-title" },
    h("h2", { id: "dialog-title" }, title ?? t("faults_title")),
    text && h("p.lines", {}, text),
    faults && faultList(),
    body?.(),
    choices?.map(choice),
    h("div.row", {}, h("button", { onclick: close }, icon("cross"), t(choices || body ? "cancel" : "close"))),
  );
}

/** Returns a label for the place of a fault, and the tab, deck, card or square to open in order to show it. */
function placeOf([section, id, part, at]) {
  const { decks, board } = studio.draft;
  if (section === "decks" && decks?.[id]) {
    const [deck, card] = [worded(decks[id].name) || id, part === "cards" && decks[id].cards[at]];
    return [card ? `${deck} · ${cardTitle(card)}` : deck, { tab: "cards", deck: id, card: card ? at : "deck" }];
  }
  const square = section === "board" && id === "squares" && board.squares[part];
  if (square)
    return [
      board.type === "graph" ? worded(square.name) || t("unnamed") : t("square", square),
      { tab: "board", square: part },
    ];
  if (section === "constants" && id) return [labelOf(section, id).name, { tab: "game" }];
  const tab = ["board", "kinds", "regions", "dice"].includes(section) ? "board" : "game";
  return [t(`tab.${tab}`), { tab }];
}

function faultList() {
  const remarks = allRemarks().sort((one, other) => isSerious(other) - isSerious(one));
  const item = (remark) => {
    const { path, text } = remark;
    const [name, view] = placeOf(path);
    const onclick = () => {
      show({ ...view, dialog: null });
      // Look for the faulty field first, and then for each enclosing field, from the innermost outwards.
      const paths = [...path.map((_, cut) => path.slice(0, path.length - cut)), [...path.slice(0, 3), "name"]];
      paths.some((one) => focusOn(one));
    };
    const fault = h("span.fault", { class: !isSerious(remark) && "doubt" }, text);
    return h(
      "li",
      {},
      h("button.choice", { onclick }, h("strong", {}, name), fault),
      mendButton(remark),
      details(remark),
    );
  };
  if (!remarks.length) return h("p.done", {}, icon("tick"), " ", t("ready_to_play"));
  return [h("p.help", {}, t("pick_fault")), h("ul.faults", {}, remarks.map(item))];
}
