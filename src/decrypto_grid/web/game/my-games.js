// The games that this browser has a seat in.

import { request } from "../api.js";
import { LANGS, LEVELS } from "../grid.js";
import { forget, keysAfter, load, save } from "../storage.js";
import { huntOf } from "./hunt.js";
import { localHuntOf } from "./local-hunt.js";
import { noteResult, OUTCOMES } from "./results.js";

/**
 * @import { Game } from "../api.js"
 * @typedef {(typeof OPEN)[number] | (typeof OVER)[number]} State
 * @typedef {object} Summary Enough to list a game without asking the server.
 * @property {Game["mode"]} mode
 * @property {Game["level"]} level
 * @property {Game["lang"]} lang
 * @property {Game["names"]} [names]
 * @property {number} [seat]
 * @property {Game["daily"]} [daily]
 * @property {Game["challenge"]} [challenge]
 * @property {State} state
 * @property {number} length
 * @property {number} turns
 * @property {number} version
 * @property {number} time Of the last change.
 */

/** Ends the storage keys, and the ids in the page, of the second player on one device. */
export const GUEST = "-1";

const OPEN = /** @type {const} */ (["playing", "theirs", "shared", "waiting", "hunting"]);
const OVER = /** @type {const} */ ([...OUTCOMES, "cancelled", "rematch"]);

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
  ["computer", "solo", "friend", "device", "daily", "challenge"].includes(value.mode) &&
  [null, ...LEVELS].includes(value.level) &&
  LANGS.includes(value.lang) &&
  [...OPEN, ...OVER].includes(value.state) &&
  Array.isArray(value.names ?? []) &&
  [value.length, value.turns, value.version, new Date(value.time).getTime()].every(
    Number.isInteger,
  );

/**
 * Keep a seat, or both on one device, and give the game's address. Where storage is blocked the
 * address carries the tokens, so that a reload still finds the game.
 * @param {string} id
 * @param {string} token
 * @param {string | null} [guest]
 */
export function keepSeat(id, token, guest) {
  const kept = [save(`token.${id}`, token), !guest || save(`guest.${id}`, guest)].every(Boolean);
  return kept ? `#/game/${id}` : `#/game/${id}?token=${token}${guest ? `&guest=${guest}` : ""}`;
}

/** @type {(id: string, invite: string) => void} Until the second player at this device sits down. */
export const keepInvite = (id, invite) => save(`invite.${id}`, invite);

/** @param {string} id */
export const tokenOf = (id) => load(`token.${id}`, isToken);

/** @param {string} id */
export const guestTokenOf = (id) => load(`guest.${id}`, isToken);

/** @param {string} id */
export const inviteOf = (id) => load(`invite.${id}`, isToken);

/** @param {string} id */
export const summaryOf = (id) => load(`summary.${id}`, isSummary);

/**
 * @param {Game} game
 * @returns {State}
 */
export function stateOf({ status, mode, seat, turn, winner, lengths, rematch }) {
  if (status === "waiting") return "waiting";
  if (lengths[1] === null) return "cancelled";
  if (mode === "device") return status === "playing" ? "shared" : "over";
  if (status === "playing") return turn === seat ? "playing" : "theirs";
  if (rematch && rematch.seat !== seat && !rematch.accepted) return "rematch";
  if (winner === null) return "drawn";
  return winner === seat ? "won" : "lost";
}

/** @param {State} state */
const outcomeOf = (state) => OUTCOMES.find((outcome) => outcome === state);

/** @param {Game} game */
function noteGame(game) {
  const { id, mode, lang, level, difficulty, daily, seat, moves, help } = game;
  const outcome = outcomeOf(stateOf({ ...game, rematch: null }));
  if (!outcome) return;
  const result = { mode, lang, outcome, level: level ?? difficulty, daily: daily ?? undefined };
  const found = moves.some((played) => played.seat === seat && played.propose && played.answer);
  const turns = found && mode !== "device" ? huntOf(game, seat).turns : null;
  noteResult(id, { ...result, turns, helped: Object.keys(help).length > 0 });
}

/**
 * Count a game that ended before results were kept, from the little that its summary says.
 * @param {string} id
 */
export function noteSummary(id) {
  const summary = summaryOf(id);
  const outcome = summary && outcomeOf(summary.state);
  if (!outcome || summary.daily) return;
  const { mode, level, lang, time } = summary;
  // A friend may have resigned, which the computer never does.
  const turns = outcome === "won" && mode !== "friend" ? summary.turns : null;
  noteResult(id, { mode, level, lang, outcome, turns, time });
}

/** @param {Game} game */
export function keepSummary(game) {
  noteGame(game);
  if (game.version <= (summaryOf(game.id)?.version ?? 0)) return;
  const { mode, level, lang, names, seat, version, daily, challenge } = game;
  const { length, turns } = huntOf(game, seat);
  const progress = { state: stateOf(game), length, turns, version, time: Date.now() };
  save(`summary.${game.id}`, { mode, level, lang, names, seat, daily, challenge, ...progress });
}

/**
 * Hear what the other player has done meanwhile. With no network, the last summary stands.
 * @param {string} id
 */
export async function refreshSummary(id) {
  const options = { token: tokenOf(id) ?? undefined };
  await request("GET", `games/${id}`, options).then(keepSummary, () => {});
}

/** The latest first. A game whose summary was lost is still listed. */
export const myGames = () =>
  keysAfter("token.")
    .filter(tokenOf)
    .map((id) => {
      const summary = summaryOf(id);
      const hunting = [id, id + GUEST].some((key) => localHuntOf(key)?.stage === "hunting");
      /** @type {State} */
      const state = hunting ? "hunting" : (summary?.state ?? "playing");
      return { id, summary, state, open: OPEN.some((each) => each === state) };
    })
    .sort((a, b) => (b.summary?.time ?? 0) - (a.summary?.time ?? 0));

/** @param {string} id */
export function forgetGame(id) {
  noteSummary(id);
  for (const kind of ["token", "guest", "invite", "join", "summary"]) forget(`${kind}.${id}`);
  for (const kind of ["move", "notes", "rack", "after"])
    for (const key of [id, id + GUEST]) forget(`${kind}.${key}`);
}
