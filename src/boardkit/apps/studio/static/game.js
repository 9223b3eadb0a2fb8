// The first tab: the game's title, players and rules.

import { labelOf } from "./blanks.js";
import { h } from "./dom.js";
import { change } from "./edits.js";
import { faults } from "./faults.js";
import {
  checkbox,
  choiceField,
  flagField,
  folded,
  fontField,
  longField,
  nameAndColour,
  numberField,
  pictureField,
  textField,
} from "./fields.js";
import { houseRules } from "./house_rules.js";
import { BOARD } from "./pictures.js";
import { preview } from "./preview.js";
import { studio, t, worded } from "./studio.js";

export const LANGUAGES = {
  fr: "Français",
  en: "English",
  de: "Deutsch",
  es: "Español",
  it: "Italiano",
  pt: "Português",
};

export function gameTab() {
  const { money, constants } = studio.draft;
  return [
    h(
      "div.column",
      {},
      h(
        "section.panel.form",
        {},
        h("h2", {}, t("about")),
        nameAndColour([], t("title")),
        longField(t("description"), ["description"]),
        longField(t("credits"), ["credits"], { help: t("credits_help") }),
        languages(),
        folded(t("looks"), () => [
          pictureField(t("logo"), ["logo"]),
          pictureField(t("cover"), ["cover"], BOARD),
          fontField(t("font"), ["font"]),
          studio.draft.font && fontField(t("bold_font"), ["bold_font"]),
          longField(t("notice"), ["notice"]),
        ]),
      ),
      h(
        "section.panel.form",
        {},
        h("h2", {}, t("players")),
        h(
          "div.numbers",
          {},
          ["min", "max", "age", "minutes"].map((name) => numberField(t(name), ["players", name])),
          JSON.stringify(studio.draft.rules ?? "").includes("junior_under") &&
            numberField(t("junior_under"), ["players", "junior_under"], { placeholder: 11, help: t("junior_help") }),
          numberField(t("hourglass"), ["hourglass"], { placeholder: 60 }),
          money && numberField(t("money"), ["money", "start"], { isNeeded: true }),
        ),
        faults(["players"]),
      ),
      h(
        "section.panel.form",
        {},
        h("h2", {}, t("rules")),
        constants && h("div.numbers.wide", {}, Object.keys(constants).map(constant)),
        folded(t("rules_text_edit"), () => [
          h("p.help", {}, t("rules_help"), " ", t("blanks_help")),
          longField(t("rules_text"), ["rules"], { rows: 4, hasBlanks: true }),
        ]),
      ),
      houseRules(),
    ),
    preview(t("board_preview")),
  ];
}

function constant(id) {
  const [{ constants, board }, path] = [studio.draft, ["constants", id]];
  const { name, help, min, max, square } = labelOf("constants", id);
  if (typeof constants[id] === "boolean") return flagField(name, path, false);
  if (square && board?.type === "track") {
    const squares = board.squares.slice(0, -1).map((one) => [one.id, `${one.id} ${worded(one.name)}`]);
    return choiceField(name, path, squares, (number) => change(path, Number(number)), help);
  }
  const isWord = typeof constants[id] === "string" && min === undefined && max === undefined;
  return isWord
    ? textField(name, path, { help, isPlain: true, isNeeded: true })
    : numberField(name, path, { help, isNeeded: true });
}

function languages() {
  const chosen = studio.draft.languages;
  const box = (code) => {
    const [isOn, others] = [chosen.includes(code), chosen.filter((one) => one !== code)];
    const flip = () => change(["languages"], isOn ? others : [...chosen, code]);
    return checkbox(LANGUAGES[code] ?? code, isOn, flip, !others.length);
  };
  const codes = [...new Set([...Object.keys(LANGUAGES), ...chosen])];
  return h(
    "fieldset.field",
    {},
    h("legend", {}, t("languages")),
    h("div.row", {}, codes.map(box)),
    faults(["languages"]),
  );
}
