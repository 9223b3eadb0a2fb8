// The forms of a map: adding, picking and removing towns, and their roads.

import { newCard } from "./cards.js";
import { h, icon } from "./dom.js";
import { askToRemove, change, changeAll, freeId, someOf, valueAt, withValue } from "./edits.js";
import { MENDING_ACTIONS } from "./faults.js";
import { byName, checkbox, focusOn, numberField, select, setField } from "./fields.js";
import { Finder } from "./finder.js";
import { attempt, call, show, studio, t, worded, writing } from "./studio.js";

const isPlaced = ({ lat, lon }) => Number.isFinite(lat) && Number.isFinite(lon);
const nameOf = ({ name }) => worded(name) || t("unnamed");

export const neighbours = (id) =>
  studio.draft.board.roads.filter((road) => road.includes(id)).map((road) => road[road[0] === id ? 1 : 0]);

export function townPicker() {
  const { squares } = studio.draft.board;
  const choices = [["", t("pick_town")], ...byName(squares.map((square, at) => [String(at), nameOf(square)]))];
  const pick = (at) => show({ square: at ? Number(at) : null });
  return h(
    "section.panel.form",
    { key: "towns" },
    h("h2", {}, t("towns")),
    h(
      "div.pair",
      {},
      select(squares[studio.square] ? String(studio.square) : "", choices, pick, { "aria-label": t("pick_town") }),
      h("button.main", { onclick: askForTown }, icon("plus"), t("add_town")),
    ),
  );
}

/** Asks for the name of a real town, and gives it to `take`. `more(finder, pick)` draws under the suggestions. */
function askForPlace(title, take, more = () => null) {
  const { squares, outline = [] } = studio.draft.board;
  const others = squares.filter(isPlaced).map(({ lon, lat }) => [lon, lat]);
  const finder = new Finder((typed) => call("places.towns", { typed, outline, others, lang: writing() }));
  const pick = (town) => {
    show({ dialog: null });
    return attempt(() => take(town));
  };
  const pickFirst = () => finder.catchUp().then(() => finder.found[0] && pick(finder.found[0]));
  const body = () => [
    h(
      "div.field",
      {},
      h("label", { for: "town" }, t("town_name")),
      finder.input({ id: "town" }, pickFirst),
      h("span.help", {}, t("town_help")),
    ),
    finder.suggestions(pick),
    more(finder, pick),
  ];
  show({ dialog: { title, body } });
}

function askForTown() {
  const { squares } = studio.draft.board;
  const add = (town) => {
    const there = squares.findIndex(({ lat, lon, name }) => town.lat && lat === town.lat && lon === town.lon && name);
    return there >= 0 ? show({ square: there, notice: t("town_there", { name: town.name }) }) : addTown(town);
  };
  const byHand = (finder, pick) => {
    const name = finder.typed.trim();
    const isListed = finder.found.some((town) => !town.name.localeCompare(name, studio.lang, { sensitivity: "base" }));
    const isOffered = name && finder.isUpToDate && !isListed;
    return isOffered && h("button.choice", { onclick: () => pick({ name }) }, t("town_by_hand", { name }));
  };
  askForPlace(t("add_town"), add, byHand);
}

/** The kind of square for a new town: the commonest of those that need no card. */
function usualKind({ squares, default_kind: usual }) {
  const kinds = squares.filter((square) => !square.card).map(({ kind }) => kind);
  const count = (kind) => kinds.filter((one) => one === kind).length;
  const commonest = kinds.reduce((best, kind) => (count(kind) > count(best) ? kind : best), "plain");
  return usual ?? (count(commonest) > 1 ? commonest : "plain");
}

/** The atlas's licence asks for its source to be named. */
function withCredit(draft, credit) {
  const { credits } = draft;
  const credited = (text = "") => (text.includes("GeoNames") ? text : `${text} ${credit}`.trim());
  const inEach = typeof credits === "object" && Object.entries(credits).map(([lang, text]) => [lang, credited(text)]);
  return { ...draft, credits: inEach ? Object.fromEntries(inEach) : credited(credits) };
}

/** Returns a draft that has this board, plus proposed roads. If `to` lists towns' ids, only their roads are added. */
async function withRoads(board, to = []) {
  const draft = { ...studio.draft, board };
  return { ...draft, board: { ...board, ...(await call("places.roads", { draft, to })) } };
}

