// My own word behind its flaps, and the answers that I owe. Nothing here talks to the server.

import { diagram } from "../board/drawing.js";
import { announce, classes, redraw, redrawAndFocus } from "../display.js";
import { answerOf, cacheOf, fold, LETTERS, POINTS } from "../grid.js";
import { arrange } from "../panels/arrangement.js";
import { load, save, watch } from "../storage.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { wordField } from "../word-field.js";
import { pad } from "./pad.js";
import { faultIn } from "./spelling.js";
import { tc } from "./texts.js";

/**
 * @import { Cell } from "../board/geometry.js"
 * @typedef {{word: string, asked: Cell[], closed: boolean}} Kept
 */

const KEY = "companion.cache";
/** @type {Kept} */
const BLANK = { word: "", asked: [], closed: false };

/**
 * @param {any} value
 * @returns {value is Kept}
 */
const isKept = (value) =>
  (value.word === "" || !faultIn(value.word)) &&
  value.asked.every((/** @type {Cell} */ cell) => [...POINTS, ...LETTERS].includes(cell)) &&
  typeof value.closed === "boolean";

export class MyCache {
  #kept = BLANK;
  #typed = "";
  #refused = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const reload = () => {
      this.#kept = load(KEY, isKept) ?? BLANK;
    };
    reload();
    watch(KEY, reload, signal);
  }

  clear() {
    this.#typed = "";
    this.#refused = false;
    this.#keep(BLANK);
  }

  /** @param {unknown} footer */
  view(footer) {
    return arrange({
      board: this.#cache(),
      side: html`${this.#kept.word ? this.#questions() : this.#form()}${footer}`,
    });
  }

  /** @param {Partial<Kept>} changes */
  #keep(changes) {
    this.#kept = { ...this.#kept, ...changes };
    save(KEY, this.#kept);
    redraw();
  }

  #cache() {
    const { word, asked, closed } = this.#kept;
    const letters = fold(word || this.#typed);
    const points = asked.filter((cell) => typeof cell === "number");
    const layout = {
      marks: { letters: cacheOf(letters), totals: {} },
      answers: Object.fromEntries(points.map((point) => [point, answerOf(letters, point)])),
      lit: asked.slice(-1),
    };
    const flaps = html`<div class="card-top">
      <p class="heading">
        ${tc.cache.length(letters.length)}
        ${closed ? nothing : html`<span class="typed">${word}</span>`}
      </p>
      <button type="button" id="flaps" class="link" @click=${() => this.#keep({ closed: !closed })}>
        ${closed ? t.cache.open : t.cache.close}
      </button>
    </div>`;
    return html`<div class="cache ${classes({ closed })}">
        ${closed ? diagram({}, t.cache.closed) : diagram(layout, t.cache.holds(letters))}
        <div class="flaps" aria-hidden="true"><i></i><i></i><span class="stamp">${t.cache.stamp}</span></div>
      </div>
      ${word ? flaps : nothing}`;
  }

  #form() {
    const typed = (/** @type {string} */ text) => {
      this.#typed = text;
      this.#refused = false;
      redraw();
    };
    const submit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      this.#refused = Boolean(faultIn(this.#typed));
      if (!this.#refused) this.#keep({ word: this.#typed.trim() });
      redrawAndFocus(this.#refused ? "#secret" : "#flaps");
    };
    const [text, invalid] = [this.#typed, this.#refused];
    return html`<form class="card" @submit=${submit}>
      <label for="secret" class="heading">${t.setUp.secret}</label>
      <div class="entry">
        ${wordField({ id: "secret", text, placeholder: t.setUp.secret, invalid, typed })}
        <button class="button primary">${tc.cache.hide}</button>
      </div>
      <p id="secret-problem" class="problem" role="alert">${invalid ? faultIn(text) : ""}</p>
      <p id="secret-note" class="aside">${tc.cache.private}</p>
    </form>`;
  }

  /** @param {Cell} cell */
  #answer(cell) {
    const word = fold(this.#kept.word);
    if (typeof cell === "number") return t.point.heard(cell, t.moves.letters(answerOf(word, cell)));
    return tc.letterHeard(cell, word.includes(cell) ? t.moves.yes : t.moves.no);
  }

  #questions() {
    const { word, asked } = this.#kept;
    const current = asked.at(-1);
    const press = (/** @type {Cell} */ cell) => {
      this.#keep({ asked: [...asked.filter((each) => each !== cell), cell] });
      announce(this.#answer(cell));
    };
    const change = () => {
      this.#typed = word;
      this.#keep({ word: "", closed: false });
      redrawAndFocus("#secret");
    };
    const keys = { press, current, used: asked };
    return html`<section class="card owed" aria-labelledby="asked-point">
      <h2 id="asked-point" class="heading">${tc.cache.point}</h2>
      <p class="my-answer">${current ? this.#answer(current) : html`<span class="aside">${tc.cache.prompt}</span>`}</p>
      ${pad({ labelId: "asked-point", values: POINTS, ...keys })}
      <details>
        <summary id="asked-letter">${tc.cache.letter}</summary>
        ${pad({ labelId: "asked-letter", values: LETTERS, ...keys })}
      </details>
      <button type="button" class="link" @click=${change}>${tc.cache.change}</button>
    </section>`;
  }
}
