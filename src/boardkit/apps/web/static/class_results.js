// The end of a lesson: the results by team and by question, and the ways to go on from them.

import { h, icon } from "./dom.js";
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
    questionResults(questions),
  );
}

/** Lists the counted questions: the most missed first or, during the lesson, the latest first and unfolded. */
export function questionResults(questions, isDuringLesson = false) {
  const listed = isDuringLesson ? [...questions].sort((one, other) => other.at - one.at) : inSteadyOrder(questions);
  return h(
    "section.by-question",
    { tabindex: 0, "aria-label": t(isDuringLesson ? "marks" : "by_question") },
    !isDuringLesson && h("h3", {}, t(questions.length ? "by_question" : "no_questions")),
    isHost() && questions.length > 0 && h("p.quiet", {}, t("correct_marks")),
    h(
      "ol",
      {},
      listed.map((question, place) => questionResult(question, isDuringLesson && place === 0)),
    ),
  );
}

let firstOrder = { name: null, places: [] };

/** Keeps the order in which these results first came, so that a question does not move away as it is corrected. */
function inSteadyOrder(questions) {
  const name = `${page.state.revision} ${questions.length}`;
  if (firstOrder.name !== name) firstOrder = { name, places: questions.map(({ at }) => at) };
  return [...questions].sort((one, other) => firstOrder.places.indexOf(one.at) - firstOrder.places.indexOf(other.at));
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

function questionResult({ at, prompt, solution, misses, asked, said, right }, isUnfolded) {
  const tally = t("missed_by", { held: misses, need: asked });
  // The teacher sees every team, in order to correct any. The pupils see only the misses.
  const seats = page.state.seats.flatMap(({ bot }, seat) =>
    !bot && (isHost() || right[seat] === false) ? [seat] : [],
  );
  const summary = h(
    "summary",
    { class: !misses && "clean" },
    tally,
    h("progress", { max: asked, value: misses, "aria-label": tally }),
  );
  const marks = seats.map((seat) => teamMark(at, seat, said[seat], right[seat]));
  return h(
    "li",
    { key: at },
    h("p", {}, prompt),
    solution && h("p.solution", {}, t("the_answer", { text: solution })),
    seats.length ? h("details", { open: isUnfolded }, summary, h("ul", {}, marks)) : h("p.quiet", {}, tally),
  );
}

function teamMark(at, seat, said, right) {
  const choice = (mark, word, sign) =>
    h(
      "button.repeats",
      {
        class: word,
        "aria-label": t("labelled", { label: nameOf(seat), value: t(word) }),
        "aria-pressed": String(right === mark),
        // Pressing the mark that a team already has removes it.
        onclick: () =>
          ask({ type: "change_mark", revision: page.state.revision, at, seat, right: right === mark ? null : mark }),
      },
      icon(sign),
    );
  return h(
    "li.named",
    { key: seat },
    pawn(seat),
    h("b", {}, nameOf(seat)),
    h("span.said", {}, said ?? t("no_answer")),
    isHost() && [choice(true, "mark_right", "tick"), choice(false, "mark_wrong", "cross")],
  );
}
