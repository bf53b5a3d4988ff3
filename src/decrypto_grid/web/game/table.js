// A desk at a real game: moves go to the server, until it is over and the loser hunts on.

import { request } from "../api.js";
import { announce, redraw } from "../display.js";
import { choose, settings } from "../settings.js";
import { t } from "../texts/index.js";
import { Desk } from "./desk.js";
import { isAlone, isLastChance, newMoves } from "./hunt.js";
import { stateOf } from "./my-games.js";
import { rivalOf, tell } from "./narration.js";

/**
 * @import { Game, Move, Played } from "../api.js"
 * @import { Connection } from "./connection.js"
 */

// The ending appears under a finger that was about to tap something else.
const SETTLING_MS = 700;

export class Table extends Desk {
  confirmingResignation = false;
  settling = false;
  /** On one device, what opens the cache. */
  hold = { held: false };

  /**
   * @param {Game} game
   * @param {Connection} connection
   */
  constructor(game, connection) {
    super(game, connection.token ?? null, connection.signal, connection.suffix);
    this.connection = connection;
    connection.onRefusal = (move, refusal) => this.refuse(move, refusal.message);
    if (game.level && game.moves.length === 1) announce(tell(game.moves[0], game));
    this.placeObviousTokens();
  }

  /** "offered" and "hunting" come after a lost duel, while the word is still covered. */
  get stage() {
    const { status, winner, seat } = this.game;
    if (status !== "finished") return "playing";
    return isAlone(this.game) || winner !== 1 - seat ? "shown" : this.local.stage;
  }

  get myTurn() {
    return this.stage !== "playing" || this.game.turn === this.game.seat;
  }

  /** What was agreed holds until the result is in. */
  get mayHaveHelp() {
    return this.stage === "hunting" || (this.open && this.game.hints[this.game.seat]);
  }

  get autoTokens() {
    return Boolean(settings[this.#autoTokensSetting]);
  }

  set autoTokens(wanted) {
    choose({ [this.#autoTokensSetting]: wanted });
    this.placeObviousTokens();
  }

  get #autoTokensSetting() {
    return this.connection.suffix ? "guestAutoTokens" : "autoTokens";
  }

  get open() {
    return this.stage === "playing" || this.stage === "hunting";
  }

  get layout() {
    if (this.stage !== "shown") return super.layout;
    return { ...super.layout, ghosts: this.game.secrets[1 - this.game.seat] ?? "" };
  }

  /** @param {number} point */
  ask(point) {
    // Out of turn a click only selects, for pencilling.
    if (this.myTurn) super.ask(point);
    else announce(t.status.theirTurn(rivalOf(this.game)));
  }

  /** @param {Move} move */
  play(move) {
    this.problem = null;
    if (this.stage === "hunting") super.play(move);
    else if (this.stage !== "playing") return;
    else if (this.myTurn || move.resign || move.letter) this.connection.send(move);
    else this.refuse(move, t.status.notYet(rivalOf(this.game)));
  }

  /** @param {Game} game */
  update(game) {
    const moves = newMoves(this.game, game);
    if (!this.myTurn) this.problem = null;
    this.game = game;
    if (moves.length) this.heard(moves);
    if (stateOf(game) === "rematch") announce(t.ending.offered(rivalOf(game)));
    if (isLastChance(game) && this.myTurn) announce(t.rack.lastChance);
  }

  /** @param {Played[]} moves */
  heard(moves) {
    super.heard(moves);
    if (!this.open) this.#end();
    else if (moves.some(({ seat }) => seat === this.game.seat)) this.placeObviousTokens();
  }

  /** @param {object} body */
  fetchHint(body) {
    if (this.stage !== "playing") return super.fetchHint(body);
    return request("POST", `games/${this.game.id}/hints`, { token: this.connection.token, body });
  }

  placeObviousTokens() {
    if (this.autoTokens && this.mayHaveHelp && this.hunt.lastPoint) this.help.placeObvious();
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
