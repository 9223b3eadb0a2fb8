// Stores projects in the browser. Opening a file always creates a new project, so none is ever overwritten.

import { historyToKeep, resumeHistory } from "./edits.js";
import { ChangedElsewhere, everyFolder, Folder } from "./store.js";
import { show, studio, t, worded } from "./studio.js";

const PREFIX = "studio ";

let open = null;
let writes = Promise.resolve();

/** Ids sort in the order in which their projects were made. */
const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export async function listProjects() {
  await writes;
  const found = await everyFolder("summary").catch(() => []);
  const projects = found.map(([name, summary]) => [name.slice(PREFIX.length), summary]);
  show({ projects: projects.sort(([, one], [, other]) => other.when - one.when) });
}

function enter(id, project, view) {
  open = project && { folder: project.folder ?? new Folder(PREFIX + id), kept: project.folder && project.draft };
  resumeHistory(project?.history);
  window.history.replaceState(null, "", `#${id ?? "home"}`);
  const fresh = { tab: "game", deck: null, card: null, square: null, preview: null, balance: null, notice: null };
  const review = { draft: null, remarks: [] };
  show({
    ...fresh,
    review,
    boardFlaws: [],
    isKept: true,
    draft: project?.draft ?? null,
    origin: project?.origin ?? null,
    ...view,
  });
  scrollTo(0, 0);
}

export function beginProject(project, view = {}) {
  enter(project.id ?? newId(), project, view);
  // Request persistent storage, so that the browser does not delete projects when disk space is low.
  navigator.storage?.persist?.().catch(() => {});
}

/** Opens the stored project with this id, and returns whether it exists. */
export async function resumeProject(id) {
  const folder = new Folder(PREFIX + id);
  const { draft, origin, history } = await folder.read().catch(() => ({}));
  if (draft) enter(id, { draft, origin, history, folder });
  return Boolean(draft);
}

/** Runs an action that closes the current project. If that project could not be saved, it asks the author first. */
export async function leaving(action) {
  await writes;
  if (studio.isKept) return action();
  return show({ dialog: { title: t("not_kept_title"), text: t("not_kept"), choices: [[t("leave_anyway"), action]] } });
}

export function goHome() {
  return leaving(() => {
    enter(null, null);
    return listProjects();
  });
}

export async function deleteProject(id) {
  await new Folder(PREFIX + id).remove();
  await listProjects();
}

/** Saves the project, and is called after every edit. Edits made during a write are saved by the next write. */
export function keep() {
  const project = open;
  if (!project || (project.latest ?? project.kept) === studio.draft) return;
  Object.assign(project, { latest: studio.draft, origin: studio.origin, history: historyToKeep() });
  studio.isKept = false;
  writes = writes.then(() => write(project));
}

async function write(project) {
  const { latest: draft, origin, history } = project;
  if (draft === project.kept) return show({ isKept: true });
  const name = worded(draft.name, draft.languages[0]);
  const summary = {
    name: project.isCopy ? t("copy_of", { name }) : name,
    colour: draft.colour,
    file: origin.file,
    when: Date.now(),
  };
  try {
    await project.folder.write({ draft, history, summary, ...(project.kept ? {} : { origin }) });
    project.kept = draft;
    show({ isKept: open?.latest === open?.kept || !open.latest });
  } catch (error) {
    if (!(error instanceof ChangedElsewhere)) return show({ notice: t("not_kept") });
    const id = newId();
    Object.assign(project, { folder: new Folder(PREFIX + id), kept: null, isCopy: true });
    if (project === open) window.history.replaceState(null, "", `#${id}`);
    studio.notice = t("kept_apart");
    await write(project);
  }
}
