// The help card: its menu, a hint, and the steps of a reasoning one at a time.

import { redrawAndFocus, singleClick } from "../display.js";
import { icon } from "../icons.js";
import { inMyLanguage, t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { stepper } from "./stepper.js";

/**
 * @import { Help, Hint, Wish } from "../game/help.js"
 * @typedef {import("../game/desk.js").Desk & {autoTokens: boolean}} Table
 */

/** @param {Table} table */
export const helpButton = ({ help }) =>
  html`<button
    type="button"
    id="${help.id}-button"
    class="button help-button"
    aria-label=${t.help.name}
    aria-expanded=${help.open}
    @click=${() => (help.open ? help.close() : help.showMenu())}
  >
    ${icon("bulb")}<span>${t.help.name}</span>
  </button>`;

/** @param {Table} table */
export function helpCard(table) {
  const { help } = table;
  if (!help.open) return nothing;
  const close = () => {
    help.close();
    redrawAndFocus(`#${help.id}-button`, { preventScroll: true });
  };
  return html`<section id=${help.id} class="memo" tabindex="-1" aria-label=${table.named(t.help.name)}>
    ${help.hint ? hintText(help, help.hint) : nothing}
    ${help.pickingLetter ? html`<p role="status">${t.help.pickLetter}</p>` : nothing}
    <div class="actions">${help.hint ? nextStages(help, help.hint) : menu(table)}</div>
    <p class="problem" role="alert">${help.problem}</p>
    <button type="button" class="bare close" aria-label=${t.help.close} @click=${close}>
      ${icon("close")}
    </button>
  </section>`;
}

/**
 * @param {Help} help
 * @param {Hint} hint
 */
export function hintText(help, hint) {
  const { steps, place } = help;
  const intro = !steps.length || hint.kind === "wrong" || hint.kind === "why";
  return html`${intro ? html`<p>${inMyLanguage(hint.says)}</p>` : nothing}
  ${steps.length ? html`<p class="step">${inMyLanguage(steps[place].text)}</p>` : nothing}`;
}

/** @param {Help} help */
export const hintStepper = (help) =>
  help.steps.length > 1 ? stepper(help.place, help.steps.length, (n) => help.goTo(n)) : nothing;

/**
 * @param {string} label
 * @param {() => unknown} press
 */
export const action = (label, press) =>
  html`<button type="button" class="button" @click=${singleClick(press)}>${label}</button>`;

/** @param {Table} table */
function menu(table) {
  const { help } = table;
  if (help.pickingLetter) return nothing;
  const pickLetter = () => {
    help.pickingLetter = true;
    table.board.focus();
  };
  const toggle = () => {
    table.autoTokens = !table.autoTokens;
  };
  return html`${action(t.help.hint, () => help.ask("look"))} ${action(t.help.why, pickLetter)}
    <label class="tick">
      <input type="checkbox" .checked=${table.autoTokens} @change=${toggle} />
      ${t.help.auto}
    </label>`;
}

/**
 * @param {Help} help
 * @param {Hint} hint
 */
function nextStages(help, { kind, more }) {
  /** @type {Record<string, string>} */
  const tokensLabel = t.help.tokensOf;
  const label = (/** @type {Wish} */ wish) =>
    wish === "tokens" ? tokensLabel[kind] : wish === "word" ? t.help.word : t.help.reasoning;
  const keep = action(t.help.keep, () => help.ask("look", { keepGuesses: true }));
  return html`${hintStepper(help)} ${more.map((wish) => action(label(wish), () => help.ask(wish)))}
  ${kind === "unproven" ? keep : nothing}
  ${kind === "why" ? action(t.help.hint, () => help.ask("look")) : nothing}`;
}
