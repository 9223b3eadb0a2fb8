// The board of a map, on which towns are picked and dragged. It is the very picture that is printed.

import { h } from "./dom.js";
import { adjust, change } from "./edits.js";
import { toneOf } from "./faults.js";
import { preview } from "./preview.js";
import { withoutCheck } from "./reviewing.js";
import { show, studio, t, worded } from "./studio.js";
import { neighbours } from "./towns.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [ARROW_STEP, LEAST_DRAG_PIXELS] = [10, 4];
// These match `MapLayout.nudged`, which keeps a town below the title and inside the edges.
const [EDGE, TITLE_HEIGHT] = [35, 96];

let zoom = 1;
/** The town under the pointer, if one is held: where it was grabbed, and once it is dragged, its `place`. */
let held = null;
let revealed = null;

export function townMap() {
  const rezoom = (factor) => () => {
    const frame = document.querySelector(".preview .frame");
    const [left, top] = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
    zoom *= factor;
    show({});
    frame.scrollTo(left * factor - frame.clientWidth / 2, top * factor - frame.clientHeight / 2);
  };
  const tools = [
    h("button", { "aria-label": t("zoom_out"), onclick: rezoom(1 / Math.SQRT2), disabled: zoom < 0.4 }, "−"),
    h("button", { "aria-label": t("zoom_in"), onclick: rezoom(Math.SQRT2), disabled: zoom > 3 }, "+"),
  ];
  return preview(t("towns_help"), { over: towns, tools, zoom });
}

function towns({ width, height, floor, spots, homes }) {
  const { squares } = studio.draft.board;
  const onMap = ([x, y]) => [
    Math.max(EDGE, Math.min(width - EDGE, x)),
    Math.max(TITLE_HEIGHT + EDGE, Math.min(floor - EDGE, y)),
  ];
  /** Where a town is now, which the picture may not show yet. */
  const placeOf = ({ id, nudge: [right, down] = [0, 0] }) =>
    (held?.id === id && held.place) || (homes ? onMap([homes[id][0] + right, homes[id][1] + down]) : spots[id]);
  const drawn = squares.filter(({ id }) => id in spots);

  const town = (square) => {
    const [{ id }, at, [x, y]] = [square, squares.indexOf(square), placeOf(square)];
    const [label, radius] = [worded(square.name) || t("unnamed"), spots[id][2]];
    const moveTo = (edit, place) =>
      withoutCheck(() =>
        edit(
          ["board", "squares", at, "nudge"],
          place.map((one, axis) => Math.round(one - homes[id][axis])),
        ),
      );
    const pointOf = ({ currentTarget, clientX, clientY }) =>
      new DOMPoint(clientX, clientY).matrixTransform(currentTarget.ownerSVGElement.getScreenCTM().inverse());
    const onpointerdown = (event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      const point = pointOf(event);
      held = homes && { id, from: [event.clientX, event.clientY], offset: [x - point.x, y - point.y] };
      revealed = id;
      show({ square: at });
    };
    const onpointermove = (event) => {
      if (held?.id !== id) return;
      if (!held.place && Math.hypot(event.clientX - held.from[0], event.clientY - held.from[1]) < LEAST_DRAG_PIXELS)
        return;
      const point = pointOf(event);
      held.place = onMap([point.x + held.offset[0], point.y + held.offset[1]]);
      show({});
    };
    const drop = () => {
      const place = held?.place;
      held = null;
      if (place) moveTo(change, place);
    };
    const onkeydown = (event) => {
      if (!homes || !(event.key in ARROWS)) return;
      event.preventDefault();
      moveTo(adjust, onMap([x + ARROW_STEP * ARROWS[event.key][0], y + ARROW_STEP * ARROWS[event.key][1]]));
    };
    const hook = (node) => {
      if (at !== studio.square || revealed === id) return;
      revealed = id;
      // Wait for the picture, which gives the frame its height.
      setTimeout(() => node.scrollIntoView({ block: "nearest", inline: "nearest" }), 100);
    };
    const isAhead = Math.hypot(x - spots[id][0], y - spots[id][1]) > 2;
    const road = (other) => {
      const [x2, y2] = placeOf(other);
      return h("line", { x1: x, y1: y, x2, y2 });
    };
    const kinds = [at === studio.square && "chosen", isAhead && "ahead", toneOf(["board", "squares", at])];
    const events = { onpointerdown, onpointermove, onpointerup: drop, onlostpointercapture: drop, onkeydown, hook };
    return h(
      "g.town",
      {
        key: id,
        class: kinds.filter(Boolean).join(" "),
        role: "button",
        tabindex: 0,
        "aria-label": label,
        ...events,
        onfocus: () => show({ square: at }),
      },
      h("g", {}, isAhead && drawn.filter((other) => neighbours(id).includes(other.id)).map(road)),
      h("circle", { cx: x, cy: y, r: radius + 3 }, h("title", {}, label)),
      isAhead && h("text", { x, y: y - radius - 12 }, label),
    );
  };
  return h("svg.spots", { viewBox: `0 0 ${width} ${height}` }, drawn.map(town));
}
