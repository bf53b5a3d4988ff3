// All that a player has before them in one game, and what they can do. The panels draw it.

import { Board } from "../board/board.js";
import { labelOf, spelled } from "../board/labels.js";
import { announce, redraw, redrawAndFocus } from "../display.js";
import { fold } from "../grid.js";
import { load, save } from "../storage.js";
import { t } from "../texts/index.js";
import { Afterhunt } from "./afterhunt.js";
import { Connection } from "./connection.js";
import { huntOf } from "./hunt.js";
import { mark, openAmong, ruleOut } from "./marks.js";
import { tell } from "./narration.js";
import { Notebook } from "./notebook.js";

/**
 * @import { Game, Move, Played } from "../api.js"
 * @import { Marker } from "../board/board.js"
 * @import { Layout } from "../board/drawing.js"
 * @typedef {"out" | "certain" | "some" | "rack"} Tool
 */

/**
 * @param {any} value
 * @returns {value is string}
 */
const isText = (value) => typeof value === "string";

export class Table {
  /** @type {Tool} */
  tool = "out";
  /** @type {{ofProposal: boolean, text: string} | null} Why the last move was refused. */
  problem = null;
  /** Whether something happened while this screen was open, and so deserves motion. */
  eventful = false;
  confirmingResignation = false;
  /** @type {number[]} A rank for each place on the rack; shuffling draws new ones. */
  tileOrder = [];

  /**
   * @param {string} id
   * @param {string} token
   * @param {AbortSignal} signal Leaves the table.
   */
  constructor(id, token, signal) {
    this.id = id;
    this.rack = load(`rack.${id}`, isText) ?? "";
    this.notebook = new Notebook(id, token, signal);
    this.afterhunt = new Afterhunt(id, signal);
    this.board = new Board({
      ask: (point) => this.ask(point),
      touch: (letter, marker) => this.#touch(letter, marker),
    });
    this.connection = new Connection(
      id,
      token,
      {
        changed: (game, before) => this.#changed(game, before),
        refused: (move, refusal) => this.#refuse(move, refusal.message),
      },
      signal,
    );
  }

  /** Panels are drawn only once the game has arrived. */
  get game() {
    return /** @type {Game} */ (this.connection.game);
  }

  get hunt() {
    return huntOf(this.game, this.game.seat, this.afterhunt.moves);
  }

  /** "offered" and "hunting" come after a lost duel, while the word is still covered. */
  get stage() {
    const { status, mode, winner, seat } = this.game;
    if (status === "playing") return "playing";
    return mode === "solo" || winner === seat ? "shown" : this.afterhunt.stage;
  }

  get open() {
    return this.stage === "playing" || this.stage === "hunting";
  }

  /** @returns {Layout} */
  get layout() {
    const { letters, totals, hypothesis } = this.notebook.marks;
    const { answers, lastPoint } = this.hunt;
    return {
      answers,
      totals,
      tokens: letters,
      trial: hypothesis ?? {},
      rack: this.open ? fold(this.rack) : "",
      revealed: this.stage === "shown" ? (this.game.secrets[1 - this.game.seat] ?? "") : undefined,
      fresh: this.eventful ? lastPoint : null,
    };
  }

  /** @param {number} point */
  ask(point) {
    if (!(point in this.hunt.answers)) this.play({ ask: point });
    else announce(t.game.alreadyAsked(point, this.hunt.answers[point]));
  }

  /** @param {Move} move */
  play(move) {
    this.problem = null;
    if (this.stage === "playing") this.connection.send(move);
    else if (this.stage === "hunting") this.#playOn(move);
    redraw();
  }

  /** @param {string} text */
  setRack(text) {
    this.rack = text;
    this.problem = null;
    save(`rack.${this.id}`, text);
    redraw();
  }

  /** @param {string[]} letters */
  ruleOut(letters) {
    const open = openAmong(this.notebook.marks, letters);
    this.notebook.write(ruleOut(this.notebook.marks, open));
    if (open.length) announce(t.marks.ruledOut(spelled(open.join(""))));
  }

  /** @param {"hunting" | "shown"} stage */
  afterLoss(stage) {
    this.afterhunt.goTo(stage);
    if (stage === "hunting") this.board.focus();
    else this.#end();
  }

  /**
   * @param {string} letter
   * @param {Marker} [marker]
   */
  #touch(letter, marker) {
    const tool = marker ?? this.tool;
    if (tool === "rack") {
      this.setRack(this.rack + letter);
      announce(spelled(fold(this.rack)));
    } else {
      this.notebook.write(mark(this.notebook.marks, letter, tool));
      announce(labelOf(letter, this.layout));
    }
  }

  /** @param {Move} move */
  #playOn(move) {
    const { length, proposals } = this.hunt;
    const word = move.propose === undefined ? null : fold(move.propose);
    if (word !== null && word.length !== length) {
      this.#refuse(move, t.rack.wrongLength(length, word.length));
    } else if (word && proposals.includes(word)) this.#refuse(move, t.rack.alreadyProposed(word));
    else this.#heard([this.afterhunt.play(this.game, move)]);
  }

  /**
   * @param {Game} game
   * @param {Game | null} before
   */
  #changed(game, before) {
    if (before) this.#heard(game.moves.slice(before.moves.length));
  }

  /** @param {Played[]} moves */
  #heard(moves) {
    this.eventful = true;
    const mine = moves.find((played) => played.seat === this.game.seat);
    if (mine?.propose === fold(this.rack)) this.setRack("");
    announce(moves.map((played) => tell(played, this.game)).join(" "));
    if (!this.open) this.#end();
  }

  #end() {
    if (this.stage === "shown") this.notebook.dropHistory();
    this.board.selected = null;
    scrollTo(0, 0);
    redrawAndFocus("#verdict", { preventScroll: true });
  }

  /**
   * @param {Move} move
   * @param {string} text
   */
  #refuse(move, text) {
    this.problem = { ofProposal: move.propose !== undefined, text };
  }
}
