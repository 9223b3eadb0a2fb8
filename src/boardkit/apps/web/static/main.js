import { currentBeat, noteNews, noteOpening } from "./beats.js";
import { dialogs } from "./dialogs.js";
import { patch } from "./dom.js";
import { header, notices } from "./header.js";
import { Link, material } from "./link.js";
import { lobby, resendMistakes } from "./lobby.js";
import { ask, page, secondsLeft, show, t } from "./page.js";
import { themeOf } from "./pieces.js";
import { remembered } from "./preferences.js";
import { table } from "./table.js";
import { wakeSpeaker } from "./tones.js";

const DOUBLE_TAP = { milliseconds: 450, pixels: 24 };

const inLink = location.hash.slice(1, 200);
const hostToken = remembered("localStorage", "host");
const token = inLink === "watch" ? null : inLink || hostToken;
let chosenLang = remembered("sessionStorage", "lang");

/** Changes the language: for the whole table if this is the host's page, and otherwise for this page only. */
function speak(lang) {
  if (page.state.role === "host") return ask({ type: "set_lang", lang });
  chosenLang = lang;
  remembered("sessionStorage", "lang", lang);
  return page.link.send({ type: "speak", lang });
}

function receive(state) {
  // Move the host's token from the URL into storage, since the address bar may be visible on a television.
  const isKept = state.role === "host" && location.hash && remembered("localStorage", "host", token);
  if (isKept) history.replaceState(null, "", "./");
  if (state.revoked && !inLink) remembered("localStorage", "host", "");
  if (state.admitted) location.hash = state.admitted;
  if ("box" in state) {
    const { box, words: packWords, languages, partial_languages: partialLanguages } = state;
    Object.assign(page, { box, packWords, languages, partialLanguages, cards: {}, pictures: {}, sounds: {} });
  }
  Object.assign(page.cards, state.cards);
  Object.assign(page.pictures, state.pictures);
  page.sounds = state.sounds ?? page.sounds;
  const { afresh, lines } = state.story ?? { afresh: true, lines: [] };
  page.story = afresh ? lines : page.story.concat(lines);
  const before = page.state?.game;
  // A change of language starts the story afresh, and must not take the game's aim away from whoever is reading it.
  const isOpening = page.state?.lobby || (afresh && currentBeat()?.kind === "aim");
  Object.assign(page, { state, lang: state.lang, receivedAt: performance.now() });
  if (isOpening && state.game) noteOpening(state.game);
  else noteNews(afresh ? null : lines, before, state.game);
  page.redraw();
}

function draw() {
  const { state, box } = page;
  const root = document.documentElement;
  root.lang = page.lang;
  root.dir = state?.direction ?? "ltr";
  for (const [name, colour] of Object.entries(themeOf(box?.colour))) root.style.setProperty(name, colour);
  const mustPlay = state?.role === "seat" && state.game?.decisions.length;
  document.title = [mustPlay && t("your_move"), box?.name ?? "boardkit"].filter(Boolean).join(" · ");
  const app = document.getElementById("app");
  app.className = state?.game ? "playing" : "";
  // An open dialog dims the rest of the page, so notices are then drawn inside the dialog.
  const dialog = state && dialogs();
  patch(app, [state && header(speak), !dialog && notices(), state && (state.game ? table() : lobby()), dialog]);
}

let lastTap = null;

/** Ignores the second tap of a double tap, which would otherwise hit whatever the first tap brought up. */
function dropDoubleTap(event) {
  // Beats may be skipped in quick succession, but the tap that skips the last one must not also play a move.
  if (event.detail && event.target.closest(".show")) {
    lastTap = event;
    return;
  }
  if (!event.detail || !event.target.closest("button:not(.repeats), .target, .ending, .offered, [data-way]")) return;
  const isQuick = lastTap && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP.milliseconds;
  if (isQuick && Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP.pixels) {
    event.stopPropagation();
    event.preventDefault();
  } else lastTap = event;
}

let secondShown = null;

/** Redraws the timers: often for an hourglass, so that it looks smooth, and once a second for the game's clock. */
function drawClocks() {
  const game = page.state?.game;
  if (!game?.running) return;
  const second = [game.time_left, game.lesson?.left].map((left) => left && Math.ceil(secondsLeft(left))).join();
  if (game.hourglasses.length || game.lesson?.question?.hourglass || second !== secondShown) draw();
  secondShown = second;
}

function start({ lang, words, pawns }) {
  const link = new Link({
    hello: () => ({ token, lang: chosenLang, prefers: navigator.language, host_token: hostToken }),
    opened: resendMistakes,
    state: receive,
    status: draw,
    refused: ({ reason }) => show({ notice: reason }),
  });
  show({ words, pawns, link, hasOwnLink: Boolean(inLink), lang: chosenLang ?? lang, redraw: draw });
  link.connect();
  matchMedia("(max-width: 899px)").addEventListener("change", draw);
  setInterval(drawClocks, 250);
}

addEventListener("click", dropDoubleTap, true);
for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeSpeaker);
addEventListener("hashchange", () => location.reload());
// Ignore auto-repeat of the Enter key, which would play one move after another.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
material().then(start);
