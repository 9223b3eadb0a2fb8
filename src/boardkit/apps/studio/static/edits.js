// Edits the draft, with undo. An edit copies only the objects along its path, so old drafts share most of their data.

import { patchBetween, patched } from "./patches.js";
import { show, studio, t } from "./studio.js";

const MOST_STEPS = 300;
const SAME_STEP = 1500;

/** Each step has the patch that leads to its draft from the next nearer one, and what was open at the time. */
const history = { past: [], future: [], path: null, when: 0 };

export const canUndo = () => history.past.length > 0;
export const canRedo = () => history.future.length > 0;

export const historyToKeep = () => ({ past: history.past, future: history.future });

export function resumeHistory({ past = [], future = [] } = {}) {
  Object.assign(history, { past, future, path: null });
}

export function valueAt(path, from = studio.draft) {
  return path.reduce((value, step) => value?.[step], from);
}

/** Returns a copy of `whole` with `value` at the given path. An undefined value removes that key. */
export function withValue(whole, [step, ...rest], value) {
  if (step === undefined) return value;
  const inner = withValue(whole?.[step], rest, value);
  if (Array.isArray(whole))
    return whole.flatMap((item, at) => (at !== step ? [item] : inner === undefined ? [] : [inner]));
  const entries = Object.entries({ ...whole, [step]: inner });
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

const viewOf = ({ tab, deck, card, square }) => ({ tab, deck, card, square });

/** Makes an edit that is one undo step. `view` says which tab, card or square to show with it. */
export function change(path, value, view = {}) {
  history.path = null;
  adjust(path, value, view);
  history.path = null;
}

/** Makes an edit while typing or dragging. Consecutive edits to the same value merge into one undo step. */
export function adjust(path, value, view = {}) {
  const [name, now] = [JSON.stringify(path), performance.now()];
  const last = name === history.path && now - history.when <= SAME_STEP && history.past[history.past.length - 1];
  const [before, draft] = [
    last ? patched(studio.draft, last.patch) : studio.draft,
    withValue(studio.draft, path, value),
  ];
  const step = { patch: patchBetween(draft, before), view: last ? last.view : viewOf(studio) };
  const past = [...history.past.slice(-MOST_STEPS, last ? -1 : undefined), step];
  Object.assign(history, { past, future: [], path: name, when: now });
  show({ draft, ...view });
}

/** Makes several edits, each a path and a value, as one undo step. */
export function changeAll(edits, view) {
  change(
    [],
    edits.reduce((draft, [path, value]) => withValue(draft, path, value ?? undefined), studio.draft),
    view,
  );
}

/** Says what will go, in some sentences, and calls `remove` if the author agrees. */
export function askToRemove(title, sentences, remove, label = t("delete")) {
  const text = [...sentences.filter(Boolean), t("can_undo")].join("\n");
  show({ dialog: { title, text, choices: [[label, remove, "danger"]] } });
}

/** Lists the first few names, for a sentence. */
export const someOf = (names) => [...names.slice(0, 12), ...(names.length > 12 ? ["…"] : [])].join(", ");

function travel(from, to) {
  if (!history[from].length) return;
  const { patch, view } = history[from][history[from].length - 1];
  const draft = patched(studio.draft, patch);
  history[from] = history[from].slice(0, -1);
  history[to] = [...history[to], { patch: patchBetween(draft, studio.draft), view: viewOf(studio) }];
  history.path = null;
  // Blur the focused field, because a redraw does not replace the text of a field that has the focus.
  if (document.activeElement.matches("input, textarea")) document.activeElement.blur();
  show({ draft, ...view });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

export function freeId(stem, taken) {
  let number = taken.length + 1;
  while (taken.includes(`${stem}_${number}`)) number++;
  return `${stem}_${number}`;
}
