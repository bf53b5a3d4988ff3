// The form that comes before any game. Most ask for a word to hide.

import { causeOf, randomKey, request } from "../api.js";
import { diagram } from "../board/drawing.js";
import { announce, redraw, redrawAndFocus } from "../display.js";
import { keepSeat, keepSummary } from "../game/my-games.js";
import { cacheOf, fold } from "../grid.js";
import { icon } from "../icons.js";
import { t } from "../texts/index.js";
import { html, live, nothing } from "../vendor/lit.js";
import { wordField } from "../word-field.js";
import { flapped } from "./cache.js";
import { Difficulty } from "./difficulty.js";
import { holdButton } from "./hold.js";

/**
 * @import { Game, Place } from "../api.js"
 * @typedef {Pick<Game, "lang" | "words"> & {masked?: boolean}} Hiding
 */

/** Outside the form, so that it is still there after a look at the rules. */
const draft = { secret: "", masked: false };

export class SecretForm {
  name = "";
  closed = false;
  #problem = "";
  #busy = false;
  #hold = { held: false };
  #difficulty = new Difficulty();
  #lastTry = { choices: "", key: "" };

  get secret() {
    return draft.secret;
  }

  close() {
    this.closed = true;
  }

  /**
   * @param {object} choices
   * @param {string} [path]
   * @returns {Promise<any>} A `Place`, if it is a game that is made.
   */
  create(choices, path = "games") {
    // The same choices keep their key, so trying again after a lost reply makes no second game.
    const text = JSON.stringify(choices);
    if (text !== this.#lastTry.choices) this.#lastTry = { choices: text, key: randomKey() };
    return request("POST", path, { body: { ...choices, key: this.#lastTry.key } });
  }

  /** @param {Place} place */
  enter({ token, game }) {
    keepSummary(game);
    this.leaveFor(keepSeat(game.id, token));
  }

  /** @param {string} address */
  leaveFor(address) {
    if (!this.closed) location.replace(address);
  }

  clearProblem() {
    this.#problem = "";
  }

  /**
   * @param {object} parts
   * @param {string} parts.kicker
   * @param {string} parts.title
   * @param {Hiding | null} parts.hiding
   * @param {unknown} [parts.above]
   * @param {unknown} [parts.briefing]
   * @param {string} parts.action
   * @param {() => Promise<unknown>} parts.submit
   * @param {unknown} [parts.below]
   */
  view({ kicker, title, hiding, above, briefing, action, submit, below }) {
    const masked = Boolean(hiding?.masked);
    // A word typed under the mask must not come to light on another screen.
    if (draft.masked && !masked) draft.secret = "";
    draft.masked = masked;
    const submitted = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      this.#attempt(async () => {
        await submit();
        draft.secret = "";
      });
    };
    return html`<form class="set-up" @submit=${submitted}>
      <div class="title">
        <p class="kicker">${kicker}</p>
        <h1 tabindex="-1">${title}</h1>
      </div>
      ${hiding ? this.#cache(masked) : html`<div class="board">${diagram({}, t.board.name)}</div>`}
      <div class="card choices">
        ${above} ${hiding ? this.#field(hiding) : nothing}
        <p id="secret-problem" class="problem" role="alert">${this.#problem}</p>
        ${hiding ? this.#rating(hiding) : nothing} ${briefing}
        <button class="button primary" aria-disabled=${this.#busy}>${action}</button>
        ${below}
      </div>
    </form>`;
  }

  nameField() {
    return html`<label class="name-field">
      ${t.setUp.name}
      <input
        id="name"
        type="text"
        maxlength="24"
        autocomplete="off"
        placeholder=${t.setUp.optional}
        .value=${live(this.name)}
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => (this.name = target.value)}
      />
    </label>`;
  }

  /** @param {boolean} masked */
  #cache(masked) {
    const layout = { marks: { letters: cacheOf(fold(draft.secret)), totals: {} } };
    if (masked) return flapped(this.#hold.held ? layout : null, draft.secret);
    return html`<div class="cache">${diagram(layout, t.cache.holds(draft.secret))}</div>`;
  }

  /** @param {Hiding} hiding */
  #field({ lang, words, masked }) {
    const suggest = async () => {
      draft.secret = (await request("GET", `suggestion?lang=${lang}`)).spelling;
      announce(masked ? t.setUp.suggested : draft.secret);
    };
    const typed = (/** @type {string} */ text) => {
      draft.secret = text;
      this.clearProblem();
      redraw();
    };
    return html`<label for="secret" class="unseen">${t.setUp.secret}</label>
      <div class="entry">
        ${wordField({
          id: "secret",
          text: draft.secret,
          placeholder: t.setUp.secret,
          invalid: Boolean(this.#problem),
          masked: masked && !this.#hold.held,
          typed,
        })}
        <button type="button" class="button" @click=${() => this.#attempt(suggest)}>
          ${icon("die")}<span>${t.setUp.suggest}</span>
        </button>
      </div>
      ${masked ? holdButton(this.#hold) : nothing}
      <p id="secret-note" class="aside">${t.setUp.rule[words](t.wordIn[lang])}</p>`;
  }

  /** @param {Hiding} hiding */
  #rating({ lang, words, masked }) {
    // Its reasons name letters and words, so it is as secret as the word.
    return this.#difficulty.view(draft.secret, lang, words, masked && !this.#hold.held);
  }

  /** @param {() => Promise<void>} action */
  async #attempt(action) {
    if (this.#busy) return;
    this.#busy = true;
    this.clearProblem();
    redraw();
    try {
      await action();
    } catch (error) {
      this.#problem = causeOf(error);
      redrawAndFocus("#secret");
    }
    this.#busy = false;
    redraw();
  }
}
