// The end of a lesson: the results by team and by question, and the ways to go on from them.

import { h } from "./dom.js";
import { ask, isHost, nameOf, page, t } from "./page.js";
import { pawn } from "./pieces.js";
import { ranking, verdict } from "./result.js";

export function lessonResults(game) {
  const { teams, questions } = game.lesson.results;
  return h(
    "main.lesson-results",
    { key: "lesson-results" },
    h(
      "div.heading",
      {},
      h("h2", { tabindex: -1, hook: (heading, isNew) => isNew && heading.focus() }, t("lesson_results")),
      isHost() && tools(game),
    ),
    h(
      "section.by-team",
      { tabindex: 0, "aria-label": t("by_team") },
      h("div.ranking", {}, byTeam(teams)),
      game.view.over && [h("h3", {}, t("on_the_board", { result: verdict(game.view) })), ranking(game)],
    ),
    h(
      "section.by-question",
      { tabindex: 0, "aria-label": t("by_question") },
      h("h3", {}, t(questions.length ? "by_question" : "no_questions")),
      h("ol", {}, questions.map(questionResult)),
    ),
  );
}

function tools({ view, lesson, can_renew: canRenew }) {
  const { sheet, missed } = lesson.results;
  const again = (fromMissed) => () => ask({ type: "new_game", revision: page.state.revision, from_missed: fromMissed });
  return h(
    "div.row",
    {},
    h("button.main", { onclick: () => download(sheet) }, t("download_sheet")),
    canRenew && missed > 0 && h("button", { onclick: again(true) }, t("play_missed")),
    canRenew && h("button", { onclick: again(false) }, t("play_again")),
    !view.over && h("button", { onclick: () => ask({ type: "extend_lesson" }) }, t("extend_lesson")),
  );
}

/** Downloads the results as a CSV file, which is built in the browser without another request. */
function download(sheet) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([sheet], { type: "text/csv" }));
  link.download = `${page.box.id}-${new Date().toISOString().slice(0, 10)}.csv`;
  link.click();
}

function byTeam(teams) {
  const row = ({ seat, place, right, asked }) =>
    h(
      "tr",
      { class: (page.state.seat === null ? place === 1 && right > 0 : seat === page.state.seat) && "won" },
      h("td", {}, place),
      h("th", { scope: "row" }, h("span.named", {}, pawn(seat), nameOf(seat))),
      h("td", {}, t("progress", { held: right, need: asked })),
    );
  const headings = ["place", "team", "right_count"].map((word) => h("th", { scope: "col" }, t(word)));
  return h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, teams.map(row)));
}

function questionResult({ prompt, solution, misses, asked, said, right }) {
  const miss = (mark, seat) =>
    mark === false && h("li.named", {}, pawn(seat), h("b", {}, nameOf(seat)), said[seat] ?? t("no_answer"));
  const tally = [t("missed_by", { held: misses, need: asked }), h("progress", { max: asked, value: misses, "aria-label": t("missed_by", { held: misses, need: asked }) })];
  return h(
    "li",
    {},
    h("p", {}, prompt),
    solution && h("p.solution", {}, t("the_answer", { text: solution })),
    misses ? h("details", {}, h("summary", {}, tally), h("ul", {}, right.map(miss))) : h("p.quiet", {}, tally[0]),
  );
}
