// The preview of the card or the board, which is shown beside a form.

import { h } from "./dom.js";
import { subject } from "./reviewing.js";
import { studio, t } from "./studio.js";

/** `over(preview)` draws on top of the picture, `tools` go above it, and `below` under it. */
export function preview(title, { over, below, tools, zoom } = {}) {
  const drawn = studio.preview?.of === subject() ? studio.preview : null;
  const pictures = drawn?.pictures.map((src) => h("img", { src, alt: title }));
  return h(
    "aside.preview",
    { key: "preview", "aria-label": title, "aria-busy": String(drawn?.draft !== studio.draft) },
    h("div.row.heading", {}, h("h2", {}, title), tools),
    drawn
      ? h(
          "div.frame",
          { key: "pictures" },
          h(
            "div.pictures",
            { class: drawn.hasFailed && "faded", style: { width: zoom && `${100 * zoom}%` } },
            pictures,
            drawn.spots && over?.(drawn),
          ),
        )
      : h("div.pictures.waiting", { key: "waiting" }, h("span.spinner", {})),
    drawn?.hasFailed && h("p.help", {}, t("no_preview")),
    below,
  );
}
