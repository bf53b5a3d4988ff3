import { classes } from "./display.js";
import { html, live } from "./vendor/lit.js";

/**
 * A plain text field, never rewritten as one types, so dead keys and composing keyboards work.
 * It has no name and no autocomplete, so the browser remembers no word.
 * @param {object} field
 * @param {string} field.id The field is described by `<id>-note` and `<id>-problem`.
 * @param {string} field.text
 * @param {string} field.placeholder
 * @param {boolean} field.invalid
 * @param {boolean} [field.masked] By style: a browser would offer to save a password field.
 * @param {(text: string) => void} field.typed
 */
export const wordField = ({ id, text, placeholder, invalid, masked, typed }) =>
  html`<input
    id=${id}
    class="word-field ${classes({ long: text.length > 11, masked })}"
    type="text"
    autocomplete="off"
    autocorrect="off"
    autocapitalize="characters"
    spellcheck="false"
    enterkeyhint="go"
    maxlength="200"
    placeholder=${placeholder}
    aria-invalid=${invalid}
    aria-describedby="${id}-note ${id}-problem"
    .value=${live(text)}
    @input=${(/** @type {{target: HTMLInputElement}} */ event) => typed(event.target.value)}
  />`;
