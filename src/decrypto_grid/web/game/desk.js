// What a player hunts with: a board, marks, a rack and help. A game and the tutorial each add
// their own way of taking moves.

import { request } from "../api.js";
import { Board } from "../board/board.js";
import { labelOf, spelled } from "../board/labels.js";
import { announce, redraw, redrawAndFocus } from "../display.js";
import { fold } from "../grid.js";
import { isText, load, save } from "../storage.js";
import { t } from "../texts/index.js";
import { Help } from "./help.js";
import { agreement, huntOf } from "./hunt.js";
import { LocalHunt } from "./local-hunt.js";
import { certainLetters, fillIn, mark, openAmong, place, redTokens } from "./marks.js";
import { playerAt, tell } from "./narration.js";
import { Notebook } from "./notebook.js";

/**
 * @import { Game, Move, Played } from "../api.js"
 * @import { Marker } from "../board/board.js"
 * @import { Layout } from "../board/drawing.js"
 * @import { Hint } from "./help.js"
 * @typedef {"out" | "certain" | "some" | "rack"} Tool
 */

export class Desk {
  /** @type {Tool} */
  tool = "out";
  /** @type {{ofProposal: boolean, text: string} | null} Why the last move was refused. */
  problem = null;
  /** Whether something happened while this screen was open, and so deserves motion. */
  eventful = false;
  /** @type {number[]} A rank for each place on the rack; shuffling draws new ones. */
  tileOrder = [];
  #announcing = 0;
  #suffix;

  /**
   * @param {Game} game
   * @param {string | null} token With none, marks stay in the browser.
   * @param {AbortSignal} signal Leaves the desk.
   * @param {string} [suffix] Tells the two desks at one device apart.
   */
  constructor(game, token, signal, suffix = "") {
    this.game = game;
    this.#suffix = suffix;
    this.rack = load(`rack.${game.id}${suffix}`, isText) ?? "";
    this.notebook = new Notebook(game.id, token, signal, suffix);
    this.local = new LocalHunt(game.id + suffix, signal);
    this.board = new Board(
      {
        ask: (point) => this.ask(point),
        touch: (letter, marker) => this.#touch(letter, marker),
      },
      this.id("board"),
    );
    this.help = new Help(
      this.notebook,
      (body) => this.fetchHint(body),
      this.board,
      this.id("help"),
    );
  }

  /** @param {string} name Of an element that each desk has. */
  id(name) {
    return name + this.#suffix;
  }

  /** @param {string} label Of a panel. On one device it also says whose it is. */
  named(label) {
    const { game } = this;
    return game.mode === "device" ? `${label} (${playerAt(game, game.seat).name})` : label;
  }

  get myTurn() {
    return true;
  }

  get hunt() {
    return huntOf(this.game, this.game.seat, this.local.moves);
  }

  /** Whether moves can still be made. */
  get open() {
    return !this.local.found;
  }

  /** @returns {Layout} */
  get layout() {
    const { marks } = this.notebook;
    const { answers, lastPoint, length } = this.hunt;
    const typed = this.open ? fold(this.rack) : "";
    // An open hypothesis is added up against the answers, as a word on the rack is.
    const supposed = this.open && marks.hypothesis ? certainLetters(marks).join("") : "";
    const tried = typed || supposed;
    return {
      answers,
      marks,
      trial: marks.hypothesis,
      ghosts: typed,
      tried,
      complete: tried.length >= length,
      fresh: this.eventful ? lastPoint : null,
      ...this.help.light,
    };
  }

  /** @param {number} point */
  ask(point) {
    if (!(point in this.hunt.answers)) this.play({ ask: point });
    else announce(t.game.alreadyAsked(point, this.hunt.answers[point]));
  }

  /**
   * Answer a move from the word that the page holds.
   * @param {Move} move
   */
  play(move) {
    const { length, proposals } = this.hunt;
    const word = move.propose === undefined ? null : fold(move.propose);
    this.problem = null;
    if (word !== null && word.length !== length) {
      this.refuse(move, t.rack.wrongLength(length, word.length));
    } else if (word && proposals.includes(word)) this.refuse(move, t.rack.alreadyProposed(word));
    else if (this.open) this.heard([this.local.play(this.game, move)]);
  }

  /** @param {Played[]} moves What has just been played. */
  heard(moves) {
    this.eventful = true;
    // A hint that is being read still holds after the other's move.
    if (moves.some(({ seat }) => seat === this.game.seat)) this.help.close();
    for (const { seat, propose, letter, answer } of moves) {
      if (seat !== this.game.seat) continue;
      if (propose === fold(this.rack)) this.setRack("");
      // A point's answer has its pegs; a letter's has only a token to show it.
      if (letter && answer != null) {
        this.notebook.write(fillIn(this.notebook.marks, { [letter]: answer ? "some" : 0 }));
      }
    }
    // On one device both desks hear each move, and each speaks for its own player.
    const told = moves.filter(({ seat }) => this.game.mode !== "device" || seat === this.game.seat);
    announce(told.map((played) => tell(played, this.game)).join(" "));
  }

  /** Clear the board of selection and hints, and bring the ending into view. */
  showVerdict() {
    this.board.selected = null;
    this.help.close();
    scrollTo(0, 0);
    redrawAndFocus("#verdict", { preventScroll: true });
  }

  /**
   * @param {Move} move
   * @param {string} text
   */
  refuse(move, text) {
    this.problem = { ofProposal: move.propose !== undefined, text };
    redraw();
  }

  /**
   * @param {object} wanted
   * @returns {Promise<Hint>}
   */
  fetchHint(wanted) {
    const { length, answers, letters, proposals } = this.hunt;
    const { lang, expert } = this.game;
    const heard = letters.filter(({ answer }) => answer != null);
    const hunt = {
      length,
      points: answers,
      letters: Object.fromEntries(heard.map(({ letter, answer }) => [letter, answer])),
      wrong_words: proposals,
    };
    return request("POST", "hints", { body: { ...wanted, ...hunt, lang, expert } });
  }

  /** @param {string} text */
  setRack(text) {
    this.rack = text;
    this.problem = null;
    save(`rack.${this.game.id}${this.#suffix}`, text);
    redraw();
    // Said once the typing pauses, so that it does not talk over the letters.
    clearTimeout(this.#announcing);
    if (fold(text).length !== this.hunt.length) return;
    const { met, heard } = agreement(fold(text), this.hunt);
    this.#announcing = setTimeout(() => announce(t.rack.agreement(met, heard)), 700);
  }

  /** @param {string[]} letters */
  ruleOut(letters) {
    const open = openAmong(this.notebook.marks, letters);
    this.notebook.write(place(this.notebook.marks, redTokens(open)));
    if (open.length) announce(t.marks.ruledOut(spelled(open.join(""))));
  }

  /**
   * @param {string} letter
   * @param {Marker} [marker]
   */
  #touch(letter, marker) {
    const tool = marker ?? this.tool;
    if (this.help.pickingLetter && !marker) this.help.ask("why", { letter });
    else if (tool === "rack") {
      this.setRack(this.rack + letter);
      announce(spelled(fold(this.rack)));
    } else {
      this.notebook.write(mark(this.notebook.marks, letter, tool));
      announce(labelOf(letter, this.layout));
    }
  }
}
