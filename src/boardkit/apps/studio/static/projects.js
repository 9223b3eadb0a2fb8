// The projects that the browser keeps. Opening something always makes a new one, so none is ever replaced.

import { forgetHistory } from "./edits.js";
import { ChangedElsewhere, everyFolder, Folder } from "./store.js";
import { show, studio, t, worded } from "./studio.js";

const PREFIX = "studio ";

let open = null;
let writes = Promise.resolve();

const newId = () => Math.random().toString(36).slice(2);

export async function listProjects() {
  await writes;
  const found = await everyFolder("summary").catch(() => []);
  const projects = found.map(([name, summary]) => [name.slice(PREFIX.length), summary]);
  show({ projects: projects.sort(([, one], [, other]) => other.when - one.when) });
}

function enter(id, project, view) {
  open = project && { folder: project.folder ?? new Folder(PREFIX + id), kept: project.folder && project.draft };
  forgetHistory();
  window.history.replaceState(null, "", `#${id ?? "home"}`);
  const fresh = { tab: "game", deck: null, card: null, square: null, preview: null, balance: null, notice: null };
  const review = { draft: null, remarks: [] };
  show({ ...fresh, review, isKept: true, draft: project?.draft ?? null, origin: project?.origin ?? null, ...view });
  scrollTo(0, 0);
}

export function beginProject(project, view = {}) {
  enter(project.id ?? newId(), project, view);
  // Asked so that the browser does not clear it when space is short.
  navigator.storage?.persist?.().catch(() => {});
}

/** Says whether there was one. */
export async function resumeProject(id) {
  const folder = new Folder(PREFIX + id);
  const { draft, origin } = await folder.read().catch(() => ({}));
  if (draft) enter(id, { draft, origin, folder });
  return Boolean(draft);
}

/** Does something that closes the open project. If the browser could not keep that one, the author is asked first. */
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

/** Called after every change. Whatever is typed during a write goes with the next one. */
export function keep() {
  const project = open;
  if (!project || (project.latest ?? project.kept) === studio.draft) return;
  Object.assign(project, { latest: studio.draft, origin: studio.origin });
  studio.isKept = false;
  writes = writes.then(() => write(project));
}

async function write(project) {
  const { latest: draft, origin } = project;
  if (draft === project.kept) return show({ isKept: true });
  const name = worded(draft.name, draft.languages[0]);
  const summary = { name: project.isCopy ? t("copy_of", { name }) : name, colour: draft.colour, when: Date.now() };
  try {
    await project.folder.write({ draft, summary, ...(project.kept ? {} : { origin }) });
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
