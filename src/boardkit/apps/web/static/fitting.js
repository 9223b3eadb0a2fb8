// Fits a beat or a decision on a phone's first screen. Texts come from the pack, so only measuring tells what fits.

import { currentBeat } from "./beats.js";
import { squareChoices } from "./board.js";

// What a crowded screen gives up, in this order, until the rest fits. `phone.css` has the rules for each.
const SAVINGS = ["spacing", "past", "board", "list"];

let fitted = null;

const overflows = (node) => node.scrollHeight > node.clientHeight + 1;

export function makeRoom(screen, game) {
  // This runs at each tick of a clock. Measuring again would then lose the place in a list that is being scrolled.
  const moment = [innerWidth, innerHeight, screen.querySelector(".stage").textContent].join();
  if (moment === fitted && "savings" in screen.dataset) return;
  fitted = moment;
  const needsBoard = squareChoices(game).length > 0 || currentBeat()?.kind === "walk";
  const list = screen.querySelector(".controls");
  const scrolled = list?.scrollTop;
  screen.dataset.savings = "";
  for (const saving of SAVINGS.filter((one) => one !== "board" || !needsBoard)) {
    if (overflows(screen.querySelector(".stage"))) screen.dataset.savings += ` ${saving}`;
  }
  if (list) list.scrollTop = scrolled;
}
