// Taking everything away: in a file, off this device, or off the server.

import { Refusal, refusalOnly, request, transport } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { forgetAll } from "../../core/storage.js";
import { Task } from "../../core/task.js";
import { myGames, seatIn } from "../../games/my-games.js";
import { sendAll } from "../../games/outbox.js";
import { myProfile, synchronise } from "../../games/profile.js";
import { action, Confirmation } from "../../ui/parts.js";
import { html } from "../../vendor/lit.js";
import { exportEverything } from "../stats/results-file.js";

async function exportWithGames() {
  await synchronise();
  const games = [];
  for (const { id } of myGames()) {
    const game = await request("GET /api/games/{id}", seatIn(id)).catch(refusalOnly);
    if (!(game instanceof Refusal)) games.push(game);
  }
  await exportEverything({ games });
}

/** @param {"POST /api/profile/sign-out" | "POST /api/profile/delete"} endpoint */
async function leave(endpoint) {
  // Nothing is wiped that the server does not have.
  await sendAll();
  await synchronise();
  await request(endpoint, { body: {} });
  await (await transport.deviceGames?.())?.clear();
  forgetAll();
  // Games are in memory too.
  location.replace("#/");
  location.reload();
}

/** @param {AbortSignal} signal */
export function leavingCard(signal) {
  const working = new Task(signal);
  const [signingOut, deleting] = [new Confirmation("sign-out"), new Confirmation("delete")];
  return () => {
    const { title, lead, save, signOut, erase } = t.profile.leaving;
    const question = myProfile()?.recovery
      ? signOut.question
      : `${signOut.question} ${signOut.risk}`;
    return html`<section class="card stack" aria-labelledby="leaving">
      <h2 id="leaving" class="heading">${title}</h2>
      <p>${lead}</p>
      <div class="actions">
        ${action(save, () => working.press(exportWithGames))} ${signingOut.button(signOut.offer)} ${deleting.button(erase.offer)}
      </div>
      ${signingOut.view({ ...signOut, question }, () => working.press(() => leave("POST /api/profile/sign-out")))}
      ${deleting.view(erase, () => working.press(() => leave("POST /api/profile/delete")))}
      <p class="problem" role="alert">${working.problem}</p>
    </section>`;
  };
}
