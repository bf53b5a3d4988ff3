// The print-and-play kit, at `#/paper`: the choice of sheets, paper and puzzles, and its preview.

import { redraw } from "../../core/display.js";
import { t } from "../../core/i18n.js";
import { choice, langChoice } from "../../ui/choice.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit.js";
import { Kit, MIXES, SHEETS, SIZES } from "./kit.js";
import { preview } from "./preview.js";

export * as texts from "./texts.js";

/** @import { Sheet } from "./kit.js" */

/** @type {Kit} It outlives the screen, so whoever comes back for the solutions finds the same puzzles. */
let kit;

/** @returns {PageScreen} */
export function openScreen() {
  kit ??= new Kit();
  if (!kit.puzzles.value) kit.renew();
  return {
    title: () => t.title(t.paper.name),
    view: () =>
      html`<div class="kit ${kit.size}">
        <div class="kit-title">
          <p class="kicker">${t.paper.name}</p>
          <h1 tabindex="-1">${t.paper.title}</h1>
          <p>${t.paper.lead}</p>
        </div>
        ${choices(kit)} ${preview(kit)}
      </div>`,
  };
}

/** @type {(kit: Kit, sheet: Sheet) => unknown} */
function tickBox(kit, sheet) {
  const toggle = () => {
    kit.toggle(sheet);
    redraw();
  };
  return html`<label>
    <input type="checkbox" .checked=${kit.sheets.includes(sheet)} @change=${toggle} />
    <span><strong>${t.paper.sheets[sheet].name}</strong> <span class="aside">${t.paper.sheets[sheet].note}</span></span>
  </label>`;
}

/** @param {Kit} kit */
const puzzleChoices = (kit) =>
  html`${choice(t.paper.choices.grade, MIXES, kit.mix, t.paper.grades, (mix) => kit.renew({ mix }))}
    ${langChoice(kit.lang, (lang) => kit.renew({ lang }))}
    <button type="button" class="button" @click=${() => kit.renew()}>
      ${icon("die")}${t.paper.choices.renew}
    </button>
    <p class="problem" role="alert">${kit.puzzles.problem && t.paper.choices.failed(kit.puzzles.problem)}</p>`;

/** @param {Kit} kit */
function summary({ printable, sheets, wantsPuzzles, puzzles }) {
  if (printable.length) return t.paper.choices.count(printable.length);
  if (wantsPuzzles && !puzzles.problem) return t.paper.choices.making;
  return sheets.length ? "" : t.paper.choices.none;
}

/** @param {Kit} kit */
function choices(kit) {
  const possible = kit.printable.length > 0;
  return html`<div class="card kit-choices">
    <fieldset class="tick-boxes">
      <legend class="heading">${t.paper.choices.sheets}</legend>
      ${SHEETS.map((sheet) => tickBox(kit, sheet))}
    </fieldset>
    <div class="options">
      ${choice(t.paper.choices.size, SIZES, kit.size, t.paper.sizes, (size) => (kit.size = size))}
      ${kit.wantsPuzzles ? puzzleChoices(kit) : nothing}
    </div>
    <button type="button" class="button primary" aria-disabled=${!possible} @click=${() => possible && print()}>
      ${t.paper.choices.print}
    </button>
    <p class="aside" role="status">${summary(kit)}</p>
  </div>`;
}
