import { redraw } from "./display.js";
import { load, save } from "./storage.js";

/**
 * @import { Lang } from "./grid.js"
 * @typedef {object} Settings
 * @property {Lang} [lang] The interface's language; unset, the browser's.
 * @property {Lang} [words] The word list's language; unset, the interface's.
 * @property {"light" | "dark"} [theme] Unset, the system's.
 * @property {boolean} [cacheClosed]
 * @property {boolean} [autoTokens]
 * @property {boolean} [guestAutoTokens] For the second player at this device.
 * @property {string} [name]
 * @property {string} [level] The last opponent chosen.
 * @property {string | null} [difficulty] The last one chosen for a lone hunt.
 * @property {number} [length] The last length chosen; 0 for the usual ones.
 */

/**
 * @param {any} value
 * @returns {value is Settings}
 */
const isSettings = (value) =>
  typeof value === "object" &&
  [value.lang, value.words].every((lang) => [undefined, "fr", "en"].includes(lang)) &&
  [undefined, "light", "dark"].includes(value.theme) &&
  typeof (value.name ?? "") === "string";

/** @type {Settings} */
export const settings = load("settings", isSettings) ?? {};

/** @param {Settings} changes */
export function choose(changes) {
  save("settings", Object.assign(settings, changes));
  redraw();
}

/** @returns {Lang} */
export function interfaceLang() {
  const wished = navigator.languages.find((tag) => /^(fr|en)\b/.test(tag));
  return settings.lang ?? (wished?.startsWith("en") ? "en" : "fr");
}

export const wordsLang = () => settings.words ?? interfaceLang();

export const systemDark = matchMedia("(prefers-color-scheme: dark)");
export const theme = () => settings.theme ?? (systemDark.matches ? "dark" : "light");
