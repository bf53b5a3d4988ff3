import { html } from "../vendor/lit.js";

/**
 * A row of buttons, one of them pressed.
 * @template T
 * @param {string} label
 * @param {[value: T, name: string][]} choices
 * @param {T} current
 * @param {(value: T) => void} pick
 */
export const switchBetween = (label, choices, current, pick) =>
  html`<div class="switch" role="group" aria-label=${label}>
    ${choices.map(
      ([value, name]) =>
        html`<button type="button" aria-pressed=${value === current} @click=${() => pick(value)}>${name}</button>`,
    )}
  </div>`;
