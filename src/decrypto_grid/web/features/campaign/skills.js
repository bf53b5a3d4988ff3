// What there is to learn, in the order of logic/skills.py, and the tools that come with it.

/**
 * @import { Offer } from "../../hunt/controller.js"
 * @import { Exercise } from "./attempt.js"
 * @typedef {Payload<"POST /api/exercises/new">["skill"]} Practised
 */

/** @type {readonly Practised[]} Choosing a word has no exercises, and brings no tool. */
export const SKILLS = [
  "zero",
  "single_line",
  "last_letter",
  "line_full",
  "empty_line",
  "used_up",
  "carry",
  "line_sum",
  "line_bounds",
  "point_bounds",
  "all_found",
  "length",
  "length_bounds",
  "hypothesis",
  "question",
  "leap",
  "letter_answer",
];

/** @type {Record<Offer, Practised>} An automatic mark comes after the skill that it stands in for. */
const FIRST_OFFERED = {
  out: "zero",
  totals: "single_line",
  autoZeros: "single_line",
  certain: "last_letter",
  autoTotals: "last_letter",
  some: "line_bounds",
  hypothesis: "hypothesis",
  rack: "leap",
};

/** @param {Pick<Exercise, "knows"> & Partial<Exercise>} exercise */
export function offersFor({ knows, skill }) {
  const learnt = SKILLS.slice(0, SKILLS.indexOf(/** @type {Practised} */ (knows)) + 1);
  const offers = /** @type {Offer[]} */ (Object.keys(FIRST_OFFERED));
  // A zero that was missed in a game must not mark itself when it is tried again.
  const spoils = (/** @type {Offer} */ offer) => offer === "autoZeros" && skill === "zero";
  return offers.filter((offer) => learnt.includes(FIRST_OFFERED[offer]) && !spoils(offer));
}
