import { rivalOf } from "../game/narration.js";
import { t } from "../texts/index.js";
import { tr } from "./texts.js";

/**
 * What the review calls a seat. A record has only its letters, A and B.
 * @param {import("../api.js").Game | null} game
 * @param {number} seat
 */
export function nameOf(game, seat) {
  if (game?.seat === seat) return t.moves.me;
  if (game?.level && seat === 1) return rivalOf(game).name;
  return tr.player("AB"[seat]);
}
