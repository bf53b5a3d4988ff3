// What is left once all the points are asked: a question about a letter, or a pass.

import { singleClick } from "../display.js";
import { huntOf, isAlone, offerIn, openOffer } from "../game/hunt.js";
import { rivalOf, shortForm } from "../game/narration.js";
import { LETTERS } from "../grid.js";
import { t } from "../texts/index.js";
import { html, keyed, nothing } from "../vendor/lit.js";

/** @import { Table } from "../game/table.js" */

/** @param {Table} table */
export function stuck(table) {
  const { game, hunt } = table;
  const duel = !isAlone(game) && table.stage === "playing";
  if (!hunt.allAsked) return nothing;
  const tooEarly = duel && !huntOf(game, 1 - game.seat).allAsked;
  const rival = rivalOf(game);
  const offer = offerIn(game);
  const mine = offer ? undefined : openOffer(game)?.letter;
  const terms = offer ? t.stuck.offered(rival, offer) : t.stuck.exchange(rival);
  const notYet = tooEarly ? t.stuck.tooEarly(rival) : mine && t.stuck.awaited(rival, mine);
  const barred = game.expert ? t.stuck.expert : notYet;
  const title = offer ? t.stuck.offerTitle : t.stuck.title;
  const pass = singleClick(() => table.play({ pass: true }));
  return html`<section class="stuck card" aria-label=${table.named(title)}>
    <h2 class="heading">${title}</h2>
    <p class="aside">${barred || (duel ? terms : t.stuck.alone)}</p>
    ${barred ? nothing : letterQuestion(table, duel ? t.stuck.offer : t.stuck.ask)}
    ${duel ? html`<button type="button" class="button" aria-disabled=${!table.myTurn} @click=${pass}>${t.stuck.pass}</button>` : nothing}
  </section>`;
}

/**
 * @param {Table} table
 * @param {string} action
 */
function letterQuestion(table, action) {
  const { letters } = table.hunt;
  const unasked = LETTERS.filter((letter) => !letters.some((played) => played.letter === letter));
  const ask = (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const select = /** @type {HTMLSelectElement} */ (event.target.elements[0]);
    if (select.value) table.play({ letter: select.value });
    else select.focus();
  };
  const options = html`<option value="">${t.stuck.letter}</option>
    ${unasked.map((letter) => html`<option value=${letter}>${letter}</option>`)}`;
  return html`<form class="entry" @submit=${ask}>
    <select id=${table.id("letter")} aria-label=${t.stuck.letter}>${keyed(unasked.length, options)}</select>
    <button class="button">${action}</button>
  </form>
  ${letters.length ? html`<p class="letters-heard">${letters.map(shortForm)}</p>` : nothing}`;
}
