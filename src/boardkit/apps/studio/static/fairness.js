// "Is it fair?" and "Make it fair". The studio's Python says which games to play, and other workers play them.

import { h, icon } from "./dom.js";
import { change } from "./edits.js";
import { select } from "./fields.js";
import { startPython } from "./python.js";
import { isSound } from "./reviewing.js";
import { attempt, call, show, studio, t } from "./studio.js";

// One core is left for the forms, if there are several to spare. Each worker holds a whole Python in memory.
const WORKERS = Math.min(Math.max((navigator.hardwareConcurrency || 2) - 1, 2), 6);

let players = 4;
/** The workers of the inquiry that is under way. */
let team = null;

function stop() {
  for (const worker of team ?? []) worker.stop();
  team = null;
}

/**
 * Has bots play games of `count` players, until there is a verdict (`aim` is "judge") or a list of changes ("mend").
 * The progress so far, and then the result, are kept in `studio.balance[aim]`.
 */
async function inquire(aim, count) {
  if (!(await isSound())) return;
  stop();
  const { draft } = studio;
  const workers = (team = Array.from({ length: WORKERS }, () => startPython({ isHelper: true })));
  // Opening another game empties `studio.balance`.
  const isWanted = () => team === workers && studio.balance;
  const kept = aim === "mend" ? studio.balance : { draft, players: count };
  show({ balance: { ...kept, [aim]: { games: 0 }, playing: aim } });
  try {
    let step = await call("fairness.begin", { draft, aim, players: count, workers: WORKERS });
    const specs = [];
    while (isWanted()) {
      studio.balance = { ...studio.balance, [aim]: step.shown };
      if (!step.batches.length) break;
      if (studio.tab === "try") show({});
      if (step.spec) workers.forEach((_, at) => (specs[at] = step.spec));
      const play = (numbers, at) => {
        const spec = specs[at];
        specs[at] = null;
        return workers[at]("boardkit.apps.studio.batches.play", { spec, numbers }, studio.lang);
      };
      const played = await Promise.all(step.batches.map(play));
      if (isWanted()) step = await call("fairness.go_on", { played });
    }
  } catch (error) {
    if (isWanted()) studio.balance = { ...studio.balance, [aim]: null, trouble: error.message };
  }
  if (team === workers) finish();
}

function finish() {
  stop();
  show({ balance: studio.balance && { ...studio.balance, playing: null } });
}

function accept() {
  const { mend, players: count } = studio.balance;
  return attempt(async () => {
    const draft = await call("fairness.accepted", { draft: studio.draft, edits: mend.edits });
    change([], draft, { balance: null, notice: t("changes_made") });
    await isSound();
    inquire("judge", count);
  });
}

export function fairnessPanel() {
  const { min = 2, max = 6 } = studio.draft.players ?? {};
  const counts = Array.from({ length: 12 }, (_, at) => at + 1).filter((count) => min <= count && count <= max);
  if (!counts.includes(players)) players = counts[counts.length - 1] ?? 2;
  const choices = counts.map((count) => [String(count), count]);
  const picker = select(String(players), choices, (count) => (players = Number(count)));
  return h(
    "section.panel.form",
    {},
    h("h2", {}, t("balance_title")),
    h("p", {}, t("balance_help")),
    h(
      "div.row",
      {},
      h("label.inline", {}, t("balance_players"), picker),
      h("button.main", { onclick: () => inquire("judge", players) }, icon("bot"), t("simulate")),
    ),
    studio.balance && results(studio.balance),
  );
}

function results({ draft, players: count, judge, mend, playing, trouble }) {
  const canMend = judge?.answer === "no" && !playing && !mend?.changes;
  return h(
    "div.form.balance",
    {},
    draft !== studio.draft && h("span.fault.doubt", {}, t("outdated")),
    trouble && h("span.fault", { role: "alert" }, trouble),
    h("p.answer", { role: "status", class: judge?.answer }, judge?.sentence?.[studio.lang]),
    playing && progress(playing === "judge" ? judge : mend, playing),
    canMend && h("div.row", {}, h("button.main", { onclick: () => inquire("mend", count) }, t("make_fair"))),
    mend?.changes && proposal(mend),
    judge?.minutes && length(judge.minutes, count),
    judge?.groups?.length > 0 && shares(judge),
    judge?.unused?.map((text) => h("p.help", {}, text[studio.lang])),
  );
}

function progress({ games }, aim) {
  return h(
    "div.row.playing",
    {},
    h("span.spinner", {}),
    h("span.help", {}, t(`playing_${games ? aim : "soon"}`, { count: games })),
    h("button", { onclick: finish }, t("stop_playing")),
  );
}

function length([low, usual, high], count) {
  const typical = t("game_length", { count: usual, players: count });
  const [printed, rounded] = [studio.draft.players?.minutes, usual < 10 ? usual : 5 * Math.round(usual / 5)];
  const correct = () => {
    const isCurrent = studio.balance.draft === studio.draft;
    change(["players", "minutes"], rounded);
    // The printed length changes no game, so the bots' answer still holds.
    if (isCurrent) show({ balance: { ...studio.balance, draft: studio.draft } });
  };
  return [
    h("p", {}, h("strong", {}, typical), " ", t("game_length_more", { low, high })),
    printed !== rounded &&
      Math.abs(printed - usual) > 0.15 * usual &&
      h(
        "div.fault.doubt",
        {},
        t("box_minutes", { count: printed }),
        h("button.mend", { onclick: correct }, t("write_minutes", { count: rounded })),
      ),
  ];
}

function proposal({ is_met: isMet, changes, sentence, minutes }) {
  const outcome = `proposal_${changes.length ? "changes" : "none"}${isMet ? "" : "_unfair"}`;
  const decline = () => show({ balance: { ...studio.balance, mend: null } });
  return h(
    "div.form.proposal",
    { role: "status" },
    h("h3", {}, t(outcome)),
    changes.length > 0 && [
      h("ul", {}, changes.map((text) => h("li", {}, text[studio.lang]))),
      !isMet && h("p", {}, t("fair_then", { verdict: sentence[studio.lang] })),
      minutes && h("p", {}, t("game_length_then", { count: minutes[1] })),
      h(
        "div.row",
        {},
        h("button.main", { onclick: accept }, icon("tick"), t("accept_changes")),
        h("button", { onclick: decline }, t("decline_changes")),
      ),
    ],
    !isMet && h("p.help", {}, t("mend_by_hand")),
  );
}

function shares({ groups, limits }) {
  const [least, greatest] = limits.map((limit) => limit.toLocaleString(studio.lang, { style: "percent" }));
  const most = Math.max(...groups.flat().map(([, , , high]) => high));
  const along = (share) => `${(100 * share) / most}%`;
  const bar = ([name, share, low, high]) =>
    h(
      "li",
      {},
      h("span.who", {}, name[studio.lang]),
      h(
        "span.bar",
        {},
        h("b", { style: { width: along(share) } }),
        h("i", { style: { left: along(low), width: along(high - low) } }),
      ),
      share.toLocaleString(studio.lang, { style: "percent" }),
    );
  return [
    h("h3", {}, t("wins")),
    groups.map((group, at) => [at > 0 && h("h3", {}, t("mission_wins")), h("ul.bars", {}, group.map(bar))]),
    h("p.help", {}, t("wins_help", { least, greatest })),
  ];
}
