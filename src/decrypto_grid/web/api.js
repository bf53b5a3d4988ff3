// Addresses are relative, so the page works under any prefix.

import { interfaceLang } from "./settings.js";
import { t } from "./texts/index.js";

/**
 * @import { Lang } from "./grid.js"
 * @typedef {{ask?: number, propose?: string, letter?: string, pass?: true, resign?: true}} Move
 * @typedef {Move & {seat: number, answer?: number | boolean | null}} Played
 * @typedef {"recruit" | "agent" | "analyst" | "master"} Level
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {"computer" | "solo" | "friend" | "device" | "daily" | "challenge"} mode
 * @property {Lang} lang
 * @property {Level | null} level
 * @property {boolean} expert
 * @property {"accepted" | "headwords" | "free"} words
 * @property {boolean} equal_turns
 * @property {boolean[]} hints
 * @property {number} first
 * @property {"waiting" | "playing" | "finished"} status
 * @property {number} seat
 * @property {number | null} turn
 * @property {number | null} winner
 * @property {(string | null)[]} names
 * @property {(number | null)[]} lengths
 * @property {(string | null)[]} secrets
 * @property {(string | null)[]} spellings
 * @property {Played[]} moves
 * @property {Record<string, number>} help How often I had each kind.
 * @property {number[]} score
 * @property {string | null} rematch_of
 * @property {{id: string, seat: number, accepted: boolean} | null} rematch
 * @property {"easy" | "medium" | "hard" | null} [difficulty]
 * @property {{date: string, par: number, archive: boolean} | null} [daily]
 * @property {string | null} [challenge]
 * @typedef {Omit<Game, "seat"> & {seat: number | null}} Seen By a player, or by a spectator.
 * @typedef {{token: string, invite?: string, game: Game}} Place
 */

/** The server said no, and nothing changed. Any other failure is worth trying again. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} body */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error Of a request. */
export const causeOf = (error) => (error instanceof Refusal ? error.message : t.setUp.unreachable);

const PATIENCE_MS = 10_000;

/**
 * @param {"GET" | "POST" | "PUT"} method
 * @param {string} path
 * @param {{token?: string, body?: object, keepalive?: boolean}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { token, body, keepalive } = {}) {
  const response = await fetch(`api/${path}`, {
    method,
    keepalive,
    headers: {
      "Accept-Language": interfaceLang(),
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.status === 204) return null;
  const reply = await response.json();
  if (response.ok) return reply;
  throw response.status < 500 && reply.code ? new Refusal(reply) : new Error(response.statusText);
}

/** Makes a request safe to repeat. Not `randomUUID`, which plain http lacks. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Call back whenever the player or the network comes back.
 * @param {() => void} wake
 * @param {AbortSignal} signal
 */
export function onWaking(wake, signal) {
  for (const type of ["online", "focus"]) addEventListener(type, wake, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
}
