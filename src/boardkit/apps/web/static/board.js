// The board: the server's picture of it, with the pawns and the squares to choose from drawn over it.

import { currentBeat } from "./beats.js";
import { letterOf, movesOf } from "./decision.js";
import { h, icon } from "./dom.js";
import { isSoldOut, isWanted, stockNote } from "./goals.js";
import { isPhone, money, nameOf, page, show, t } from "./page.js";
import { pawnShapes, seatColour, star } from "./pieces.js";
import { destinations, movesPiece, pieceTarget, tappedMark, tapper, tileTarget, tokens } from "./tokens.js";
import { namedIn, worded } from "./values.js";
import { isWhole, pointOf, viewport, wasDragged } from "./viewport.js";
import { drawnOn, standing } from "./walks.js";

/** Lists the moves that can be made by tapping the board, each with its decision. */
export function squareChoices({ decisions }) {
  const onMap = (move) => page.box.board?.squares[move.square];
  return decisions.flatMap((decision) =>
    movesOf(decision)
      .filter(onMap)
      .map((move) => ({ decision, move })),
  );
}

export function board(game) {
  const { view, marks = page.state.game.marks } = game;
  const { picture, width, height, squares, tiled } = page.box.board;
  const choices = squareChoices(game);
  const walk = currentBeat()?.lines.find(({ type }) => type === "move");
  const followed = choices[0]?.decision.seat ?? walk?.seat ?? view.turn;
  const ids = [
    standing(view, followed),
    ...(walk?.path ?? []),
    ...choices.flatMap(({ move }) => [move.square, ...(move.ends ?? [])]),
    page.tapped,
  ];
  const moment = `${picture} ${choices[0]?.decision.ticket} ${walk?.n} ${page.tapped}`;
  const own = view.pieces.filter(({ seat }) => seat === followed || seat === null);
  const found = [...ids.map((id) => squares[id]), ...(choices.length ? [] : own)].filter(Boolean);
  const spots = (found.length ? found : Object.values(squares)).map((spot) => spot.stand ?? spot);
  const { frame, handlers, ...zoom } = viewport(
    spots,
    isPhone() && !view.pieces.length && (!tiled || !choices.length),
    moment,
  );
  const owner = ({ seat, kind }) => (seat === null ? page.box.pieces[kind].name : nameOf(seat));
  const places = [
    ...withPawns(view).map(({ seat }) => `${nameOf(seat)}, ${squares[standing(view, seat)].name}`),
    ...new Set(view.pieces.map((piece) => `${owner(piece)}, ${squares[piece.square].name}`)),
  ];
  // Unless a square was tapped, show the figures of the square that is being auctioned or was just landed on.
  const hasLanded =
    !currentBeat() && page.story.filter(({ type }) => ["turn", "move"].includes(type)).pop()?.type === "move";
  const atStake =
    view.scene?.kind === "auction" ? view.scene.square : hasLanded && !view.over && standing(view, view.turn);
  const read = squares[page.tapped] ? page.tapped : squares[atStake]?.facts?.length && atStake;
  const hasLetters = choices.some(({ decision, move }) => letterOf(decision, move));
  const hint = choices.some(({ move }) => move.piece) ? "tap_a_piece" : hasLetters ? "tap_a_letter" : "tap_a_square";
  const letterSize = frame[2] / (isPhone() ? 36 : 62);
  const all = Object.values(squares);
  // On a phone, tap targets are as wide as a finger. They are smaller on the whole board, where they would hide roads.
  const leastRadius = frame[2] / (isPhone() ? (isWhole(frame) ? 32 : 20) : 60);
  const tool = (word, sign, onclick, disabled) =>
    h("button.tool.repeats", { onclick, disabled, title: t(word) }, icon(sign), h("span", {}, t(word)));
  return h(
    "section.board",
    { key: "board", "aria-label": t("squares") },
    h(
      "div.map",
      { class: !isWhole(frame) && "close", style: { "--shape": `${(100 * frame[3]) / frame[2]}%` } },
      h(
        "svg",
        {
          viewBox: frame.join(" "),
          role: "img",
          "aria-label": t("board", { places: places.join(". ") }),
          onclick: tapSquare,
          ...handlers,
        },
        h("rect.blank", { width, height }),
        h("image", { href: picture, width, height }),
        marks && h("image.marks", { href: marks, width, height }),
        trail(view),
        h("g", {}, all.filter(({ card }) => isSoldOut(card)).map(soldOutMark)),
        h(
          "g",
          {},
          choices.map((choice) =>
            movesPiece(choice.move) ? destinations(choice, choices, view) : endings(choice, choices),
          ),
        ),
        squares[page.tapped] &&
          (tiled ? tappedMark(squares[page.tapped]) : ring("circle.tapped", squares[page.tapped])),
        h("g", {}, pawns(view, frame), tokens(view)),
        h(
          "g",
          {},
          choices.map((choice) => {
            if (movesPiece(choice.move)) return pieceTarget(choice, view, letterSize);
            return tiled ? tileTarget(choice, letterSize) : target(choice, leastRadius);
          }),
        ),
        h(
          "g",
          {},
          all.filter(({ card }) => isWanted(card, view) && !isSoldOut(card)).map((spot) => wantedMark(spot, frame)),
        ),
      ),
    ),
    h(
      "div.map-tools",
      {},
      h("p", { "aria-live": "polite" }, read ? aboutSquare(read, view) : t(hint)),
      tool("zoom_in", "zoom", zoom.zoomIn, !zoom.canZoom),
      tool("whole_board", "frame", zoom.showWhole, isWhole(frame)),
      !game.isLook && tool("key", "key", () => show({ dialog: "key" })),
    ),
  );
}

