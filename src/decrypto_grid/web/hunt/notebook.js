// Marks with their undo history. They are kept in the browser first, so they work with no network,
// and a seat's go to the server through the outbox.

import { differences, NO_MARKS } from "../board/marks.js";
import { waking } from "../core/events.js";
import { stored } from "../core/stored.js";
import { Task } from "../core/task.js";
import { fetchMarks, NO_NOTES, sendMarks } from "../games/outbox.js";

/** @import { Notes } from "../core/stored.js" */

const MOST_UNDOS = 100;
const PAUSE_MS = 400;

export class Notebook {
  /** Called when the player's marks have changed. */
  onEdit = () => {};
  /** Settles once the server has been asked for the marks that another device may have made. */
  opened = Promise.resolve();
  #latest = NO_NOTES;
  #slot;
  #seat;
  #pause = 0;

  /**
   * @param {string} key
   * @param {AbortSignal} signal
   * @param {Seat} [seat] With none, the marks stay in the browser.
   */
  constructor(key, signal, seat) {
    this.#slot = stored.notes.at(key);
    this.#seat = seat;
    if (!seat) return;
    const reading = new Task(signal);
    // Marks that wait are merged as they are sent.
    const read = () => reading.insist(() => (this.#notes.unsent ? sendMarks : fetchMarks)(seat));
    waking.listen(read, signal);
    this.opened = read();
  }

  get #notes() {
    const kept = this.#slot.load() ?? this.#latest;
    // Tabs hear of each other's writes late, so one may have saved over a mark that it had not seen.
    if ((kept.edits ?? 0) < (this.#latest.edits ?? 0)) this.#save(this.#latest);
    else this.#latest = kept;
    return this.#latest;
  }

  get marks() {
    return this.#notes.marks;
  }

  /** Whether nothing has been marked yet, even to be undone. */
  get untouched() {
    return this.holds(NO_MARKS) && !this.canUndo && !this.canRedo;
  }

  get canUndo() {
    return this.#notes.past.length > 0;
  }

  get canRedo() {
    return this.#notes.future.length > 0;
  }

  /** @param {Marks} marks */
  holds(marks) {
    return !differences(marks, this.marks).length;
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
    this.#save({ ...this.#notes, past: [], future: [] });
  }

  /** @type {(marks: Marks, past: Marks[], future: Marks[]) => void} */
  #edit = (marks, past, future) => {
    const { version, unsent, edited, edits = 0 } = this.#notes;
    const names = new Set([
      ...((unsent && edited) || []),
      ...differences(unsent && !edited ? NO_MARKS : this.marks, marks),
    ]);
    this.#save({
      marks,
      past,
      future,
      version,
      unsent: true,
      edited: [...names],
      edits: edits + 1,
    });
    this.onEdit();
  };

  /** @param {Notes} notes */
  #save(notes) {
    const seat = this.#seat;
    this.#latest = notes;
    this.#slot.save(notes);
    clearTimeout(this.#pause);
    if (seat) this.#pause = setTimeout(() => sendMarks(seat), PAUSE_MS);
  }
}
