// The proposal field. It is also a free rack: nothing is played until the button is pressed.

import { spelled } from "../board/labels.js";
import { announce, redraw } from "../display.js";
import { certainLetters } from "../game/marks.js";
import { answerOf, cacheOf, fold } from "../grid.js";
import { icon } from "../icons.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { wordField } from "../word-field.js";

/** @import { Table } from "../game/table.js" */

/** @param {Table} table */
export function rack(table) {
  const { hunt, problem } = table;
  const refusal = problem?.ofProposal ? problem.text : "";
  const propose = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (table.rack.trim()) table.play({ propose: table.rack });
    else document.getElementById("rack")?.focus();
  };
  return html`<form class="rack card" aria-labelledby="rack-label" @submit=${propose}>
    <label id="rack-label" for="rack" class="heading">${t.rack.label}</label>
    <div class="entry">
      ${wordField({
        id: "rack",
        text: table.rack,
        placeholder: t.rack.placeholder(hunt.length),
        invalid: Boolean(refusal),
        typed: (text) => table.setRack(text),
      })}
      <button
        type="button"
        class="bare"
        aria-label=${t.rack.erase}
        title=${t.rack.erase}
        aria-disabled=${!table.rack}
        @click=${() => table.setRack(table.rack.slice(0, -1))}
      >
        ${icon("erase")}
      </button>
      <button class="button">${t.rack.propose}</button>
    </div>
    <p id="rack-problem" class="problem" role="alert">${refusal}</p>
    ${tiles(table)}
    <p id="rack-note" class="aside">${note(table)}</p>
  </form>`;
}

/** @param {Table} table */
function note({ rack, hunt, game }) {
  const word = fold(rack);
  if (!word && hunt.last?.propose) return html`<strong>${t.rack.wrong(hunt.last.propose)}</strong>`;
  if (!word) return t.rack.expect(t.wordIn[game.lang]);
  const heard = Object.entries(hunt.answers);
  const met = heard.filter(([point, answer]) => answerOf(word, Number(point)) === answer);
  const count = t.rack.count(word.length, hunt.length);
  return heard.length ? `${count} · ${t.rack.agreement(met.length, heard.length)}` : count;
}

/** @param {Table} table */
function tiles(table) {
  const letters = certainLetters(table.notebook.marks);
  if (!letters.length) return nothing;
  const inOrder = () =>
    letters
      .map((letter, place) => ({ letter, rank: table.tileOrder[place] ?? 1 }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ letter }) => letter);
  const shuffle = () => {
    table.tileOrder = letters.map(Math.random);
    announce(spelled(inOrder().join("")));
    redraw();
  };
  const typed = cacheOf(fold(table.rack));
  const tile = (/** @type {string} */ letter) => {
    const used = typed[letter]-- > 0;
    const add = () => used || table.setRack(table.rack + letter);
    return html`<button type="button" class="tile" aria-disabled=${used} @click=${add}>${letter}</button>`;
  };
  return html`<div class="tiles" role="group" aria-label=${t.rack.tiles}>
    ${inOrder().map(tile)}
    <button type="button" class="bare" aria-label=${t.rack.shuffle} title=${t.rack.shuffle} @click=${shuffle}>
      ${icon("shuffle")}
    </button>
  </div>`;
}
