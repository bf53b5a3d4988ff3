// Waiting for the other player: a friend who has the invite, or the last game's opponent.

import { singleClick } from "../display.js";
import { troubleOf } from "../game/narration.js";
import { MatchCard, terms } from "../panels/match.js";
import { Share } from "../panels/share.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/** @type {import("./scene.js").Staging} */
export function invitationScene(game, connection) {
  const invite = game.rematch_of ? null : new Share(connection, "invite");
  const card = new MatchCard(connection);
  invite?.fetch();
  const says = () => (invite ? t.invitation.friend : t.invitation.rematch);
  return {
    title: () => t.title(t.home.states.waiting),
    view: () => html`<div class="sheet card invitation">
      <p class="kicker">${t.invitation.hidden}</p>
      <h1 tabindex="-1">${says().title}</h1>
      <p>${says().lead}</p>
      ${invite ? invite.view() : nothing}
      <p class="awaited">${t.invitation.waiting}</p>
      <p class="problem" role="alert">${troubleOf(connection)}</p>
      ${terms(game)} ${card.link("seat")}
      <div class="actions">
        ${invite ? nothing : html`<a class="link" href="#/game/${game.rematch_of}">${t.invitation.lastGame}</a>`}
        ${cancelButton(connection)}
      </div>
    </div>`,
  };
}

/** @param {import("../game/connection.js").Connection} connection */
export const cancelButton = (connection) =>
  html`<button type="button" class="link" @click=${singleClick(() => connection.send({ resign: true }))}>
    ${t.invitation.cancel}
  </button>`;
