// The difference between two drafts, as plain data that is small enough to store after every keystroke.

const isRecord = (value) => value && typeof value === "object" && !Array.isArray(value);

/** Returns the patch that turns `from` into `to`. It is quick, since an edit leaves the other objects identical. */
export function patchBetween(from, to) {
  const inside = (keys) =>
    keys.filter((key) => from[key] !== to[key]).map((key) => [key, patchBetween(from[key], to[key])]);
  if (isRecord(from) && isRecord(to)) return { keys: Object.keys(to), inside: inside(Object.keys(to)) };
  if (!Array.isArray(from) || !Array.isArray(to)) return { value: to };
  if (from.length === to.length) return { inside: inside([...to.keys()]) };
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (head + tail < shorter && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  return { head, tail, middle: to.slice(head, to.length - tail) };
}

export function patched(from, { value, keys, inside, head, tail, middle }) {
  if (middle) return [...from.slice(0, head), ...middle, ...from.slice(from.length - tail)];
  if (!inside) return value;
  const patches = new Map(inside);
  const item = (key) => (patches.has(key) ? patched(from[key], patches.get(key)) : from[key]);
  return keys ? Object.fromEntries(keys.map((key) => [key, item(key)])) : from.map((_, at) => item(at));
}
