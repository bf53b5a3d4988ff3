// Noting the answers heard, correcting them, and being told that they clash.

import { digitOf } from "../board/board.js";
import { redraw } from "../display.js";
import { fold, LETTERS, lettersOf } from "../grid.js";
import { icon } from "../icons.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { wordField } from "../word-field.js";
import { pad } from "./pad.js";
import { faultIn, MOST_REPEATS } from "./spelling.js";
import { tc } from "./texts.js";

/**
 * @import { Cell } from "../board/geometry.js"
 * @import { Inquiry } from "./inquiry.js"
 */

/** @param {number | boolean} answer */
const nameOf = (answer) =>
  answer === true ? t.moves.yes : answer === false ? t.moves.no : `${answer}`;

/** @param {Inquiry} inquiry */
export function answerBar(inquiry) {
  const cell = inquiry.picked;
  const content = cell ? keysFor(inquiry, cell) : html`<p class="aside">${tc.answer.prompt}</p>`;
  return html`<section
    id="answer"
    class="answer-bar"
    tabindex="-1"
    aria-labelledby=${cell ? "question" : nothing}
    @keydown=${(/** @type {KeyboardEvent} */ event) => cell && pressed(inquiry, cell, event)}
  >
    ${content}
  </section>`;
}

/**
 * @param {Inquiry} inquiry
 * @param {Cell} cell
 * @returns {(number | boolean)[]}
 */
function possibleAnswers({ heard }, cell) {
  if (typeof cell === "string") return [true, false];
  const most = Math.min(heard.hunt.length ?? 0, lettersOf(cell).length * MOST_REPEATS);
  return Array.from({ length: most + 1 }, (_, answer) => answer);
}

/**
 * @param {Inquiry} inquiry
 * @param {Cell} cell
 */
function keysFor(inquiry, cell) {
  const current = inquiry.heard.answerAt(cell);
  const erase = html`<button type="button" class="link" @click=${() => inquiry.note(cell)}>
    ${tc.answer.erase}
  </button>`;
  return html`<div class="card-top">
      <p id="question">${typeof cell === "number" ? tc.answer.ofPoint(cell) : tc.answer.ofLetter(cell)}</p>
      ${current === undefined ? nothing : erase}
    </div>
    ${pad({
      labelId: "question",
      values: possibleAnswers(inquiry, cell),
      current,
      name: nameOf,
      press: (answer) => inquiry.note(cell, answer),
    })}`;
}

/**
 * @param {Inquiry} inquiry
 * @param {Cell} cell
 * @param {KeyboardEvent} event
 */
function pressed(inquiry, cell, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const digit = Number(digitOf(event));
  if (possibleAnswers(inquiry, cell).includes(digit)) inquiry.note(cell, digit);
  else if (event.key === "Escape") inquiry.board.focus(cell);
  else if (typeof cell !== "string" || !inquiry.board.typeCell(event)) return;
  event.preventDefault();
}

/**
 * An answer, as a button that leads to its correction.
 * @param {Inquiry} inquiry
 * @param {string} name
 */
function chip(inquiry, name) {
  const cell = LETTERS.includes(name) ? name : Number(name);
  const answer = inquiry.heard.answerAt(cell);
  if (answer === undefined) return nothing;
  const subject = typeof cell === "number" ? t.moves.point(cell) : t.moves.letter(cell);
  return html`<button type="button" class="chip" @click=${() => inquiry.pickToAnswer(cell)}>
    ${subject} <b class="reply ${answer ? "hit" : ""}">${nameOf(answer)}</b>
  </button>`;
}

/** @param {Inquiry} inquiry */
export function conflict(inquiry) {
  const { findings, hunt } = inquiry.heard;
  if (!findings?.conflict.length) return nothing;
  const says = findings.conflict.length > 1 ? tc.conflict.several : tc.conflict.one;
  return html`<div class="memo mistake" role="alert">
    <p><strong>${says(hunt.length ?? 0)}</strong> ${tc.conflict.remedy}</p>
    <div class="chips">${findings.conflict.map((name) => chip(inquiry, name))}</div>
  </div>`;
}

/** @param {Inquiry} inquiry */
export function answerList(inquiry) {
  const { heard } = inquiry;
  const { points, letters, wrong_words } = heard.hunt;
  const withdraw = (/** @type {string} */ word) => {
    heard.change({ wrong_words: wrong_words.filter((each) => each !== word) });
    document.getElementById("wrong-word")?.focus();
  };
  const wrong = (/** @type {string} */ word) =>
    html`<button type="button" class="chip" aria-label=${tc.list.withdraw(word)} @click=${() => withdraw(word)}>
      <s class="typed">${word}</s> ${icon("close")}
    </button>`;
  const chips = [
    ...Object.keys({ ...points, ...letters }).map((name) => chip(inquiry, name)),
    ...wrong_words.map(wrong),
  ];
  return html`<section class="card" aria-labelledby="answers-title">
    <h2 id="answers-title" class="heading">${tc.list.title}</h2>
    ${chips.length ? html`<div class="chips">${chips}</div>` : nothing}
    ${wrongWordForm(inquiry)}
  </section>`;
}

/** @param {Inquiry} inquiry */
function wrongWordForm(inquiry) {
  const { heard } = inquiry;
  const { text, refused } = inquiry.wrongWord;
  const [word, length] = [fold(text), heard.hunt.length ?? 0];
  const fault =
    faultIn(text) ||
    (word.length !== length ? t.rack.wrongLength(length, word.length) : "") ||
    (heard.hunt.wrong_words.includes(word) ? t.rack.alreadyProposed(word) : "");
  const typed = (/** @type {string} */ text, refused = false) => {
    inquiry.wrongWord = { text, refused };
    redraw();
  };
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (!fault) heard.change({ wrong_words: [...heard.hunt.wrong_words, word] });
    typed(fault ? text : "", Boolean(fault));
  };
  const { wrongWord: placeholder } = tc.list;
  return html`<form class="entry" @submit=${submit}>
      <label for="wrong-word" class="unseen">${placeholder}</label>
      ${wordField({ id: "wrong-word", text, placeholder, invalid: refused, typed })}
      <button class="button">${tc.list.add}</button>
    </form>
    <p id="wrong-word-problem" class="problem" role="alert">${refused ? fault : ""}</p>
    <p id="wrong-word-note" class="aside">${tc.list.note}</p>`;
}
