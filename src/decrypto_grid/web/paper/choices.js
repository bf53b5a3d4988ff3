// The choice of sheets, paper and puzzles, and the button that prints them.

import { redraw } from "../display.js";
import { LANGS } from "../grid.js";
import { icon } from "../icons.js";
import { choice } from "../panels/choice.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { SHEETS, SIZES } from "./kit.js";
import { MIXES } from "./puzzle-set.js";
import { tk } from "./texts.js";

/** @import { Kit, Sheet } from "./kit.js" */

/** @type {(kit: Kit, sheet: Sheet) => unknown} */
function tickBox(kit, sheet) {
  const toggle = () => {
    kit.toggle(sheet);
    redraw();
  };
  return html`<label>
    <input type="checkbox" .checked=${kit.sheets.includes(sheet)} @change=${toggle} />
    <span><strong>${tk.sheets[sheet].name}</strong> <span class="aside">${tk.sheets[sheet].note}</span></span>
  </label>`;
}

/** @param {Kit} kit */
const puzzleChoices = ({ set }) =>
  html`${choice(
    tk.choices.grade,
    MIXES,
    set.mix,
    (mix) => tk.grades[mix],
    (mix) => set.renew({ mix }),
  )}
    ${choice(
      t.setUp.lang,
      LANGS,
      set.lang,
      (lang) => t.langs[lang],
      (lang) => set.renew({ lang }),
    )}
    <button type="button" class="button" @click=${() => set.renew()}>
      ${icon("die")}${tk.choices.renew}
    </button>
    <p class="problem" role="alert">${set.problem && tk.choices.failed(set.problem)}</p>`;

/** @param {Kit} kit */
function summary({ printable, sheets, wantsPuzzles, set }) {
  if (printable.length) return tk.choices.count(printable.length);
  if (wantsPuzzles && !set.problem) return tk.choices.making;
  return sheets.length ? "" : tk.choices.none;
}

/** @param {Kit} kit */
export function choices(kit) {
  const possible = kit.printable.length > 0;
  return html`<div class="card kit-choices">
    <fieldset class="tick-boxes">
      <legend class="heading">${tk.choices.sheets}</legend>
      ${SHEETS.map((sheet) => tickBox(kit, sheet))}
    </fieldset>
    <div class="options">
      ${choice(
        tk.choices.size,
        SIZES,
        kit.size,
        (size) => tk.sizes[size],
        (size) => Object.assign(kit, { size }),
      )}
      ${kit.wantsPuzzles ? puzzleChoices(kit) : nothing}
    </div>
    <button type="button" class="button primary" aria-disabled=${!possible} @click=${() => possible && print()}>
      ${tk.choices.print}
    </button>
    <p class="aside" role="status">${summary(kit)}</p>
  </div>`;
}
