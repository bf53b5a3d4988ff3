// Taking a game's second seat. Once it is taken nobody else can have it, so the request waits in
// storage until the server answers: a reply lost just before a reload must not lock its player out.

import { Refusal, randomKey, request } from "../api.js";
import { forget, load, save } from "../storage.js";

/**
 * @import { Place } from "../api.js"
 * @typedef {{path: string, token?: string, body: {secret: string, key?: string}}} Attempt
 */

/**
 * @param {any} value
 * @returns {value is Attempt[]}
 */
const areAttempts = (value) =>
  value.every((/** @type {any} */ { path, body }) => /^games\/[\w-]+\/\w+$/.test(path) && body);

/** @param {string} id */
const attemptsAt = (id) => load(`join.${id}`, areAttempts) ?? [];

/** @param {string} id */
export const isJoining = (id) => attemptsAt(id).length > 0;

/**
 * @param {string} id
 * @param {{invite: string, secret: string, name: string}} guest
 */
export function join(id, guest) {
  const key = attemptsAt(id)[0]?.body.key ?? randomKey();
  return attempt(id, { path: `games/${id}/join`, body: { ...guest, key } });
}

/**
 * @param {string} id
 * @param {Attempt} latest
 */
export function attempt(id, latest) {
  save(`join.${id}`, [latest, ...attemptsAt(id)]);
  return resumeJoining(id);
}

/**
 * @param {string} id
 * @returns {Promise<Place>}
 */
export async function resumeJoining(id) {
  const [{ path, ...options }, ...earlier] = attemptsAt(id);
  try {
    const place = await request("POST", path, options);
    forget(`join.${id}`);
    return place;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (earlier.length) save(`join.${id}`, earlier);
    else forget(`join.${id}`);
    // An earlier try, with another word, did get the seat.
    if (error.code === "key_reused" && earlier.length) return resumeJoining(id);
    throw error;
  }
}
