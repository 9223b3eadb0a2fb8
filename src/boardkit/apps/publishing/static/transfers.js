// Uploads files from the user's disk, and downloads files to it.

import { ownWords } from "./own_words.js";

const MOST_MEGABYTES = 60;

export function download(name, content, type = "application/octet-stream") {
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(new Blob([content], { type })), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function checkSize(file, lang) {
  if (file.size <= MOST_MEGABYTES * 1e6) return;
  throw new Error(ownWords("too_large", lang, { name: file.name, limit: MOST_MEGABYTES }));
}

/** Reads a file as base 64, which is the form that the Python side expects. */
export function encoded(file, lang) {
  checkSize(file, lang);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function decoded(text) {
  // Recent browsers decode several times faster by themselves, which shortens the start of a page.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Opens the browser's file picker, and calls `take` with the chosen file. */
export function pickFile(accept, take) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = () => input.files[0] && take(input.files[0]);
  input.click();
}
