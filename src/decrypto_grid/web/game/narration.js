// A game in words: who plays, and each move as a sentence to be heard and a short form to be seen.

import { classes } from "../display.js";
import { interfaceLang } from "../settings.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/**
 * @import { Played, Seen } from "../api.js"
 * @typedef {Pick<Seen, "mode" | "level"> & Partial<Pick<Seen, "names" | "seat" | "daily">>} Cast
 */

/**
 * Whether a seat is the reader's. On one device both are, so each goes by its name.
 * @type {(game: Cast, seat: number) => boolean}
 */
export const isMe = (game, seat) => seat === game.seat && game.mode !== "device";

/**
 * @param {Cast} game
 * @param {number} seat
 * @returns {import("../texts/fr.js").Rival}
 */
export function playerAt(game, seat) {
  if (game.level && seat === 1) return t.rivals[game.level];
  const name = game.names?.[seat];
  if (name) return { name, the: name, The: name };
  return isMe(game, 1 - seat) ? t.people.opponent : t.people.numbered(seat + 1);
}

/** @type {(game: Cast, seat: number) => string} */
export const nameAt = (game, seat) => (isMe(game, seat) ? t.moves.me : playerAt(game, seat).name);

/** @param {Cast} game */
export const rivalOf = (game) => playerAt(game, 1 - (game.seat ?? 0));

/**
 * @param {string} day As "2026-12-20".
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export const dayName = (day, parts = { day: "numeric", month: "long" }) =>
  t.ordinalDay(new Date(day).toLocaleDateString(interfaceLang(), { ...parts, timeZone: "UTC" }));

/** @param {Cast} game */
export function modeName(game) {
  const { mode, seat, level, names, daily } = game;
  if (mode === "solo") return t.modes.solo;
  if (daily) return t.modes.daily(dayName(daily.date));
  if (mode === "challenge") return t.modes.challenge(names?.[1] ? rivalOf(game) : undefined);
  if (mode === "device" || seat === null)
    return t.modes.versus(playerAt(game, 0), playerAt(game, 1));
  return level || names?.[1 - (seat ?? 0)] ? t.modes.duel(rivalOf(game)) : t.modes.friend;
}

/** @param {import("./connection.js").Connection} connection */
export function troubleOf({ offline, waiting }) {
  if (!offline) return "";
  const cause = navigator.onLine ? t.status.noServer : t.status.noNetwork;
  return `${cause} ${waiting ? t.status.moveWaits : t.status.reconnecting}`;
}

/**
 * @param {Played} played
 * @param {Cast} game
 */
export function tell({ seat, ask, propose, letter, pass, answer }, game) {
  const says = isMe(game, seat) ? t.told.me : t.told.them(playerAt(game, seat));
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
function subject({ ask, propose, letter, pass, answer }) {
  if (ask) return t.moves.point(ask);
  if (letter) return answer === null ? t.moves.offer(letter) : t.moves.letter(letter);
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
