// What a tap on a letter does, with the hypothesis, undo and redo.

import { sample } from "../board/drawing.js";
import { dropHypothesis, keepHypothesis, openHypothesis } from "../board/marks.js";
import { announce, redraw, redrawAndFocus } from "../core/display.js";
import { t } from "../core/i18n.js";
import { icon } from "../ui/icons.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { HuntController, Tool } from "./controller.js" */

/** @type {[Tool, unknown][]} */
const TOOLS = [
  ["out", sample("A", 0)],
  ["certain", sample("A", 1)],
  ["some", sample("A", "some")],
  ["rack", sample("A", undefined, { ghosts: 1 })],
];

/**
 * @param {HuntController} hunt
 * @param {boolean} [withHypothesis]
 */
export function palette(hunt, withHypothesis = true) {
  const { notebook } = hunt;
  const trying = notebook.marks.hypothesis !== null;
  /** @type {(change: (marks: Marks) => Marks, said: string) => () => void} */
  const settle = (change, said) => () => {
    notebook.write(change(notebook.marks));
    announce(said);
    redrawAndFocus(`#${hunt.id("hypothesis")}`, { preventScroll: true });
  };
  const drop = settle(dropHypothesis, t.marks.dropped);
  const pick = (/** @type {Tool} */ tool) => () => {
    hunt.tool = tool;
    redraw();
  };
  return html`<section class="palette" aria-label=${hunt.named(t.marks.name)}>
    <div class="tools">
      ${TOOLS.map(
        ([tool, picture]) => html`<button
          type="button"
          aria-pressed=${hunt.tool === tool}
          title=${t.marks.tips[tool]}
          @click=${pick(tool)}
        >
          ${picture}${t.marks.tools[tool]}
        </button>`,
      )}
      <button
        type="button"
        id=${hunt.id("hypothesis")}
        ?hidden=${!withHypothesis}
        aria-pressed=${trying}
        title=${t.marks.tips.hypothesis}
        @click=${trying ? drop : settle(openHypothesis, t.marks.trying)}
      >
        ${sample("?", undefined, { trial: true })}${t.marks.hypothesis}
      </button>
      <button type="button" aria-disabled=${!notebook.canUndo} @click=${() => step(hunt, "undo")}>
        ${icon("undo")}${t.marks.undo}
      </button>
      <button type="button" aria-disabled=${!notebook.canRedo} @click=${() => step(hunt, "redo")}>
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
 * @param {HuntController} hunt
 * @param {"undo" | "redo"} way
 */
export function step({ notebook }, way) {
  if (way === "undo" ? notebook.canUndo : notebook.canRedo) announce(t.marks.done[way]);
  notebook[way]();
}
