// The games that this browser has a seat in.

import { LEVELS } from "../grid.js";
import { forget, keysAfter, load, save } from "../storage.js";
import { huntOf } from "./hunt.js";
import { localHuntOf } from "./local-hunt.js";

/**
 * @import { Game } from "../api.js"
 * @typedef {object} Summary Enough to list a game without asking the server.
 * @property {Game["mode"]} mode
 * @property {Game["level"]} level
 * @property {Game["lang"]} lang
 * @property {"playing" | "won" | "lost"} state
 * @property {number} length
 * @property {number} turns
 * @property {number} version
 * @property {number} time Of the last change.
 */

/**
 * @param {any} value
 * @returns {value is string}
 */
const isToken = (value) => typeof value === "string" && /^[\w-]+$/.test(value);

/**
 * @param {any} value
 * @returns {value is Summary}
 */
const isSummary = (value) =>
  ["computer", "solo"].includes(value.mode) &&
  [null, ...LEVELS].includes(value.level) &&
  ["fr", "en"].includes(value.lang) &&
  ["playing", "won", "lost"].includes(value.state) &&
  [value.length, value.turns, value.version, new Date(value.time).getTime()].every(
    Number.isInteger,
  );

/**
 * Keep a seat, and give its address. Where storage is blocked the address carries the token, so
 * that a reload still finds the game.
 * @param {string} id
 * @param {string} token
 */
export const keepSeat = (id, token) =>
  save(`token.${id}`, token) ? `#/game/${id}` : `#/game/${id}?token=${token}`;

/** @param {string} id */
export const tokenOf = (id) => load(`token.${id}`, isToken);

/** @param {string} id */
export const summaryOf = (id) => load(`summary.${id}`, isSummary);

/** @param {Game} game */
export function keepSummary(game) {
  if (game.version <= (summaryOf(game.id)?.version ?? 0)) return;
  const { mode, level, lang, version } = game;
  const { length, turns } = huntOf(game, game.seat);
  const result = game.winner === game.seat ? "won" : "lost";
  const state = game.status === "playing" ? "playing" : result;
  save(`summary.${game.id}`, {
    mode,
    level,
    lang,
    state,
    length,
    turns,
    version,
    time: Date.now(),
  });
}

/** The latest first. A game whose summary was lost is still listed. */
export const myGames = () =>
  keysAfter("token.")
    .filter(tokenOf)
    .map((id) => {
      const summary = summaryOf(id);
      const state =
        localHuntOf(id)?.stage === "hunting" ? "hunting" : (summary?.state ?? "playing");
      return {
        id,
        summary,
        state: /** @type {Summary["state"] | "hunting"} */ (state),
        open: state === "playing" || state === "hunting",
      };
    })
    .sort((a, b) => (b.summary?.time ?? 0) - (a.summary?.time ?? 0));

/** @param {string} id */
export function forgetGame(id) {
  for (const kind of ["token", "summary", "move", "notes", "rack", "after"])
    forget(`${kind}.${id}`);
}
