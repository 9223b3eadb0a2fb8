// The first tab: the game's title, players and rules.

import { h } from "./dom.js";
import { change } from "./edits.js";
import { checkbox, colourField, faults, flagField, longField, numberField, spelt, textField } from "./fields.js";
import { preview } from "./preview.js";
import { studio, t } from "./studio.js";

export const LANGUAGES = { fr: "Français", en: "English", de: "Deutsch", es: "Español", it: "Italiano", pt: "Português" };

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
        h("div.title-row", {}, textField(t("title"), ["name"]), colourField(t("colour"), ["colour"])),
        longField(t("description"), ["description"]),
        longField(t("credits"), ["credits"], { help: t("credits_help") }),
        languages(),
      ),
      h(
        "section.panel.form",
        {},
        h("h2", {}, t("players")),
        h(
          "div.numbers",
          {},
          ["min", "max", "age", "minutes"].map((name) => numberField(t(name), ["players", name])),
          numberField(t("hourglass"), ["hourglass"], { placeholder: 60 }),
          money && numberField(t("money"), ["money", "start"]),
        ),
        faults(["players"]),
      ),
      h(
        "section.panel.form",
        {},
        h("h2", {}, t("rules")),
        longField(t("rules_text"), ["rules"], { help: t("rules_help"), rows: 4 }),
        constants && [h("p", {}, t("constants_help")), h("div.numbers", {}, Object.keys(constants).map(constant))],
      ),
    ),
    preview(t("board_preview")),
  ];
}

function constant(name) {
  const [value, path] = [studio.draft.constants[name], ["constants", name]];
  if (typeof value === "boolean") return flagField(spelt(name), path, false);
  return numberField(spelt(name), path, { help: `{${name}}`, isNeeded: true });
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
