// Marks with their undo history. They are kept in the browser first, so they work with no network,
// and copied to the server when it can be reached.

import { onWaking, Refusal, request } from "../api.js";
import { redraw } from "../display.js";
import { load, save, watch } from "../storage.js";
import { areMarks, differences, merged, NO_MARKS } from "./marks.js";

/**
 * @import { Marks } from "./marks.js"
 * @typedef {object} Notes
 * @property {Marks} marks
 * @property {Marks[]} past
 * @property {Marks[]} future
 * @property {number} version The server's, when last heard.
 * @property {boolean} unsent
 * @property {string[]} [edited] What has been changed here since the server last had the marks.
 * @property {number} [edits] How many times they have been changed in this browser.
 */

const MOST_UNDOS = 100;
const PAUSE_MS = 400;
const RETRY_MS = 5000;

/** @type {Notes} */
const BLANK = { marks: NO_MARKS, past: [], future: [], version: 0, unsent: false, edited: [] };

/**
 * @param {any} value
 * @returns {value is Notes}
 */
const areNotes = (value) =>
  [value.marks, ...value.past, ...value.future].every(areMarks) &&
  Number.isInteger(value.version) &&
  Array.isArray(value.edited ?? []);

export class Notebook {
  /** Called when the player's marks have changed. */
  onEdit = () => {};
  #notes = BLANK;
  #key;
  #path;
  #token;
  #signal;
  #timer = 0;
  #syncing = false;

  /**
   * @param {string} id
   * @param {string | null} token With none, the marks stay in the browser.
   * @param {AbortSignal} signal
   * @param {string} [suffix] Tells the two players at one device apart.
   */
  constructor(id, token, signal, suffix = "") {
    this.#key = `notes.${id}${suffix}`;
    this.#path = `games/${id}/marks`;
    this.#token = token ?? undefined;
    this.#signal = signal;
    this.#reload();
    watch(this.#key, () => this.#reload(), signal);
    onWaking(() => this.#sync(), signal);
    this.#sync();
  }

  get marks() {
    return this.#notes.marks;
  }

  get canUndo() {
    return this.#notes.past.length > 0;
  }

  get canRedo() {
    return this.#notes.future.length > 0;
  }

  /** @param {Marks} marks */
  holds(marks) {
    return JSON.stringify(marks) === JSON.stringify(this.marks);
  }

  /** @param {Marks} marks */
  write(marks) {
    if (this.holds(marks)) return;
    this.#edit(marks, [...this.#notes.past, this.marks].slice(-MOST_UNDOS), []);
  }

  undo() {
    const { marks, past, future } = this.#notes;
    if (this.canUndo) this.#edit(past[past.length - 1], past.slice(0, -1), [marks, ...future]);
  }

  redo() {
    const { marks, past, future } = this.#notes;
    if (this.canRedo) this.#edit(future[0], [...past, marks], future.slice(1));
  }

  /** A finished game's history would only fill the browser's storage. */
  dropHistory() {
    this.#update({ past: [], future: [] });
  }

  /** @type {(marks: Marks, past: Marks[], future: Marks[]) => void} */
  #edit = (marks, past, future) => {
    const { unsent, edited, edits = 0 } = this.#notes;
    const names = [
      ...((unsent && edited) || []),
      ...differences(unsent && !edited ? NO_MARKS : this.marks, marks),
    ];
    this.#update({
      marks,
      past,
      future,
      unsent: true,
      edited: [...new Set(names)],
      edits: edits + 1,
    });
    this.#syncIn(PAUSE_MS);
    this.onEdit();
  };

  /** @param {Partial<Notes>} changes */
  #update(changes) {
    this.#reload();
    this.#notes = { ...this.#notes, ...changes };
    save(this.#key, this.#notes);
  }

  #reload() {
    const stored = load(this.#key, areNotes) ?? this.#notes;
    // Tabs hear of each other's writes late, so one may have saved over a mark that it had not seen.
    if ((stored.edits ?? 0) < (this.#notes.edits ?? 0)) save(this.#key, this.#notes);
    else this.#notes = stored;
    redraw();
  }

  /** @param {number} delay */
  #syncIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#sync(), delay);
  }

  async #sync() {
    if (!this.#token) return;
    if (this.#syncing) return this.#syncIn(PAUSE_MS);
    this.#syncing = true;
    try {
      await (this.#notes.unsent ? this.#push().catch((error) => this.#merge(error)) : this.#pull());
    } catch (error) {
      if (!(error instanceof Refusal || this.#signal.aborted)) this.#syncIn(RETRY_MS);
    }
    this.#syncing = false;
  }

  async #push() {
    const { version, marks } = this.#notes;
    const body = { version, marks };
    const saved = await request("PUT", this.#path, { token: this.#token, body });
    this.#reload();
    this.#update({ version: saved.version, unsent: !this.holds(marks) });
  }

  /**
   * Another device has saved marks: take them in, and send the whole again.
   * @param {unknown} error
   */
  async #merge(error) {
    if (!(error instanceof Refusal && error.code === "stale_marks")) throw error;
    await this.#pull();
    this.#syncIn(PAUSE_MS);
  }

  async #pull() {
    const { version, marks } = await request("GET", this.#path, { token: this.#token });
    this.#reload();
    const { unsent, edited } = this.#notes;
    if (unsent)
      this.#update({ version, marks: edited ? merged(marks, this.marks, edited) : this.marks });
    else if (version > this.#notes.version) this.#update({ version, marks });
  }
}
