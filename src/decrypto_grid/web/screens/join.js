// The other ways into a game between two people: an invite, or a rematch.

import { causeOf, Refusal, request } from "../api.js";
import { redraw, redrawAndFocus } from "../display.js";
import { isJoining, join, resumeJoining } from "../game/joining.js";
import { tokenOf } from "../game/my-games.js";
import { playerAt, rivalOf } from "../game/narration.js";
import { score, terms } from "../panels/match.js";
import { missing } from "../panels/missing.js";
import { SecretForm } from "../panels/secret-form.js";
import { choose, settings } from "../settings.js";
import { t } from "../texts/index.js";
import { html } from "../vendor/lit.js";

/**
 * @import { Game } from "../api.js"
 * @import { Screen } from "../display.js"
 */

const RETRY_MS = 2000;

/**
 * Opening an invite changes nothing: the seat is taken only when its button is pressed.
 * @param {string} id
 * @param {string} invite
 */
export function joinScreen(id, invite) {
  const form = new SecretForm();
  form.name = settings.name ?? "";

  async function open() {
    if (!tokenOf(id) && isJoining(id)) return form.enter(await resumeJoining(id));
    const game = tokenOf(id) ? null : await request("GET", `games/${id}`);
    // Its own creator goes back to the game, and whoever comes too late watches it.
    return game?.status === "waiting" ? game : form.leaveFor(`#/game/${id}${game ? "?late" : ""}`);
  }

  async function submit() {
    choose({ name: form.name });
    try {
      form.enter(await join(id, { invite, secret: form.secret, name: form.name }));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "seat_taken")) throw error;
      form.leaveFor(`#/game/${id}?late`);
    }
  }

  return formScreen(id, form, open, (game) =>
    form.view({
      kicker: t.join.kicker(game.names[0]),
      title: t.setUp.computer.title,
      hiding: game,
      above: html`<p class="briefing">${t.join.briefing} <a href="#/rules">${t.join.rules}</a></p>
        ${terms(game)} ${form.nameField()}`,
      briefing: html`<p class="briefing">${t.join.starts[game.first]}</p>`,
      action: t.join.action,
      submit,
    }),
  );
}

/** @param {string} id Of the game that is over. */
export function rematchScreen(id) {
  const form = new SecretForm();
  const [path, token] = [`games/${id}/rematch`, tokenOf(id) ?? undefined];

  async function open() {
    try {
      return form.enter(await request("GET", path, { token }));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "no_rematch")) throw error;
      return request("GET", `games/${id}`, { token });
    }
  }

  const submit = async () =>
    form.enter(await request("POST", path, { token, body: { secret: form.secret } }));

  return formScreen(id, form, open, (game) => {
    const masked = game.mode === "device";
    const swapped = masked
      ? t.join.willStart(playerAt(game, 1 - game.first))
      : t.join.starts[Number(game.first !== game.seat)];
    return form.view({
      kicker: masked ? t.join.rematch : t.join.rematchWith(rivalOf(game)),
      title: masked ? t.setUp.device.title(playerAt(game, 0).name) : t.setUp.computer.title,
      hiding: { ...game, masked },
      above: score(game),
      briefing: html`<p class="briefing">${swapped}</p>`,
      action: masked ? t.setUp.device.start : game.rematch ? t.setUp.computer.start : t.join.offer,
      submit,
      below: terms(game),
    });
  });
}

/**
 * A form that needs its game first.
 * @param {string} id
 * @param {SecretForm} form
 * @param {() => Promise<Game | void>} open Gives no game when it leads elsewhere.
 * @param {(game: Game) => unknown} view
 * @returns {Screen}
 */
function formScreen(id, form, open, view) {
  /** @type {Game | void} */
  let game;
  /** @type {unknown} */
  let failure;
  let retry = 0;

  async function load() {
    try {
      game = await open();
      if (game) redrawAndFocus("h1", { preventScroll: true });
    } catch (error) {
      failure = error;
      if (!(error instanceof Refusal || form.closed)) retry = setTimeout(load, RETRY_MS);
      redraw();
    }
  }

  load();
  return {
    title: () => t.title(t.modes[game?.mode === "device" ? "device" : "friend"]),
    close() {
      form.close();
      clearTimeout(retry);
    },
    view() {
      if (game) return view(game);
      if (failure instanceof Refusal) return missing(id, failure.message);
      return html`<p class="loading" role="status">${failure ? causeOf(failure) : t.game.loading}</p>`;
    },
  };
}
