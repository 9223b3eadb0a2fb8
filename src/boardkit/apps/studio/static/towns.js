// The map editor, where towns can be dragged and their roads edited.

import { h, icon } from "./dom.js";
import { adjust, change, freeId, valueAt } from "./edits.js";
import { checkbox, focusOn, hasFault, numberField, setField } from "./fields.js";
import { show, studio, t, worded } from "./studio.js";

const [WIDTH, HEIGHT, MARGIN] = [640, 480, 40];
const [FEW_TOWNS, NAMES_SHOWN] = [5, 40];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let zoom = 1;
/** The town that is being dragged, if any. The map does not rescale during a drag. */
let held = null;
let lastView = null;

const isPlaced = ({ lat, lon }) => Number.isFinite(lat) && Number.isFinite(lon);
const neighbours = (id) =>
  studio.draft.board.roads.filter((road) => road.includes(id)).map((road) => road[road[0] === id ? 1 : 0]);
const within = (value, most) => Math.round(Math.max(-most, Math.min(most, value)) * 1000) / 1000;

/** Returns every town's coordinates. A town without any is placed between its neighbours, or else on a circle. */
function places() {
  const { squares } = studio.draft.board;
  const found = new Map(squares.filter(isPlaced).map(({ id, lon, lat }) => [id, [lon, lat]]));
  const [x, y] = [...found.values()][0] ?? [0, 0];
  const loose = squares.filter((square) => !isPlaced(square));
  loose.forEach(({ id }, at) => {
    const near = neighbours(id)
      .filter((other) => found.has(other))
      .map((other) => found.get(other));
    const [angle, mean] = [
      (2 * Math.PI * at) / loose.length,
      (axis) => near.reduce((sum, one) => sum + one[axis], 0) / near.length,
    ];
    const isBetween = near.length > 1 && loose.length < squares.length;
    found.set(id, isBetween ? [mean(0), mean(1)] : [x + Math.cos(angle) / 2, y + Math.sin(angle) / 2]);
  });
  return found;
}

function projection(towns) {
  // With a single town, fit the map to half a degree on each side of it.
  const points = towns.length > 1 ? towns : [-0.5, 0.5].map((side) => towns[0].map((degrees) => degrees + side));
  const [lons, lats] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [west, east, south, north] = [lons, lats].flatMap((all) => [Math.min(...all), Math.max(...all)]);
  const [lon, lat] = [(west + east) / 2, (south + north) / 2];
  const squeeze = Math.max(0.1, Math.cos((lat * Math.PI) / 180));
  const scale =
    1 / Math.max(((east - west) * squeeze) / (WIDTH - 2 * MARGIN), (north - south) / (HEIGHT - 2 * MARGIN), 1e-4);
  return {
    flat: ([x, y]) => [WIDTH / 2 + (x - lon) * squeeze * scale, HEIGHT / 2 - (y - lat) * scale],
    degrees: ([x, y]) => ({
      lat: within(lat - (y - HEIGHT / 2) / scale, 90),
      lon: within(lon + (x - WIDTH / 2) / squeeze / scale, 180),
    }),
  };
}

/** Keeps the last projection unless a town is off the map or the towns are crowded, so that the map holds still. */
function steadyView(points) {
  const flat = lastView ? points.map(lastView.flat) : [[-1, -1]];
  const isOff = flat.some(([x, y]) => x < 0 || x > WIDTH || y < 0 || y > HEIGHT);
  const span = (axis) => Math.max(...flat.map((one) => one[axis])) - Math.min(...flat.map((one) => one[axis]));
  if (isOff || (points.length > FEW_TOWNS && Math.max(span(0), span(1)) < HEIGHT / 2)) lastView = projection(points);
  return lastView;
}

