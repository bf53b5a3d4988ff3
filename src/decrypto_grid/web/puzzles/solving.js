// A puzzle on the desk, from the first token to the reasoning that follows its end.

import { classes, redrawAndFocus, singleClick } from "../display.js";
import { arrange } from "../panels/arrangement.js";
import { confetti, helpUsed, word } from "../panels/ending.js";
import { action, helpButton, helpCard } from "../panels/help.js";
import { palette } from "../panels/palette.js";
import { pointBar } from "../panels/point-bar.js";
import { rack } from "../panels/rack.js";
import { shortcut } from "../panels/shortcuts.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { pips } from "./choosing.js";
import { PuzzleDesk } from "./desk.js";
import { Errand } from "./errand.js";
import { idCard } from "./id-card.js";
import { tp } from "./texts.js";
import { Walk } from "./walk.js";

/**
 * @param {import("./shelf.js").Attempt} attempt
 * @param {AbortSignal} signal
 * @returns {import("../display.js").Screen}
 */
export function solving(attempt, signal) {
  const { grade, lang, length, answers } = attempt;
  const desk = new PuzzleDesk(attempt, signal);
  const errand = new Errand(signal);
  const handOn = idCard(attempt.id);
  /** @type {Walk | undefined} */
  let walk;
  addEventListener("keydown", (event) => desk.open && shortcut(desk, event), { signal });

  const problem = () => html`<p class="problem" role="alert">${errand.problem}</p>`;

  const status = () =>
    html`<div class="puzzle-top">
      <h1 tabindex="-1">${pips(grade)}${tp.grades[grade].title}</h1>
      <p>${tp.sought(t.wordIn[lang], length)}</p>
    </div>`;

  function pointText() {
    const point = desk.board.selected;
    return point
      ? html`<p class="heard">${desk.tellPoint(point)}</p>`
      : html`<p class="aside">${tp.prompt}</p>`;
  }

  function brief() {
    const confirm = (/** @type {boolean} */ asking) => {
      [desk.confirmingResignation, errand.problem] = [asking, ""];
      redrawAndFocus(asking ? ".confirmation .button" : "#give-up");
    };
    return html`<section class="card" aria-labelledby="brief">
      <div class="card-top">
        <h2 id="brief" class="heading">${tp.brief.title}</h2>
        <button type="button" id="give-up" class="link" @click=${() => confirm(true)}>${tp.giveUp.offer}</button>
      </div>
      ${
        desk.confirmingResignation
          ? html`<div class="confirmation" role="group" aria-labelledby="give-up-question">
              <p id="give-up-question">${tp.giveUp.question}</p>
              ${action(t.resign.no, () => confirm(false))}
              ${action(tp.giveUp.yes, () => errand.run(() => desk.giveUp()))}
            </div>`
          : nothing
      }
      ${problem()}
      <p class="briefing">${tp.brief.task(Object.keys(answers).length)} ${tp.grades[grade].advice}</p>
    </section>`;
  }

  async function showWalk() {
    walk ??= new Walk(await desk.fetchSteps(), answers);
    redrawAndFocus("#walk", { preventScroll: true });
    queueMicrotask(() => document.querySelector(".game")?.scrollIntoView());
  }

  /** @param {{found: boolean}} ending */
  function verdict({ found }) {
    const { eventful, game } = desk;
    return html`<section class="ending card ${classes({ won: found, eventful })}" aria-labelledby="verdict">
      ${found && eventful ? confetti() : nothing}
      <div class="outcome">
        <h2 id="verdict" class="stamp" tabindex="-1" aria-describedby="story">${found ? tp.ending.solved : t.ending.resigned}</h2>
        <p id="story">
          ${found ? tp.ending.found(desk.attempt.wrong.length) : tp.ending.gaveUp}
          <span class="aside help-used">${helpUsed(game)}</span>
        </p>
        ${problem()}
      </div>
      <div class="words">${word(game, 1, false)}</div>
      <div class="actions">
        <button type="button" class="button primary" @click=${singleClick(() => errand.goTo("new", { grade, lang }))}>
          ${tp.ending.another}
        </button>
        ${action(t.help.reasoning, () => errand.run(showWalk))}
        <a class="to-shelf" href="#/puzzles">${tp.ending.all}</a>
      </div>
    </section>`;
  }

  function panels() {
    const { open } = desk;
    return arrange({
      status: open ? status() : nothing,
      board: html`<div class="board">
        ${desk.board.view(desk.layout)} ${open ? helpButton(desk) : nothing}
      </div>`,
      memo: open ? helpCard(desk) : nothing,
      tools: open ? html`${pointBar(desk, pointText())}${palette(desk)}` : nothing,
      side: html`${open ? html`${rack(desk, false)}${brief()}` : nothing}${handOn()}`,
    });
  }

  return {
    title: () => t.title(tp.grades[grade].title),
    view() {
      const { ending } = desk.attempt;
      const heading = html`<h1 class="unseen" tabindex="-1">${tp.grades[grade].title}</h1>`;
      return html`<div class="puzzle">
        ${ending ? html`${heading}${verdict(ending)}` : nothing} ${walk?.view(handOn()) ?? panels()}
      </div>`;
    },
  };
}
