// The challenges whose word was hidden in this browser.

import { LANGS } from "../grid.js";
import { keysAfter, load } from "../storage.js";

/** @typedef {{token: string, lang: import("../grid.js").Lang, length: number, time: number}} Hidden */

/**
 * @param {any} value
 * @returns {value is Hidden}
 */
const isHidden = (value) =>
  /^[\w-]+$/.test(value.token ?? "") &&
  LANGS.includes(value.lang) &&
  [value.length, new Date(value.time).getTime()].every(Number.isInteger);

/** @param {string} id */
export const hiddenOf = (id) => load(`challenge.${id}`, isHidden);

/** The latest first. */
export const myChallenges = () =>
  keysAfter("challenge.")
    .flatMap((id) => {
      const hidden = hiddenOf(id);
      return hidden ? { id, ...hidden } : [];
    })
    .sort((a, b) => b.time - a.time);
