// The third tab: the squares of a track, or the towns of a map.

import { toReadable } from "./blanks.js";
import { h, icon } from "./dom.js";
import { askToRemove, change, changeAll, freeId, someOf, valueAt } from "./edits.js";
import { faults, toneOf } from "./faults.js";
import {
  choiceField,
  declaredFields,
  focusOn,
  folded,
  freeColour,
  goods,
  idOf,
  longField,
  nameAndColour,
  named,
  orNone,
  pictureField,
  select,
  textField,
  textProps,
} from "./fields.js";
import { townMap } from "./map.js";
import { BOARD } from "./pictures.js";
import { preview } from "./preview.js";
import { removeRegion } from "./removing.js";
import { show, studio, t, worded } from "./studio.js";
import { cardOn, mapTools, regionEdits, townPicker, townPlace, townRoads } from "./towns.js";

const MOST_SQUARES = 300;

const kinds = () => named({ plain: { name: t("plain") }, ...studio.draft.kinds });

export function boardTab() {
  const { board, regions } = studio.draft;
  if (!board) return h("p.panel", {}, t("no_board"));
  const isMap = board.type === "graph";
  const main = isMap ? [townPicker(), townForm()] : trackForm();
  const rest = h(
    "section.panel.form",
    { key: "rest" },
    regions && folded(t("regions"), regionFields),
    section("kinds", (path) => longField(t("legend"), [...path, "legend"], { hasBlanks: true })),
    section("dice", (path) =>
      Object.keys(valueAt(path).labels ?? {}).map((face) =>
        textField(t("die_face"), [...path, "labels", face], { isNeeded: true }),
      ),
    ),
    folded(t("whole_board"), () => [pictureField(t("background"), ["board", "picture"], BOARD), isMap && mapTools()]),
  );
  const general = faults(["board"], ({ path }) => path[1] !== "squares" || path.length < 3);
  const picture = isMap ? townMap() : preview(t("board_preview"), { over: spots });
  return [h("div.column", {}, h("div.notes", {}, general), main, rest), picture];
}

/** Draws the name, the colour and `more` of each kind or die. */
function section(name, more) {
  const member = (id) => h("div.member", { key: id }, nameAndColour([name, id]), more([name, id]));
  const ids = Object.keys(studio.draft[name] ?? {});
  return ids.length > 0 && folded(t(name), () => ids.map(member));
}

function regionFields() {
  const { regions } = studio.draft;
  const add = () => {
    const id = freeId("region", Object.keys(regions));
    change(["regions", id], { name: t("add_region"), colour: freeColour(regions) });
    focusOn(["regions", id, "name"])?.select();
  };
  const member = ([id, name]) =>
    h(
      "div.member",
      { key: id },
      nameAndColour(["regions", id]),
      h("button.link.danger", { onclick: () => removeRegion(id) }, t("delete_named", { name })),
    );
  return [named(regions).map(member), h("button.link", { key: "+", onclick: add }, icon("plus"), t("add_region"))];
}

function spots({ width, height, spots: places }) {
  const spot = ({ id }, at) => {
    const pick = () => {
      show({ square: at });
      focusOn(["board", "squares", at, "name"])?.scrollIntoView({ block: "center" });
    };
    const [cx, cy, r] = places[id] ?? [];
    return r ? h("circle", { cx, cy, r: r * 1.15, class: at === studio.square && "chosen", onclick: pick }) : null;
  };
  return h(
    "svg.spots",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    studio.draft.board.squares.map(spot),
  );
}

function trackForm() {
  const { squares, type } = studio.draft.board;
  const clear = () => {
    const unnamed = squares.map((square) =>
      Object.fromEntries(Object.entries(square).filter(([key]) => key !== "name")),
    );
    const names = squares.map(({ name }) => worded(name)).filter(Boolean);
    askToRemove(t("clear_names"), [t("names_go", { count: names.length, names: someOf(names) })], () =>
      change(["board", "squares"], unnamed),
    );
  };
  const onchange = ({ target }) => target.reportValidity() && setLength(Number(target.value));
  const length = { type: "number", required: true, min: 2, max: MOST_SQUARES, value: squares.length - 1, onchange };
  return h(
    "section.panel.form",
    { key: "track" },
    h("h2", {}, t("squares")),
    h("p.help", {}, t("squares_help")),
    h(
      "div.row.heading",
      {},
      type === "track" && h("label.inline", {}, t("length"), h("input", length)),
      squares.some((square) => square.name) && h("button", { onclick: clear }, t("clear_names")),
    ),
    h("ol.squares", {}, squares.map(squareRow)),
  );
}

