// One seat's line to the server. A move waits in storage until the server has answered it, and the
// server knows a repeat by its number, so it is safe to send it again and again.

import { onWaking, Refusal, request } from "../api.js";
import { redraw } from "../display.js";
import { forget, load, save, watch } from "../storage.js";
import { keepSummary } from "./my-games.js";

/**
 * @import { Game, Move } from "../api.js"
 * @typedef {Move & {number: number}} Numbered
 * @typedef {object} Listener
 * @property {(game: Game, before: Game | null) => void} changed
 * @property {(move: Move, refusal: Refusal) => void} refused
 */

const RETRY_MS = 2000;

/**
 * @param {any} value
 * @returns {value is Numbered}
 */
const isNumbered = (value) => Number.isInteger(value.number);

export class Connection {
  /** @type {Game | null} */
  game = null;
  /** @type {Refusal | null} Why this seat cannot be had at all. */
  lost = null;
  offline = false;
  /** @type {Numbered | null} */
  waiting;

  #id;
  #token;
  #listener;
  #signal;
  #sending = false;
  #retry = 0;

  /**
   * @param {string} id
   * @param {string} token
   * @param {Listener} listener
   * @param {AbortSignal} signal Closes the connection.
   */
  constructor(id, token, listener, signal) {
    this.#id = id;
    this.#token = token;
    this.#listener = listener;
    this.#signal = signal;
    this.waiting = load(`move.${id}`, isNumbered);
    onWaking(() => this.#catchUp(), signal);
    watch(`summary.${id}`, () => this.#catchUp(), signal);
    this.#catchUp();
  }

  /** @param {Move} move */
  send(move) {
    if (!this.game || this.waiting) return;
    this.waiting = { number: this.game.moves.length, ...move };
    save(`move.${this.#id}`, this.waiting);
    redraw();
    this.#deliver();
  }

  async #catchUp() {
    if (this.#signal.aborted) return;
    if (this.waiting && this.game) return this.#deliver();
    try {
      this.#receive(await request("GET", `games/${this.#id}`, { token: this.#token }));
      this.#deliver();
    } catch (error) {
      if (error instanceof Refusal) this.lost = error;
      else this.#tryLater();
    }
    redraw();
  }

  async #deliver() {
    const body = this.waiting;
    if (!body || this.#sending) return;
    this.#sending = true;
    try {
      const game = await request("POST", `games/${this.#id}/moves`, { token: this.#token, body });
      this.#settle();
      this.#receive(game);
    } catch (error) {
      if (error instanceof Refusal) {
        this.#settle();
        this.#listener.refused(body, error);
        this.#catchUp();
      } else this.#tryLater();
    }
    this.#sending = false;
    redraw();
  }

  #settle() {
    this.waiting = null;
    forget(`move.${this.#id}`);
  }

  /** @param {Game} game */
  #receive(game) {
    const before = this.game;
    this.offline = false;
    // Replies can overtake each other.
    if (before && game.version <= before.version) return;
    this.game = game;
    keepSummary(game);
    if (!this.#signal.aborted) this.#listener.changed(game, before);
  }

  #tryLater() {
    this.offline = true;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#catchUp(), RETRY_MS);
  }
}
