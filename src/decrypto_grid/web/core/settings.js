import { media } from "./display.js";
import { stored } from "./stored.js";

/** @import { Settings } from "./stored.js" */

/** @type {Settings} Read once, so that a choice in another tab does not change this one's screen. */
export const settings = { ...stored.settings.load() };

/** @param {Settings} changes */
export const choose = (changes) => stored.settings.save(Object.assign(settings, changes));

/** @returns {Locale} */
export function locale() {
  const read = globalThis.navigator?.languages ?? ["fr"];
  // Someone who lists neither language is likelier to read English.
  const known = read.find((tag) => /^(fr|en)\b/.test(tag));
  return settings.lang ?? (known?.startsWith("fr") ? "fr" : "en");
}

/** @returns {Lang} */
export const wordsLang = () => settings.words ?? locale();

export const theme = () =>
  settings.theme ?? (media("(prefers-color-scheme: dark)") ? "dark" : "light");

const SWITCHES = { autoMarks: true, sound: false, vibration: false };

/** @param {keyof typeof SWITCHES} name */
export const isOn = (name) => settings[name] ?? SWITCHES[name];
