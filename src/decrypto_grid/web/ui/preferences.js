// The settings that are on or off.

import { t } from "../core/i18n.js";
import { choose, isOn } from "../core/settings.js";
import { html } from "../vendor/lit.js";

/** @param {Parameters<typeof isOn>[0]} name */
export const preference = (name) =>
  html`<label class="tick">
    <input type="checkbox" .checked=${isOn(name)} @change=${() => choose({ [name]: !isOn(name) })} />
    <span>${t.preferences[name]}</span>
  </label>`;
