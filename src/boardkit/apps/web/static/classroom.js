// The screen for a class question, which fills the projector while every team answers.

import { standing } from "./dashboard.js";
import { decisionForm } from "./decision.js";
import { h, icon, indented } from "./dom.js";
import { teamRequest } from "./joining.js";
import { ask, isHost, isPhone, listed, nameOf, page, show, t } from "./page.js";
import { cardNamed, chip, pawn } from "./pieces.js";
import { stoppage } from "./stage.js";
import { hourglass } from "./timers.js";

const NEXT = { intro: "show_question", answering: "show_answer", marking: "back_to_game" };
// The range of font sizes for the card, in hundredths of the screen's height.
const TYPE = { largest: 6, smallest: 2, step: 0.25 };

const ITEM = /^([A-Z]|\d+)\. /;

const ticketOf = (question, seat) => `${question.ticket}/${seat}`;
const decisionOf = (question, seat) => ({ ...question.form, seat, ticket: ticketOf(question, seat) });

export function classQuestion(game) {
  const { question } = game.lesson;
  const own = question.teams.find(({ seat }) => seat === page.state.seat);
  const hook = (main) => !own && fill(main.querySelector(".face"));
  return h(
    "main.class",
    { key: question.ticket, class: own ? "of-team" : "of-teacher", "data-stage": question.stage, hook },
    stoppage(game),
    teamRequest(),
    own && isPhone() && standing(game),
    question.hourglass && hourglass(question.hourglass),
    card(game, own),
    own ? teamsPart(game, own) : [board(question), isHost() && (answerForTeam(game) || controls(game))],
  );
}

function card({ view, lesson }, own) {
  const { stage, info, form, solution, criterion, has_secret: hasSecret, performers } = lesson.question;
  const { card: ref, seat, entrants, prize } = view.scene;
  const whose = entrants.length > 1 ? t("for_everybody") : t("drawn_by", { name: nameOf(seat) });
  const note = `${t("question_number", { number: lesson.asked + 1 })} · ${whose}`;
  // Leave the question off the card while this team is answering, because its answer form already shows it.
  const asked = own?.may_answer && stage === "answering" ? null : form;
  const choices = asked?.moves.map(({ label }) => label) ?? [];
  return h(
    "div.asking",
    { key: "asking", tabindex: 0, "aria-live": "polite" },
    cardNamed(
      ref,
      { key: stage, kind: stage === "intro" && "lesson", note },
      info && h("p", {}, info),
      stage === "intro" && hasSecret && h("p.asked", {}, t("secret_for", { names: listed(performers.map(nameOf)) })),
      asked && h("p.prompt", {}, indented(asked.prompt)),
      // At the marks, only the items stay, since they are the key to the letters in the answers.
      asked?.details.filter((line) => stage !== "marking" || ITEM.test(line)).map((line) => h("p.detail", {}, line)),
      choices.length > 0 &&
        h(
          "ol.choices",
          { class: asked.moves[0].letter && "by-letter" },
          choices.map((label) => h("li", { class: label === solution && "right" }, label)),
        ),
      solution && h("p.solution", {}, t(hasSecret ? "the_secret" : "the_answer", { text: solution })),
      criterion && h("p.detail", {}, criterion),
      page.cards[prize] && h("div.row.prize", {}, t("prize"), h("ul.chips", {}, chip(prize))),
    ),
  );
}

/** Sets the card's text on the projector to the largest font size that fits. */
function fill(face) {
  const moment = () => [face.textContent, face.clientWidth, face.clientHeight, face.scrollHeight].join();
  if (face.dataset.fitted === moment()) return;
  for (let size = TYPE.largest; size >= TYPE.smallest; size -= TYPE.step) {
    face.style.setProperty("--type", `${size}vh`);
    if (face.scrollHeight <= face.clientHeight) break;
  }
  face.dataset.fitted = moment();
}

