// A game's address. What it shows depends on who opens it, and on how far the game has come.

import { Connection } from "../game/connection.js";
import { isJoining } from "../game/joining.js";
import { guestTokenOf, keepSeat, tokenOf } from "../game/my-games.js";
import { missing } from "../panels/missing.js";
import { invitationScene } from "../scenes/invitation.js";
import { oneDeviceScene } from "../scenes/one-device.js";
import { seatScene } from "../scenes/seat.js";
import { secondPlayerScene } from "../scenes/second-player.js";
import { spectatorScene } from "../scenes/spectator.js";
import { t } from "../texts/index.js";
import { html, keyed } from "../vendor/lit.js";

/**
 * @import { Game, Seen } from "../api.js"
 * @import { Screen } from "../display.js"
 * @import { Scene, Staging } from "../scenes/scene.js"
 */

/**
 * @param {string} id
 * @param {URLSearchParams} linked The tokens of a private link.
 * @returns {Screen}
 */
export function gameScreen(id, linked) {
  const token = tokenOf(id) ?? linked.get("token");
  if (token && linked.has("token")) {
    history.replaceState(null, "", keepSeat(id, token, guestTokenOf(id) ?? linked.get("guest")));
  }

  const leaving = new AbortController();
  const connection = new Connection(id, token ?? undefined, leaving.signal);
  /** @type {Staging | undefined} */
  let staged;
  /** @type {Scene | undefined} */
  let scene;
  connection.start((seen) => {
    const [stage, game] = [stagingFor(seen), /** @type {Game} */ (seen)];
    if (stage === staged) return scene?.update?.(game);
    scene?.close?.();
    [staged, scene] = [stage, stage(game, connection)];
    if (seen.mode === "friend" || seen.seat === null) connection.follow();
  });

  return {
    title: () =>
      connection.lost ? t.title(t.game.missing) : (scene?.title() ?? t.title(t.game.loading)),
    close() {
      scene?.close?.();
      leaving.abort();
    },
    view() {
      const { lost, offline } = connection;
      if (lost) return missing(id, lost.code === "token_needed" ? t.game.noSeat : lost.message);
      if (scene) return keyed(scene, scene.view());
      return html`<h1 class="unseen" tabindex="-1">${t.game.loading}</h1>
        <p class="loading" role="status">${offline ? t.status.reconnecting : t.game.loading}</p>`;
    },
  };
}

/**
 * @param {Seen} game
 * @returns {Staging}
 */
function stagingFor(game) {
  if (game.status === "finished" && game.lengths[1] === null) return cancelledScene;
  if (game.seat === null) return spectatorScene;
  if (game.mode !== "device") return game.status === "waiting" ? invitationScene : seatScene;
  if (guestTokenOf(game.id)) return oneDeviceScene;
  return game.status === "waiting" || isJoining(game.id) ? secondPlayerScene : seatScene;
}

/** @type {Staging} */
const cancelledScene = ({ id }) => ({
  title: () => t.title(t.invitation.cancelled),
  view: () => missing(id, t.invitation.nobodyJoined, t.invitation.cancelled),
});
