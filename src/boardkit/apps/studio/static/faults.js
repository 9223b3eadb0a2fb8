// Shows the faults beside the fields that they concern, each with its mend if it has one.

import { h } from "./dom.js";
import { changeAll } from "./edits.js";
import { isChecked } from "./reviewing.js";
import { allRemarks, isSerious, show, t } from "./studio.js";

const shown = new Set();

/** The mends that take more than setting a value, by name. Each is given the fault's path. */
export const MENDING_ACTIONS = {};

export function beginForm() {
  shown.clear();
}

export const countShown = () => shown.size;

const isUnder = (path, inner) => path.every((step, at) => inner[at] === step);
const remarksUnder = (path) => allRemarks().filter((remark) => isUnder(path, remark.path));

/** The class that marks something with a fault, or with a doubt, at or under this path. */
export function toneOf(path) {
  const found = allRemarks().filter((one) => [one.path, ...(one.others ?? [])].some((inner) => isUnder(path, inner)));
  return found.some(isSerious) ? "bad" : found.length > 0 && "doubt";
}

export function mendButton({ mend, path }) {
  const onclick = () => {
    show({ dialog: null });
    return mend.action ? MENDING_ACTIONS[mend.action](path) : changeAll(mend.edits);
  };
  // Until the check has caught up with the typing, the path may lead to something else.
  return mend && h("button.mend", { onclick, disabled: !isChecked() }, mend.label);
}

export const details = ({ detail }) => detail && h("details", {}, h("summary", {}, t("details")), detail);

/** Draws the faults at or under a path, except those that another field has already shown. */
export function faults(path, isWanted = () => true) {
  const found = remarksUnder(path).filter((remark) => !shown.has(remark) && isWanted(remark));
  for (const remark of found) shown.add(remark);
  return found.map((remark) =>
    h("div.fault", { class: !isSerious(remark) && "doubt" }, remark.text, mendButton(remark), details(remark)),
  );
}
