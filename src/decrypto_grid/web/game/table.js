// A desk at a real game: moves go to the server, until it is over and the loser hunts on.

import { request } from "../api.js";
import { announce, redraw } from "../display.js";
import { settings } from "../settings.js";
import { Desk } from "./desk.js";
import { tell } from "./narration.js";

/**
 * @import { Game, Move, Played } from "../api.js"
 * @import { Connection } from "./connection.js"
 */

// The ending appears under a finger that was about to tap something else.
const SETTLING_MS = 700;

export class Table extends Desk {
  confirmingResignation = false;
  settling = false;
  #token;

  /**
   * @param {Game} game
   * @param {Connection} connection
   * @param {string} token
   * @param {AbortSignal} signal
   */
  constructor(game, connection, token, signal) {
    super(game, token, signal);
    this.connection = connection;
    this.#token = token;
    if (game.moves.length === 1) announce(tell(game.moves[0], game));
    this.placeObviousTokens();
  }

  /** "offered" and "hunting" come after a lost duel, while the word is still covered. */
  get stage() {
    const { status, mode, winner, seat } = this.game;
    if (status === "playing") return "playing";
    return mode === "solo" || winner === seat ? "shown" : this.local.stage;
  }

  get open() {
    return this.stage === "playing" || this.stage === "hunting";
  }

  get layout() {
    if (this.stage !== "shown") return super.layout;
    return { ...super.layout, ghosts: this.game.secrets[1 - this.game.seat] ?? "" };
  }

  /** @param {Move} move */
  play(move) {
    this.problem = null;
    if (this.stage === "playing") this.connection.send(move);
    else if (this.stage === "hunting") super.play(move);
  }

  /** @param {Game} game */
  update(game) {
    const before = this.game.moves;
    this.game = game;
    // New moves, and an offered letter that has now been answered.
    this.heard(game.moves.filter(({ answer }, n) => !before[n] || before[n].answer !== answer));
  }

  /** @param {Played[]} moves */
  heard(moves) {
    super.heard(moves);
    if (this.open) this.placeObviousTokens();
    else this.#end();
  }

  /** @param {object} body */
  fetchHint(body) {
    if (this.stage !== "playing") return super.fetchHint(body);
    return request("POST", `games/${this.game.id}/hints`, { token: this.#token, body });
  }

  placeObviousTokens() {
    if (settings.autoTokens && this.open && this.hunt.lastPoint) this.help.placeObvious();
  }

  /** @param {"hunting" | "shown"} stage */
  afterLoss(stage) {
    this.local.goTo(stage);
    if (stage === "hunting") this.board.focus();
    else this.#end();
  }

  #end() {
    if (this.stage === "shown") this.notebook.dropHistory();
    this.settling = true;
    setTimeout(() => {
      this.settling = false;
      redraw();
    }, SETTLING_MS);
    this.showVerdict();
  }
}
