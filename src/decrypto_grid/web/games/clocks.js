// The time left in a game, counted on from the server's last word. Only the server ends a game.

import { turnsOf } from "./moves.js";

/** @type {Map<string, {version: number, left: number[], heardAt: number}>} By game. */
const readings = new Map();

/** @param {GameView} game The same version may come with another time, as after an outage. */
export function readClock({ id, version, clock }) {
  if (clock && version >= (readings.get(id)?.version ?? 0))
    readings.set(id, { version, left: clock.left, heardAt: performance.now() });
}

/** @param {GameView} game The seat whose clock runs, if one does. */
export const runningFor = (game) =>
  game.clock && turnsOf(game, 0) && turnsOf(game, 1) ? game.turn : null;

/**
 * In whole seconds, rounded up: 0 means none at all.
 * @param {GameView} game
 * @param {number} seat
 */
export function secondsLeft(game, seat) {
  const reading = readings.get(game.id);
  if (!reading) return 0;
  const runs = reading.version === game.version && runningFor(game) === seat;
  const since = runs ? (performance.now() - reading.heardAt) / 1000 : 0;
  return Math.max(0, Math.ceil(reading.left[seat] - since));
}

/** @param {number} seconds */
export const clockFace = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
