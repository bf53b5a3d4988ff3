// How far I have come in the campaign. A step is a dossier, or the duel that ends a chapter.

import { stored } from "../core/stored.js";

/** @param {string} chapter */
export const duelStep = (chapter) => `duel-${chapter}`;

/** @param {string} step */
export const isDuelStep = (step) => step.startsWith(duelStep(""));

/** @returns {Map<string, number>} When each was first done. */
export function doneSteps() {
  const done = new Map(stored.campaign.entries());
  for (const [id, { chapter }] of stored.campaignDuel.entries()) {
    const { outcome, time = 0 } = stored.result.at(id).load() ?? {};
    const step = duelStep(chapter);
    if (outcome === "won") done.set(step, Math.min(time, done.get(step) ?? time));
  }
  return done;
}

/**
 * @param {string} id
 * @param {number} [time]
 * @returns {boolean} Whether it is new.
 */
export function noteStep(id, time = Date.now()) {
  if (doneSteps().has(id)) return false;
  stored.campaign.at(id).save(time);
  return true;
}
