// The browser's storage. Each value has a key of its own, so damage to one spares the others.

import { redraw } from "./display.js";
import { Channel } from "./events.js";

const PREFIX = "decrypto.1.";

/** @type {Map<string, string>} Values that the browser would not take. They last as long as the tab. */
const unsaved = new Map();
/** @type {Map<string, {text: string, value: any}>} So that views can read a value at each drawing. */
const parsed = new Map();

export const troubles = { blocked: false, damaged: false };

/** @type {Channel<string | null>} The full key of a value that another tab has changed. */
export const changedElsewhere = new Channel();

/** @type {Channel<string>} The kind of key, such as "token", that this tab has just saved. */
export const saved = new Channel();

/** For signing out. Another program on the same host keeps its own. */
export function forgetAll() {
  unsaved.clear();
  for (const key of attempt(() => Object.keys(localStorage)) ?? [])
    if (key.startsWith(PREFIX)) localStorage.removeItem(key);
}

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

/** @template T */
export class Slot {
  #key;
  #isSound;

  /**
   * @param {string} key
   * @param {(value: any) => unknown} isSound It may also throw, on a value of the wrong shape.
   */
  constructor(key, isSound) {
    this.#key = PREFIX + key;
    this.#isSound = isSound;
  }

  /** @param {unknown} value */
  accepts(value) {
    try {
      return Boolean(this.#isSound(value));
    } catch {
      return false;
    }
  }

  /** @returns {Readonly<T> | null} The same object until it changes. A damaged value is dropped. */
  load() {
    const text = unsaved.get(this.#key) ?? attempt(() => localStorage.getItem(this.#key));
    if (text == null) return null;
    const known = parsed.get(this.#key);
    if (known?.text === text) return known.value;
    try {
      const value = JSON.parse(text);
      if (this.accepts(value)) {
        parsed.set(this.#key, { text, value });
        return value;
      }
    } catch {
      // Unreadable is one more way of being unsound.
    }
    troubles.damaged = true;
    this.forget();
    return null;
  }

  /** @param {T} value */
  save(value) {
    const text = JSON.stringify(value);
    unsaved.set(this.#key, text);
    attempt(() => {
      localStorage.setItem(this.#key, text);
      unsaved.delete(this.#key);
    });
    saved.emit(this.#key.slice(PREFIX.length).split(".")[0]);
    redraw();
  }

  /** Whether the browser refused the last value saved, which will go with the tab. */
  get unsaved() {
    return unsaved.has(this.#key);
  }

  forget() {
    unsaved.delete(this.#key);
    attempt(() => localStorage.removeItem(this.#key));
    redraw();
  }

  /**
   * Hear of another tab's changes. This keeps tabs in step with no stream to the server.
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  watch(changed, signal) {
    changedElsewhere.listen((key) => key === this.#key && changed(), signal);
  }
}

/**
 * The keys `name.ID`.
 * @template T
 * @typedef {{at: (id: string) => Slot<T>, entries: () => [id: string, value: Readonly<T>][]}} Slots
 */

/** @type {<T>(name: string, isSound: (value: any) => unknown) => Slots<T>} */
export function slots(name, isSound) {
  const start = `${PREFIX}${name}.`;
  const at = (/** @type {string} */ id) => new Slot(`${name}.${id}`, isSound);
  /** @type {Slots<any>["entries"]} */
  function entries() {
    const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
    return [...keys].flatMap((key) => {
      const id = key.slice(start.length);
      const value = key.startsWith(start) ? at(id).load() : null;
      return value === null ? [] : [[id, value]];
    });
  }
  return { at, entries };
}
