import { decksTab } from "./decks.js";
import { dialog } from "./dialogs.js";
import { h, icon, patch } from "./dom.js";
import { canRedo, canUndo, redo, undo } from "./edits.js";
import { beginForm } from "./faults.js";
import { iconButton, select } from "./fields.js";
import { gameTab, LANGUAGES } from "./game.js";
import { home } from "./home.js";
import { takeFiles } from "./importing.js";
import { beginProject, goHome, keep, listProjects, resumeProject } from "./projects.js";
import { whileStarting } from "./python.js";
import { catchUp, isChecked } from "./reviewing.js";
import { settings } from "./settings.js";
import { shareTab } from "./sharing.js";
import { boardTab } from "./squares.js";
import { allRemarks, isSerious, python, show, studio, t, worded, writing } from "./studio.js";
import { tryTab } from "./trying.js";

const TABS = { game: gameTab, cards: decksTab, board: boardTab, try: tryTab, share: shareTab };

function openTab(tab) {
  // A notice that the work is not being saved must stay. Any other is about the tab that is being left.
  show({ tab, notice: studio.isKept ? null : studio.notice });
  scrollTo(0, 0);
}

function verdict() {
  const [remarks, { draft }] = [allRemarks(), studio.review];
  const count = remarks.filter(isSerious).length;
  const [tone, words] = count
    ? ["bad", t("faults", { count })]
    : remarks.length
      ? ["doubt", t("doubts", { count: remarks.length })]
      : [draft && "good", t(draft ? "ready_to_play" : "checking")];
  const props = {
    class: tone,
    "aria-busy": String(!isChecked()),
    onclick: () => draft && show({ dialog: { faults: true } }),
  };
  return h("button.verdict", props, tone === "good" && icon("tick"), words);
}

function languageButton() {
  const other = studio.lang === "fr" ? "en" : "fr";
  const props = { lang: other, "aria-label": LANGUAGES[other], onclick: () => show({ lang: other }) };
  return h("button.plain.language", props, other.toUpperCase());
}

function header() {
  if (!studio.draft) return h("header", { key: "home" }, h("strong.name", {}, t("studio")), languageButton());
  const step = (tab, at) =>
    h(
      "button",
      { "aria-current": String(tab === studio.tab), onclick: () => openTab(tab) },
      h("span.count", {}, at + 1),
      t(`tab.${tab}`),
    );
  return h(
    "header",
    { key: "project" },
    iconButton("home", t("home"), goHome),
    h(
      "div.name",
      {},
      h("h1", {}, worded(studio.draft.name)),
      h("span.help.kept", {}, t(studio.isKept ? "kept" : "keeping")),
    ),
    h("nav", { "aria-label": t("steps") }, Object.keys(TABS).map(step)),
    h(
      "div.tools",
      {},
      iconButton("undo", t("undo"), undo, !canUndo()),
      h("span.mirrored", {}, iconButton("undo", t("redo"), redo, !canRedo())),
      verdict(),
      languageButton(),
    ),
  );
}

function editor() {
  const { tab, draft } = studio;
  const next = Object.keys(TABS)[Object.keys(TABS).indexOf(tab) + 1];
  const languages = draft.languages.map((code) => [code, LANGUAGES[code] ?? code]);
  return h(
    "main.editor",
    { key: tab, class: `of-${tab}${tab === "board" && draft.board?.type === "graph" ? " of-map" : ""}` },
    languages.length > 1 &&
      h(
        "label.inline.writing",
        {},
        t("writing_in"),
        select(writing(), languages, (code) => show({ writing: code })),
      ),
    TABS[tab](),
    next &&
      h("button.next", { key: "next", onclick: () => openTab(next) }, t("next", { step: t(`tab.${next}`) }), " →"),
  );
}

let isDrawing = false;

function draw() {
  // Removing a focused field fires events that can request a redraw during this one, so postpone that redraw.
  if (isDrawing) return queueMicrotask(draw);
  isDrawing = true;
  try {
    keep();
    beginForm();
    document.documentElement.lang = studio.lang;
    document.title = [studio.draft && worded(studio.draft.name), t("studio")].filter(Boolean).join(" · ");
    const dismiss = iconButton("cross", t("close"), () => show({ notice: null }));
    patch(document.getElementById("app"), [
      header(),
      studio.notice && h("div.notice", { key: "notice", role: "alert" }, h("p", {}, studio.notice), dismiss),
      studio.draft ? editor() : home(),
      studio.dialog && dialog(),
      studio.isBusy &&
        h("div.veil", { key: "busy", role: "status" }, h("p.panel", {}, h("span.spinner", {}), t("working"))),
      studio.isDropping && h("div.veil.dropping", { key: "dropping" }, h("p.panel", {}, t("drop_here"))),
    ]);
  } finally {
    isDrawing = false;
  }
  return catchUp();
}

async function start() {
  const id = location.hash.slice(1) || settings.project?.id;
  await listProjects();
  if (!(id && (await resumeProject(id))) && id && id === settings.project?.id) beginProject(settings.project);
  show({ redraw: draw });
}

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  if (!studio.isDropping) show({ isDropping: true });
});
addEventListener("dragleave", (event) => event.relatedTarget || show({ isDropping: false }));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  show({ isDropping: false });
  if (!studio.isBusy) takeFiles([...event.dataTransfer.files]);
});
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || !studio.draft || studio.dialog) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});
addEventListener("beforeunload", (event) => studio.isKept || event.preventDefault());
addEventListener("resize", () => show({}));

whileStarting(start());
// Start Python now, while the forms are already usable, so that a failure is reported before the first download.
python("boardkit.apps.studio.actions.wake", {}, studio.lang).catch(({ message }) => show({ notice: message }));
