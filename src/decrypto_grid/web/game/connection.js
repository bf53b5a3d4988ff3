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
 * @property {(game: Game) => void} changed
 * @property {(move: Move, refusal: Refusal) => void} refused
 */

const RETRY_MS = 2000;

/** @type {Map<string, Game>} So that a look at the rules, with no network, does not lose the board. */
const lastSeen = new Map();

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
  /** @type {Listener | undefined} */
  #listener;
  #signal;
  #sending = false;
  #retry = 0;

  /**
   * @param {string} id
   * @param {string} token
   * @param {AbortSignal} signal Closes the connection.
   */
  constructor(id, token, signal) {
    this.#id = id;
    this.#token = token;
    this.#signal = signal;
    this.waiting = load(`move.${id}`, isNumbered);
    onWaking(() => this.#catchUp(), signal);
    watch(`summary.${id}`, () => this.#catchUp(), signal);
  }

  /** @param {Listener} listener */
  start(listener) {
    this.#listener = listener;
    const seen = lastSeen.get(this.#id);
    if (seen) this.#receive(seen);
    this.#catchUp();
  }

  /** @param {Move} move */
  send(move) {
    // One move at a time, but resigning takes the place of one that waits.
    if (!this.game || (this.waiting && !move.resign)) return;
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
      this.#settle(body);
      this.#receive(game);
    } catch (error) {
      if (error instanceof Refusal) {
        this.#settle(body);
        this.#listener?.refused(body, error);
        this.#catchUp();
      } else this.#tryLater();
    }
    this.#sending = false;
    redraw();
    if (this.waiting !== body) this.#deliver();
  }

  /** @param {Numbered} answered */
  #settle(answered) {
    if (this.waiting !== answered) return;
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
    lastSeen.set(game.id, game);
    keepSummary(game);
    if (!this.#signal.aborted) this.#listener?.changed(game);
  }

  #tryLater() {
    this.offline = true;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#catchUp(), RETRY_MS);
  }
}
