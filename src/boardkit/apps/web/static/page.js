// The page's shared state, with helpers for translating text and sending messages.

import { fill, joined } from "./grammar.js";

export const page = {
  /** The latest `state` message from the server. The fields below accumulate data from earlier messages. */
  state: null,
  box: null,
  cards: {},
  pictures: {},
  sounds: {},
  story: [],
  receivedAt: 0,
  words: {},
  /** The interface's translations for a language that the pack adds, and each offered language's code and name. */
  packWords: {},
  languages: [],
  pawns: [],
  lang: "en",
  link: null,
  notice: null,
  warningRead: null,
  dialog: null,
  /** The square last tapped, the card whose face is open, and the move that the undo dialog is about. */
  tapped: null,
  opened: null,
  undoing: null,
  /** The question and the team for which the teacher is entering an answer. */
  answering: null,
  hasOwnLink: false,
  wholeStory: false,
  /** The tickets of the moves that are awaiting a reply, and the reason for each move that was refused. */
  sending: new Set(),
  refusals: new Map(),
  redraw: () => {},
};

export function t(key, values = {}) {
  return fill(page.packWords[key] ?? page.words[key][page.lang] ?? page.words[key].en, values, page.lang);
}

export function money(amount) {
  if (page.box.chips && !page.box.currency) return t("chips", { count: amount });
  return `${amount.toLocaleString(page.lang)}\u00a0${page.box.currency}`;
}

export function listed(items) {
  return joined(items, "and", page.lang);
}

export function nameOf(seat) {
  const { name, bot } = page.state.game?.view.players[seat] ?? page.state.seats[seat];
  return name || t(bot ? "bot_number" : inClass() ? "team_number" : "player_number", { number: seat + 1 });
}

export const inClass = () => Boolean((page.state.game ?? page.state.lobby).lesson);

export const isPhone = () => matchMedia("(max-width: 899px)").matches;

export const isHost = () => page.state.role === "host";

/** Whether this seat is played on the host's screen, which it shares with other players. */
export function isShared(seat) {
  const { seats, game } = page.state;
  return isHost() && !seats[seat].bot && !seats[seat].taken && game.view.seat !== seat;
}

/** Adjusts a number of seconds from the last state message for the time that has passed since it arrived. */
export function secondsLeft(seconds) {
  const gone = page.state.game.running ? (performance.now() - page.receivedAt) / 1000 : 0;
  return Math.max(0, seconds - gone);
}

export function show(changes) {
  Object.assign(page, changes);
  page.redraw();
}

/** Sends a message, and shows the reason if it is refused. A refusal for being stale is not shown. */
export async function ask(message) {
  const reply = await page.link.send(message);
  const isNews = reply.type === "refused" && !["stale", "agreement", "offline"].includes(reply.code);
  show({ notice: isNews ? reply.reason : null });
  return reply;
}

export async function play({ ticket, onPlayed }, fields) {
  if (page.sending.has(ticket)) return;
  page.sending.add(ticket);
  page.redraw();
  const reply = await page.link.send({ ...fields, ticket });
  page.sending.delete(ticket);
  if (reply.type === "refused" && reply.code !== "stale") page.refusals.set(ticket, reply.reason);
  else page.refusals.delete(ticket);
  if (reply.type === "done") onPlayed?.();
  page.redraw();
}
