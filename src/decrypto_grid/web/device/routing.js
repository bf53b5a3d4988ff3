// Who answers a request, on a site that has both a server and the engine.

import { Refusal } from "../core/api.js";
import { isOnDevice, traitsOf } from "../core/modes.js";

/** @import { Answer } from "../core/api.js" */

// Shorter than usual, since there is somewhere else to ask.
const PATIENCE_MS = 4000;
const REST_MS = 15_000;

/**
 * A game stays where it began. What needs another person's device is the server's. All the rest is
 * the server's too, unless it is out of reach.
 * @param {Answer} server
 * @param {Answer} device
 * @returns {Answer}
 */
export function serverThenDevice(server, device) {
  let failedAt = -Infinity;
  return async (endpoint, parts) => {
    if (parts.id && isOnDevice(parts.id)) return device(endpoint, parts);
    if (
      parts.id ||
      /challenges|profile|rooms/.test(endpoint) ||
      traitsOf(parts.body ?? null).remote
    )
      return server(endpoint, parts);
    if (performance.now() - failedAt < REST_MS) return device(endpoint, parts);
    try {
      return await server(endpoint, { ...parts, patience: PATIENCE_MS });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      failedAt = performance.now();
      return device(endpoint, parts);
    }
  };
}
