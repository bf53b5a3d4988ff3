// The day is the player's own, unless the server does not know the time zone: then it is Paris's.

import { Refusal } from "../../core/api.js";

/** @type {Set<string>} */
const refused = new Set();

/** @returns {string | undefined} */
export function myZone() {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return refused.has(timeZone) ? undefined : timeZone;
}

/**
 * @template T
 * @param {(where: {zone?: string}) => Promise<T>} send
 * @returns {Promise<T>}
 */
export async function inMyZone(send) {
  const zone = myZone();
  try {
    return await send(zone ? { zone } : {});
  } catch (error) {
    if (!(zone && error instanceof Refusal && error.code === "no_such_zone")) throw error;
    refused.add(zone);
    return send({});
  }
}
