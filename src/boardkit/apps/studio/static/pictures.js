// Shrinks and rotates pictures on a canvas. Redrawing also strips metadata, such as where a photo was taken.

import { studio, t } from "./studio.js";
import { checkSize, decoded } from "./transfers.js";

// These limits match `loading/photos.py`: the longest side in pixels, and the length of the base 64 data.
export const CARD = { side: 1000, weight: 200_000 };
export const BOARD = { side: 4000, weight: 4_000_000 };

async function redrawn(blob, { side, weight }, mayBeClear) {
  const bitmap = await createImageBitmap(blob);
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height)); ; scale *= 0.8) {
    [canvas.width, canvas.height] = [bitmap.width, bitmap.height].map((size) => Math.ceil(size * scale));
    const pen = canvas.getContext("2d");
    pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const exact = mayBeClear && blob.type !== "image/jpeg" && canvas.toDataURL("image/png");
    if (exact && exact.length <= weight) return exact;
    Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: "#fff" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    const photo = canvas.toDataURL("image/jpeg", 0.82);
    if (photo.length <= weight) return photo;
  }
}

export async function pictureFrom(file, size) {
  checkSize(file, studio.lang);
  return redrawn(file, size, true).catch(() => Promise.reject(new Error(t("bad_picture", { name: file.name }))));
}

async function withEachPicture(value, changed, size = CARD) {
  if (typeof value === "string" && value.startsWith("data:image/")) {
    const [type, content] = value.slice("data:".length).split(";base64,");
    return changed(value, () => new Blob([decoded(content)], { type }), size).catch(() => value);
  }
  if (!value || typeof value !== "object") return value;
  const entries = [];
  for (const [key, item] of Object.entries(value)) {
    entries.push([
      key,
      await withEachPicture(item, changed, key === "cover" || (key === "picture" && value.squares) ? BOARD : CARD),
    ]);
  }
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** Shrinks the oversized pictures in imported data. This is done here because Python in the page has no Pillow. */
export function lightened(value) {
  return withEachPicture(value, async (uri, blob, size) =>
    uri.length > size.weight ? redrawn(blob(), size, true) : uri,
  );
}

/** Converts every picture in the draft to JPEG, the only format that Python in the page can put in a PDF. */
export function flattened(draft) {
  return withEachPicture(draft, async (uri, blob) => (uri.includes("/jpeg;") ? uri : redrawn(blob(), BOARD, false)));
}
