// The house rules: those that the pack suggests, to tick, and the author's own.

import { h, icon } from "./dom.js";
import { askToRemove, change, freeId } from "./edits.js";
import { faults } from "./faults.js";
import { checkbox, flagField, focusOn, longField, textField } from "./fields.js";
import { studio, t, worded } from "./studio.js";

export function houseRules() {
  const { house_rules: chosen = {}, suggested_house_rules: suggested = {} } = studio.draft;
  const own = Object.keys(chosen).filter((id) => !(id in suggested));
  const add = () => {
    const id = freeId("rule", [...Object.keys(chosen), ...Object.keys(suggested)]);
    change(["house_rules", id], { name: t("own_rule") });
    focusOn(["house_rules", id, "name"])?.select();
  };
  return h(
    "section.panel.form",
    {},
    h("h2", {}, t("house_rules")),
    Object.entries(suggested).map(([id, rule]) => suggestion(id, rule, chosen[id])),
    own.map((id) => ownRule(id, chosen[id])),
    h("button.link", { key: "+", onclick: add }, icon("plus"), t("add_rule")),
  );
}

function suggestion(id, rule, chosen) {
  const [path, { name, text }] = [["house_rules", id], chosen ?? rule];
  const words = h("span", {}, h("strong", {}, worded(name)), " — ", worded(text));
  return h(
    "div.rule",
    { key: id },
    checkbox(words, Boolean(chosen), (isOn) => change(path, isOn ? rule : undefined)),
    chosen && [flagField(t("rule_optional"), [...path, "optional"]), faults(path)],
  );
}

function ownRule(id, rule) {
  const path = ["house_rules", id];
  const remove = () =>
    askToRemove(t("delete_named", { name: worded(rule.name) }), [worded(rule.text)], () => change(path, undefined));
  const help = t(rule.setup || rule.before_turn || rule.after_turn ? "has_rule" : "rule_only_words");
  return h(
    "div.member",
    { key: id },
    textField(t("rule_name"), [...path, "name"], { isNeeded: true }),
    longField(t("rule_text"), [...path, "text"], { help, hasBlanks: true }),
    faults(path),
    h("div.row", {}, h("button.danger", { onclick: remove }, t("delete_rule"))),
  );
}
