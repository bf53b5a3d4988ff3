// The chosen sheets. The printer gets these same elements, without what surrounds them.

import { classes, redraw } from "../../core/display.js";
import { t } from "../../core/i18n.js";
import { linkButton } from "../../ui/parts.js";
import { html, nothing } from "../../vendor/lit.js";
import { boardSheet } from "./board-sheet.js";
import { cacheSheet } from "./cache-sheet.js";
import { puzzleSheet, solutionSheet } from "./puzzle-sheets.js";
import { rulesSheet } from "./rules-sheet.js";

/** @import { Kit, Sheet, Solved } from "./kit.js" */

/** @type {Record<Sheet, (puzzles: Solved[]) => unknown>} */
const CONTENTS = {
  rules: rulesSheet,
  boards: boardSheet,
  caches: cacheSheet,
  puzzles: puzzleSheet,
  solutions: solutionSheet,
};

/** @param {Kit} kit */
function revealButton(kit) {
  const toggle = () => {
    kit.revealed = !kit.revealed;
    redraw();
  };
  return linkButton(kit.revealed ? t.paper.preview.conceal : t.paper.preview.reveal, toggle);
}

/** @type {(kit: Kit, sheet: Sheet) => unknown} */
function proof(kit, sheet) {
  const ready = kit.isReady(sheet);
  const secret = ready && sheet === "solutions";
  const veiled = secret && !kit.revealed;
  const notice = (/** @type {string} */ text) => html`<p class="veil">${text}</p>`;
  return html`<section class="proof ${classes({ ready, veiled })}" aria-labelledby="sheet-${sheet}">
    <div class="proof-top">
      <h2 id="sheet-${sheet}" class="heading">${t.paper.sheets[sheet].name}</h2>
      ${secret ? revealButton(kit) : nothing}
    </div>
    <div class="leaf">
      ${ready ? html`<div class="imprint">${CONTENTS[sheet](kit.puzzles.value ?? [])}</div>` : nothing}
      ${ready ? nothing : notice(kit.puzzles.problem ? t.paper.preview.missing : t.paper.choices.making)}
      ${veiled ? notice(t.paper.preview.veiled) : nothing}
    </div>
  </section>`;
}

/** @param {Kit} kit */
export const preview = (kit) =>
  html`<div class="proofs">${kit.sheets.map((sheet) => proof(kit, sheet))}</div>`;
