// What a tap on a letter does, with the hypothesis, undo and redo.

import { sample } from "../board/drawing.js";
import { announce, redraw, redrawAndFocus } from "../display.js";
import { dropHypothesis, keepHypothesis, openHypothesis } from "../game/marks.js";
import { icon } from "../icons.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/**
 * @import { Marks } from "../game/marks.js"
 * @import { Desk, Tool } from "../game/desk.js"
 */

/** @type {[Tool, unknown][]} */
const TOOLS = [
  ["out", sample("A", 0)],
  ["certain", sample("A", 1)],
  ["some", sample("A", "some")],
  ["rack", sample("A", undefined, { ghosts: 1 })],
];

/**
 * @param {Desk} desk
 * @param {boolean} [withHypothesis]
 */
export function palette(desk, withHypothesis = true) {
  const { notebook } = desk;
  const trying = notebook.marks.hypothesis !== null;
  /** @type {(change: (marks: Marks) => Marks, said: string) => () => void} */
  const settle = (change, said) => () => {
    notebook.write(change(notebook.marks));
    announce(said);
    redrawAndFocus(`#${desk.id("hypothesis")}`, { preventScroll: true });
  };
  const drop = settle(dropHypothesis, t.marks.dropped);
  const pick = (/** @type {Tool} */ tool) => () => {
    desk.tool = tool;
    redraw();
  };
  return html`<section class="palette" aria-label=${desk.named(t.marks.name)}>
    <div class="tools">
      ${TOOLS.map(
        ([tool, picture]) => html`<button
          type="button"
          aria-pressed=${desk.tool === tool}
          title=${t.marks.tips[tool]}
          @click=${pick(tool)}
        >
          ${picture}${t.marks.tools[tool]}
        </button>`,
      )}
      <button
        type="button"
        id=${desk.id("hypothesis")}
        ?hidden=${!withHypothesis}
        aria-pressed=${trying}
        title=${t.marks.tips.hypothesis}
        @click=${trying ? drop : settle(openHypothesis, t.marks.trying)}
      >
        ${sample("?", undefined, { trial: true })}${t.marks.hypothesis}
      </button>
      <button type="button" aria-disabled=${!notebook.canUndo} @click=${() => step(desk, "undo")}>
        ${icon("undo")}${t.marks.undo}
      </button>
      <button type="button" aria-disabled=${!notebook.canRedo} @click=${() => step(desk, "redo")}>
        ${icon("redo")}${t.marks.redo}
      </button>
    </div>
    ${
      trying
        ? html`<div class="hypothesis">
            <p>${t.marks.trying}</p>
            <button type="button" class="button" @click=${settle(keepHypothesis, t.marks.kept)}>
              ${t.marks.keep}
            </button>
            <button type="button" class="button" @click=${drop}>${t.marks.drop}</button>
          </div>`
        : nothing
    }
  </section>`;
}

/**
 * @param {Desk} desk
 * @param {"undo" | "redo"} way
 */
export function step({ notebook }, way) {
  if (way === "undo" ? notebook.canUndo : notebook.canRedo) announce(t.marks.done[way]);
  notebook[way]();
}
