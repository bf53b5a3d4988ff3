// Files that the player saves or opens.

import { Refusal } from "./api.js";
import { t } from "./i18n.js";

/**
 * @param {string} name
 * @param {string | Blob} text
 * @param {string} type
 */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A file's text, in whichever encoding an editor saved it.
 * @param {Blob} file
 */
export async function readText(file) {
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => {
      throw new Refusal("unreadable", () => t.page.unreadable);
    }),
  );
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.slice(0, 2))];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
