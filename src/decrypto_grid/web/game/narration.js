// A move in words: a sentence to be heard, and a short form to be seen.

import { classes } from "../display.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { Game, Played } from "../api.js" */

/** @param {Pick<Game, "level">} game */
export const rivalOf = ({ level }) => t.rivals[level ?? "recruit"];

/** @param {Pick<Game, "mode" | "level">} game */
export const modeName = (game) =>
  game.mode === "solo" ? t.modes.solo : t.modes.duel(rivalOf(game));

/**
 * @param {Played} played
 * @param {Game} game
 */
export function tell({ seat, ask, propose, letter, pass, answer }, game) {
  const says = seat === game.seat ? t.told.me : t.told.them(rivalOf(game));
  if (ask) return says.ask(ask, t.moves.letters(Number(answer)));
  if (propose) return says.propose(propose, answerText(answer));
  if (letter && answer === null) return says.offer(letter);
  if (letter) return says.letter(letter, answerText(answer));
  return pass ? says.pass : says.resign;
}

/** @param {Played["answer"]} answer */
function answerText(answer) {
  if (typeof answer !== "boolean") return String(answer);
  return answer ? t.moves.yes : t.moves.no;
}

/** @param {Played} played */
function subject({ ask, propose, letter, pass }) {
  if (ask) return t.moves.point(ask);
  if (letter) return t.moves.letter(letter);
  return propose ?? (pass ? t.moves.pass : t.moves.resign);
}

/** @param {Played} played */
export function shortForm(played) {
  const { answer, propose } = played;
  const heard =
    answer == null
      ? nothing
      : html`<b class="reply ${classes({ hit: answer, yes: answer === true })}">${answerText(answer)}</b>`;
  return html`<span class="move">
    <span class=${classes({ typed: propose })}>${subject(played)}</span> ${heard}
  </span>`;
}
