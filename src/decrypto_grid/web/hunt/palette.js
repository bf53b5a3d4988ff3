// What a tap on a letter does, with undo and redo. Two tools are in view, and the rest in a menu.

import { sample } from "../board/drawing.js";
import { dropHypothesis, keepHypothesis, openHypothesis } from "../board/marks.js";
import { announce, redraw, redrawAndFocus } from "../core/display.js";
import { t } from "../core/i18n.js";
import { icon } from "../ui/icons.js";
import { preference } from "../ui/preferences.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { HuntController, Tool } from "./controller.js" */

const PICTURES = {
  out: sample("A", 0),
  certain: sample("A", 1),
  some: sample("A", "some"),
  rack: sample("A", undefined, { ghosts: 1 }),
  hypothesis: sample("?", undefined, { trial: true }),
};
const FIRST = /** @type {const} */ (["out", "certain"]);
const OTHERS = /** @type {const} */ (["some", "rack", "hypothesis"]);

/** @param {HuntController} hunt */
export function palette(hunt) {
  const { notebook, spareTool } = hunt;
  const trying = notebook.marks.hypothesis !== null;
  const menuId = hunt.id("more-tools");
  /** @type {(change: (marks: Marks) => Marks, said: string) => () => void} */
  const settle = (change, said) => () => {
    notebook.write(change(notebook.marks));
    announce(said);
    redrawAndFocus(`#${menuId}`, { preventScroll: true });
  };
  const drop = settle(dropHypothesis, t.marks.dropped);

  /** @param {Tool | "hypothesis"} name */
  function pick(name) {
    if (hunt.toolsOpen) redrawAndFocus(`#${menuId}`, { preventScroll: true });
    hunt.toolsOpen = false;
    if (name === "hypothesis") (trying ? drop : settle(openHypothesis, t.marks.trying))();
    else hunt.tool = name;
    if (name === "some" || name === "rack") hunt.spareTool = name;
    redraw();
  }

  /** @type {(name: Tool | "hypothesis", inMenu?: boolean) => unknown} */
  const tool = (name, inMenu) =>
    html`<button
      type="button"
      aria-label=${t.marks.tools[name]}
      aria-pressed=${name === "hypothesis" ? trying : hunt.tool === name}
      title=${t.marks.tips[name]}
      @click=${() => pick(name)}
    >
      ${PICTURES[name]}<span>${t.marks.tools[name]}</span>
      ${inMenu ? html`<small aria-hidden="true">${t.marks.tips[name]}</small>` : nothing}
    </button>`;

  const others = OTHERS.filter((name) => hunt.offers(name));
  const toggle = () => {
    hunt.toolsOpen = !hunt.toolsOpen;
    redraw();
  };
  const more = html`<button type="button" id=${menuId} aria-expanded=${hunt.toolsOpen} @click=${toggle}>
    ${icon("more")}<span>${t.marks.more}</span>
  </button>`;
  const menu = () => html`<div class="tool-menu card">
    ${others.map((name) => tool(name, true))} ${hunt.offers("autoZeros") ? preference("autoMarks") : nothing}
  </div>`;
  return html`<section class="palette" aria-label=${hunt.named(t.marks.name)}>
    <div class="tools">
      ${FIRST.filter((name) => hunt.offers(name)).map((name) => tool(name))}
      ${spareTool ? tool(spareTool) : nothing} ${others.length ? more : nothing}
      ${hunt.toolsOpen ? menu() : nothing}
      <button type="button" class="undo" aria-disabled=${!notebook.canUndo} @click=${() => step(hunt, "undo")}>
        ${icon("undo")}<span>${t.marks.undo}</span>
      </button>
      <button type="button" aria-disabled=${!notebook.canRedo} @click=${() => step(hunt, "redo")}>
        ${icon("redo")}<span>${t.marks.redo}</span>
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
