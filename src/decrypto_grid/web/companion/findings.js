// What follows from the answers: the deductions, and on request the best move and the words.

import { redrawAndFocus } from "../display.js";
import { action } from "../panels/help.js";
import { reasoning } from "../panels/reasoning.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { progress } from "./inquiry.js";
import { tc } from "./texts.js";

/**
 * @import { Advice } from "./heard.js"
 * @import { Inquiry } from "./inquiry.js"
 */

/** @param {Inquiry} inquiry */
export function trouble({ heard }) {
  if (!heard.problem) return nothing;
  return html`<div class="memo mistake">
    <p role="alert">${heard.problem}</p>
    <div class="actions">${action(tc.retry, () => heard.deduce())}</div>
  </div>`;
}

/**
 * All the steps; or those behind the picked letter, or that the picked point's answer gives.
 * @param {Inquiry} inquiry
 */
export function deductions(inquiry) {
  const { picked, heard } = inquiry;
  const { findings } = heard;
  if (!findings) return nothing;
  if (findings.conflict.length) return refutation(inquiry, findings.steps);
  const places = picked === null ? undefined : findings.steps_of[picked];
  const steps = places?.map((place) => findings.steps[place]) ?? findings.steps;
  const showAll = () => {
    inquiry.pick(null);
    redrawAndFocus("#deductions", { preventScroll: true });
  };
  const ofLetter = typeof picked === "string";
  const narrowed = () => (ofLetter ? tc.steps.ofLetter(picked) : tc.steps.ofPoint(Number(picked)));
  return html`<section class="card" aria-labelledby="deductions">
    <div class="card-top">
      <h2 id="deductions" class="heading" tabindex="-1">${places ? narrowed() : tc.steps.title}</h2>
      ${places ? html`<button type="button" class="link" @click=${showAll}>${tc.steps.all}</button>` : nothing}
    </div>
    <p class="summary">${ofLetter ? tc.steps.counts(picked, findings.letters[picked]) : progress(findings)}</p>
    ${
      steps.length
        ? reasoning(steps, inquiry.step, (step) => inquiry.light(step))
        : html`<p class="aside">${tc.steps.none}</p>`
    }
    ${findings.exact ? nothing : html`<p class="aside">${tc.steps.inexact}</p>`}
  </section>`;
}

/**
 * @param {Inquiry} inquiry
 * @param {import("../game/help.js").Step[]} steps
 */
function refutation(inquiry, steps) {
  if (!steps.length) return nothing;
  return html`<section class="card" aria-labelledby="refutation">
    <h2 id="refutation" class="heading">${tc.conflict.why}</h2>
    ${reasoning(steps, inquiry.step, (step) => inquiry.light(step))}
  </section>`;
}

/** @param {Inquiry} inquiry */
export function advice(inquiry) {
  const { heard } = inquiry;
  if (!heard.findings || heard.findings.conflict.length) return nothing;
  const { advice: given, wanted } = heard;
  const [best, words] = [wanted.best && given, wanted.words && given];
  return html`<section class="card advice" aria-labelledby="advice-title">
    <h2 id="advice-title" class="heading">${tc.advice.title}</h2>
    ${best ? html`<p id="best" class="summary" tabindex="-1">${bestMove(best, wanted.words)}</p>` : nothing}
    ${words ? wordList(words, heard.hunt.lang) : nothing}
    <div class="actions" ?hidden=${Boolean(best && words)}>
      ${best ? nothing : action(tc.advice.best, () => inquiry.want("best"))}
      ${words ? nothing : action(tc.advice.words, () => inquiry.want("words"))}
    </div>
  </section>`;
}

/**
 * @param {Advice} advice
 * @param {boolean} naming A word shows only to someone who has asked for words.
 */
function bestMove({ best }, naming) {
  if (!best) return tc.advice.noWord;
  if (best.ask) return tc.advice.ask(best.ask);
  if (best.letter) return tc.advice.letter(best.letter);
  return naming ? tc.advice.propose(best.propose ?? "") : tc.advice.proposeSome;
}

/**
 * @param {Advice} advice
 * @param {import("../grid.js").Lang} lang
 */
const wordList = ({ count, words }, lang) =>
  html`<p id="words" tabindex="-1">
      ${count ? tc.advice.count(count, words.length, t.langs[lang]) : tc.advice.noWord}
    </p>
    <ul class="fitting typed" lang=${lang} ?hidden=${!count}>
      ${words.map((word) => html`<li>${word}</li>`)}
    </ul>`;
