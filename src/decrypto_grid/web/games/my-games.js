// The games that this browser has a seat in.

import { randomKey, request } from "../core/api.js";
import { redraw } from "../core/display.js";
import { Channel } from "../core/events.js";
import { traitsOf } from "../core/modes.js";
import { OPEN_STATES, OUTCOMES, stored } from "../core/stored.js";
import { Task } from "../core/task.js";
import { readClock } from "./clocks.js";
import { isFind, movesOf, turnsOf } from "./moves.js";
import { noteResult } from "./results.js";

/** @import { GameState } from "../core/stored.js" */

/** Ends the storage keys, and the ids in the page, of the second player on one device. */
export const GUEST = "-1";

/** @type {(id: string) => Seat} */
export const seatIn = (id) => ({ id, key: id, token: stored.token.at(id).load() ?? undefined });

/** @type {(id: string) => Seat} */
export const guestSeatIn = (id) => ({
  id,
  key: id + GUEST,
  token: stored.guest.at(id).load() ?? undefined,
});

export const mySeats = () => [
  ...stored.token.entries().map(([id]) => seatIn(id)),
  ...stored.guest.entries().map(([id]) => guestSeatIn(id)),
];

/**
 * Where storage is blocked the address carries the tokens, so that a reload still finds the game.
 * @param {string} id
 */
export function gameAddress(id) {
  const [token, guest] = [stored.token.at(id), stored.guest.at(id)];
  if (!token.unsaved && !guest.unsaved) return `#/game/${id}`;
  return `#/game/${id}?token=${token.load()}${guest.load() ? `&guest=${guest.load()}` : ""}`;
}

/**
 * Keep a seat that the server has given, and give its game's address.
 * @param {SeatView} seat
 */
export function keepSeat({ token, invite, game }) {
  // A seat never takes the place of another.
  const isGuest = (seatIn(game.id).token ?? token) !== token;
  (isGuest ? stored.guest : stored.token).at(game.id).save(token);
  if (invite && traitsOf(game).shared) stored.invite.at(game.id).save(invite);
  receive(game, token);
  return gameAddress(game.id);
}

/**
 * A browser has one game for each daily word and each challenge. The request's key is kept, so
 * another tab, or another try after a lost reply, gets the same game.
 * @param {string} subject
 */
export function lastingKey(subject, keys = stored.key) {
  const key = keys.at(subject).load() ?? randomKey();
  keys.at(subject).save(key);
  return key;
}

/** @type {Map<string, GameView>} So that a look at the rules, with no network, does not lose the board. */
const lastSeen = new Map();

/** @type {Channel<{game: GameView, token?: string}>} */
export const gameChanged = new Channel();

/** @param {Seat} seat */
export const lastSeenBy = ({ id, token }) => lastSeen.get(`${id} ${token}`);

/**
 * Every view of a game comes through here, whichever screen or request it came by.
 * @param {GameView} game
 * @param {string} [token]
 */
export function receive(game, token) {
  readClock(game);
  // Replies can overtake each other.
  if (game.version <= (lastSeen.get(`${game.id} ${token}`)?.version ?? -1)) return;
  lastSeen.set(`${game.id} ${token}`, game);
  // A friend who borrows this browser leaves its summaries and its record alone.
  const borrowed = traitsOf(game).remote && token === guestSeatIn(game.id).token;
  if (game.seat !== null && !borrowed) keepSummary({ ...game, seat: game.seat });
  gameChanged.emit({ game, token });
  redraw();
}

/** @param {Seat} seat */
export async function readGame({ id, token }) {
  const game = await request("GET /api/games/{id}", { id, token });
  receive(game, token);
  return game;
}

/**
 * Hear what has happened meanwhile. With no network, the last summary stands.
 * @param {string} id
 */
export const refreshSummary = (id) => new Task().run(() => readGame(seatIn(id)));

/**
 * @param {Game} game
 * @returns {GameState}
 */
export function stateOf(game) {
  const { status, seat, turn, winner, ending, rematch } = game;
  if (status === "waiting") return "waiting";
  if (ending === "cancelled") return "cancelled";
  if (traitsOf(game).shared) return status === "playing" ? "shared" : "over";
  if (status === "playing") return turn === seat ? "playing" : "theirs";
  if (rematch && rematch.seat !== seat && !rematch.accepted) return "rematch";
  if (winner === null) return "drawn";
  return winner === seat ? "won" : "lost";
}

/** @param {GameState} state */
const outcomeOf = (state) => OUTCOMES.find((outcome) => outcome === state);

/** @param {Game} game */
function noteGame(game) {
  const { id, mode, lang, level, difficulty, daily, seat, moves, help } = game;
  const outcome = outcomeOf(stateOf({ ...game, rematch: null }));
  if (!outcome) return;
  const day = daily ? { ...daily, local: true } : undefined;
  const result = { mode, lang, outcome, level: level ?? difficulty, daily: day };
  const found = movesOf(moves, seat).some(isFind);
  const turns = found && !traitsOf(game).shared ? turnsOf(game, seat) : null;
  // A daily opening is the same for everyone, but a head start in a duel is help.
  const helped = Object.keys({ ...help, ...(daily ? {} : game.given[seat]) }).length > 0;
  noteResult(id, { ...result, turns, helped });
}

/**
 * Count a game that ended before results were kept, from the little that its summary says.
 * @param {string} id
 */
export function noteSummary(id) {
  const summary = stored.summary.at(id).load();
  const outcome = summary && outcomeOf(summary.state);
  if (!outcome || summary.daily) return;
  const { mode, level, lang, time } = summary;
  // A friend may have resigned, which the computer never does.
  const turns = outcome === "won" && !traitsOf(summary).remote ? summary.turns : null;
  noteResult(id, { mode, level, lang, outcome, turns, time });
}

/** @param {Game} game */
export function keepSummary(game) {
  if (stored.borrowed.at(game.id).load()) return;
  noteGame(game);
  const { id, mode, level, lang, names, seat, version, daily, challenge } = game;
  const slot = stored.summary.at(id);
  if (version <= (slot.load()?.version ?? 0)) return;
  const [length, turns] = [game.lengths[1 - seat] ?? 0, turnsOf(game, seat)];
  const progress = { state: stateOf(game), length, turns, version, time: Date.now() };
  slot.save({ mode, level, lang, names, seat, daily, challenge, ...progress });
}

/** The latest first. A game whose summary was lost is still listed. */
export const myGames = () =>
  stored.token
    .entries()
    .filter(([id]) => !stored.borrowed.at(id).load())
    .map(([id]) => {
      const summary = stored.summary.at(id).load();
      const hunting = [id, id + GUEST].some(
        (key) => stored.after.at(key).load()?.stage === "hunting",
      );
      /** @type {GameState} */
      const state = hunting ? "hunting" : (summary?.state ?? "playing");
      return { id, summary, state, open: OPEN_STATES.some((each) => each === state) };
    })
    .sort((a, b) => (b.summary?.time ?? 0) - (a.summary?.time ?? 0));

/** @param {string} id */
export function forgetGame(id) {
  noteSummary(id);
  const { token, guest, invite, join, summary, move, notes, rack, after } = stored;
  for (const slots of [token, guest, invite, join, summary, stored.checked, stored.missed])
    slots.at(id).forget();
  for (const slots of [move, notes, rack, after, stored.refused, stored.cancel, stored.notices])
    for (const key of [id, id + GUEST]) slots.at(key).forget();
}
