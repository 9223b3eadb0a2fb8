// Chooses the visible part of the board: all of it, a close-up that follows the game, or where it was dragged to.

import { page } from "./page.js";

// The minimum size of a close-up, measured in square radii.
const CLOSE_UP = 18;
const DRAG_PIXELS = 6;

/** The frame that the player panned or zoomed to, and the moment of the game to which it applies. */
let chosen = null;
let drag = null;
/** True after the player asks to see the whole board, until they zoom in again. */
let likesWhole = false;

const whole = () => [0, 0, page.box.board.width, page.box.board.height];

export const isWhole = (frame) => frame[2] >= page.box.board.width && frame[3] >= page.box.board.height;

function inside(middleX, middleY, across, down) {
  const { width, height } = page.box.board;
  const start = (middle, size, all) => Math.max(0, Math.min(all - size, middle - size / 2));
  return [start(middleX, across, width), start(middleY, down, height), across, down];
}

/** Returns a frame that contains the given squares. */
function around(spots) {
  const { width, height } = page.box.board;
  const { radius } = spots[0];
  const extent = (axis) => {
    const all = spots.map((spot) => spot[axis]);
    return [Math.min(...all) - 2.5 * radius, Math.max(...all) + 2.5 * radius];
  };
  const [[left, right], [top, bottom]] = [extent("x"), extent("y")];
  const across = Math.min(width, Math.max(right - left, bottom - top, Math.min(CLOSE_UP * radius, width / 2)));
  return inside(
    (left + right) / 2,
    (top + bottom) / 2,
    across,
    Math.min(height, Math.max(bottom - top, 0.75 * across)),
  );
}

/** Returns the visible frame and its controls. The frame is centred on `spots`, and resets when `moment` changes. */
export function viewport(spots, startsClose, moment) {
  if (chosen?.moment !== moment) chosen = null;
  const frame = chosen?.frame ?? (startsClose && !likesWhole ? around(spots) : whole());
  const choose = (other) => {
    chosen = { frame: other, moment };
    likesWhole = isWhole(other);
    page.redraw();
  };
  const [x, y, across, down] = frame;
  return {
    frame,
    showWhole: () => choose(whole()),
    canZoom: across > 0.7 * CLOSE_UP * spots[0].radius,
    zoomIn: () =>
      choose(isWhole(frame) ? around(spots) : inside(x + across / 2, y + down / 2, across / 1.5, down / 1.5)),
    handlers: {
      onpointerdown: ({ clientX, clientY, currentTarget }) => {
        drag = { clientX, clientY, frame, scale: currentTarget.getScreenCTM().a, moved: false };
      },
      onpointermove: ({ clientX, clientY, buttons }) => {
        if (!drag || !buttons || isWhole(frame)) return;
        const [byX, byY] = [clientX - drag.clientX, clientY - drag.clientY];
        drag.moved ||= Math.hypot(byX, byY) > DRAG_PIXELS;
        const [fromX, fromY] = drag.frame;
        if (drag.moved)
          choose(inside(fromX + across / 2 - byX / drag.scale, fromY + down / 2 - byY / drag.scale, across, down));
      },
    },
  };
}

/** Whether the current click is only the end of a drag, and so should be ignored. */
export const wasDragged = () => drag?.moved ?? false;

/** Converts the position of a click to the board's own coordinates. */
export function pointOf({ currentTarget, clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM().inverse());
}
