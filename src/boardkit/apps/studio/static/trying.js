// The fourth tab, where the author plays the game and sees a balance report from bots.

import { h, icon } from "./dom.js";
import { select } from "./fields.js";
import { isSound } from "./reviewing.js";
import { attempt, call, show, studio, t, writing } from "./studio.js";

let players = 4;

function playing(name, values) {
  return attempt(async () => {
    if (await isSound())
      show({ dialog: { table: await call(name, { draft: studio.draft, lang: writing(), ...values }) } });
  });
}

export function tryCard() {
  const { draft, deck, card } = studio;
  return playing("actions.try_card", { deck, card: draft.decks[deck].cards[card].id });
}

function simulate() {
  return attempt(async () => {
    const { draft } = studio;
    if (await isSound()) show({ balance: { ...(await call("actions.balance", { draft, players })), draft } });
  });
}

export function tryTab() {
  const { min = 2, max = 6 } = studio.draft.players ?? {};
  const counts = Array.from({ length: 12 }, (_, at) => at + 1).filter((count) => min <= count && count <= max);
  if (!counts.includes(players)) players = counts[counts.length - 1] ?? 2;
  const choices = counts.map((count) => [String(count), count]);
  return h(
    "div.column.alone",
    {},
    h(
      "section.panel.form",
      {},
      h("h2", {}, t("play_title")),
      h("p", {}, t("play_help")),
      h("div.row", {}, h("button.main", { onclick: () => playing("actions.play") }, icon("play"), t("play"))),
    ),
    h(
      "section.panel.form",
      {},
      h("h2", {}, t("balance_title")),
      h("p", {}, t("balance_help")),
      h(
        "div.row",
        {},
        h(
          "label.inline",
          {},
          t("balance_players"),
          select(String(players), choices, (count) => (players = Number(count))),
        ),
        h("button.main", { onclick: simulate }, icon("bot"), t("simulate")),
      ),
      studio.balance && balance(studio.balance),
    ),
  );
}

function balance({ draft, games, rounds, wins, findings }) {
  const most = Math.max(...wins.flat());
  const along = (share) => `${(100 * share) / most}%`;
  const bar = ([share, low, high], seat) =>
    h(
      "li",
      {},
      t("seat", { number: seat + 1 }),
      h(
        "span.bar",
        {},
        h("b", { style: { width: along(share) } }),
        h("i", { style: { left: along(low), width: along(high - low) } }),
      ),
      share.toLocaleString(studio.lang, { style: "percent" }),
    );
  return h(
    "div.form.balance",
    { role: "status" },
    draft !== studio.draft && h("span.fault.doubt", {}, t("outdated")),
    rounds &&
      h(
        "p",
        {},
        h("strong.figure", {}, t("rounds", { count: rounds[1] })),
        " ",
        t("rounds_more", { low: rounds[0], high: rounds[2] }),
      ),
    h("h3", {}, t("wins", { count: games })),
    h("ul.bars", {}, wins.map(bar)),
    h("p.help", {}, t("wins_help")),
    h(
      "ul.findings",
      {},
      findings.map(([tone, text]) => h("li", { class: tone }, text)),
    ),
  );
}
