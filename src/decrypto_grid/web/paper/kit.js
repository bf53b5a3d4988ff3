// What is to be printed.

import { PuzzleSet } from "./puzzle-set.js";

/** @typedef {(typeof SHEETS)[number]} Sheet */

export const SHEETS = /** @type {const} */ (["rules", "boards", "caches", "puzzles", "solutions"]);
export const SIZES = /** @type {const} */ (["a4", "letter"]);
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PR)\b/;

/** @param {Sheet} sheet */
const hasPuzzles = (sheet) => sheet === "puzzles" || sheet === "solutions";

export class Kit {
  /** @type {(typeof SIZES)[number]} */
  size = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
  /** @type {Sheet[]} In the order of printing. */
  sheets = [...SHEETS];
  set = new PuzzleSet();

  /** @param {Sheet} sheet */
  toggle(sheet) {
    this.sheets = SHEETS.filter((each) => this.sheets.includes(each) !== (each === sheet));
  }

  get wantsPuzzles() {
    return this.sheets.some(hasPuzzles);
  }

  /** @param {Sheet} sheet */
  isReady(sheet) {
    return !hasPuzzles(sheet) || this.set.puzzles !== null;
  }

  /** The other sheets need not wait for puzzles that have failed to come. */
  get printable() {
    const ready = this.sheets.filter((sheet) => this.isReady(sheet));
    return ready.length === this.sheets.length || this.set.problem ? ready : [];
  }
}
