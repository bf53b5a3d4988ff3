import { forgetGame, tokenOf } from "../game/my-games.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/**
 * Why a game cannot be shown.
 * @param {string} id
 * @param {string} cause
 */
export const missing = (id, cause, title = t.game.missing) =>
  html`<div class="sheet card missing">
    <h1 tabindex="-1">${title}</h1>
    <p>${cause}</p>
    <div class="actions">
      <a class="button primary" href="#/">${t.home.name}</a>
      ${tokenOf(id) ? html`<a class="button" href="#/" @click=${() => forgetGame(id)}>${t.game.forget}</a>` : nothing}
    </div>
  </div>`;
