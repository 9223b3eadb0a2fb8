// The final screen, which shows the winner, the ranking and the scores that decided it.

import { board } from "./board.js";
import { h, icon } from "./dom.js";
import { holdings, piecesHome } from "./holdings.js";
import { decidingMoment } from "./news.js";
import { ask, isHost, money, nameOf, page, t } from "./page.js";
import { pawn } from "./pieces.js";
import { hasSheet, namedIn, scoreSheet } from "./values.js";

export const verdict = ({ winners }) =>
  page.state.game.ending ?? t(["draw", "wins"][winners.length] ?? "win_together", { names: winners.map(nameOf) });

export function result(game, story) {
  const { view } = game;
  const isCommonFate = game.ending && !game.scores && view.ranking.length < 2;
  const again = () => ask({ type: "new_game", revision: page.state.revision });
  return h(
    "main.result",
    { key: "result" },
    h(
      "div.outcome",
      { tabindex: 0 },
      h(
        "section.verdict",
        {},
        view.winners.length > 0 && h("div.laurels", {}, icon("cup")),
        h("h2", { tabindex: -1, hook: (heading, isNew) => isNew && heading.focus() }, verdict(view)),
        h("p.quiet", {}, t("ended_in_round", { number: view.round })),
        isHost() && game.can_renew && h("button.main", { onclick: again }, t("play_again")),
      ),
      decidingMoment(game),
      !isCommonFate && ranking(game),
      hasSheet() && scoreSheet(view),
      page.box.board?.tiled && board(game),
      holdings(game),
    ),
    story,
  );
}

/** The ranking's columns: the scores that the pack compared or, if it has none, each player's progress. */
function columns({ view, scores, goals, progress: measures }) {
  const figure = (value) => (typeof value === "boolean" ? t(value ? "yes" : "no") : value.toLocaleString(page.lang));
  if (scores) {
    const name = (label, at) => label ?? t("criterion", { number: at + 1 });
    return scores.labels.map((label, at) => [name(label, at), (seat) => figure(scores.by_seat[seat][at])]);
  }
  const progress = ({ card, held, need }) => `${page.cards[card].name} · ${t("progress", { held: held.length, need })}`;
  const [first] = view.players;
  const counted = hasSheet() ? [] : namedIn(first.variables).filter((id) => Number.isFinite(first.variables[id]));
  const hasGoals = Object.values(goals).some(Boolean);
  return [
    hasGoals && [t("goal"), (seat) => goals[seat] && progress(goals[seat])],
    ...measures[0]
      .filter(({ declared }) => declared)
      .map(({ name }) => [name, (seat) => measures[seat].find((one) => one.name === name)?.figure]),
    ...counted.map((id) => [page.box.variables[id], (seat) => String(view.players[seat].variables[id])]),
    piecesHome(0, view).count > 0 && [t("home"), (seat) => String(piecesHome(seat, view).home)],
    !hasGoals &&
      first.square !== null &&
      !page.box.ownership && [t("square"), (seat) => page.box.board.squares[view.players[seat].square]?.name],
    !hasGoals && page.box.currency !== null && [t("cash"), (seat) => money(view.players[seat].cash)],
  ].filter(Boolean);
}

export function ranking(game) {
  const shown = columns(game);
  const placeOf = (rank) => 1 + game.order.slice(0, rank).flat().length;
  const row = (seat, rank) =>
    h(
      "tr",
      { class: game.view.winners.includes(seat) && "won" },
      h("td", {}, placeOf(rank)),
      h("th", { scope: "row" }, h("span.named", {}, pawn(seat), nameOf(seat))),
      game.view.players[seat].out && shown.length
        ? h("td", { colspan: shown.length }, t("out"))
        : shown.map(([, value]) => h("td", {}, value(seat))),
    );
  const headings = [t("place"), t("player"), ...shown.map(([name]) => name)];
  return h(
    "section.ranking",
    { "aria-label": t("ranking"), tabindex: 0 },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((name) => h("th", { scope: "col" }, name)),
        ),
      ),
      h(
        "tbody",
        {},
        game.order.map((seats, rank) => seats.map((seat) => row(seat, rank))),
      ),
    ),
    game.scores?.lowest && h("p.quiet", {}, t("lowest_wins")),
    game.scores?.labels.length > 1 && h("p.quiet", {}, t("compared")),
  );
}
