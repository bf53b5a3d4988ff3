// My hunt as I look at it: the cell picked on the board, the step lit, the advice asked for.

import { Board } from "../board/board.js";
import { announce, redraw, redrawAndFocus } from "../display.js";
import { changed, EMPTY } from "../game/marks.js";
import { litBy } from "../panels/reasoning.js";
import { Heard } from "./heard.js";
import { tc } from "./texts.js";

/**
 * @import { Layout } from "../board/drawing.js"
 * @import { Cell } from "../board/geometry.js"
 * @import { Step } from "../game/help.js"
 */

export class Inquiry {
  /** A word that was proposed in vain, as it is being typed. */
  wrongWord = { text: "", refused: false };
  /** @type {string | null} */
  #letter = null;
  /** @type {{step: Step | null, under: Cell | null}} A step stays lit until another cell is picked. */
  #lit = { step: null, under: null };
  #answered = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.heard = new Heard(() => this.#found(), signal);
    const answer = (/** @type {Cell} */ cell) => this.pickToAnswer(cell);
    this.board = new Board({ ask: answer, touch: answer });
  }

  /** @returns {Cell | null} */
  get picked() {
    return this.board.selected ?? this.#letter;
  }

  get step() {
    return this.#lit.under === this.picked ? this.#lit.step : null;
  }

  /** @returns {Layout} */
  get layout() {
    const { hunt, findings } = this.heard;
    const conflict = findings?.conflict ?? [];
    const letter = typeof this.picked === "string" ? [this.picked] : [];
    return {
      answers: hunt.points,
      marks: changed(EMPTY, findings?.marks ?? {}),
      lit: this.step ? litBy(this.step) : conflict.length ? conflict : letter,
    };
  }

  /** @param {Cell | null} cell */
  pick(cell) {
    this.board.selected = typeof cell === "number" ? cell : null;
    this.#letter = typeof cell === "string" ? cell : null;
    redraw();
  }

  /** @param {Cell} cell */
  pickToAnswer(cell) {
    this.pick(cell);
    redrawAndFocus("#answer");
  }

  /** @param {Step | null} step */
  light(step) {
    this.#lit = { step, under: this.picked };
    redraw();
  }

  /**
   * @param {Cell} cell
   * @param {number | boolean} [answer]
   */
  note(cell, answer) {
    this.#answered = true;
    this.heard.note(cell, answer);
    this.board.focus(cell);
  }

  /** @param {"best" | "words"} wish */
  async want(wish) {
    await this.heard.advise(wish);
    redrawAndFocus(`#${wish}`);
  }

  #found() {
    const { findings } = this.heard;
    this.light(null);
    // A conflict is an alert, and speaks for itself.
    if (this.#answered && findings && !findings.conflict.length) announce(progress(findings));
    this.#answered = false;
  }
}

/** @param {import("./heard.js").Findings} findings */
export function progress({ letters }) {
  const counts = Object.values(letters);
  const found = counts.reduce((sum, [least]) => sum + least, 0);
  return tc.progress(found, counts.filter((each) => each.length > 1).length);
}