/** Adds a town with the roads that are proposed for it. One that the atlas lacks goes beside the chosen town. */
async function addTown({ name, lat, lon, credit }) {
  const { board } = studio.draft;
  const id = freeId(
    "town",
    board.squares.map((square) => square.id),
  );
  const near = [board.squares[studio.square], ...board.squares].find((square) => square && !square.off_road);
  const place = credit ? { lat, lon } : isPlaced(near) && { lat: near.lat, lon: near.lon };
  const squares = [...board.squares, { id, kind: usualKind(board), name, ...place }];
  const draft = credit
    ? withCredit(await withRoads({ ...board, squares }, [id]), credit)
    : { ...studio.draft, board: { ...board, squares, roads: [...board.roads, [near.id, id]] } };
  change([], draft, { square: board.squares.length, notice: credit ? null : t("drag_town", { name }) });
  focusOn(["board", "squares", board.squares.length, "kind"]);
}

const proposeRoads = (board, to) => attempt(async () => change([], await withRoads(board, to)));

/** The board without a town's roads. Its two neighbours, if it had just two, are joined so that the way is not cut. */
function bypassing(id) {
  const [rest, ends] = [without((road) => road.includes(id)), neighbours(id)];
  const bridge = ends.length === 2 && !neighbours(ends[0]).includes(ends[1]) ? [ends] : [];
  return { ...rest, roads: [...rest.roads, ...bridge] };
}

/** The card that a square offers, with its path. */
export function cardOn({ card: id }) {
  const places = Object.entries(studio.draft.decks ?? {}).map(([deck, { cards }]) => [
    "decks",
    deck,
    "cards",
    cards.findIndex((one) => one.id === id),
  ]);
  const path = places.find((one) => one[3] >= 0);
  return path ? { path, card: valueAt(path) } : {};
}

/** The edits that give a square a region. The card that it offers is given it too, so that their colours agree. */
export function regionEdits(path, region) {
  const offered = cardOn(valueAt(path));
  return [path, ...(offered.card?.region ? [offered.path] : [])].map((owner) => [[...owner, "region"], region]);
}

/** Puts a town at these coordinates, with new roads. Returns that draft. */
function placed(at, { lat, lon }) {
  const town = studio.draft.board.squares[at];
  const moved = withValue({ ...town, lat, lon }, ["nudge"], undefined);
  return withRoads(withValue(bypassing(town.id), ["squares", at], moved), [town.id]);
}

/** Moves a town to a real place. It joins the region of its new neighbours, and its card names that place. */
async function moveTown(path, place) {
  const [town, { board, decks = {} }] = [valueAt(path), studio.draft];
  const { path: cardPath, card } = cardOn(town);
  const distance = ({ lat, lon }) => Math.hypot(lat - place.lat, (lon - place.lon) * Math.cos((lat * Math.PI) / 180));
  const [neighbour] = board.squares
    .filter((other) => other !== town && other.region && isPlaced(other))
    .sort((one, other) => distance(one) - distance(other));
  const edits = [
    ...(town.region && neighbour ? regionEdits(path, neighbour.region) : []),
    ...(card?.place ? [[[...cardPath, "place"], place.name]] : []),
  ];
  const lists = Object.values(decks)
    .flatMap(({ cards }) => cards)
    .filter((other) => Object.values(other).some((field) => Array.isArray(field) && field.includes(town.card)));
  const notice = lists.length ? t("still_listed", { name: nameOf(town), names: someOf(lists.map(nameOf)) }) : null;
  changeAll([[[], withCredit(await placed(path[2], place), place.credit)], ...edits], { notice });
}

/** Proposes new roads for a town. If it has been dragged, it first takes the coordinates of where it now stands. */
async function rejoin(path) {
  const town = valueAt(path);
  const place = town.nudge && isPlaced(town) && (await call("places.dropped_at", { draft: studio.draft, town: town.id }));
  const roadless = without((road) => road.includes(town.id));
  change([], await (place && isPlaced(place) ? placed(path[2], place) : withRoads(roadless, [town.id])), { notice: null });
}

