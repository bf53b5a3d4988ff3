// The settings that are on or off.

import { canVibrate, cue, wakeAudio } from "../core/cues.js";
import { t } from "../core/i18n.js";
import { choose, isOn } from "../core/settings.js";
import { html, nothing } from "../vendor/lit.js";

/** @param {Parameters<typeof isOn>[0]} name */
export function preference(name) {
  const toggle = () => {
    choose({ [name]: !isOn(name) });
    wakeAudio();
    cue("answer");
  };
  return html`<label class="tick">
    <input type="checkbox" .checked=${isOn(name)} @change=${toggle} />
    <span>${t.preferences[name]}</span>
  </label>`;
}

export const cuePreferences = () =>
  html`${preference("sound")} ${canVibrate() ? preference("vibration") : nothing}`;
