// The opponent of a duel: how close they are to my word, and what the computer has to say.

import { request } from "../../core/api.js";
import { classes } from "../../core/display.js";
import { waking } from "../../core/events.js";
import { t } from "../../core/i18n.js";
import { Task } from "../../core/task.js";
import { heardBy, movesOf } from "../../games/moves.js";
import { factsOf } from "../../hunt/help.js";
import { html, nothing } from "../../vendor/lit.js";

/** @import { Heard } from "../../games/moves.js" */

/** The letters of my word that their answers have given away. I could work it out, so it is no help. */
export class Exposure {
  /** @type {Task<Reply<"POST /api/exposure">>} */
  #reading;
  /** @type {Payload<"POST /api/exposure"> | undefined} */
  #facts;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#reading = new Task(signal);
    waking.listen(() => this.#reading.failure && this.#read(), signal);
  }

  /** Each as often as it is known to occur. Null while that cannot be told. */
  get letters() {
    return this.#reading.failure ? null : (this.#reading.value?.letters ?? null);
  }

  /** Those that they can have crossed off. Later answers never make it wrong. */
  get ruledOut() {
    return this.#reading.value?.ruled_out ?? "";
  }

  /** @param {Heard} heard What the opponent has been told. */
  follow(heard) {
    const facts = { ...factsOf(heard), wrong_words: [] };
    if (JSON.stringify(facts) === JSON.stringify(this.#facts)) return;
    this.#facts = facts;
    this.#read();
  }

  #read() {
    const body = this.#facts;
    if (body) this.#reading.run(() => request("POST /api/exposure", { body }));
  }
}

/**
 * A slot for each of my letters. It names none, since the flaps may be closed.
 * @param {number} length
 * @param {string | null} exposed
 */
export function exposureMeter(length, exposed) {
  if (exposed === null) return nothing;
  const slot = (/** @type {unknown} */ _, /** @type {number} */ place) =>
    html`<i class=${classes({ in: place < exposed.length })}></i>`;
  const said = t.rival.exposed(exposed.length, length);
  return html`<p class="exposure ${classes({ close: exposed.length * 2 > length })}" role="img" aria-label=${said} title=${said}>
    <span class="slots">${Array.from({ length }, slot)}</span>
    <span>${t.rival.found(exposed.length)}</span>
  </p>`;
}

/**
 * @param {Game} game
 * @param {string | null} exposed
 * @returns {keyof typeof t.remarks.agent} The most striking thing about the position.
 */
export function situation(game, exposed) {
  if (game.status === "finished") return game.winner === game.seat ? "beaten" : "winning";
  const { last, length } = heardBy(game, 1 - game.seat);
  if (movesOf(game.moves, game.seat).at(-1)?.propose) return "myMiss";
  if (!last) return "opening";
  if (last.propose) return "theirMiss";
  if (exposed?.length === length) return "allLetters";
  if (last.answer === 0) return "zero";
  if (2 * (exposed?.length ?? 0) > length) return "close";
  if (Number(last.answer) >= 3) return "many";
  return movesOf(game.moves, last.seat).length % 2 ? "thinking" : "working";
}

/**
 * @param {Game} game
 * @param {string | null} exposed
 */
export const remark = (game, exposed) =>
  game.level ? t.rival.quoted(t.remarks[game.level][situation(game, exposed)]) : "";
