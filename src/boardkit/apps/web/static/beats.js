// Shows what has just happened one beat at a time: the dice, the walk, the card, the verdict, the prize.
// The server gives each line of the story its `cue`. A beat is a few lines, with the game as it stood at that moment.

import { findLast } from "./dom.js";
import { page } from "./page.js";
import { isOn } from "./preferences.js";
import { playTune } from "./tones.js";
import { endWalks, noteMoves } from "./walks.js";

// The same as `MAX_SECONDS` and `OPENING_SECONDS` in the server's `staging.py`.
const MOST_SECONDS_BEHIND = 20;
const OPENING_SECONDS = 12;
const LINES_IN_A_BEAT = { dice: 3, pieces: 3, verdict: 14, prize: 2, note: 3 };
const ONLY_WORDS = ["say", "turn", "skip"];

let queue = [];
let timer = 0;
let viewDrawn = null;

export const currentBeat = () => queue[0] ?? null;

/** The game to draw: as it stood at the current beat, or else as it is now. */
export const shownGame = () => queue[0]?.game ?? page.state.game;

/** Whether a verdict is good news: for this page's player if they took part, or else for anybody. */
export function isSuccess(lines) {
  const own = findLast(lines, (line) => "right" in line && line.seat === page.state.game.view.seat);
  const award = lines.find((line) => "winner" in line);
  return own?.right ?? (award ? award.winner !== null : lines.some((line) => line.right));
}

const showsBeats = () => page.state.staged && isOn("staging") && !document.hidden;

/** Takes in a game that comes from the lobby. Its aim is shown first, for whoever does not know the rules. */
export function noteOpening(now) {
  const game = { ...now, view: { ...now.view, waiting: [], scene: null }, decisions: [], curtained: [], readings: [] };
  queue = showsBeats() && !now.view.over ? [{ kind: "aim", lines: [], seconds: OPENING_SECONDS, game }] : [];
  if (queue.length) startBeat();
  else settle(null, true);
}

/** Takes in a new state. `lines` are the story's new lines, or null if the story starts afresh. */
export function noteNews(lines, before, now) {
  // Never take a decision off the screen while its player may be busy with it.
  const isDeciding = !queue.length && now?.decisions.some((one) => before?.decisions.some((old) => old.id === one.id));
  const isStaged = lines && before && now && showsBeats() && !isDeciding;
  const wasIdle = !queue.length;
  queue = isStaged ? [...queue, ...beatsOf(lines, before, now)] : [];
  if (queue.length && !wasIdle) return;
  if (queue.length) startBeat();
  else settle(lines);
}

export function skipBeat() {
  endWalks();
  nextBeat();
}

function nextBeat() {
  queue.shift();
  if (queue.length) startBeat();
  else {
    settle([]);
    if (page.state.game.view.over) playTune("end");
  }
  page.redraw();
}

function startBeat() {
  const [{ kind, lines, game, seconds }] = queue;
  const behind = queue.reduce((sum, beat) => sum + beat.seconds, 0);
  // A square that was tapped to be read would keep the board from following the pawn.
  if (kind === "walk") page.tapped = null;
  animateTo(game.view, lines);
  playTune(kind === "verdict" ? (isSuccess(lines) ? "right" : "wrong") : kind);
  clearTimeout(timer);
  timer = setTimeout(nextBeat, 1000 * seconds * Math.min(1, MOST_SECONDS_BEHIND / behind) ** 2);
}

/** Goes back to the game as it is, and tells the server that its bots need no longer wait for this page. */
function settle(lines, hasWatched = timer !== 0 || lines?.length > 0) {
  const { game, staged, role } = page.state;
  clearTimeout(timer);
  timer = 0;
  animateTo(game?.view, lines);
  if (hasWatched && staged && game && role !== "spectator" && page.story.length) {
    page.link.send({ type: "watched", events: page.story[page.story.length - 1].n + 1 });
  }
}

function animateTo(view, lines) {
  noteMoves(lines, viewDrawn, view);
  viewDrawn = view;
}

function beatsOf(lines, before, now) {
  const beats = [];
  for (const line of lines.filter(({ cue }) => cue)) {
    const [last, turn] = [beats[beats.length - 1], turnOf(line)];
    if (last && last.turn === turn && joins(last, line)) last.lines.push(line);
    else beats.push({ kind: line.cue.beat, lines: [line], turn });
  }
  // What players hold changes only at the last beat that could be given away by it.
  const mayChange = (beat) =>
    !["dice", "card"].includes(beat.kind) && beat.lines.some(({ type }) => !ONLY_WORDS.includes(type));
  const settled = beats.indexOf(findLast(beats, mayChange));
  return beats.map((beat, place) => {
    const until = beat.lines[beat.lines.length - 1].n;
    const isMove = (line) => line.type === "move" && line.path.length > 0;
    const [made, toCome] = [(n) => n <= until, (n) => n > until].map((when) =>
      lines.filter((line) => isMove(line) && when(line.n)),
    );
    const game = settled >= 0 && place >= settled ? now : before;
    const view = { ...game.view, ...placesAfter(made, toCome, before.view, now.view, game.view) };
    return {
      ...beat,
      until,
      seconds: beat.lines.reduce((sum, { cue }) => sum + cue.seconds, 0),
      game: {
        ...game,
        view: {
          ...view,
          over: false,
          turn: beat.turn?.seat ?? before.view.turn,
          round: before.view.round,
          waiting: [],
        },
        decisions: [],
        curtained: [],
      },
    };
  });
}

function turnOf({ n, text, cue }) {
  // A line that starts a turn may carry a cue in other words than its own, which closes the turn before.
  const last = cue.words === text ? n : n - 1;
  return findLast(page.story, (line) => line.n <= last && ["turn", "skip"].includes(line.type));
}

function joins({ kind, lines }, { cue, piece }) {
  if (piece && kind === "walk") return lines.every((line) => line.piece) && lines.length < LINES_IN_A_BEAT.pieces;
  if (cue.beat === "square") return kind === "walk" && lines.length === 1;
  const hasSameCause = ["prize", "verdict"].includes(kind) || cue.why === lines[0].cue.why;
  return cue.beat === kind && hasSameCause && lines.length < (LINES_IN_A_BEAT[kind] ?? 1);
}

/** The pawns and the pieces once the moves in `made` are done, and before those in `toCome`. */
function placesAfter(made, toCome, before, now, { players }) {
  const endOf = ({ path }) => path[path.length - 1];
  const pawnMove = (seat) => findLast(made, (line) => !line.piece && line.seat === seat);
  const piece = (from) => {
    const move = findLast(made, (line) => line.piece === from.id);
    if (!move) return from;
    if (!toCome.some((line) => line.piece === from.id)) return now.pieces.find(({ id }) => id === from.id);
    const { x, y } = page.box.board.squares[endOf(move)];
    return { ...from, x, y, square: endOf(move) };
  };
  const isStillDriving = before.scene?.kind === "drive" && !pawnMove(before.scene.seat);
  return {
    players: players.map((player) => ({
      ...player,
      square: pawnMove(player.seat) ? endOf(pawnMove(player.seat)) : before.players[player.seat].square,
    })),
    pieces: before.pieces.map(piece),
    scene: isStillDriving ? before.scene : null,
  };
}
