// A game's address. What it shows depends on who opens it, and on how far the game has come.

import { focusTop } from "../../core/display.js";
import { t } from "../../core/i18n.js";
import { traitsOf } from "../../core/modes.js";
import { stored } from "../../core/stored.js";
import { Connection } from "../../games/connection.js";
import { missing } from "../../games/missing.js";
import { gameAddress, guestSeatIn, seatIn } from "../../games/my-games.js";
import { isJoining } from "../../games/outbox.js";
import { loading } from "../../ui/parts.js";
import { html, keyed } from "../../vendor/lit.js";
import { oneDeviceScene } from "./one-device.js";
import { oneSeatScene } from "./one-seat.js";
import { spectatorScene } from "./spectator.js";
import { invitationScene, secondPlayerScene } from "./waiting.js";

/**
 * @typedef {PageScreen & {update?: (game: Game) => void}} Scene
 * @typedef {(game: Game, connection: Connection) => Scene} OpenScene
 */

/** @type {OpenScreen} A private link has tokens in the query. */
export function gameScreen({ id, query, signal }) {
  const token = seatIn(id).token ?? query.get("token") ?? undefined;
  for (const name of /** @type {const} */ (["token", "guest"])) {
    const [slot, linked] = [stored[name].at(id), query.get(name)];
    if (linked && !slot.load()) slot.save(linked);
  }
  if (query.has("token")) history.replaceState(null, "", gameAddress(id));

  const connection = new Connection({ id, key: id, token }, signal);
  /** @type {OpenScene | undefined} */
  let opened;
  /** @type {Scene | undefined} */
  let scene;
  connection.start((seen) => {
    const [open, game] = [sceneFor(seen), /** @type {Game} */ (seen)];
    if (open === opened) return scene?.update?.(game);
    // Whatever had the focus has just gone.
    if (scene) focusTop();
    [opened, scene] = [open, open(game, connection)];
    if (traitsOf(seen).remote || seen.seat === null) connection.follow();
  });

  return {
    title: () =>
      connection.lost ? t.title(t.page.missing) : (scene?.title() ?? t.title(t.page.loading)),
    view() {
      const { lost, offline } = connection;
      if (lost) return missing(id, lost.code === "token_needed" ? t.game.noSeat : lost.say());
      if (scene) return keyed(scene, scene.view());
      return html`<h1 class="unseen" tabindex="-1">${t.page.loading}</h1>
        ${loading(offline ? t.status.reconnecting : "")}`;
    },
  };
}

/**
 * @param {GameView} game
 * @returns {OpenScene}
 */
function sceneFor(game) {
  if (game.ending === "cancelled") return cancelledScene;
  if (game.seat === null) return spectatorScene;
  if (!traitsOf(game).shared) return game.status === "waiting" ? invitationScene : oneSeatScene;
  if (game.status === "waiting") return secondPlayerScene;
  if (guestSeatIn(game.id).token) return oneDeviceScene;
  return isJoining(game.id) ? secondPlayerScene : oneSeatScene;
}

/** @type {OpenScene} */
const cancelledScene = ({ id }) => ({
  title: () => t.title(t.invitation.cancelled),
  view: () => missing(id, t.invitation.nobodyJoined, t.invitation.cancelled),
});
