// A small virtual DOM: `h` describes elements, and `patch` updates the page to match. Elements are reused where
// possible, which preserves the focus and typed text. Strings always become text nodes, and never HTML.

const SVG = "http://www.w3.org/2000/svg";
const described = new WeakMap();

/** `h("p.note", {key, style, onclick, hook, ...attributes}, ...children)`; false and null children are left out. */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const all = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: all || null }, children };
}

export function patch(parent, children) {
  const wanted = children.flat(Infinity).map((child, place) => ({ child, name: nameOf(child, place) }));
  const kept = new Map([...parent.childNodes].map((node) => [described.get(node).name, node]));
  const names = new Set(wanted.map(({ name }) => name));
  for (const [name, node] of kept) if (!names.has(name)) node.remove();
  let next = parent.firstChild;
  for (const { child, name } of wanted) {
    if (name === null) continue;
    const isNew = !kept.has(name);
    const node = isNew ? create(child, parent) : kept.get(name);
    kept.delete(name);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    update(node, child, name, isNew);
  }
}

/** Replaces `Array.findLast`, which Chromium 87 lacks. */
export const findLast = (items, test) => [...items].reverse().find(test);

function nameOf(child, place) {
  if (child === null || child === undefined || child === false || child === "") return null;
  if (typeof child !== "object") return `#${place}`;
  return child.props.key === undefined ? `${child.tag}#${place}` : `${child.tag}=${child.props.key}`;
}

function create(child, parent) {
  if (typeof child !== "object") return document.createTextNode("");
  const inPicture = child.tag === "svg" || parent.namespaceURI === SVG;
  return inPicture ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

function update(node, child, name, isNew) {
  const before = described.get(node)?.props ?? {};
  described.set(node, { name, props: child.props });
  if (typeof child !== "object") {
    // French puts a space before some punctuation. Make it a no-break space, so that the line does not wrap there.
    const text = String(child)
      .replace(/ (?=[»?!:;])/g, "\u00a0")
      .replaceAll("« ", "«\u00a0");
    if (node.data !== text) node.data = text;
    return;
  }
  const { hook, value, checked, style = {}, ...props } = child.props;
  for (const prop of new Set([...Object.keys(before), ...Object.keys(props)])) {
    if (["key", "hook", "value", "checked", "style"].includes(prop) || props[prop] === before[prop]) continue;
    if (prop.startsWith("on")) node[prop] = props[prop] ?? null;
    else if (props[prop] === null || props[prop] === undefined || props[prop] === false) node.removeAttribute(prop);
    else node.setAttribute(prop, props[prop] === true ? "" : props[prop]);
  }
  for (const prop of Object.keys({ ...before.style, ...style })) {
    if (style[prop] !== before.style?.[prop]) node.style.setProperty(prop, style[prop] ?? "");
  }
  patch(node, child.children);
  const beingTyped = node === document.activeElement && ["text", "number"].includes(node.type);
  if (value !== undefined && !beingTyped && (isNew || node.value !== String(value))) node.value = value;
  if (checked !== undefined) node.checked = checked;
  hook?.(node, isNew);
}

/** A text that may hold code. If some lines are indented, the rest of a line that wraps is indented further still. */
export function indented(text) {
  if (!/\n[ \t]+\S/.test(text)) return text;
  const line = (words) => h("span.code-line", { style: { "--indent": words.search(/\S|$/) } }, words.trim() || " ");
  return text.replaceAll("\t", "    ").split("\n").map(line);
}

const ICONS = {
  book: "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2v14",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  phone: "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2M11 18h2",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12m7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  lock: "M6 11h12v10H6zM8 11V7a4 4 0 0 1 8 0v4",
  cross: "M6 6l12 12M18 6 6 18",
  tick: "M4 13l5 5L20 6",
  forward: "M5 6l6 6-6 6M13 6l6 6-6 6",
  arrow: "M4 12h16M14 6l6 6-6 6",
  pile: "M4 8h12v13H4zM8 8V4h12v13h-4",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  plus: "M12 5v14M5 12h14",
  glass: "M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-5v5l3 2",
  zoom: "M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0m11 5 6 6",
  frame: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  key: "M4 6h2M10 6h10M4 12h2M10 12h10M4 18h2M10 18h10",
  card: "M6 3h12v18H6zM10 8h4",
  home: "M3 11l9-8 9 8M6 9v12h12V9",
  save: "M12 4v11M7 10l5 5 5-5M4 20h16",
  people: "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14a6 6 0 0 1 4 6",
  bot: "M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
};

export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));
}
