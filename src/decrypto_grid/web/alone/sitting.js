// A browser has one game for each daily word and each challenge.

import { randomKey, request } from "../api.js";
import { load, save } from "../storage.js";

/**
 * @param {any} value
 * @returns {value is string}
 */
const isKey = (value) => typeof value === "string" && /^\w{22,200}$/.test(value);

/**
 * The request's key is kept, so another tab, or another try after a lost reply, gets the same game.
 * @param {string} subject
 * @param {string} path
 * @param {object} choices
 * @returns {Promise<import("../api.js").Place>}
 */
export function sitDown(subject, path, choices) {
  const key = load(`key.${subject}`, isKey) ?? randomKey();
  save(`key.${subject}`, key);
  return request("POST", path, { body: { ...choices, key } });
}
