// The companion, for a game played with the real box: my hunt on one side, my cache on the other.

import { redraw, redrawAndFocus } from "../display.js";
import { LANGS } from "../grid.js";
import { arrange } from "../panels/arrangement.js";
import { action } from "../panels/help.js";
import { switchBetween } from "../panels/switch.js";
import { t } from "../texts/index.js";
import { html, live } from "../vendor/lit.js";
import { answerBar, answerList, conflict } from "./answers.js";
import { advice, deductions, trouble } from "./findings.js";
import { Inquiry } from "./inquiry.js";
import { MyCache } from "./my-cache.js";
import { pad } from "./pad.js";
import { LENGTHS } from "./spelling.js";
import { tc } from "./texts.js";

const SIDES = /** @type {const} */ (["hunt", "cache"]);

/** @returns {import("../display.js").Screen} */
export function screen() {
  const leaving = new AbortController();
  const inquiry = new Inquiry(leaving.signal);
  const cache = new MyCache(leaving.signal);
  const { heard } = inquiry;
  /** @type {typeof SIDES[number]} */
  let side = "hunt";
  let confirming = false;

  /** @param {typeof side} chosen */
  function turnTo(chosen) {
    side = chosen;
    confirming = false;
    redraw();
  }

  function opening() {
    const press = (/** @type {number} */ length) => {
      heard.change({ length });
      inquiry.board.focus();
    };
    return html`<div class="sheet card opening">
      <p class="lead">${tc.lead}</p>
      <h2 id="how-long">${tc.howLong}</h2>
      ${pad({ labelId: "how-long", values: LENGTHS, press })}
    </div>`;
  }

  const hunt = () =>
    arrange({
      board: html`<div class="board">${inquiry.board.view(inquiry.layout)}</div>`,
      tools: answerBar(inquiry),
      side: html`${trouble(inquiry)}${conflict(inquiry)}${deductions(inquiry)}${advice(inquiry)}
      ${answerList(inquiry)}
      <div class="card">
        <div class="agreed">
          ${select(tc.length, LENGTHS, heard.hunt.length ?? 0, String, (length) => heard.change({ length }))}
          ${select(
            t.setUp.lang,
            LANGS,
            heard.hunt.lang,
            (each) => t.langs[each],
            (lang) => heard.change({ lang }),
          )}
        </div>
      </div>
      ${newGame()}`,
    });

  function newGame() {
    const confirm = (/** @type {boolean} */ asking) => {
      confirming = asking;
      redrawAndFocus(asking ? ".confirmation .button" : "#new-game");
    };
    const clear = () => {
      heard.clear();
      cache.clear();
      inquiry.pick(null);
      turnTo("hunt");
      redrawAndFocus("h1");
    };
    if (!confirming) {
      return html`<button type="button" id="new-game" class="link" @click=${() => confirm(true)}>
        ${tc.newGame.offer}
      </button>`;
    }
    return html`<div class="memo confirmation" role="group" aria-labelledby="clear-question">
      <p id="clear-question">${tc.newGame.question}</p>
      ${action(tc.newGame.no, () => confirm(false))} ${action(tc.newGame.yes, clear)}
    </div>`;
  }

  function body() {
    if (side === "cache") return cache.view(newGame());
    return heard.hunt.length ? hunt() : opening();
  }

  return {
    title: () => t.title(tc.name),
    close: () => leaving.abort(),
    view() {
      const names = { hunt: tc.hunt(heard.hunt.length), cache: t.cache.title };
      return html`<div class="companion">
        <div class="study-top">
          <h1 tabindex="-1">${tc.name}</h1>
          ${switchBetween(
            tc.sides,
            SIDES.map((each) => [each, names[each]]),
            side,
            turnTo,
          )}
        </div>
        ${body()}
      </div>`;
    },
  };
}

/**
 * @template T
 * @param {string} label
 * @param {readonly T[]} values
 * @param {T} current
 * @param {(value: T) => string} name
 * @param {(value: T) => void} pick
 */
const select = (label, values, current, name, pick) =>
  html`<label>
    <span class="aside">${label}</span>
    <select @change=${(/** @type {{target: HTMLSelectElement}} */ { target }) => pick(values[target.selectedIndex])}>
      ${values.map((value) => html`<option .selected=${live(value === current)}>${name(value)}</option>`)}
    </select>
  </label>`;
