// What the browser keeps. Each value has a key of its own, so damage to one spares the others.
// The keys and their shapes are a stored format: see docs/architecture.md.

import { redraw } from "./display.js";

const PREFIX = "decrypto.1.";

/** Values that the browser would not take. They last as long as the tab. */
const unsaved = /** @type {Map<string, string>} */ (new Map());

export const troubles = { blocked: false, damaged: false };

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    if (!troubles.blocked) redraw();
    troubles.blocked = true;
    return undefined;
  }
}

/**
 * @param {any} value
 * @returns {value is string}
 */
export const isText = (value) => typeof value === "string";

/**
 * @template T
 * @param {string} key
 * @param {(value: any) => value is T} isSound
 * @returns {T | null}
 */
export function load(key, isSound) {
  const text = unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key));
  if (text == null) return null;
  try {
    const value = JSON.parse(text);
    if (isSound(value)) return value;
  } catch {
    // Unreadable is one more way of being unsound.
  }
  troubles.damaged = true;
  forget(key);
  redraw();
  return null;
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether the value will outlast the tab.
 */
export function save(key, value) {
  const text = JSON.stringify(value);
  unsaved.set(key, text);
  attempt(() => {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
  return !unsaved.has(key);
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/**
 * The rest of each key that starts so.
 * @param {string} start
 */
export function keysAfter(start) {
  const kept = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...kept, ...unsaved.keys()])]
    .filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length));
}

/**
 * Hear of another tab's changes to a key. This keeps tabs in step with no stream to the server,
 * of which a browser allows only six.
 * @param {string} key
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watch(key, changed, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + key && changed(), { signal });
}
