// On one device, the first word is hidden and the other player's turn has come to hide one.

import { redrawAndFocus } from "../display.js";
import { attempt, isJoining, join, resumeJoining } from "../game/joining.js";
import { guestTokenOf, inviteOf, keepSeat, summaryOf } from "../game/my-games.js";
import { terms } from "../panels/match.js";
import { SecretForm } from "../panels/secret-form.js";
import { forget } from "../storage.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { cancelButton } from "./invitation.js";

/** @type {import("./scene.js").Staging} */
export function secondPlayerScene(game, connection) {
  const { id, rematch_of: last } = game;
  const form = new SecretForm();
  const name = last && summaryOf(last)?.names?.[1];

  /** @param {import("../api.js").Place} place */
  function sit({ token }) {
    const address = keepSeat(id, connection.token ?? "", token);
    forget(`invite.${id}`);
    if (connection.signal.aborted) return;
    history.replaceState(null, "", address);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }

  function submit() {
    const { secret } = form;
    if (!last) return join(id, { invite: inviteOf(id) ?? "", secret, name: form.name }).then(sit);
    const token = guestTokenOf(last) ?? undefined;
    return attempt(id, { path: `games/${last}/rematch`, token, body: { secret } }).then(sit);
  }

  // If this fails, so will the form, which says why.
  if (isJoining(id)) resumeJoining(id).then(sit, () => {});
  redrawAndFocus("h1", { preventScroll: true });
  return {
    title: () => t.title(t.modes.device),
    view: () =>
      form.view({
        kicker: t.setUp.device.passOn,
        title: t.setUp.device.title(name || t.people.numbered(2).name),
        hiding: { ...game, masked: true },
        above: last ? nothing : form.nameField(),
        action: t.setUp.computer.start,
        submit,
        below: html`${terms(game)} ${cancelButton(connection)}`,
      }),
  };
}
