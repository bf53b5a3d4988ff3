import { media } from "./display.js";
import { stored } from "./stored.js";

/** @import { Settings } from "./stored.js" */

/** @type {Settings} Read once, so that a choice in another tab does not change this one's screen. */
export const settings = { ...stored.settings.load() };

/** @param {Settings} changes */
export const choose = (changes) => stored.settings.save(Object.assign(settings, changes));

/** @returns {Locale} */
export function locale() {
  const wished = globalThis.navigator?.languages.find((tag) => /^(fr|en)\b/.test(tag));
  return settings.lang ?? (wished?.startsWith("en") ? "en" : "fr");
}

/** @returns {Lang} */
export const wordsLang = () => settings.words ?? locale();

export const theme = () =>
  settings.theme ?? (media("(prefers-color-scheme: dark)") ? "dark" : "light");
