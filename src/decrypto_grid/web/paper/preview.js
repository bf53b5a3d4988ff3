// The chosen sheets. The printer gets these same elements, without what surrounds them.

import { classes, redraw } from "../display.js";
import { html, nothing } from "../vendor/lit.js";
import { boardSheet } from "./board-sheet.js";
import { cacheSheet } from "./cache-sheet.js";
import { puzzleSheet, solutionSheet } from "./puzzle-sheets.js";
import { rulesSheet } from "./rules-sheet.js";
import { tk } from "./texts.js";

/**
 * @import { Kit, Sheet } from "./kit.js"
 * @import { PuzzleSet, Solved } from "./puzzle-set.js"
 */

/** @type {Record<Sheet, (puzzles: Solved[]) => unknown>} */
const CONTENTS = {
  rules: rulesSheet,
  boards: boardSheet,
  caches: cacheSheet,
  puzzles: puzzleSheet,
  solutions: solutionSheet,
};

/** @param {PuzzleSet} set */
function revealButton(set) {
  const toggle = () => {
    set.revealed = !set.revealed;
    redraw();
  };
  return html`<button type="button" class="link" @click=${toggle}>
    ${set.revealed ? tk.preview.conceal : tk.preview.reveal}
  </button>`;
}

/** @type {(kit: Kit, sheet: Sheet) => unknown} */
function proof(kit, sheet) {
  const { set } = kit;
  const ready = kit.isReady(sheet);
  const secret = ready && sheet === "solutions";
  const veiled = secret && !set.revealed;
  const notice = (/** @type {string} */ text) => html`<p class="veil">${text}</p>`;
  return html`<section class="proof ${classes({ ready, veiled })}" aria-labelledby="sheet-${sheet}">
    <div class="proof-top">
      <h2 id="sheet-${sheet}" class="heading">${tk.sheets[sheet].name}</h2>
      ${secret ? revealButton(set) : nothing}
    </div>
    <div class="leaf">
      ${ready ? html`<div class="imprint">${CONTENTS[sheet](set.puzzles ?? [])}</div>` : nothing}
      ${ready ? nothing : notice(set.problem ? tk.preview.missing : tk.choices.making)}
      ${veiled ? notice(tk.preview.veiled) : nothing}
    </div>
  </section>`;
}

/** @param {Kit} kit */
export const preview = (kit) =>
  html`<div class="proofs">${kit.sheets.map((sheet) => proof(kit, sheet))}</div>`;
