import { redraw } from "../display.js";
import { html } from "../vendor/lit.js";

/**
 * One of a few values, as a row of radio buttons.
 * @template T
 * @param {string} legend
 * @param {readonly T[]} values
 * @param {T} current
 * @param {(value: T) => string} name
 * @param {(value: T) => unknown} pick
 */
export function choice(legend, values, current, name, pick) {
  const picked = (/** @type {T} */ value) => () => {
    pick(value);
    redraw();
  };
  return html`<fieldset>
    <legend>${legend}</legend>
    ${values.map(
      (value) => html`<label>
        <input type="radio" name=${legend} .checked=${value === current} @change=${picked(value)} />
        ${name(value)}
      </label>`,
    )}
  </fieldset>`;
}
