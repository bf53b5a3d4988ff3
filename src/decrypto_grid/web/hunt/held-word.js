// A hunt for a word that the page holds: an exercise, a duel by post, or hunting on after a loss.
// The server judges each move by the rules of a lone hunt, and keeps nothing.

import { request } from "../core/api.js";
import { stored } from "../core/stored.js";
import { Task } from "../core/task.js";
import { bare, heardIn } from "../games/moves.js";
import { hintOnAnswers } from "./help.js";

/**
 * @import { MoveSource } from "./controller.js"
 * @typedef {object} HeldTerms
 * @property {string} word
 * @property {Lang} lang
 * @property {Game["words"]} words
 * @property {boolean} expert
 * @property {number} seat
 * @property {Record<number, number>} [given] The answers that the hunt started with.
 * @property {Played[]} [earlier] The hunter's moves in the duel that came before, if one did.
 */

/** @implements {MoveSource} */
export class HeldWord {
  mayHaveHelp = true;
  /** @type {HuntView | null} What may be played, once the server has said. */
  view = null;
  #terms;
  #slot;
  #reading;

  /**
   * @param {string} key
   * @param {HeldTerms} terms
   * @param {AbortSignal} signal
   */
  constructor(key, terms, signal) {
    this.#terms = terms;
    this.#slot = stored.after.at(key);
    this.#reading = new Task(signal);
    this.#slot.watch(() => this.#read(), signal);
    this.#read();
  }

  /** "offered" is before the player has chosen between hunting on and being shown the word. */
  get stage() {
    return this.#slot.load()?.stage ?? (this.#terms.earlier ? "offered" : "hunting");
  }

  set stage(stage) {
    this.#save({ stage });
    this.#read();
  }

  get moves() {
    return this.#slot.load()?.moves ?? [];
  }

  get heard() {
    const { earlier = [], word, given } = this.#terms;
    return heardIn([...earlier, ...this.moves], word.length, given);
  }

  get open() {
    return this.stage === "hunting";
  }

  get word() {
    return this.stage === "shown" ? this.#terms.word : "";
  }

  /** @param {Move} move */
  async play(move) {
    const before = this.moves.length;
    const { played, found, hunt } = await this.#judge(move);
    // Another tab has moved meanwhile, or the word has been shown.
    if (!played || !this.open || this.moves.length !== before) return [];
    const mine = { ...played, seat: this.#terms.seat };
    this.#reading.reset();
    this.view = hunt;
    this.#save({
      stage: found || played.resign ? "shown" : "hunting",
      moves: [...this.moves, mine],
    });
    return [mine];
  }

  /** @param {HintWanted} wanted */
  async hint(wanted) {
    const number = this.moves.length;
    const hint = await hintOnAnswers(wanted, this.heard, this.#terms);
    // As in a duel, the same help again at the same move counts once.
    const had = [wanted.wish, number, hint.kind, ...hint.look].join(" ");
    this.#save({ hints: [...new Set(this.#hints).add(had)] });
    return hint;
  }

  /** The kind of each hint that was had. */
  get help() {
    return this.#hints.map((had) => had.split(" ")[0]);
  }

  get #hints() {
    return this.#slot.load()?.hints ?? [];
  }

  /** @param {{stage?: HeldWord["stage"], moves?: Played[], hints?: string[]}} changes */
  #save(changes) {
    this.#slot.save({ ...this.#slot.load(), stage: this.stage, moves: this.moves, ...changes });
  }

  #read() {
    if (this.open)
      this.#reading.insist(
        () => this.#judge(),
        ({ hunt }) => (this.view = hunt),
      );
  }

  /** @param {Move} [move] */
  #judge(move) {
    const { word, lang, words, expert, earlier = [], given = {} } = this.#terms;
    const answered = earlier.filter(({ resign, answer }) => !resign && answer !== null);
    const past = {
      given: Object.keys(given).map(Number),
      earlier: answered.map(bare),
      moves: this.moves.map(bare),
    };
    return request("POST /api/hunts", { body: { word, lang, words, expert, ...past, move } });
  }
}
