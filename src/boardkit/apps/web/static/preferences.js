// What this device remembers: its tokens, its language, and how its player likes turns to be shown.

/** Reads or writes browser storage. Some private windows forbid it, in which case nothing is remembered. */
export function remembered(store, name, value) {
  try {
    if (value !== undefined) window[store].setItem(name, value);
    return window[store].getItem(name) || null;
  } catch {
    return null;
  }
}

const switches = new Map();

/** Whether a switch, `sounds` or `staging`, is on. `usual` applies until the player has set it. */
export function isOn(name, usual = true) {
  if (!switches.has(name)) switches.set(name, remembered("localStorage", name));
  return switches.get(name) === null ? usual : switches.get(name) === "on";
}

export function setSwitch(name, on) {
  switches.set(name, on ? "on" : "off");
  remembered("localStorage", name, switches.get(name));
}