function tapSquare(event) {
  if (wasDragged() || event.target.closest(".target, [data-way]")) return;
  const { x, y } = pointOf(event);
  const isOn = (tile) => tile && x >= tile.x && x <= tile.x + tile.width && y >= tile.y && y <= tile.y + tile.height;
  const away = ([, spot]) => (isOn(spot.tile) ? 0 : Math.hypot(spot.x - x, spot.y - y));
  const [nearest] = Object.entries(page.box.board.squares).sort((one, other) => away(one) - away(other));
  show({ tapped: away(nearest) < 4 * nearest[1].radius ? nearest[0] : null });
}

function aboutSquare(id, view) {
  const { name, legend, card, ware, facts: figures = [] } = page.box.board.squares[id];
  const values = view.squares[id] ?? {};
  const value = (variable) => (variable === page.box.ownership ? nameOf(values[variable]) : worded(values[variable]));
  const now = namedIn(values)
    .filter((variable) => values[variable] !== null && (values[variable] !== 0 || variable === page.box.ownership))
    .map((variable) => t("labelled", { label: page.box.variables[variable], value: value(variable) }));
  const price = ware?.price !== undefined && page.box.currency !== null && money(ware.price);
  const facts = ware ? [ware.name !== name && ware.name, price, stockNote(card)].filter(Boolean).join(" · ") : legend;
  const told = [figures.length && !ware && id !== page.tapped ? "" : facts, ...figures, ...now].filter(Boolean);
  return [isWanted(card, view) && star(), h("b", {}, name), " ", told.join(" · ")];
}

/** Draws the key that explains the markers on the board. */
export function boardKey() {
  const { picture, width, height, squares } = page.box.board;
  const entry = (sign, name, words) => h("li", {}, sign, h("p", {}, h("b", {}, name), " ", words));
  const sample = ({ x, y, radius }) =>
    h(
      "svg",
      { viewBox: [x - 1.1 * radius, y - 1.1 * radius, 2.2 * radius, 2.2 * radius].join(" "), "aria-hidden": "true" },
      h("image", { href: picture, width, height }),
    );
  const all = Object.values(squares);
  const kinds = page.box.legend.map((kind) => [kind, all.find((square) => square.kind === kind.id)]);
  return h(
    "ul.key",
    {},
    all.some(({ card }) => card) && [
      page.box.has_goal && entry(h("span.star", {}, "★"), "", t("key_wanted")),
      entry(h("span", {}, icon("cross")), "", t("key_sold_out")),
    ],
    kinds.map(([{ name, legend }, square]) => square && entry(sample(square), name, legend)),
  );
}

