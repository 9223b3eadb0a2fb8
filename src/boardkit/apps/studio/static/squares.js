// The third tab: the squares of a track, or the towns of a map.

import { h } from "./dom.js";
import { change, valueAt } from "./edits.js";
import {
  choiceField,
  colourField,
  declaredFields,
  faults,
  focusOn,
  folded,
  goods,
  hasFault,
  idOf,
  longField,
  named,
  pictureField,
  select,
  textField,
  textProps,
} from "./fields.js";
import { BOARD } from "./pictures.js";
import { preview } from "./preview.js";
import { show, studio, t, worded } from "./studio.js";
import { keepOnlyTheStart, townMap, townRoads } from "./towns.js";

const MOST_SQUARES = 300;

const kinds = () => named({ plain: { name: t("plain") }, ...studio.draft.kinds });

export function boardTab() {
  const { board } = studio.draft;
  if (!board) return h("p.panel", {}, t("no_board"));
  const isMap = board.type === "graph";
  const main = isMap ? [townMap(), townForm()] : trackForm();
  const rest = h(
    "section.panel.form",
    { key: "rest" },
    pictureField(t("background"), ["board", "picture"], BOARD),
    isMap && h("button.link", { onclick: keepOnlyTheStart }, t("clear_map")),
    board.outline?.length > 0 &&
      h("button.link", { onclick: () => change(["board", "outline"], undefined) }, t("remove_outline")),
    words("kinds", (path) => longField(t("legend"), [...path, "legend"])),
    words("regions", () => null),
    words("dice", (path) =>
      Object.keys(valueAt(path).labels ?? {}).map((face) => textField(face, [...path, "labels", face])),
    ),
  );
  const general = faults(["board"], ({ path }) => path[1] !== "squares" || path.length < 3);
  return [h("div.column", {}, h("div.notes", {}, general), main, rest), preview(t("board_preview"), { over: spots })];
}

/** Draws the fields for the name and colour of each member of a section, such as the kinds or the regions. */
function words(section, more) {
  const member = (path) => [
    h(
      "div.title-row",
      {},
      textField(t("square_name"), [...path, "name"]),
      colourField(t("colour"), [...path, "colour"]),
    ),
    more(path),
  ];
  const ids = Object.keys(studio.draft[section] ?? {});
  return (
    ids.length > 0 && folded(t(section), () => ids.map((id) => h("div.member", { key: id }, member([section, id]))))
  );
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
    change(["board", "squares"], unnamed);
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

/** Resizes the track. The final square moves to the new end, and squares that led to it are updated. */
function setLength(length) {
  const { board } = studio.draft;
  const [last, id] = [board.squares[board.squares.length - 1], String(length)];
  const added = (at) => ({ id: String(at), kind: board.default_kind ?? "plain" });
  const squares = Array.from({ length }, (_, at) => (at < board.squares.length - 1 ? board.squares[at] : added(at)));
  const following = (square) => (square.to === last.id ? { ...square, to: id } : square);
  change(["board"], { ...board, length, squares: [...squares, { ...last, id }].map(following) }, { square: null });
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
    h("span.count", { class: hasFault(path) && "bad" }, id),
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
  const orNone = (choices) => [["", t("none")], ...choices];
  const places = () =>
    board.squares.map(({ id, name }) => [id, board.type === "graph" ? worded(name) || id : `${id} ${worded(name)}`]);
  const legend = worded(known?.[square.kind]?.legend);
  return [
    legend &&
      h(
        "p.help",
        {},
        legend.replace(/\{(\w+)\}/g, (blank, name) => studio.draft.constants?.[name] ?? blank),
      ),
    isUsed("to") && choiceField(t("leads_to"), [...path, "to"], orNone(places())),
    isUsed("card") && choiceField(t("sells"), [...path, "card"], orNone(goods())),
    isUsed("region") && choiceField(t("region"), [...path, "region"], orNone(named(regions))),
    square.effects && h("p.help", {}, t("has_rule")),
    declaredFields(board.fields, path),
    folded(t("more"), () => [
      longField(t("card_text"), [...path, "text"]),
      pictureField(t("picture"), [...path, "picture"]),
    ]),
  ];
}

function townForm() {
  const path = ["board", "squares", studio.square];
  if (!valueAt(path)) return null;
  const fields = [
    h(
      "div.pair",
      {},
      textField(t("square_name"), [...path, "name"]),
      choiceField(t("square_kind"), [...path, "kind"], kinds()),
    ),
    squareDetails(path),
    townRoads(path),
  ];
  return h("section.panel.form", { key: `town ${studio.square}` }, h("div.notes", {}, faults(path)), fields);
}
