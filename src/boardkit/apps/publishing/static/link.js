// A published page uses this in place of the server's `link.js`. It talks to Python in the page's own web worker.

import { h, icon, patch } from "./dom.js";
import { ownWords } from "./own_words.js";
import { page, show } from "./page.js";
import { licences, startPython, whileStarting } from "./python.js";
import { settings } from "./settings.js";
import { ChangedElsewhere, Folder } from "./store.js";
import { download, encoded, pickFile } from "./transfers.js";

const TICK = 150;

// Inside the studio there is no store: the room is already open, and the game is not saved.
const folder = settings.store ? new Folder(settings.store) : null;
const python = folder ? startPython() : window.frameElement.python;
const callModule = (name, values) =>
  python(`boardkit.apps.publishing.page_room.${name}`, values, page.link ? page.lang : settings.lang);
const call = (method, values = {}) => callModule("call_room", { method, arguments: values });
const t = (key) => ownWords(key, page.lang);
let firstNotice = null;

/** Reads the saved games. If there are none, copies any that an earlier release stored under the game's title. */
async function storedFiles() {
  const files = await folder.read();
  if (Object.keys(files).length) return files;
  const former = await new Folder(settings.former_store).read();
  if (Object.keys(former).length) await folder.write(former);
  return former;
}

async function open() {
  if (folder) {
    const files = await storedFiles().catch(() => ({}));
    const board = document.querySelector("#starting img")?.src;
    firstNotice = await callModule("open_published", { lang: settings.lang, pace: settings.pace, files, board });
  }
  return call("assets");
}

export function material() {
  return whileStarting(open());
}

export class Link {
  #listener;
  #queue = Promise.resolve();
  #unkept = {};
  #warned = false;
  #stopped = false;
  #hasAskedToPersist = false;
  online = true;

  constructor(listener) {
    this.#listener = listener;
  }

  /** A published page cannot invite other screens, so it shows a note in the lobby and a button for saves instead. */
  get alone() {
    if (!folder) return { note: "" };
    return { note: `${t("one_screen")} ${t("answers_inside")}`, tool: t("saves"), open: () => this.#showSaves() };
  }

  async connect() {
    await this.send({ type: "hello", lang: this.#listener.hello().lang });
    if (firstNotice) show({ notice: firstNotice });
    while (!this.#stopped) {
      const { messages } = await this.#exchange("tick").catch(() => ({ messages: [] }));
      if (!messages.length) await new Promise((resolve) => setTimeout(resolve, TICK));
    }
  }

  /** Sends a message to Python, and resolves to its reply. */
  async send(message) {
    try {
      return (await this.#exchange("receive", { message })).messages.pop();
    } catch (error) {
      return { type: "refused", code: "refused", reason: error.message };
    }
  }

  /** Calls Python, one call at a time, and stores any changed save before showing the new state. */
  #exchange(name, values) {
    const done = this.#queue.then(async () => {
      if (this.#stopped) throw new Error(t("other_tab"));
      const news = await call(name, values);
      if (folder && Object.keys(news.files).length) await this.#keep(news.files);
      for (const message of news.messages) if (message.type === "state") this.#listener.state(message);
      return news;
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  async #keep(files) {
    // Firefox asks the player's permission for lasting storage, so request it only once there is a game to keep.
    if (!this.#hasAskedToPersist && Object.keys(files).some((name) => name.endsWith(".jsonl"))) {
      this.#hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    try {
      await folder.write(Object.assign(this.#unkept, files));
      this.#unkept = {};
      this.#warned = false;
    } catch (error) {
      this.#stopped = error instanceof ChangedElsewhere;
      // Show the notice after a timeout, so that the reply to this move does not clear it.
      if (this.#stopped || !this.#warned)
        setTimeout(() => show({ notice: t(this.#stopped ? "other_tab" : "not_kept") }));
      this.#warned = true;
      if (this.#stopped) throw new Error(t("other_tab"));
    }
  }

  #showSaves() {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    const attempt = async (action) => {
      try {
        await action();
        dialog.close();
      } catch (error) {
        draw(error.message);
      }
    };
    const save = async () => {
      const { name, text } = await call("save");
      download(name, text);
    };
    const openSave = async (file) =>
      this.#exchange("open_save", { name: file.name, content: await encoded(file, page.lang) });
    const draw = (problem) =>
      patch(dialog, [
        h(
          "header",
          {},
          h("h2", {}, t("saves")),
          h("button.close", { onclick: () => dialog.close() }, icon("cross"), t("close")),
        ),
        h(
          "div.body",
          {},
          h("p", {}, t("one_screen"), " ", t("saves_help")),
          h(
            "div.row",
            {},
            page.state.game && h("button.main", { onclick: () => attempt(save) }, t("download_save")),
            h("button", { onclick: () => pickFile("", (file) => attempt(() => openSave(file))) }, t("open_save")),
          ),
          problem && h("p.notice", { role: "alert" }, problem),
          h("p.quiet", {}, t("answers_inside")),
          h("details", {}, h("summary", {}, t("licences")), h("pre.licences", { lang: "en" }, licences())),
        ),
      ]);
    dialog.setAttribute("aria-label", t("saves"));
    dialog.onclose = () => dialog.remove();
    draw(null);
    dialog.showModal();
  }
}
