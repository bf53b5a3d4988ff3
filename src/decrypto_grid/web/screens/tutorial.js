import { classes, redrawAndFocus } from "../display.js";
import { LESSON_ID, Lesson, TASKS } from "../game/lesson.js";
import { forgetGame } from "../game/my-games.js";
import { arrange } from "../panels/arrangement.js";
import { action, hintStepper, hintText } from "../panels/help.js";
import { palette } from "../panels/palette.js";
import { pointBar } from "../panels/point-bar.js";
import { rack } from "../panels/rack.js";
import { shortcut } from "../panels/shortcuts.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/** @returns {import("../display.js").Screen} */
export function tutorialScreen() {
  const leaving = new AbortController();
  const { signal } = leaving;
  let lesson = new Lesson(signal);
  addEventListener("keydown", (event) => shortcut(lesson, event), { signal });

  function restart() {
    forgetGame(LESSON_ID);
    lesson = new Lesson(signal);
    redrawAndFocus("h1");
  }

  return {
    title: () => t.title(t.lesson.title),
    close: () => leaving.abort(),
    view() {
      const { task } = lesson;
      return html`<h1 class="unseen" tabindex="-1">${t.lesson.title}</h1>
        ${task ? nothing : graduation(lesson, restart)}
        ${arrange({
          status: task ? progress(TASKS.indexOf(task), restart) : nothing,
          board: html`<div class="board">${lesson.board.view(lesson.layout)}</div>`,
          memo: task ? instruction(lesson, task) : nothing,
          tools:
            task && !task.propose ? html`${pointBar(lesson)}${palette(lesson, false)}` : nothing,
          side: task ? rack(lesson, false) : recap(),
        })}`;
    },
  };
}

/**
 * @param {number} done
 * @param {() => void} restart
 */
const progress = (done, restart) =>
  html`<div class="progress">
    <label for="progress" class="kicker">${t.lesson.title}</label>
    <progress id="progress" max=${TASKS.length} value=${done}></progress>
    ${done ? html`<button type="button" class="link" @click=${restart}>${t.lesson.restart}</button>` : nothing}
  </div>`;

/**
 * @param {Lesson} lesson
 * @param {import("../game/lesson.js").Task} task
 */
function instruction(lesson, task) {
  const { help, problem } = lesson;
  const { hint } = help;
  const content = hint
    ? html`${hintText(help, hint)}
        <div class="actions">${hintStepper(help)}${action(t.help.tokensOf.wrong, () => help.apply(hint))}</div>
        <p class="aside">${t.lesson.tasks[task.name]}</p>`
    : html`<p>
        ${t.lesson.tasks[task.name]}
        <button type="button" class="link" @click=${() => lesson.showMe()}>${t.lesson.showMe}</button>
      </p>`;
  return html`<section class="memo lesson ${classes({ mistake: hint })}" aria-label=${t.lesson.instruction}>
    ${content}
    <p class="problem" role="alert">${problem && !problem.ofProposal ? problem.text : ""}</p>
  </section>`;
}

/**
 * @param {Lesson} lesson
 * @param {() => void} restart
 */
const graduation = ({ eventful }, restart) =>
  html`<section class="ending card won ${classes({ eventful })}" aria-labelledby="verdict">
    <div class="outcome">
      <h2 id="verdict" class="stamp" tabindex="-1" aria-describedby="story">${t.lesson.done}</h2>
    </div>
    <p id="story" class="words">${t.lesson.story}</p>
    <div class="actions">
      <a class="button primary" href="#/computer?level=recruit">${t.lesson.play}</a>
      <button type="button" class="button" @click=${restart}>${t.lesson.restart}</button>
    </div>
  </section>`;

const recap = () =>
  html`<section class="card" aria-labelledby="recap">
    <h2 id="recap" class="heading">${t.lesson.recap.title}</h2>
    <p>${t.lesson.recap.text}</p>
    <a href="#/techniques">${t.techniques.title}</a>
  </section>`;
