// The moments that mattered. Each leads to its move on the board.

import { classes, redraw } from "../../core/display.js";
import { localized, t } from "../../core/i18n.js";
import { reasoning } from "../../hunt/reasoning.js";
import { html, nothing } from "../../vendor/lit.js";

/** @import { Moment, Study } from "./study.js" */

/** On a phone the board may have scrolled away. */
export const showBoard = () =>
  document.querySelector(".board")?.scrollIntoView({ block: "nearest" });

/** @param {Study} study */
export function coach(study) {
  const { moments } = study.side;
  return html`<section class="coach" aria-labelledby="coach-title">
    <h2 id="coach-title" class="heading">${t.review.coach.title}</h2>
    ${moments.map((moment) => note(study, moment))}
    ${moments.length ? nothing : html`<p class="memo">${t.review.coach.none}</p>`}
  </section>`;
}

/**
 * @param {Study} study
 * @param {Moment} moment
 */
function note(study, moment) {
  const { kind, mistake, texts, steps } = moment;
  const shown = moment === study.moment;
  const show = () => {
    study.show(moment);
    showBoard();
  };
  const light = (/** @type {Step | null} */ step) => {
    study.show(moment);
    study.step = step;
    redraw();
  };
  const why = html`<details>
    <summary>${t.review.coach.why}</summary>
    ${reasoning(steps, shown ? study.step : null, light)}
  </details>`;
  return html`<div class="memo moment ${classes({ mistake, shown })}">
    <button type="button" aria-pressed=${shown} @click=${show}>
      <strong><u>${t.review.move(study.placeOf(moment) + 1)}</u> · ${t.review.coach.kinds[kind]}</strong>
      ${localized(texts)}
    </button>
    ${steps.length ? why : nothing}
  </div>`;
}
