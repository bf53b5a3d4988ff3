// One seat's line to the server. A move waits in storage until the server has answered it, and the
// server knows a repeat by its number, so it is safe to send it again and again.

import { onWaking, Refusal, request } from "../api.js";
import { redraw } from "../display.js";
import { forget, load, save, watch } from "../storage.js";
import { Live } from "./live.js";
import { keepSummary } from "./my-games.js";

/**
 * @import { Game, Move, Seen } from "../api.js"
 * @typedef {Move & {number: number}} Numbered
 */

const RETRY_MS = 2000;

/** @type {Map<string, Seen>} So that a look at the rules, with no network, does not lose the board. */
const lastSeen = new Map();

/**
 * @param {any} value
 * @returns {value is Numbered}
 */
const isNumbered = (value) => Number.isInteger(value.number);

export class Connection {
  /** @type {Seen | null} */
  game = null;
  /** @type {Refusal | null} Why this seat cannot be had at all. */
  lost = null;
  offline = false;
  /** @type {Live | undefined} */
  live;
  /** @type {(move: Move, refusal: Refusal) => void} */
  onRefusal = () => {};

  /** @type {(game: Seen) => void} */
  #changed = () => {};
  #outbox;
  #sending = false;
  #retry = 0;

  /**
   * @param {string} id
   * @param {string | undefined} token A spectator has none.
   * @param {AbortSignal} signal Closes the connection.
   * @param {string} [suffix] Tells the two seats at one device apart.
   */
  constructor(id, token, signal, suffix = "") {
    this.id = id;
    this.token = token;
    this.signal = signal;
    this.suffix = suffix;
    this.#outbox = `move.${id}${suffix}`;
    /** @type {Numbered | null} */
    this.waiting = load(this.#outbox, isNumbered);
    onWaking(() => this.catchUp(), signal);
    watch(`summary.${id}`, () => this.catchUp(), signal);
  }

  /** @param {(game: Seen) => void} changed */
  start(changed) {
    this.#changed = changed;
    const seen = lastSeen.get(this.token ?? this.id);
    if (seen) this.#receive(seen);
    this.catchUp();
  }

  /** From now on, hear the other player's moves as they are made. */
  follow() {
    this.live ??= new Live(this, this.signal);
  }

  /** @param {Seen} seen The game as someone else sees it. What is mine alone stays as it was. */
  absorb(seen) {
    const mine = this.game;
    if (!mine || seen.version <= mine.version) return;
    const { seat, secrets, spellings, help } = mine;
    if (seat === null) this.#receive(seen);
    else if (seen.status === "finished") this.catchUp();
    else this.#receive({ ...seen, seat, secrets, spellings, help });
  }

  /** @param {Move} move */
  send(move) {
    // One move at a time, but resigning takes the place of one that waits.
    if (!this.game || (this.waiting && !move.resign)) return;
    this.#post({ number: this.game.moves.length, ...move });
    this.#deliver();
  }

  async catchUp() {
    if (this.signal.aborted) return;
    if (this.waiting && this.game) return this.#deliver();
    try {
      await this.#read();
      this.#deliver();
    } catch (error) {
      if (error instanceof Refusal) this.lost = error;
      else this.#tryLater();
    }
    redraw();
  }

  /** @returns {Promise<Game>} */
  async #read() {
    const game = await request("GET", `games/${this.id}`, { token: this.token });
    this.offline = false;
    this.#receive(game);
    return game;
  }

  /** @param {Numbered | null} move */
  #post(move) {
    this.waiting = move;
    if (move) save(this.#outbox, move);
    else forget(this.#outbox);
    redraw();
  }

  async #deliver() {
    const move = this.waiting;
    if (!move || this.#sending) return;
    this.#sending = true;
    try {
      const next = await this.#play(move);
      if (this.waiting === move) this.#post(next);
    } catch {
      this.#tryLater();
    }
    this.#sending = false;
    redraw();
    if (this.waiting !== move) this.#deliver();
  }

  /**
   * @param {Numbered} move
   * @returns {Promise<Numbered | null>} The same move with a new number, if it has to go again.
   */
  async #play(move) {
    try {
      const options = { token: this.token, body: move };
      this.#receive(await request("POST", `games/${this.id}/moves`, options));
      this.offline = false;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "stale_move") {
        // The other player took its number, as an offer of exchange may at any moment.
        const { moves, seat } = await this.#read();
        const since = moves.slice(move.number);
        if (since.length && since.every((played) => played.seat !== seat))
          return { ...move, number: moves.length };
      }
      this.onRefusal(move, error);
      setTimeout(() => this.catchUp());
    }
    return null;
  }

  /** @param {Seen} game */
  #receive(game) {
    // Replies can overtake each other.
    if (this.game && game.version <= this.game.version) return;
    this.game = game;
    lastSeen.set(this.token ?? this.id, game);
    if (game.seat !== null) keepSummary({ ...game, seat: game.seat });
    if (!this.signal.aborted) this.#changed(game);
    redraw();
  }

  #tryLater() {
    this.offline = true;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.catchUp(), RETRY_MS);
  }
}