/** Resizes the track. The last square moves to the new end. Squares that are cut off come back when there is room. */
function setLength(length) {
  const { board, aside } = studio.draft;
  const [last, id] = [board.squares[board.squares.length - 1], String(length)];
  const ordinary = board.default_kind ?? "plain";
  const added = (at) => aside?.squares?.[at] ?? { id: String(at), kind: ordinary };
  const squares = Array.from({ length }, (_, at) => (at < board.squares.length - 1 ? board.squares[at] : added(at)));
  const following = (square) => (square.to === last.id ? { ...square, to: id } : square);
  const cut = board.squares.slice(length, -1);
  const resize = () =>
    changeAll(
      [
        [["board"], { ...board, length, squares: [...squares, { ...last, id }].map(following) }],
        ...cut.map((square) => [["aside", "squares", square.id], square]),
      ],
      { square: null },
    );
  const names = cut
    .filter(({ name, kind }) => name || kind !== ordinary)
    .map((square) => `${square.id} ${worded(square.name) || new Map(kinds()).get(square.kind)}`);
  if (!names.length) return resize();
  return askToRemove(t("shorten_title"), [t("squares_go", { names: someOf(names) })], resize, t("shorten"));
}

function squareRow({ id, kind }, at) {
  const path = ["board", "squares", at];
  const isChosen = at === studio.square;
  const onfocus = () => isChosen || show({ square: at });
  const name = { type: "text", id: idOf([...path, "name"]), "aria-label": t("name_of", { id }), onfocus };
  const text = textProps([...path, "name"]);
  const choose = (chosen) => change([...path, "kind"], chosen, { square: at });
  return h(
    "li",
    { key: id, class: isChosen && "chosen" },
    h("span.count", { class: toneOf(path) }, id),
    h("input", { ...name, ...text, placeholder: text.placeholder ?? t("square_name") }),
    select(kind, kinds(), choose, { id: idOf([...path, "kind"]), "aria-label": t("kind_of", { id }), onfocus }),
    h("div.form", {}, isChosen && squareDetails(path), faults(path)),
  );
}

/** Draws a square's extra fields: those that other squares of its kind have, or that its kind's rules read. */
function squareDetails(path) {
  const [square, { board, kinds: known, regions }] = [valueAt(path), studio.draft];
  const isUsed = (key) =>
    board.squares.some((one) => one.kind === square.kind && key in one) ||
    JSON.stringify(known?.[square.kind] ?? {}).includes(`square.${key}`);
  const places = () =>
    board.squares.map(({ id, name }) => [id, board.type === "graph" ? worded(name) || id : `${id} ${worded(name)}`]);
  const setRegion = (region) => changeAll(regionEdits(path, region || undefined));
  const legend = worded(known?.[square.kind]?.legend);
  return [
    legend &&
      h(
        "p.help",
        {},
        toReadable(legend.replace(/\{(\w+)\}/g, (blank, name) => studio.draft.constants?.[name] ?? blank)),
      ),
    isUsed("to") && choiceField(t("leads_to"), [...path, "to"], orNone(places())),
    isUsed("card") && choiceField(t("sells"), [...path, "card"], orNone(goods())),
    square.card && cardLink(square),
    isUsed("region") && choiceField(t("region"), [...path, "region"], orNone(named(regions)), setRegion),
    square.effects && h("p.help", {}, t("has_rule")),
    declaredFields(board.fields, path),
    folded(t("more"), () => [
      longField(t("card_text"), [...path, "text"]),
      pictureField(t("picture"), [...path, "picture"]),
      board.type === "graph" && townPlace(path),
    ]),
  ];
}

function cardLink(square) {
  const [, deck, , card] = cardOn(square).path ?? [];
  return deck && h("button.link", { onclick: () => show({ tab: "cards", deck, card }) }, t("open_card"));
}

function townForm() {
  const path = ["board", "squares", studio.square];
  if (!valueAt(path)) return null;
  const fields = [
    h(
      "div.pair",
      {},
      textField(t("square_name"), [...path, "name"], { isNeeded: true }),
      choiceField(t("square_kind"), [...path, "kind"], kinds()),
    ),
    squareDetails(path),
    townRoads(path),
  ];
  return h("section.panel.form", { key: `town ${studio.square}` }, h("div.notes", {}, faults(path)), fields);
}
