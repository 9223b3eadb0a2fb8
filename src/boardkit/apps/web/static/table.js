// The game's screen: the same parts on a television and on a phone, in another order.

import { board, squareChoices } from "./board.js";
import { lessonResults } from "./class_results.js";
import { classQuestion } from "./classroom.js";
import { h } from "./dom.js";
import { holdings, secrets } from "./holdings.js";
import { toldLines } from "./news.js";
import { page, show, t } from "./page.js";
import { pawn } from "./pieces.js";
import { result } from "./result.js";
import { stage } from "./stage.js";
import { hasSheet, scoreSheet } from "./values.js";
import { isWalking } from "./walks.js";
import { tableZones } from "./zones.js";

const LINES_SHOWN = 80;
// The board is drawn above the players, and not between them and the story, from this width for its height.
const WIDE_BOARD = 1.25;

// How many cards there is room to name, by layout, and what each player past the fourth takes from that.
const NAMES_PER_PLAYER = 21;
const MOST_NAMED = { boardless: 60, square: 36, wide: 0 };

export function table() {
  const { game } = page.state;
  const plan = page.box.board;
  if (game.lesson?.results && !isWalking()) return lessonResults(game);
  if (game.lesson?.question && !isWalking()) return classQuestion(game);
  if (game.view.over && !isWalking()) return result(game, story());
  const count = game.view.players.length;
  const isClass = count > 6;
  // Five or six players do not fit in a row under the board.
  const isWide = plan && plan.width / plan.height > WIDE_BOARD && (count <= 4 || isClass);
  const [zones, sheet] = [tableZones(game), hasSheet() && scoreSheet(game.view)];
  const shape = isWide ? "wide" : plan || zones || sheet ? "square" : "boardless";
  return h(
    "main.table",
    {
      key: "table",
      class: [shape, plan?.tiled && "tiled", squareChoices(game).length && "choosing", isClass && "of-class"]
        .filter(Boolean)
        .join(" "),
    },
    h("div.side", {}, stage(game), story()),
    plan ? board(game) : (zones || sheet) && h("div.tabletop", { class: zones && "laid-out" }, zones, sheet),
    h(
      "div.belongings",
      {},
      plan && [zones, sheet],
      game.view.seat !== null && secrets(game),
      holdings(game, MOST_NAMED[shape] - NAMES_PER_PLAYER * Math.max(0, count - 4)),
      game.view.seat === null && secrets(game),
    ),
  );
}

function story() {
  const all = toldLines().filter((line) => line.text);
  const lines = page.wholeStory ? all : all.slice(-LINES_SHOWN);
  const entry = ({ n, type, text, seat }) =>
    ["turn", "skip"].includes(type)
      ? h("li.turn", { key: n }, pawn(seat), text)
      : h("li", { key: n, class: `told-${type}` }, text);
  const more = h("button.plain", { onclick: () => show({ wholeStory: true }) }, t("whole_story"));
  return h(
    "section.story",
    { key: "story", "aria-labelledby": "story" },
    h("h2", { id: "story" }, t("story")),
    h(
      "div.scroll",
      { tabindex: 0, role: "log", "aria-labelledby": "story" },
      // Another language or an undo retells everything, which a screen reader must not take for news.
      h(
        "div",
        { key: page.lang + page.state.revision },
        lines.length < all.length && more,
        h("ol", {}, lines.map(entry)),
      ),
    ),
  );
}
