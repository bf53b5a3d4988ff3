// The board at one move, and the means to go from move to move.

import { diagram } from "../board/drawing.js";
import { labelOf } from "../board/labels.js";
import { redraw } from "../display.js";
import { shortForm } from "../game/narration.js";
import { stepper } from "../panels/stepper.js";
import { switchBetween } from "../panels/switch.js";
import { inMyLanguage } from "../texts/index.js";
import { html, live, nothing } from "../vendor/lit.js";
import { verdict } from "./master.js";
import { tr } from "./texts.js";

/** @import { Stage, Study } from "./study.js" */

/** @param {Study} study */
export function board({ layout }) {
  const marked = Object.keys(layout.marks?.letters ?? {}).map((letter) => labelOf(letter, layout));
  return html`<div class="board">${diagram(layout, tr.replay.board(marked.join(". ")))}</div>`;
}

/**
 * @param {Study} study
 * @param {Stage} stage
 */
export function replay(study, stage) {
  const { place, stages, comparison } = study;
  const slid = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    study.goTo(Number(target.value) - 1);
  const pickMarks = (/** @type {boolean} */ own) => {
    study.ownMarks = own;
    redraw();
  };
  const own = study.game?.seat === study.seat ? tr.replay.mine : tr.replay.theirs;
  /** @type {[boolean, string][]} */
  const boards = [
    [true, own],
    [false, tr.replay.deduced],
  ];
  return html`<section class="replay" aria-label=${tr.replay.name}>
    <div class="steering">
      ${stepper(place, stages.length, (to) => study.goTo(to))}
      <input
        type="range"
        min="1"
        max=${stages.length}
        aria-label=${tr.replay.move}
        .value=${live(String(place + 1))}
        @input=${slid}
      />
    </div>
    <div class="caption" aria-live="polite" aria-atomic="true">
      <p class="played">
        <span><strong>${tr.move(place + 1)}</strong> ${shortForm(stage)}</span>
        <span>${stage.propose && stage.answer ? tr.replay.found : tr.replay.left(stage.words_left)}</span>
      </p>
      ${stage.reason ? html`<p>${inMyLanguage(stage.reason)}</p>` : nothing}
      ${comparison ? verdict(stage, comparison.moves[stage.number]) : nothing}
    </div>
    ${stage.marks ? switchBetween(tr.replay.tokens, boards, study.ownMarks, pickMarks) : nothing}
  </section>`;
}
