// A player in a room: between rounds, and what the room adds to each of their hunts.

import { request } from "../../core/api.js";
import { cue } from "../../core/cues.js";
import { goTo } from "../../core/display.js";
import { t } from "../../core/i18n.js";
import { stored } from "../../core/stored.js";
import { Task } from "../../core/task.js";
import { keepSeat } from "../../games/my-games.js";
import { html, nothing } from "../../vendor/lit.js";
import { RoomConnection } from "./connection.js";
import { finders, lastWord, standings, timer, trouble, wayOut } from "./parts.js";

export * as texts from "./texts.js";

/** @import { Connection, Extras } from "../../games/connection.js" */

/**
 * Takes the player to each round that they have not begun, as soon as it is open.
 * @param {RoomConnection} connection
 * @param {number} [played] The round that is on the screen.
 */
function followRounds(connection, played = 0) {
  const entering = new Task(connection.signal);
  const hunt = async () =>
    keepSeat(await request("POST /api/rooms/{code}/hunts", { ...connection.parts, body: {} }));
  const enter = () =>
    entering.insist(hunt, (address) => {
      cue("rival");
      // Going back must not lead through every round.
      history.replaceState(null, "", address);
      goTo(address);
    });
  function check() {
    const { room, mine } = connection;
    const isNew = room?.round?.open && room.round.number > played && mine && !mine.hunt;
    if (isNew && !entering.busy) enter();
  }
  connection.changed.listen(check, connection.signal);
  check();

  /** For a hunt that was begun elsewhere, or left. */
  return () => {
    const { room, mine } = connection;
    if (!room?.round?.open || room.round.number <= played) return nothing;
    if (mine?.hunt && mine.hunt.outcome !== "hunting") return nothing;
    return html`<button type="button" class="button primary start" @click=${enter}>${t.room.resume(room.round.number)}</button>
      <p class="problem" role="alert">${entering.problem}</p>`;
  };
}

/** @param {RoomConnection} connection */
function roundBar(connection) {
  const { room } = connection;
  if (!room?.round?.open)
    return html`<p class="awaited">${t.room.waiting[room?.round ? "next" : "first"]}</p>`;
  return html`<p class="round-bar">
    <span><strong>${t.room.round(room.round.number)}</strong> · ${finders(room)}</span>
    ${timer(connection)}
  </p>`;
}

/** @type {import("./screen.js").OpenScene} */
export function playerScene(connection) {
  const { id } = connection.parts;
  const [resume, leave] = [followRounds(connection), wayOut(id, "player")];
  return () => html`<div class="cards room">
    <section class="card stack">
      <div>
        <p class="kicker">${t.modes.room(id)}</p>
        <h1 tabindex="-1">${t.room.welcome(connection.mine?.name ?? "")}</h1>
      </div>
      ${trouble(connection)} ${connection.room && lastWord(connection.room, connection.mine)}
      ${roundBar(connection)} ${resume()}
      ${connection.room?.round ? nothing : html`<p>${t.room.briefing}</p>`}
    </section>
    <section class="card stack">${standings(connection)} ${leave()}</section>
  </div>`;
}

/**
 * @param {Game} game
 * @param {Connection} hunt
 * @returns {Extras}
 */
export function extrasOf({ room: entry }, hunt) {
  const token = entry && stored.room.at(entry.code).load()?.token;
  if (!entry || !token) return {};
  const connection = new RoomConnection(entry.code, token, hunt.signal);
  const resume = followRounds(connection, entry.round);
  // Closing ends the hunt, and uncovers its word.
  connection.changed.listen(({ round }) => {
    const closed = !round?.open || round.number > entry.round;
    if (closed && !hunt.game?.room?.closed) hunt.catchUp();
  }, hunt.signal);

  const scores = () => (connection.room && !connection.lost ? standings(connection) : null);
  function bar() {
    if (connection.lost) return html`<p class="problem" role="alert">${connection.lost.say()}</p>`;
    return connection.room ? html`${roundBar(connection)}${resume()}` : nothing;
  }
  return {
    above: () => html`<div class="room in-round stack">${bar()}</div>`,
    beside: () => scores() && html`<section class="card stack">${scores()}</section>`,
    ending: () =>
      scores() &&
      html`<div class="extras"><div class="stack">${scores()}${trouble(connection)}</div></div>`,
  };
}
