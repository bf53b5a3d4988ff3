import { classes, goTo } from "../../core/display.js";
import { t } from "../../core/i18n.js";
import { forgetGame } from "../../games/my-games.js";
import { hintStepper, hintText } from "../../hunt/help-card.js";
import { palette } from "../../hunt/palette.js";
import { pointBar } from "../../hunt/point-bar.js";
import { rack } from "../../hunt/rack.js";
import { shortcut } from "../../hunt/shortcuts.js";
import { arrange } from "../../ui/arrangement.js";
import { action, linkButton } from "../../ui/parts.js";
import { html, nothing } from "../../vendor/lit.js";
import { EXERCISES, TUTORIAL, Tutorial } from "./tutorial.js";

/**
 * @import { HuntController } from "../../hunt/controller.js"
 * @import { Exercise } from "./tutorial.js"
 */

function restart() {
  forgetGame(TUTORIAL);
  goTo(location.hash);
}

/** @type {OpenScreen} */
export function tutorialScreen({ signal }) {
  const tutorial = new Tutorial(signal);
  const { hunt } = tutorial;
  addEventListener("keydown", (event) => shortcut(hunt, event), { signal });
  return {
    title: () => t.title(t.tutorial.title),
    view() {
      const { exercise } = tutorial;
      return html`<h1 class="unseen" tabindex="-1">${t.tutorial.title}</h1>
        ${exercise ? nothing : graduation(hunt)}
        ${arrange({
          status: exercise ? progress(EXERCISES.indexOf(exercise)) : nothing,
          board: html`<div class="board">${hunt.board.view(tutorial.layout)}</div>`,
          memo: exercise ? instruction(tutorial, exercise) : nothing,
          tools: exercise && !exercise.propose ? html`${pointBar(hunt)}${palette(hunt)}` : nothing,
          side: exercise ? rack(hunt) : recap(),
        })}`;
    },
  };
}

/** @param {number} done */
const progress = (done) =>
  html`<div class="progress">
    <label for="progress" class="kicker">${t.tutorial.title}</label>
    <progress id="progress" max=${EXERCISES.length} value=${done}></progress>
    ${done ? linkButton(t.tutorial.restart, restart) : nothing}
  </div>`;

/**
 * @param {Tutorial} tutorial
 * @param {Exercise} exercise
 */
function instruction(tutorial, exercise) {
  const { help, problems } = tutorial.hunt;
  const { hint } = help;
  const content = hint
    ? html`${hintText(help, hint)}
        <div class="actions">${hintStepper(help)}${action(t.help.tokensOf.wrong, () => help.apply(hint))}</div>
        <p class="aside">${t.tutorial.exercises[exercise.name]}</p>`
    : html`<p>
        ${t.tutorial.exercises[exercise.name]}
        ${linkButton(t.tutorial.showMe, () => tutorial.showMe())}
      </p>`;
  return html`<section class="memo lesson ${classes({ mistake: hint })}" aria-label=${t.tutorial.instruction}>
    ${content}
    <p class="problem" role="alert">${problems.board}</p>
  </section>`;
}

/** @param {HuntController} hunt */
const graduation = ({ eventful }) =>
  html`<section class="ending card won ${classes({ eventful })}" data-outcome="won" aria-labelledby="verdict">
    <div class="outcome">
      <h2 id="verdict" class="stamp" tabindex="-1" aria-describedby="story">${t.tutorial.done}</h2>
    </div>
    <p id="story" class="words">${t.tutorial.story}</p>
    <div class="actions">
      <a class="button primary" href="#/computer?level=recruit">${t.tutorial.play}</a>
      <button type="button" class="button" @click=${restart}>${t.tutorial.restart}</button>
    </div>
  </section>`;

const recap = () =>
  html`<section class="card" aria-labelledby="recap">
    <h2 id="recap" class="heading">${t.tutorial.recap.title}</h2>
    <p>${t.tutorial.recap.text}</p>
    <a href="#/techniques">${t.techniques.title}</a>
  </section>`;
