// Pawns on their way from square to square.

import { page } from "./page.js";

const STEP_MILLISECONDS = 170;
// A pawn that has more squares than this to go skips some, so that the board never lags far behind the game.
const LONGEST_WALK = 14;

/** By seat: the squares that a pawn has yet to be seen on, from the one where it is drawn. */
const walks = new Map();
let walker = 0;

export const isWalking = () => walks.size > 0;

const driveOf = (view, seat) => (view.scene?.kind === "drive" && view.scene.seat === seat ? view.scene : null);
export const standing = (view, seat) => driveOf(view, seat)?.square ?? view.players[seat].square;

/** Sets the pawns walking along the moves in some new lines of the story. With no lines, they are simply put down. */
export function noteMoves(lines, before, now) {
  if (!lines || !before || !now || document.hidden || matchMedia("(prefers-reduced-motion)").matches)
    return walks.clear();
  for (const { seat } of now.players) {
    const moves = lines.filter((line) => line.type === "move" && line.seat === seat);
    const entered = [...moves.flatMap((move) => move.path), ...(driveOf(now, seat)?.path ?? [])];
    // A drive's path is told again from its start each time that it goes on.
    const ahead = entered.slice(driveOf(before, seat)?.path.length ?? 0);
    if (ahead.length)
      walks.set(seat, [...(walks.get(seat) ?? [standing(before, seat)]), ...ahead].slice(-LONGEST_WALK));
  }
  if (walks.size && !walker) walker = setTimeout(step, 2 * STEP_MILLISECONDS);
}

function step() {
  for (const [seat, squares] of walks) {
    squares.shift();
    if (!squares.length) walks.delete(seat);
  }
  walker = walks.size && setTimeout(step, STEP_MILLISECONDS);
  page.redraw();
}

export const drawnOn = (view, seat) => walks.get(seat)?.[0] ?? standing(view, seat);
