// A hunt for a word that the page holds, so the page answers by itself: the tutorial's, or the
// loser's who hunts on after the end.

import { redraw } from "../display.js";
import { answerOf, fold } from "../grid.js";
import { load, save, watch } from "../storage.js";

/**
 * @import { Game, Move, Played } from "../api.js"
 * @typedef {{stage: "offered" | "hunting" | "shown", moves: Played[]}} State
 */

/**
 * @param {any} value
 * @returns {value is State}
 */
const isState = (value) =>
  ["offered", "hunting", "shown"].includes(value.stage) &&
  value.moves.every((/** @type {any} */ played) => Number.isInteger(played.seat));

/** @param {string} id */
export const localHuntOf = (id) => load(`after.${id}`, isState);

export class LocalHunt {
  /** @type {State} */
  #state = { stage: "offered", moves: [] };
  #key;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    this.#key = `after.${id}`;
    const reload = () => {
      this.#state = localHuntOf(id) ?? this.#state;
    };
    reload();
    watch(this.#key, reload, signal);
  }

  get stage() {
    return this.#state.stage;
  }

  get moves() {
    return this.#state.moves;
  }

  get found() {
    return this.moves.some((played) => played.propose && played.answer);
  }

  /** @param {State["stage"]} stage */
  goTo(stage) {
    this.#set({ stage, moves: this.moves });
  }

  /**
   * @param {Game} game
   * @param {Move} move
   */
  play(game, move) {
    const played = { seat: game.seat, ...answered(move, game.secrets[1 - game.seat] ?? "") };
    const stage = played.propose && played.answer ? "shown" : "hunting";
    this.#set({ stage, moves: [...this.moves, played] });
    return played;
  }

  /** @param {State} state */
  #set(state) {
    this.#state = state;
    save(this.#key, state);
    redraw();
  }
}

/**
 * @param {Move} move
 * @param {string} secret
 * @returns {Omit<Played, "seat">}
 */
function answered({ ask, letter, propose = "" }, secret) {
  if (ask) return { ask, answer: answerOf(secret, ask) };
  if (letter) return { letter, answer: secret.includes(letter) };
  return { propose: fold(propose), answer: fold(propose) === secret };
}
