// The hunt on the table: the length announced and the answers heard, with what the server makes of
// them. It knows nothing of my own word, so that word cannot be sent.

import { onWaking, Refusal, request } from "../api.js";
import { redraw } from "../display.js";
import { LANGS, LETTERS, POINTS } from "../grid.js";
import { wordsLang } from "../settings.js";
import { load, save, watch } from "../storage.js";
import { LENGTHS, LONGEST } from "./spelling.js";
import { tc } from "./texts.js";

/**
 * @import { Move } from "../api.js"
 * @import { Cell } from "../board/geometry.js"
 * @import { Step } from "../game/help.js"
 * @import { Changes } from "../game/marks.js"
 * @import { Lang } from "../grid.js"
 * @typedef {object} Hunt
 * @property {Lang} lang
 * @property {number | null} length
 * @property {Record<number, number>} points
 * @property {Record<string, boolean>} letters
 * @property {string[]} wrong_words
 * @typedef {object} Findings
 * @property {string[]} conflict The points and letters whose answers cannot all be true.
 * @property {Changes} marks
 * @property {Record<string, number[]>} letters
 * @property {Step[]} steps
 * @property {Record<string, number[]>} steps_of By point or letter, as places in `steps`.
 * @property {boolean} exact
 * @typedef {{count: number, words: string[], best: Move | null}} Advice
 */

const KEY = "companion.hunt";

/** @returns {Hunt} */
const blank = () => ({ lang: wordsLang(), length: null, points: {}, letters: {}, wrong_words: [] });

/**
 * @param {any} value
 * @returns {value is Hunt}
 */
const isHunt = (value) =>
  LANGS.includes(value.lang) &&
  [null, ...LENGTHS].includes(value.length) &&
  Object.entries(value.points).every(
    ([point, n]) => POINTS.includes(Number(point)) && Number.isInteger(n) && n >= 0 && n <= LONGEST,
  ) &&
  Object.entries(value.letters).every(
    ([letter, there]) => LETTERS.includes(letter) && typeof there === "boolean",
  ) &&
  value.wrong_words.every((/** @type {string} */ word) => /^[A-Z]+$/.test(word));

export class Heard {
  hunt = blank();
  /** @type {Findings | null} Those of the last hunt stay until the new ones come: no flicker. */
  findings = null;
  /** Whether the findings are those of this very hunt. */
  fresh = false;
  /** @type {Advice | null} */
  advice = null;
  /** Asked for again after each answer, so that no word ever shows by itself. */
  wanted = { best: false, words: false };
  problem = "";
  #onFindings;

  /**
   * @param {() => void} onFindings
   * @param {AbortSignal} signal
   */
  constructor(onFindings, signal) {
    this.#onFindings = onFindings;
    const reload = () => this.#take(load(KEY, isHunt) ?? blank());
    reload();
    watch(KEY, reload, signal);
    onWaking(() => this.fresh || this.deduce(), signal);
  }

  /** @param {Partial<Hunt>} changes */
  change(changes) {
    this.#take({ ...this.hunt, ...changes });
    save(KEY, this.hunt);
  }

  clear() {
    this.findings = null;
    this.change({ ...blank(), lang: this.hunt.lang });
  }

  /** @param {Cell} cell */
  answerAt(cell) {
    return typeof cell === "number" ? this.hunt.points[cell] : this.hunt.letters[cell];
  }

  /**
   * @param {Cell} cell
   * @param {number | boolean} [answer] With none, the cell's answer is rubbed out.
   */
  note(cell, answer) {
    const kind = typeof cell === "number" ? "points" : "letters";
    const answers = Object.entries({ ...this.hunt[kind], [cell]: answer });
    this.change({ [kind]: Object.fromEntries(answers.filter(([, each]) => each !== undefined)) });
  }

  async deduce() {
    if (!this.hunt.length) return;
    await this.#ask("deductions", (findings) => {
      this.findings = findings;
      this.fresh = true;
      this.#onFindings();
    });
  }

  /** @param {"best" | "words"} wish */
  async advise(wish) {
    this.wanted[wish] = true;
    if (this.advice) return;
    await this.#ask("words", (advice) => {
      this.advice = advice;
    });
  }

  /** @param {Hunt} hunt */
  #take(hunt) {
    this.hunt = hunt;
    this.fresh = false;
    this.advice = null;
    this.wanted = { best: false, words: false };
    this.deduce();
    redraw();
  }

  /**
   * A reply about answers that have changed meanwhile is dropped.
   * @param {string} route
   * @param {(reply: any) => void} take
   */
  async #ask(route, take) {
    const { hunt } = this;
    try {
      const reply = await request("POST", `companion/${route}`, { body: hunt });
      if (hunt !== this.hunt) return;
      this.problem = "";
      take(reply);
    } catch (error) {
      if (hunt !== this.hunt) return;
      if (!this.fresh) this.findings = null;
      this.problem = error instanceof Refusal ? error.message : tc.unreachable;
    }
    redraw();
  }
}
