// The proposal field. It is also a free rack: nothing is played until the button is pressed.

import { spelled } from "../board/labels.js";
import { announce, classes, redraw } from "../display.js";
import { agreement, isLastChance } from "../game/hunt.js";
import { certainLetters } from "../game/marks.js";
import { rivalOf } from "../game/narration.js";
import { cacheOf, fold } from "../grid.js";
import { icon } from "../icons.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { wordField } from "../word-field.js";

/** @import { Desk } from "../game/desk.js" */

/**
 * @param {Desk} desk
 * @param {boolean} [everyday] Whether the word sought is of the kind that the computer hides.
 */
export function rack(desk, everyday = true) {
  const { hunt, problem } = desk;
  const id = desk.id("rack");
  const refusal = problem?.ofProposal ? problem.text : "";
  const propose = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (desk.rack.trim()) desk.play({ propose: desk.rack });
    else document.getElementById(id)?.focus();
  };
  return html`<form class="rack card" aria-label=${desk.named(t.rack.label)} @submit=${propose}>
    <label for=${id} class="heading">${t.rack.label}</label>
    <div class="entry">
      ${wordField({
        id,
        text: desk.rack,
        placeholder: t.rack.placeholder(hunt.length),
        invalid: Boolean(refusal),
        typed: (text) => desk.setRack(text),
      })}
      <button
        type="button"
        class="bare"
        aria-label=${t.rack.erase}
        title=${t.rack.erase}
        aria-disabled=${!desk.rack}
        @click=${() => desk.setRack(desk.rack.slice(0, -1))}
      >
        ${icon("erase")}
      </button>
      <button class="button">${t.rack.propose}</button>
    </div>
    <p id="${id}-problem" class="problem" role="alert">${refusal}</p>
    ${tiles(desk)}
    <p id="${id}-note" class="aside">${everyday || desk.rack ? note(desk) : nothing}</p>
  </form>`;
}

/** @param {Desk} desk */
function note({ rack, hunt, game, myTurn }) {
  const word = fold(rack);
  if (isLastChance(game))
    return html`<strong>${myTurn ? t.rack.lastChance : t.rack.found(rivalOf(game))}</strong>`;
  if (!word && hunt.last?.propose) return html`<strong>${t.rack.wrong(hunt.last.propose)}</strong>`;
  if (!word && (game.mode === "friend" || game.mode === "device" || game.challenge))
    return `${t.terms.words[game.words](t.wordsIn[game.lang])}. ${t.rack.cost}`;
  if (!word) return `${t.rack.expect(t.wordIn[game.lang])} ${t.rack.cost}`;
  const { met, heard } = agreement(word, hunt);
  const count = t.rack.count(word.length, hunt.length);
  return heard ? `${count} · ${t.rack.agreement(met, heard)}. ${t.rack.legend}` : count;
}

/** @param {Desk} desk */
function tiles(desk) {
  const letters = certainLetters(desk.notebook.marks);
  if (!letters.length) return nothing;
  const inOrder = () =>
    letters
      .map((letter, place) => ({ letter, rank: desk.tileOrder[place] ?? 1 }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ letter }) => letter);
  const shuffle = () => {
    desk.tileOrder = letters.map(Math.random);
    announce(spelled(inOrder().join("")));
    redraw();
  };
  const supposed = desk.notebook.marks.hypothesis?.letters ?? {};
  const typed = cacheOf(fold(desk.rack));
  const tile = (/** @type {string} */ letter) => {
    const used = typed[letter]-- > 0;
    const add = () => used || desk.setRack(desk.rack + letter);
    return html`<button type="button" class="tile ${classes({ trial: letter in supposed })}" aria-disabled=${used} @click=${add}>${letter}</button>`;
  };
  return html`<div class="tiles" role="group" aria-label=${t.rack.tiles}>
    ${inOrder().map(tile)}
    <button type="button" class="bare" aria-label=${t.rack.shuffle} title=${t.rack.shuffle} @click=${shuffle}>
      ${icon("shuffle")}
    </button>
  </div>`;
}
