// The way to a puzzle: a new one of some grade, one whose ID is typed, or one that was begun.

import { redraw } from "../display.js";
import { LANGS } from "../grid.js";
import { icon } from "../icons.js";
import { choice } from "../panels/choice.js";
import { choose, wordsLang } from "../settings.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { wordField } from "../word-field.js";
import { Errand } from "./errand.js";
import { addressOf, GRADES, myAttempts } from "./shelf.js";
import { tp } from "./texts.js";

/** @import { Attempt, Grade } from "./shelf.js" */

const MOST_LISTED = 6;

/**
 * @param {AbortSignal} signal
 * @param {{text: string, problem: string}} [mistyped] An address that opened nothing, to mend.
 * @returns {import("../display.js").Screen}
 */
export function choosing(signal, mistyped) {
  const [making, opening] = [new Errand(signal), new Errand(signal)];
  let id = mistyped?.text ?? "";
  opening.problem = mistyped?.problem ?? "";

  /** @param {Grade} grade */
  const way = (grade) =>
    html`<button type="button" class="button way" @click=${() => making.goTo("new", { grade, lang: wordsLang() })}>
      ${pips(grade)}
      <span><strong>${tp.grades[grade].name}</strong> <small>${tp.grades[grade].needs}</small></span>
      ${icon("onward")}
    </button>`;

  const newPuzzle = () =>
    html`<section class="card choices" aria-labelledby="new-puzzle" aria-busy=${making.busy}>
      <h2 id="new-puzzle" class="heading">${tp.choosing.fresh}</h2>
      ${GRADES.map(way)}
      <p class="problem" role="alert">${making.problem}</p>
      <div class="options">
        ${choice(
          t.setUp.lang,
          LANGS,
          wordsLang(),
          (lang) => t.langs[lang],
          (words) => choose({ words }),
        )}
      </div>
    </section>`;

  function byId() {
    const submit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      opening.goTo("open", { id });
    };
    const typed = (/** @type {string} */ text) => {
      [id, opening.problem] = [text, ""];
      redraw();
    };
    const invalid = Boolean(opening.problem);
    return html`<form class="card choices" @submit=${submit}>
      <label for="puzzle-id" class="heading">${tp.id.name}</label>
      <div class="entry">
        ${wordField({ id: "puzzle-id", text: id, placeholder: tp.choosing.placeholder, invalid, typed })}
        <button class="button">${tp.choosing.open}</button>
      </div>
      <p id="puzzle-id-problem" class="problem" role="alert">${opening.problem}</p>
      <p id="puzzle-id-note" class="aside">${tp.choosing.idNote}</p>
    </form>`;
  }

  return {
    title: () => t.title(tp.name),
    view: () =>
      html`<div class="set-up puzzles">
          <div class="title">
            <p class="kicker">${tp.name}</p>
            <h1 tabindex="-1">${tp.choosing.title}</h1>
            <p class="briefing">${tp.choosing.briefing}</p>
          </div>
          ${mistyped ? [byId(), newPuzzle()] : [newPuzzle(), byId()]} ${shelf()}
        </div>`,
  };
}

/** @param {Grade} grade One peg to three. */
export const pips = (grade) =>
  html`<span class="pips" aria-hidden="true">
    ${GRADES.map((_, place) => html`<i class=${place <= GRADES.indexOf(grade) ? "full" : ""}></i>`)}
  </span>`;

/** Those that are unfinished come first. */
function shelf() {
  const attempts = myAttempts().sort((a, b) => Number(!b.ending) - Number(!a.ending));
  if (!attempts.length) return nothing;
  return html`<section class="my-games" aria-labelledby="my-puzzles">
    <h2 id="my-puzzles" class="heading">${tp.choosing.mine}</h2>
    <ul>${attempts.slice(0, MOST_LISTED).map(folder)}</ul>
  </section>`;
}

/** @param {Attempt} attempt */
function folder({ id, grade, lang, length, ending }) {
  const state = ending ? (ending.found ? "won" : "lost") : "playing";
  return html`<li>
    <a class="folder ${state}" href=${addressOf(id)}>
      <strong>${tp.grades[grade].title}</strong> <b>${tp.choosing.states[state]}</b>
      <span>${tp.sought(t.wordIn[lang], length)}</span> <span class="typed">${id}</span>
    </a>
  </li>`;
}
