// Tokens placed automatically count as help, so that choice is not carried into a game unseen.

import { t } from "../../core/i18n.js";
import { choose, settings } from "../../core/settings.js";
import { html, nothing } from "../../vendor/lit.js";

/** Make one with a screen, and draw the view that it gives. Once unticked, the box stays. */
export function autoTokensReminder() {
  if (!settings.autoTokens) return () => nothing;
  const toggle = () => choose({ autoTokens: !settings.autoTokens });
  return () => html`<label class="tick">
    <input type="checkbox" .checked=${Boolean(settings.autoTokens)} @change=${toggle} />
    <span>${t.help.auto} ${t.help.autoCounts}</span>
  </label>`;
}
