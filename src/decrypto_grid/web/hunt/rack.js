// The proposal field. It is also a free rack: nothing is played until the button is pressed.

import { spelled } from "../board/labels.js";
import { certainLetters } from "../board/marks.js";
import { announce, classes, redraw, submitting } from "../core/display.js";
import { cacheOf, fold } from "../core/grid.js";
import { t } from "../core/i18n.js";
import { agreement } from "../games/moves.js";
import { iconButton } from "../ui/parts.js";
import { wordField } from "../ui/word-field.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { HuntController } from "./controller.js" */

/**
 * @param {HuntController} hunt
 * @param {{blank?: unknown, urgent?: string}} [notes] Said while nothing is typed; or in any case.
 */
export function rack(hunt, { blank, urgent } = {}) {
  const id = hunt.id("rack");
  const refusal = hunt.problems.rack;
  const propose = submitting(() => {
    if (hunt.rack.trim()) hunt.play({ propose: hunt.rack });
    else document.getElementById(id)?.focus();
  });
  const erase = () => hunt.setRack(hunt.rack.slice(0, -1));
  const note = urgent
    ? html`<strong>${urgent}</strong>`
    : fold(hunt.rack)
      ? comparison(hunt)
      : blank;
  return html`<form class="rack card" aria-label=${hunt.named(t.rack.label)} @submit=${propose}>
    <label for=${id} class="heading">${t.rack.label}</label>
    <div class="entry">
      ${wordField({
        id,
        text: hunt.rack,
        placeholder: t.rack.placeholder(hunt.heard.length),
        invalid: Boolean(refusal),
        typed: (text) => hunt.setRack(text),
      })}
      ${iconButton("erase", t.rack.erase, erase, { possible: Boolean(hunt.rack), tip: true })}
      <button class="button">${t.rack.propose}</button>
    </div>
    <p id="${id}-problem" class="problem" role="alert">${refusal}</p>
    ${tiles(hunt)}
    <p id="${id}-note" class="aside">${note}</p>
  </form>`;
}

/** @param {HuntController} hunt */
function comparison(hunt) {
  const word = fold(hunt.rack);
  const { met, heard } = agreement(word, hunt.heard);
  const count = t.rack.count(word.length, hunt.heard.length);
  return heard ? `${count} · ${t.rack.agreement(met, heard)}.` : count;
}

/** @param {HuntController} hunt */
function tiles(hunt) {
  const letters = certainLetters(hunt.notebook.marks);
  if (!letters.length) return nothing;
  const inOrder = () =>
    letters
      .map((letter, place) => ({ letter, rank: hunt.tileOrder[place] ?? 1 }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ letter }) => letter);
  const shuffle = () => {
    hunt.tileOrder = letters.map(Math.random);
    announce(spelled(inOrder().join("")));
    redraw();
  };
  const supposed = hunt.notebook.marks.hypothesis?.letters ?? {};
  const typed = cacheOf(fold(hunt.rack));
  const tile = (/** @type {string} */ letter) => {
    const used = typed[letter]-- > 0;
    const add = () => used || hunt.setRack(hunt.rack + letter);
    return html`<button type="button" class="tile ${classes({ trial: letter in supposed })}" aria-disabled=${used} @click=${add}>${letter}</button>`;
  };
  return html`<div class="tiles" role="group" aria-label=${t.rack.tiles}>
    ${inOrder().map(tile)}
    ${iconButton("shuffle", t.rack.shuffle, shuffle, { tip: true })}
  </div>`;
}
