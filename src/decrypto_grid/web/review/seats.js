import { nameAt } from "../game/narration.js";
import { tr } from "./texts.js";

/**
 * What the review calls a seat. A record has only its letters, A and B.
 * @param {import("../api.js").Game | null} game
 * @param {number} seat
 */
export const nameOf = (game, seat) => (game ? nameAt(game, seat) : tr.player("AB"[seat]));
