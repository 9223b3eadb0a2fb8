// The home screen, which lists the existing projects and the ways to start a new one.

import { h, icon } from "./dom.js";
import { focusOn, iconButton } from "./fields.js";
import { takeFile } from "./importing.js";
import { beginProject, deleteProject, resumeProject } from "./projects.js";
import { licences } from "./python.js";
import { settings } from "./settings.js";
import { attempt, call, show, studio, t } from "./studio.js";
import { pickFile } from "./transfers.js";

const covers = settings.games.map(({ svg }) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));

async function start({ base, board }) {
  await attempt(async () => beginProject(await call("actions.start", { title: t("new_title"), base, board })));
  focusOn(["name"])?.select();
}

function game(one, at) {
  return h(
    "button.cover",
    { onclick: () => start(one) },
    h("img", { src: covers[at], alt: "", loading: "lazy" }),
    h("strong", {}, one.name[studio.lang]),
    h("span.help", {}, one.description[studio.lang]),
  );
}

const games = (ofExamples) => settings.games.map((one, at) => Boolean(one.is_example) === ofExamples && game(one, at));

function project([id, { name, colour, when }]) {
  const title = t("delete_game", { name });
  const dialog = { title, text: t("delete_game_sure"), choices: [[t("delete"), () => deleteProject(id)]] };
  return h(
    "li",
    { key: id },
    h(
      "button.project",
      { onclick: () => resumeProject(id) },
      h("span.swatch", { style: { background: colour } }),
      h("strong", {}, name || t("new_title")),
      h("span.help", {}, new Date(when).toLocaleString(studio.lang, { dateStyle: "medium", timeStyle: "short" })),
    ),
    iconButton("cross", title, () => show({ dialog })),
  );
}

export function home() {
  return h(
    "main.home",
    { key: "home" },
    h("div", {}, h("h1", {}, t("welcome")), h("p.lead", {}, t("welcome_more"))),
    studio.projects.length > 0 &&
      h("section", {}, h("h2", {}, t("your_games")), h("ul.projects", {}, studio.projects.map(project))),
    h(
      "section.drop",
      {},
      h("div", {}, h("h2", {}, t("from_file")), h("p.help", {}, t("from_file_help"))),
      h("button.main", { onclick: () => pickFile("", takeFile) }, icon("plus"), t("choose_file")),
    ),
    h("section", {}, h("h2", {}, t("start_from")), h("div.covers", {}, games(false))),
    h("section", {}, h("h2", {}, t("more_games")), h("div.covers", {}, games(true))),
    h("button.link", { onclick: () => show({ dialog: { title: t("licences"), text: licences() } }) }, t("licences")),
  );
}
