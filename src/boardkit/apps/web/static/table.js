// The game's main screen. A television and a phone show the same parts, in a different order.

import { currentBeat, shownGame } from "./beats.js";
import { board, squareChoices } from "./board.js";
import { lessonResults } from "./class_results.js";
import { classQuestion } from "./classroom.js";
import { dashboard } from "./dashboard.js";
import { h } from "./dom.js";
import { makeRoom } from "./fitting.js";
import { holdings, secrets } from "./holdings.js";
import { lastTurn, marked, recap, toldLines } from "./news.js";
import { isPhone, page, show, t } from "./page.js";
import { pawn } from "./pieces.js";
import { isOn, setSwitch } from "./preferences.js";
import { result } from "./result.js";
import { stage } from "./stage.js";
import { hasSheet, scoreSheet } from "./values.js";
import { isWalking } from "./walks.js";
import { tableZones } from "./zones.js";

const LINES_SHOWN = 80;
// A board whose width-to-height ratio exceeds this is drawn above the players, and not beside them.
const WIDE_BOARD = 1.25;

// `MOST_NAMED` is how many card names fit in each layout. Each player past the fourth uses up this many of them.
const NAMES_PER_PLAYER = 21;
const MOST_NAMED = { boardless: 60, square: 36, wide: 0 };

const classes = (...names) => names.filter(Boolean).join(" ");

export function table() {
  const game = shownGame();
  const plan = page.box.board;
  const isSettled = !currentBeat() && !isWalking();
  if (game.lesson?.results && isSettled) return lessonResults(game);
  if (game.lesson?.question && isSettled) return classQuestion(game);
  if (game.view.over && isSettled) return result(game, story());
  const count = game.view.players.length;
  const isClass = count > 6;
  // The wide layout puts the players in a row under the board, where five or six of them do not fit.
  const isWide = plan && plan.width / plan.height > WIDE_BOARD && (count <= 4 || isClass);
  const [zones, sheet] = [tableZones(game), hasSheet() && scoreSheet(game.view)];
  const shape = isWide ? "wide" : plan || zones || sheet ? "square" : "boardless";
  const looks = [shape, plan?.tiled && "tiled", squareChoices(game).length && "choosing", isClass && "of-class"];
  const props = { key: "table", class: classes(...looks) };
  const tabletop = plan
    ? board(game)
    : (zones || sheet) && h("div.tabletop", { class: zones && "laid-out" }, zones, sheet);
  const belongings = h(
    "div.belongings",
    { key: "belongings" },
    plan && [zones, sheet],
    game.view.seat !== null && secrets(game),
    holdings(game, MOST_NAMED[shape] - NAMES_PER_PLAYER * Math.max(0, count - 4)),
    game.view.seat === null && secrets(game),
  );
  if (!isPhone()) return h("main.table", props, h("div.side", {}, stage(game), story()), tabletop, belongings);
  // A phone's first screen has all that is needed to play. What is only for reference comes under it.
  const isPicking = game.decisions.some(({ picks }) => picks);
  const firstScreen = h(
    "div.play",
    {
      class: classes(!plan && (zones || !sheet) && "bare", needsTheScreen(game) && "reading", isPicking && "picking"),
      hook: (screen) => makeRoom(screen, game),
    },
    dashboard(game),
    tabletop,
    stage(game),
  );
  return h("main.table", props, firstScreen, recap(game, lastTurn()), belongings, story());
}

/** Whether a card to read or a list of cards takes so much of a phone's screen that the board must give way. */
function needsTheScreen({ view, decisions }) {
  const hasCard = view.scene && view.scene.kind !== "drive";
  return Boolean(page.box.board && (hasCard || decisions.some(({ picks }) => picks)));
}

function stagingSwitch() {
  const onchange = ({ target }) => {
    setSwitch("staging", target.checked);
    page.redraw();
  };
  return h("label.flag", {}, h("input", { type: "checkbox", checked: isOn("staging"), onchange }), t("step_by_step"));
}

function story() {
  const all = toldLines().filter((line) => line.text);
  const lines = page.wholeStory ? all : all.slice(-LINES_SHOWN);
  const entry = ({ n, type, text, seat, right }) =>
    ["turn", "skip"].includes(type)
      ? h("li.turn", { key: n }, pawn(seat), text)
      : h("li", { key: n, class: `told-${type}` }, marked({ right }), text);
  const more = h("button.plain", { onclick: () => show({ wholeStory: true }) }, t("whole_story"));
  return h(
    "section.story",
    { key: "story", "aria-labelledby": "story" },
    h("div.heading", {}, h("h2", { id: "story" }, t("story")), page.state.staged && stagingSwitch()),
    h(
      "div.scroll",
      { tabindex: 0, role: "log", "aria-labelledby": "story" },
      // A change of language or an undo rewrites the log, which a screen reader must not announce as new.
      h(
        "div",
        { key: page.lang + page.state.revision },
        lines.length < all.length && more,
        h("ol", {}, lines.map(entry)),
      ),
    ),
  );
}
