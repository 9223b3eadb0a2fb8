// What is happening now: whose move it is, the dice, the hourglass, the card in play and the choices.

import { decisionForm } from "./decision.js";
import { h, icon } from "./dom.js";
import { ask, isDoubleTap, isHost, isShared, listed, nameOf, page, secondsLeft, t } from "./page.js";
import { card, cardNamed, chip, dice, isWanted, pawn } from "./pieces.js";

const CARD_EVENTS = ["follow", "play", "attempt"];
const OUTCOMES = ["question", "answer", "solution", "verdict", "challenge"];

export function stage(game) {
  const recent = recentLines();
  const roll = recent.findLast((line) => line.type === "roll");
  return h(
    "section.stage",
    { "aria-label": t("now") },
    h("div.status", {}, status(game), roll && dice(roll)),
    (game.paused || game.trouble) && pause(game),
    hourglasses(game),
    !game.view.scene && latest(recent),
    inPlay(game, !game.view.scene && lastCard(recent)),
    game.curtained.map(curtain),
    privateReader(recent),
  );
}

/** The story since the last turn in which something happened: it stays on show until the next player acts. */
function recentLines() {
  const isStart = (line) => ["turn", "skip"].includes(line.type);
  const last = page.story.findLastIndex((line) => !isStart(line));
  const start = page.story.findLastIndex((line, at) => at < last && isStart(line));
  return page.story.slice(Math.max(start, 0), last + 1);
}

function status({ view }) {
  const seats = view.waiting.length ? view.waiting : [view.turn];
  const names = listed(seats.map(nameOf));
  const isMine = page.state.role === "seat" && seats.includes(view.seat);
  const text = isMine
    ? t("your_move")
    : t(seats.length === 1 && seats[0] === view.turn ? "turn_of" : "waiting_for", { names });
  return h(
    "h2",
    { class: isMine ? "mine" : seats.length > 1 && "several" },
    h("span.pawns", {}, (isMine ? [view.seat] : seats).map(pawn)),
    text,
  );
}

function pause(game) {
  const offer = (type) => h("button", { onclick: () => ask({ type }) }, t(type));
  const resume = h("button.main", { onclick: () => ask({ type: "pause", paused: false }) }, t("resume"));
  return h(
    "div.paused",
    { key: "paused", role: "alert" },
    h("p", {}, game.trouble ?? t("paused")),
    isHost() && game.paused && resume,
    game.can_give_up_turn && offer("give_up_turn"),
    game.trouble && game.can_reload_pack && offer("reload_pack"),
  );
}

/** One hourglass for the viewer, or else the one that ends last. */
export function hourglasses({ hourglasses: all }, seat = page.state.seat) {
  const glass = all.find((one) => one.seat === seat) ?? [...all].sort((one, other) => other.left - one.left)[0];
  if (!glass) return null;
  const left = secondsLeft(glass.left);
  const isReading = left > glass.seconds;
  const seconds = Math.ceil(Math.min(left, glass.seconds));
  return h(
    "div.hourglass",
    { key: "hourglass", role: "timer", "aria-label": t("hourglass"), class: seconds <= 10 && "urgent" },
    icon("glass"),
    h("div.sand", {}, h("div", { style: { transform: `scaleX(${Math.min(1, left / glass.seconds)})` } })),
    h("span", {}, isReading ? t("reading_time", { seconds }) : t("seconds", { seconds })),
  );
}

/** On a phone the story is far below, so its last lines are repeated here. */
function latest(recent) {
  const told = recent.filter(({ text, type }) => text && !["turn", "skip", ...CARD_EVENTS, ...OUTCOMES].includes(type));
  return h(
    "div.latest",
    { key: "latest", "aria-hidden": "true" },
    told.slice(-2).map(({ text }) => h("p", {}, text)),
  );
}

function lastCard(recent) {
  const at = recent.findLastIndex((line) => CARD_EVENTS.includes(line.type) && page.cards[line.card]);
  if (at < 0) return null;
  const { card: ref, says, n, seat, type } = recent[at];
  const outcome = type === "attempt" ? recent.slice(at).filter((line) => OUTCOMES.includes(line.type)) : [];
  const said = outcome.map((line) => h("p", { class: `told-${line.type}` }, line.text));
  return cardNamed(
    ref,
    { key: `card-${n}`, kind: "past", note: seat !== null && nameOf(seat) },
    says && h("p", {}, says),
    said,
  );
}

/** The scene, what a seat has been given to read, and the decisions, with no line said twice. */
export function inPlay({ view, decisions, readings }, otherwise) {
  const lines = view.scene?.lines ?? [];
  const isRetold = decisions.some(
    ({ prompt, details, kind }) => lines.includes(prompt) || (kind === "read" && details.length),
  );
  const shown = isRetold ? [] : lines;
  const isOnTheMap = view.scene?.kind === "drive" && decisions.length > 0;
  const isForNow = view.turn === view.seat || !decisions.length;
  return [
    h("div.scenery", { key: "scenery", "aria-live": "polite" }, view.scene && !isOnTheMap && scene(view.scene, shown)),
    otherwise,
    (isForNow ? readings : []).map(({ card: ref, says }) =>
      cardNamed(ref, { key: `reading-${ref}`, kind: "reading", note: t("for_you") }, h("p", {}, says)),
    ),
    decisions.map((decision, place) => decisionForm(decision, shown, place === 0)),
  ];
}

function scene({ kind, title, card: ref, cards, prize, stage: step }, lines) {
  const lot = kind === "auction" ? cards : [];
  const listsTheLot = (line) => lot.length > 0 && lot.every((one) => line.includes(page.cards[one]?.name));
  const body = [
    lot.length > 0 &&
      h(
        "ul.chips",
        {},
        lot.map((one) => chip(one, 1, isWanted(one))),
      ),
    h(
      "div.lines",
      {},
      lines.filter((line) => !listsTheLot(line)).map((line) => h("p", {}, line)),
    ),
    page.cards[prize] && h("div.row.prize", {}, t("prize"), h("ul.chips", {}, chip(prize, 1, isWanted(prize)))),
  ];
  const looks = { key: "scene", kind: `scene scene-${kind} ${step === "lesson" ? "lesson" : ""}` };
  return page.cards[ref] ? cardNamed(ref, looks, body) : card({ ...looks, title }, body);
}

function lookButton(seat, word) {
  const onclick = (event) => isDoubleTap(event) || ask({ type: "look", seat });
  return h("button.look", { onclick, class: word === "i_am" && "main" }, icon("eye"), t(word, { name: nameOf(seat) }));
}

function curtain(seat, place) {
  // The focus goes to the words and not the button, or one Enter too many would show the secret.
  const hook = (words, isNew) => isNew && place === 0 && !page.state.game.look && words.focus();
  const words = h("p", { tabindex: -1, hook }, icon("lock"), t("pass_device", { name: nameOf(seat) }));
  return h("div.curtain", { key: `curtain-${seat}-${place}` }, words, lookButton(seat, "i_am"));
}

function privateReader(recent) {
  const read = recent.findLast((line) => line.type === "read");
  return read && isShared(read.seat) && h("div.row", { key: "reader" }, lookButton(read.seat, "read_in_private"));
}
