// Finds the CSS that the oldest Chromium would drop. With no argument, it reads every stylesheet of the package.

import { readdirSync, readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { data, isLacking, OLDEST } from "./old-browsers.mjs";

const { properties, selectors, types } = data.css;
// A browser that lacks these only looks a little plainer.
const TRIMMINGS = ["accent-color", "scrollbar-width", "scrollbar-color", "focus-visible"];
// A font falls back on the next, and the data on `align-content: start` is for flexboxes, not grids.
const ANY_KEYWORD = [...TRIMMINGS, "font-family", "align-content"];
const NEW_UNITS = /^([sld]v(h|w|i|b|min|max)|cq\w+|r?lh)$/;

function featureOf(node, property) {
  const name = node.name ?? node.property;
  if (typeof name !== "string" || name.startsWith("-") || TRIMMINGS.includes(name)) return null;
  if (node.type === "Declaration") return properties[name];
  if (node.type === "Function") return types[name] ?? types.color[name] ?? types.gradient[name];
  if (node.type === "Atrule") return data.css["at-rules"][name];
  if (node.type === "Identifier") return ANY_KEYWORD.includes(property) ? null : properties[property]?.[name];
  return node.type.startsWith("Pseudo") ? selectors[name] : null;
}

const given = process.argv.slice(2);
const ours = () => readdirSync("src", { recursive: true }).filter((path) => path.endsWith(".css"));
for (const file of given.length ? given : ours().map((path) => `src/${path}`)) {
  walk(parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true }), function (node) {
    const isNewSyntax = ["NestingSelector", "FeatureRange"].includes(node.type) || NEW_UNITS.test(node.unit ?? "");
    if (!isNewSyntax && !isLacking(featureOf(node, this.declaration?.property))) return;
    const name = node.unit ?? node.name ?? node.property ?? node.type;
    console.error(`${file}:${node.loc.start.line}: Chromium ${OLDEST} has no ${name}.`);
    process.exitCode = 1;
  });
}