/** Draws what a team's own device shows under the card. */
function teamsPart({ view, lesson: { question } }, { seat, may_answer: mayAnswer, said, right, draft }) {
  const sent = said && h("p", {}, t("team_answer", { text: said }));
  const status = (look, ...words) => h("div.team-status", { key: "status", role: "status", class: look }, words);
  if (question.stage === "intro") return status(null, question.info && t("listen_first"));
  if (question.stage === "marking") {
    const word = right ? "you_are_right" : "you_are_wrong";
    return right !== null && status(right ? "right" : "wrong", h("h2", {}, icon(right ? "tick" : "cross"), " ", t(word)), sent);
  }
  if (!mayAnswer) return status(null, t("teacher_judges"));
  return [
    decisionForm({ ...decisionOf(question, seat), chosen: said, draft }, { view, takesFocus: true }),
    question.has_secret && !said && h("p", {}, t("guess", { names: listed(question.performers.map(nameOf)) })),
    status(said && "sent", sent, said && h("p.quiet", {}, t("may_change"))),
  ];
}

/** Draws each team's status: whether it has answered and, after the reveal, its answer and its mark. */
function board(question) {
  const { stage, teams, ticket, performers } = question;
  const tile = ({ seat, may_answer: mayAnswer, answered, said, right, sure }) => {
    const isMarked = stage === "marking" ? right !== null : answered && right !== undefined;
    const waiting = stage === "marking" ? "no_answer" : "thinking";
    const state = performers.includes(seat) ? "performs" : mayAnswer && (answered ? "has_answered" : waiting);
    // A team that takes no part goes from no mark to right, then wrong, then no mark again.
    const next = right === false && !mayAnswer && !performers.includes(seat) ? null : !right;
    const onclick = () =>
      stage === "marking"
        ? ask({ type: "overrule", ticket, seat, right: next })
        : show({ answering: { ticket, seat } });
    const isLive = isHost() && (stage === "marking" || (stage === "answering" && mayAnswer));
    const mark = t(right ? "mark_right" : "mark_wrong");
    return h(
      "li",
      { key: seat },
      h(
        isLive ? "button.team" : "div.team",
        {
          "data-team": seat,
          class: isMarked ? (right ? "right" : "wrong") : answered && "sent",
          onclick: isLive ? onclick : null,
          title: said,
        },
        pawn(seat),
        h(
          "span.words",
          {},
          h("b", {}, nameOf(seat)),
          h("span", {}, stage !== "intro" && (said ?? (state && t(state)))),
        ),
        isMarked && !sure && h("span.doubt", { role: "img", "aria-label": t("to_check"), title: t("to_check") }, "?"),
        isMarked && h("span", { role: "img", "aria-label": mark }, icon(right ? "tick" : "cross")),
      ),
    );
  };
  return h("ul.teams", { key: "teams", "aria-label": t("teams") }, teams.map(tile));
}

function controls({ lesson: { question }, paused }) {
  const { stage, ticket, teams, peeking, has_secret: hasSecret } = question;
  const answering = teams.filter((team) => team.may_answer);
  const count = answering.filter((team) => team.answered).length;
  const tally =
    answering.length > 0 && `${t("answered_count", { count, all: answering.length })} ${t("tap_to_answer")}`;
  const advance = () => {
    // Stop previewing the secret before moving on, so that it is off the projector when the class looks again.
    if (peeking && stage === "intro") ask({ type: "peek", ticket: null });
    ask({ type: "advance", ticket, stage });
  };
  return h(
    "div.row.teacher",
    { key: "teacher" },
    h("p.quiet", { role: "status" }, { answering: tally, marking: t("tap_to_mark") }[stage]),
    stage !== "marking" &&
      h(
        "button",
        { key: "peek", onclick: () => ask({ type: "peek", ticket: peeking ? null : ticket }) },
        icon("eye"),
        t(peeking ? "hide" : hasSecret ? "peek_secret" : "peek_answer"),
      ),
    h("button.main", { key: "next", disabled: paused, onclick: advance }, t(NEXT[stage])),
  );
}

/** The form in which the teacher enters a team's answer. It lies under the question, and hides what is typed. */
function answerForTeam({ view, lesson: { question } }) {
  if (page.answering?.ticket !== question.ticket || question.stage !== "answering") return null;
  const { seat } = page.answering;
  const close = () => {
    page.typed.delete(ticketOf(question, seat));
    show({ answering: null });
  };
  const prompt = t("answer_of", { name: nameOf(seat) });
  const decision = { ...decisionOf(question, seat), prompt, details: [], isForOthers: true, onPlayed: close };
  return h(
    "div.proxy",
    { key: "proxy" },
    decisionForm(decision, { view, takesFocus: true }),
    h("button", { onclick: close }, icon("cross"), t("close")),
  );
}
