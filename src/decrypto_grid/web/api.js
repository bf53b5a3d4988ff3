// Addresses are relative, so the page works under any prefix.

import { interfaceLang } from "./settings.js";

/**
 * @import { Lang } from "./grid.js"
 * @typedef {{ask?: number, propose?: string, letter?: string, pass?: true, resign?: true}} Move
 * @typedef {Move & {seat: number, answer?: number | boolean | null}} Played
 * @typedef {"recruit" | "agent" | "analyst" | "master"} Level
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {"computer" | "solo"} mode
 * @property {Lang} lang
 * @property {Level | null} level
 * @property {boolean} expert
 * @property {number} first
 * @property {"playing" | "finished"} status
 * @property {number} seat
 * @property {number | null} winner
 * @property {(number | null)[]} lengths
 * @property {(string | null)[]} secrets
 * @property {(string | null)[]} spellings
 * @property {Played[]} moves
 * @property {Record<string, number>} help How often I had each kind.
 */

/** The server said no, and nothing changed. Any other failure is worth trying again. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} body */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

const PATIENCE_MS = 10_000;

/**
 * @param {"GET" | "POST" | "PUT"} method
 * @param {string} path
 * @param {{token?: string, body?: object}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { token, body } = {}) {
  const response = await fetch(`api/${path}`, {
    method,
    headers: {
      "Accept-Language": interfaceLang(),
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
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
 * Call back whenever there is reason to think that the server can be reached again.
 * @param {() => void} wake
 * @param {AbortSignal} signal
 */
export function onWaking(wake, signal) {
  addEventListener("online", wake, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
}