function wantedMark({ x, y, radius }, frame) {
  // The star stays on its square, where it hides no name.
  const size = Math.max(1.3 * radius, frame[2] / (isPhone() ? 24 : 50));
  return h("text.wanted", { x: x - 0.6 * radius, y: y - 0.1 * radius, "font-size": size, "stroke-width": size / 10 }, "★");
}

function soldOutMark({ x, y, radius }) {
  const d = `M${x - radius} ${y - radius}l${2 * radius} ${2 * radius}m0 ${-2 * radius}l${-2 * radius} ${2 * radius}`;
  return h("path.sold-out", { d, "stroke-width": radius / 3 });
}

function ring(selector, { x, y, radius }, props = {}) {
  return h(selector, { cx: x, cy: y, r: 1.4 * radius, "stroke-width": radius / 3.5, ...props });
}

function trail({ scene, players }) {
  if (scene?.kind !== "drive") return null;
  const spots = [players[scene.seat].square, ...scene.path].map((id) => page.box.board.squares[id]);
  const points = spots.map(({ x, y }) => `${x},${y}`).join(" ");
  return h("polyline.trail", { points, stroke: seatColour(scene.seat), "stroke-width": spots[0].radius / 2 });
}

const withPawns = ({ players }) => players.filter(({ square, out }) => square !== null && !out);

function pawns(view, [, , across]) {
  const drawn = withPawns(view).map(({ seat }) => drawnOn(view, seat));
  return withPawns(view).map(({ seat }, at) => {
    const square = drawn[at];
    const { stand } = page.box.board.squares[square];
    const { x, y, radius } = stand ?? page.box.board.squares[square];
    const company = drawn.filter((other) => other === square).length;
    const place = drawn.slice(0, at).filter((other) => other === square).length;
    const size = (stand ? 0.85 * radius : Math.min(page.box.board.width / 54, across / 22)) * (company > 1 ? 0.8 : 1);
    const reach = company > 1 ? Math.max(0.45 * radius, size * (0.55 + 0.2 * company)) : 0;
    const angle = Math.PI * (1 + (2 * place) / company);
    const transform = `translate(${x + reach * Math.cos(angle)}px, ${y + reach * Math.sin(angle)}px) scale(${size / 10})`;
    return h(
      "g.pawn",
      { key: seat, "data-pawn": seat, "data-square": square, style: { transform } },
      seat === view.turn && h("circle.glow", { r: 16, fill: seatColour(seat) }),
      pawnShapes(seat),
    );
  });
}

/** Draws a ring on each square where this move may end. A square that no other move reaches can be tapped. */
function endings({ decision, move }, choices) {
  return (move.ends ?? []).map((id) => {
    const isOnlyWay = choices.filter((other) => other.move.ends?.includes(id)).length === 1;
    const way = { "data-way": true, class: `road-${letterOf(decision, move)}`, onclick: tapper(decision, move) };
    return ring("circle.ending", page.box.board.squares[id], isOnlyWay ? way : {});
  });
}

// This target is for pointers only. Keyboard and screen-reader users get the same move from the decision's buttons.
function target({ decision, move }, leastRadius) {
  const { x, y, radius } = page.box.board.squares[move.square];
  const letter = letterOf(decision, move);
  return h(
    "g.target",
    {
      key: move.id,
      "data-target": move.id,
      class: letter ? `road-${letter}` : "unlettered",
      transform: `translate(${x} ${y}) scale(${Math.max(radius, letter ? leastRadius : leastRadius / 2) / 10})`,
      onclick: tapper(decision, move),
    },
    h("title", {}, move.label),
    h("circle.reach", { r: 14 }),
    letter && [h("circle.disc", { r: 9.5 }), h("text", { y: 4.5 }, letter)],
  );
}
