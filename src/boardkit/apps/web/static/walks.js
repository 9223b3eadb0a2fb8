// Animates pawns and pieces as they move from square to square.

import { page } from "./page.js";

const STEP_MILLISECONDS = 170;
// A pawn that has more squares than this to go skips some, so that the board never lags far behind the game.
const LONGEST_WALK = 14;

/** The animations in progress: for a seat, the squares that its pawn has yet to visit; for a piece's id, its spots. */
const walks = new Map();
let walker = 0;

export const isWalking = () => walks.size > 0;

export const endWalks = () => walks.clear();

const driveOf = (view, seat) => (view.scene?.kind === "drive" && view.scene.seat === seat ? view.scene : null);
export const standing = (view, seat) => driveOf(view, seat)?.square ?? view.players[seat].square;

/** Starts animations for the moves in new story lines. With no lines, the pawns are placed without animation. */
export function noteMoves(lines, before, now) {
  if (!lines || !before || !now || document.hidden || matchMedia("(prefers-reduced-motion)").matches)
    return walks.clear();
  for (const { seat } of now.players) {
    const moves = lines.filter((line) => line.type === "move" && !line.piece && line.seat === seat);
    const entered = [...moves.flatMap((move) => move.path), ...(driveOf(now, seat)?.path ?? [])];
    // A drive's event repeats its whole path each time that it continues, so skip the part already animated.
    const ahead = entered.slice(driveOf(before, seat)?.path.length ?? 0);
    if (ahead.length)
      walks.set(seat, [...(walks.get(seat) ?? [standing(before, seat)]), ...ahead].slice(-LONGEST_WALK));
  }
  notePieces(lines, before);
  if (walks.size && !walker) walker = setTimeout(step, 2 * STEP_MILLISECONDS);
}

/** Animates pieces one after another, so that a captured piece does not leave before its captor arrives. */
function notePieces(lines, before) {
  let delay = 0;
  for (const { piece, path } of lines.filter((line) => line.piece)) {
    const from = before.pieces.find(({ id }) => id === piece);
    const walk = walks.get(piece) ?? [from];
    while (walk.length < delay) walk.push(walk[walk.length - 1]);
    // Leave out the last square: the piece goes to its exact spot there when the animation ends.
    const passed = path.slice(0, -1).map((id) => ({ ...page.box.board.squares[id], radius: from.radius }));
    walks.set(piece, [...walk, ...passed].slice(-LONGEST_WALK));
    delay = walks.get(piece).length + 1;
  }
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

export const pieceDrawnAt = (piece) => walks.get(piece.id)?.[0] ?? piece;
