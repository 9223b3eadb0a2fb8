// Draws the pieces on the board, and highlights the pieces and squares that can be tapped.

import { letterOf } from "./decision.js";
import { h } from "./dom.js";
import { page } from "./page.js";
import { chooser } from "./picking.js";
import { pawnShapes, seatColour } from "./pieces.js";
import { wasDragged } from "./viewport.js";
import { pieceDrawnAt } from "./walks.js";

export const tapper = (decision, move) => () => wasDragged() || chooser(decision, move)();

export const movesPiece = (move) => move.id.startsWith("piece:");

/** Lists the pieces that play this move when tapped. Identical pieces on one square share a single move. */
function piecesOf(move, view) {
  const group = move.id.split(":")[1];
  return view.pieces.filter(({ id, square }) => square === move.square && id.startsWith(`${group}.`));
}

export function tokens({ pieces }) {
  const isWith = (one) => (other) => pieceDrawnAt(one).x === pieceDrawnAt(other).x && pieceDrawnAt(one).y === pieceDrawnAt(other).y;
  return pieces.map((piece) => {
    const { colour, picture } = page.box.pieces[piece.kind];
    const { x, y, radius } = pieceDrawnAt(piece);
    const style = { transform: `translate(${x}px, ${y}px) scale(${radius / 10})` };
    return h(
      "g.pawn",
      { key: piece.id, "data-piece": piece.id, "data-square": piece.square, style },
      picture
        ? [
            h("circle.halo", { r: 10.5 }),
            h("circle.body", { r: 10.5, fill: piece.seat === null ? colour : seatColour(piece.seat) }),
            h("image", { href: picture, x: -8.5, y: -8.5, width: 17, height: 17 }),
          ]
        : pawnShapes(piece.seat),
      stackCount(pieces.filter(isWith(piece)).length),
    );
  });
}

const stackCount = (count) =>
  count > 1 && h("g.stack", {}, h("rect", { x: -12, y: 5, width: 24, height: 13, rx: 6 }), h("text", { y: 15.3 }, `×${count}`));

function badge(letter, x, y, radius) {
  const transform = `translate(${x} ${y}) scale(${radius / 10})`;
  return letter && h("g", { transform }, h("circle.disc", { r: 9.5 }), h("text", { y: 4.5 }, letter));
}

function outline({ tile, x, y, radius }, selector, props) {
  const box = tile ?? { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  return h(selector, { ...box, rx: tile ? 8 : radius, ...props });
}

function tappable({ decision, move }, ...shapes) {
  const letter = letterOf(decision, move);
  const props = { key: move.id, "data-target": move.id, class: letter && `road-${letter}` };
  return h("g.target", { ...props, onclick: tapper(decision, move) }, h("title", {}, move.label), shapes);
}

/** Outlines the squares where a piece may end. A square that no other piece can reach can be tapped. */
export function destinations({ decision, move }, choices, view) {
  const [from] = piecesOf(move, view);
  const letter = letterOf(decision, move);
  return (move.ends ?? []).map((id) => {
    const square = page.box.board.squares[id];
    const isOnlyWay = choices.filter((other) => other.move.ends?.includes(id)).length === 1;
    const way = isOnlyWay && { "data-way": move.id, onclick: tapper(decision, move) };
    return h(
      "g.way",
      { class: letter && `road-${letter}` },
      from && h("line", { x1: from.x, y1: from.y, x2: square.x, y2: square.y }),
      outline(square, "rect.destination", way),
    );
  });
}

/** Draws the tap target on a movable piece. `size` is the font size that is readable on this screen. */
export function pieceTarget(choice, view, size) {
  const pieces = piecesOf(choice.move, view);
  const [{ x, y, radius }] = pieces;
  return tappable(
    choice,
    pieces.map((piece) => h("circle.halo", { cx: piece.x, cy: piece.y, r: 1.3 * piece.radius })),
    badge(letterOf(choice.decision, choice.move), x + 0.8 * radius + 0.6 * size, y - 0.8 * radius - 0.6 * size, size),
  );
}

export function tileTarget(choice, size) {
  const square = page.box.board.squares[choice.move.square];
  const { x, y, width } = square.tile;
  const letter = letterOf(choice.decision, choice.move);
  return tappable(choice, outline(square, "rect.halo"), badge(letter, x + width - size / 2, y + size / 2, size));
}

export const tappedMark = (square) => outline(square, "rect.tapped", { "stroke-width": 6 });
