import { classes } from "../../core/display.js";
import { html } from "../../vendor/lit.js";

/**
 * A grid of keys, named by the element `labelId`.
 * @template T
 * @param {object} pad
 * @param {string} pad.labelId
 * @param {T[]} pad.values
 * @param {(value: T) => void} pad.press
 * @param {T} [pad.current]
 * @param {T[]} [pad.used]
 * @param {(value: T) => string} [pad.name]
 */
export const pad = ({ labelId, values, press, current, used = [], name = String }) =>
  html`<div class="pad" role="group" aria-labelledby=${labelId}>
    ${values.map(
      (value) => html`<button
        type="button"
        class="button ${classes({ used: used.includes(value) })}"
        aria-pressed=${value === current}
        @click=${() => press(value)}
      >
        ${name(value)}
      </button>`,
    )}
  </div>`;
