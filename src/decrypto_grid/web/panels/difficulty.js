// How hard a secret word is to find, as it is typed. It keeps its height, so nothing below it moves.

import { request } from "../api.js";
import { announce, classes, redraw } from "../display.js";
import { fold } from "../grid.js";
import { inMyLanguage, t } from "../texts/index.js";
import { html } from "../vendor/lit.js";

/** @typedef {{difficulty: number, reasons: import("../texts/index.js").Text[]}} Rating */

const PAUSE_MS = 350;
const SHORTEST = 6;
const GRADES = [1, 2, 3, 4, 5];

/** Make one with a screen, and draw its `view` under the secret's field. */
export class Difficulty {
  /** @type {Rating | null} */
  #rating = null;
  #asked = "";
  #timer = 0;
  #concealed = false;
  /** On a small screen the reasons would push the screen's own button out of sight. */
  #unfolded = matchMedia("(min-height: 56rem), (min-height: 46rem) and (min-width: 56rem)").matches;

  /**
   * @param {string} word As typed.
   * @param {import("../grid.js").Lang} lang
   * @param {string} [words] The words agreed on.
   * @param {boolean} [concealed]
   */
  view(word, lang, words = "accepted", concealed = false) {
    this.#concealed = concealed;
    this.#follow({ word, lang, words });
    const { difficulty = 0, reasons = [] } = this.#shown ?? {};
    const pegs = GRADES.map((grade) => html`<i class=${classes({ in: grade <= difficulty })}></i>`);
    const said = difficulty
      ? reasons.map(inMyLanguage).join(" ")
      : t.difficulty[concealed ? "concealed" : "prompt"];
    const toggle = () => {
      this.#unfolded = !this.#unfolded;
      redraw();
    };
    return html`<div class="difficulty">
      <button type="button" aria-expanded=${this.#unfolded} @click=${toggle}>
        ${t.difficulty.name} <span class="pegs" aria-hidden="true">${pegs}</span>
        <strong>${this.#grade}</strong>
      </button>
      <p class="aside" tabindex="0" ?hidden=${!this.#unfolded}>${said}</p>
    </div>`;
  }

  get #shown() {
    return this.#concealed ? null : this.#rating;
  }

  get #grade() {
    const grade = this.#shown?.difficulty;
    return grade ? t.difficulty.grade(grade) : "";
  }

  /** @param {{word: string, lang: string, words: string}} body */
  #follow(body) {
    const asked = JSON.stringify(body);
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#rating = null;
    clearTimeout(this.#timer);
    if (fold(body.word).length < SHORTEST) return;
    this.#timer = setTimeout(async () => {
      // Half a word is no fault. The screen says why a word is refused when it is sent.
      const rating = await request("POST", "rating", { body }).catch(() => null);
      if (!rating || asked !== this.#asked || !document.querySelector(".difficulty")) return;
      this.#rating = rating;
      if (this.#shown) announce(`${t.difficulty.name} ${this.#grade}`);
      redraw();
    }, PAUSE_MS);
  }
}