export function townMap() {
  const { squares, roads, outline = [], start } = studio.draft.board;
  const degrees = places();
  const view = held?.view ?? steadyView([...degrees.values(), ...outline.flat()]);
  const flat = (id) => view.flat(degrees.get(id));
  const moveTo = (at, point) => adjust(["board", "squares", at], { ...squares[at], ...view.degrees(point) });
  // Enlarge the towns on a phone, where the map is drawn smaller, so that they can still be tapped.
  const larger = innerWidth < 500 ? 1.6 : 1;
  const size = (squares.length > NAMES_SHOWN ? 6 : 11 * larger) / Math.sqrt(zoom);

  const town = ({ id, name }, at) => {
    const [[x, y], label, isChosen] = [flat(id), worded(name) || id, at === studio.square];
    const onpointerdown = (event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      held = { view, from: [event.clientX, event.clientY] };
      show({ square: at });
    };
    const onpointermove = ({ currentTarget, clientX, clientY }) => {
      if (!held || (held.from && Math.hypot(clientX - held.from[0], clientY - held.from[1]) < 4)) return;
      held.from = null;
      const point = new DOMPoint(clientX, clientY).matrixTransform(
        currentTarget.ownerSVGElement.getScreenCTM().inverse(),
      );
      moveTo(at, [Math.max(0, Math.min(WIDTH, point.x)), Math.max(0, Math.min(HEIGHT, point.y))]);
    };
    const onlostpointercapture = () => {
      held = null;
      show({});
    };
    const onkeydown = (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      moveTo(at, [x + 6 * ARROWS[event.key][0], y + 6 * ARROWS[event.key][1]]);
    };
    const kinds = [isChosen && "chosen", id === start && "start", hasFault(["board", "squares", at]) && "bad"];
    const events = {
      onpointerdown,
      onpointermove,
      onlostpointercapture,
      onkeydown,
      onfocus: () => show({ square: at }),
    };
    return h(
      "g.town",
      { key: id, class: kinds.filter(Boolean).join(" "), role: "button", tabindex: 0, "aria-label": label, ...events },
      h("title", {}, label),
      h("circle", { cx: x, cy: y, r: size }),
      (isChosen || squares.length <= NAMES_SHOWN * zoom) &&
        h("text", { x, y: y - size - 5 / zoom, "font-size": (15 * larger) / zoom }, label),
    );
  };
  const line = (points) => points.map((point) => point.join(",")).join(" ");
  const rezoom = (factor) => () => {
    const frame = document.querySelector(".map");
    zoom *= factor;
    const [left, top] = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
    show({});
    frame.scrollTo(left * factor - frame.clientWidth / 2, top * factor - frame.clientHeight / 2);
  };
  return h(
    "section.panel.form",
    { key: "map" },
    h(
      "div.row.heading",
      {},
      h("h2", {}, t("towns")),
      h("button", { "aria-label": t("zoom_out"), onclick: rezoom(0.5), disabled: zoom <= 1 }, "−"),
      h("button", { "aria-label": t("zoom_in"), onclick: rezoom(2), disabled: zoom >= 8 }, "+"),
      h("button.main", { onclick: () => addTown(view, flat) }, icon("plus"), t("add_town")),
    ),
    h("p.help", {}, t("towns_help")),
    h(
      "div.map",
      {},
      h(
        "svg",
        { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, style: { width: `${100 * zoom}%` } },
        outline.map((ring) => h("polygon", { points: line(ring.map(view.flat)) })),
        roads
          .filter((road) => road.every((id) => degrees.has(id)))
          .map((road) => h("polyline", { points: line(road.map(flat)) })),
        squares.map(town),
      ),
    ),
  );
}

/** Adds a town next to the selected one, with a road between the two. */
function addTown(view, flat) {
  const { board } = studio.draft;
  const [near, at] = [board.squares[studio.square] ?? board.squares[0], board.squares.length];
  const [x, y] = flat(near.id);
  const id = freeId(
    "town",
    board.squares.map((square) => square.id),
  );
  const town = {
    id,
    kind: board.default_kind ?? "plain",
    name: t("add_town"),
    ...view.degrees([x + (90 * Math.cos(at)) / zoom, y + (90 * Math.sin(at)) / zoom]),
  };
  change(
    ["board"],
    { ...board, squares: [...board.squares, town], roads: [...board.roads, [near.id, id]] },
    { square: at },
  );
  focusOn(["board", "squares", at, "name"])?.select();
}

/** Removes every town but the start, with the roads and the outline, so that the author can map another region. */
export function keepOnlyTheStart() {
  const { board } = studio.draft;
  const squares = [board.squares.find(({ id }) => id === board.start) ?? board.squares[0]];
  change(["board"], { ...board, squares, roads: [], ferries: [], outline: [], nearby_land: [] }, { square: 0 });
  scrollTo(0, 0);
}

function without(isGone) {
  const { board } = studio.draft;
  return {
    ...board,
    roads: board.roads.filter((road) => !isGone(road)),
    ferries: board.ferries.filter((road) => !isGone(road)),
  };
}

export function townRoads(path) {
  const [{ id }, { board }] = [valueAt(path), studio.draft];
  const others = board.squares.filter((square) => square.id !== id);
  const choices = others.map((square) => [square.id, worded(square.name) || square.id]);
  const roads = {
    add: (other) => change(["board", "roads"], [...board.roads, [id, other]]),
    remove: (other) =>
      change(
        ["board"],
        without((road) => road.includes(id) && road.includes(other)),
      ),
  };
  const remove = () => {
    const [rest, ends] = [without((road) => road.includes(id)), neighbours(id)];
    // If the removed town had exactly two neighbours, join them with a road so that the route is not broken.
    const bridge = ends.length === 2 && !neighbours(ends[0]).includes(ends[1]) ? [ends] : [];
    const start = board.start === id ? others[0].id : board.start;
    change(["board"], { ...rest, start, squares: others, roads: [...rest.roads, ...bridge] }, { square: null });
  };
  return [
    setField(
      t("roads"),
      [...path, "roads"],
      neighbours(id),
      choices.sort(([, one], [, other]) => one.localeCompare(other)),
      roads,
    ),
    h("div.pair", {}, numberField(t("lat"), [...path, "lat"]), numberField(t("lon"), [...path, "lon"])),
    h(
      "div.row.heading",
      {},
      checkbox(t("is_start"), board.start === id, () => change(["board", "start"], id), board.start === id),
      others.length > 1 && h("button.danger", { onclick: remove }, t("delete_town")),
    ),
  ];
}
