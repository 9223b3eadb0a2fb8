// A field in which the author types a place's name, and picks it among those that the atlas suggests.

import { h } from "./dom.js";
import { show } from "./studio.js";

export class Finder {
  typed = "";
  found = [];
  /** The text that `found` answers. */
  #sought = "";
  #search;
  #running = null;

  /** `search(typed)` resolves to a list of places, each with a `name` and `where` it is. */
  constructor(search) {
    this.#search = search;
  }

  get isUpToDate() {
    return this.#sought === this.typed;
  }

  /** Resolves once the suggestions answer what is typed. One search runs at a time, on the latest text. */
  async catchUp() {
    while (!this.isUpToDate) {
      this.#running ??= this.#searchOnce();
      await this.#running;
    }
  }

  async #searchOnce() {
    const { typed } = this;
    this.found = await (typed.trim() ? this.#search(typed).catch(() => []) : []);
    [this.#sought, this.#running] = [typed, null];
    show({});
  }

  input(props, onEnter) {
    const oninput = ({ target }) => {
      this.typed = target.value;
      this.catchUp();
      show({});
    };
    const onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      onEnter();
    };
    return h("input", {
      type: "text",
      autocomplete: "off",
      autofocus: true,
      ...props,
      value: this.typed,
      oninput,
      onkeydown,
    });
  }

  suggestions(pick) {
    const button = (place) =>
      h("li", {}, h("button", { onclick: () => pick(place) }, place.name, h("span.help", {}, place.where)));
    const waiting = !this.isUpToDate && h("li", { key: "waiting" }, h("span.spinner", {}));
    return h("ul.suggestions", { "aria-busy": String(!this.isUpToDate) }, this.found.map(button), waiting);
  }
}
