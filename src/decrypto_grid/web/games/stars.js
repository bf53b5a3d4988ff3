// How a hunt stands against its par.

/**
 * Three for five turns under par, or a third under a short one; two for making it; else one.
 * @param {number} turns
 * @param {number} par
 */
export function starsFor(turns, par) {
  if (par - turns >= Math.min(5, par / 3)) return 3;
  return turns <= par ? 2 : 1;
}

/** @param {number} stars */
export const starsAsText = (stars) => "★".repeat(stars).padEnd(3, "☆");