MENDING_ACTIONS.roads = (path) => {
  const { board } = studio.draft;
  const cutOff = new Set(path[1] === "squares" ? [board.squares[path[2]].id] : []);
  for (const id of cutOff) for (const other of neighbours(id)) cutOff.add(other);
  return proposeRoads(board, [...cutOff]);
};

MENDING_ACTIONS.new_card = (path) => {
  const [{ decks }, square] = [studio.draft, valueAt(path.slice(0, -1))];
  const deck = Object.keys(decks).find((id) => decks[id].sorted) ?? Object.keys(decks)[0];
  const card = {
    ...newCard(deck),
    name: square.name ?? t("untitled"),
    ...(square.region && { region: square.region }),
  };
  const edits = [
    [
      ["decks", deck, "cards"],
      [...decks[deck].cards, card],
    ],
    [path, card.id],
    [[...path.slice(0, -1), "region"], card.region],
  ];
  changeAll(edits, { tab: "cards", deck, card: decks[deck].cards.length });
  focusOn(["decks", deck, "cards", decks[deck].cards.length, "name"])?.select();
};

/** The buttons that change the whole map. */
export function mapTools() {
  const { board } = studio.draft;
  const start = board.squares.find(({ id }) => id === board.start) ?? board.squares[0];
  const others = board.squares.filter((square) => square !== start).map(nameOf);
  const tool = (key, sentence, act) =>
    h("button.link", { onclick: () => askToRemove(t(key), [sentence], act, t(key)) }, t(key));
  const roadless = without(() => true);
  return [
    tool("redo_roads", t("roads_go", { count: board.roads.length }), () => proposeRoads(roadless)),
    tool("clear_map", t("towns_go", { count: others.length, names: someOf(others) }), () =>
      change(["board"], { ...roadless, squares: [start] }, { square: 0 }),
    ),
    board.outline?.length > 0 &&
      tool("remove_outline", t("outline_goes"), () => change(["board"], { ...board, outline: [], nearby_land: [] })),
  ];
}

function without(isGone) {
  const { board } = studio.draft;
  const kept = ["roads", "ferries", "one_way"].filter((key) => board[key]);
  return { ...board, ...Object.fromEntries(kept.map((key) => [key, board[key].filter((road) => !isGone(road))])) };
}

export function townPlace(path) {
  const degrees = (name) => numberField(t(name), [...path, name], { hasDecimals: true });
  const putBack = h("button.link", { onclick: () => change([...path, "nudge"], undefined) }, t("put_back"));
  return [h("div.pair", {}, degrees("lat"), degrees("lon")), valueAt(path).nudge && putBack];
}

export function townRoads(path) {
  const [town, { board }] = [valueAt(path), studio.draft];
  const { id } = town;
  const others = board.squares.filter((square) => square !== town);
  const roads = {
    add: (other) => change(["board", "roads"], [...board.roads, [id, other]]),
    remove: (other) =>
      change(
        ["board"],
        without((road) => road.includes(id) && road.includes(other)),
      ),
  };
  const remove = () => {
    const ends = neighbours(id);
    const start = board.start === id ? others[0].id : board.start;
    const told = [
      ends.length && t("town_roads_go", { count: ends.length }),
      board.start === id && t("start_moves", { name: nameOf(others[0]) }),
    ];
    askToRemove(t("delete_named", { name: nameOf(town) }), told, () =>
      change(["board"], { ...bypassing(id), start, squares: others }, { square: null }),
    );
  };
  const move = () => askForPlace(t("move_named", { name: nameOf(town) }), (place) => moveTown(path, place));
  return [
    setField(
      t("roads"),
      [...path, "roads"],
      neighbours(id),
      byName(others.map((square) => [square.id, nameOf(square)])),
      roads,
    ),
    !town.off_road &&
      h(
        "div.row",
        {},
        h("button.link", { onclick: () => attempt(() => rejoin(path)) }, t("redo_town_roads")),
        isPlaced(town) && h("button.link", { onclick: move }, t("move_town")),
      ),
    h(
      "div.row.heading",
      {},
      checkbox(t("is_start"), board.start === id, () => change(["board", "start"], id), board.start === id),
      others.length > 1 && h("button.danger", { onclick: remove }, t("delete_town")),
    ),
  ];
}
