// Edits the draft, with undo. An edit copies only the objects along its path, so old drafts share most of their data.

import { show, studio } from "./studio.js";

const MOST_STEPS = 300;
const SAME_STEP = 1500;

const history = { past: [], future: [], path: null, when: 0 };

export const canUndo = () => history.past.length > 0;
export const canRedo = () => history.future.length > 0;

export function forgetHistory() {
  Object.assign(history, { past: [], future: [], path: null });
}

export function valueAt(path, from = studio.draft) {
  return path.reduce((value, step) => value?.[step], from);
}

/** Returns a copy of `whole` with `value` at the given path. An undefined value removes that key. */
export function withValue(whole, [step, ...rest], value) {
  const inner = rest.length ? withValue(whole?.[step], rest, value) : value;
  if (Array.isArray(whole))
    return whole.flatMap((item, at) => (at !== step ? [item] : inner === undefined ? [] : [inner]));
  const entries = Object.entries({ ...whole, [step]: inner });
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

const moment = ({ draft, tab, deck, card, square }) => ({ draft, tab, deck, card, square });

/** Makes an edit that is one undo step. `view` says which tab, card or square to show with it. */
export function change(path, value, view = {}) {
  history.path = null;
  adjust(path, value, view);
  history.path = null;
}

/** Makes an edit while typing or dragging. Consecutive edits to the same value merge into one undo step. */
export function adjust(path, value, view = {}) {
  const [name, now] = [JSON.stringify(path), performance.now()];
  if (name !== history.path || now - history.when > SAME_STEP) {
    history.past = [...history.past.slice(-MOST_STEPS), moment(studio)];
  }
  Object.assign(history, { future: [], path: name, when: now });
  show({ draft: withValue(studio.draft, path, value), ...view });
}

function travel(from, to) {
  if (!history[from].length) return;
  history[to].push(moment(studio));
  history.path = null;
  // Blur the focused field, because a redraw does not replace the text of a field that has the focus.
  if (document.activeElement.matches("input, textarea")) document.activeElement.blur();
  show(history[from].pop());
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

export function freeId(stem, taken) {
  let number = taken.length + 1;
  while (taken.includes(`${stem}_${number}`)) number++;
  return `${stem}_${number}`;
}
