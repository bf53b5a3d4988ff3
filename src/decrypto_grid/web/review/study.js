// A review being read: whose hunt, at which move, and what is shown of it.

import { causeOf, request } from "../api.js";
import { redraw, redrawAndFocus } from "../display.js";
import { changed, EMPTY } from "../game/marks.js";
import { litBy } from "../panels/reasoning.js";

/**
 * @import { Game, Move, Played } from "../api.js"
 * @import { Layout } from "../board/drawing.js"
 * @import { Step } from "../game/help.js"
 * @import { Changes } from "../game/marks.js"
 * @import { Text } from "../texts/index.js"
 * @typedef {object} Moment
 * @property {"wrong_mark" | "idle_point" | "impossible_word" | "late" | "few_words" | "certain" | "leap" | "telling"} kind
 * @property {boolean} mistake
 * @property {number} number
 * @property {Text} texts
 * @property {string[]} look
 * @property {Step[]} steps
 * @typedef {object} Side
 * @property {number} seat
 * @property {string} spelling Of the word that it hunts.
 * @property {boolean} listed
 * @property {number} words_at_start
 * @property {number} turns
 * @property {boolean} found
 * @property {Moment[]} moments
 * @typedef {Played & {words_left: number, deduced: Changes, marks: Changes | null}} Reviewed
 * @typedef {Reviewed & {number: number, reason?: Text}} Stage
 * @typedef {object} Review
 * @property {string} record
 * @property {import("../grid.js").Lang} lang
 * @property {boolean} over
 * @property {number | null} winner
 * @property {Reviewed[]} moves
 * @property {Side[]} sides
 * @typedef {{number: number, reason: Text, marks: Changes}} Thought The computer's.
 * @typedef {{best: Move | null, turns_lost: number, luck: number | null}} Verdict
 * @typedef {{expected: number | null, turns_lost: number, luck: number | null, still_needed: number | null}} Balance
 */

export class Study {
  seat = 0;
  /** Among the seat's own moves. */
  place = 0;
  /** Whether the board holds the player's own marks, or all that could be deduced. */
  ownMarks = false;
  /** @type {Moment | null} */
  moment = null;
  /** @type {Step | null} */
  step = null;
  /** @type {{moves: Verdict[], sides: Balance[]} | null} */
  comparison = null;
  comparing = false;
  problem = "";
  /** @type {Stage[]} */
  #stages;

  /**
   * @param {Review} review
   * @param {Game | null} game None for a record.
   * @param {Thought[]} thoughts
   */
  constructor(review, game, thoughts) {
    this.review = review;
    this.game = game;
    this.#stages = review.moves.map((move, number) => ({ ...move, number }));
    for (const thought of thoughts) Object.assign(this.#stages[thought.number], thought);
    this.turnTo(game?.seat ?? 0);
  }

  get side() {
    return this.review.sides[this.seat];
  }

  get stages() {
    return this.stagesOf(this.seat);
  }

  /** @returns {Stage | undefined} */
  get stage() {
    return this.stages[this.place];
  }

  /** @param {number} seat */
  stagesOf(seat) {
    return this.#stages.filter((stage) => stage.seat === seat);
  }

  /** @param {Moment} moment */
  placeOf(moment) {
    return this.stages.findIndex(({ number }) => number === moment.number);
  }

  /** @returns {Layout} */
  get layout() {
    const { stage, step, moment } = this;
    if (!stage) return {};
    const asked = this.stages.slice(0, this.place + 1).filter(({ ask }) => ask);
    const played = [stage.ask ?? stage.letter ?? []].flat();
    return {
      answers: Object.fromEntries(asked.map(({ ask, answer }) => [ask, Number(answer)])),
      marks: changed(EMPTY, (this.ownMarks && stage.marks) || stage.deduced),
      lit: step ? litBy(step) : (moment?.look ?? played),
      ghosts: stage.propose,
      tried: stage.answer ? "" : stage.propose,
      complete: true,
      fresh: stage.ask,
    };
  }

  /**
   * A person's hunt opens on its first moment; the computer's on its own board, from the start.
   * @param {number} seat
   */
  turnTo(seat) {
    this.seat = seat;
    const thinks = this.stages.some(({ reason }) => reason);
    const [first] = this.side.moments;
    this.ownMarks = thinks;
    if (first && !thinks) this.show(first);
    else this.goTo(0);
  }

  /** @param {number} place */
  goTo(place) {
    this.place = place;
    this.moment = this.step = null;
    redraw();
  }

  /** @param {Moment} moment */
  show(moment) {
    this.goTo(this.placeOf(moment));
    this.moment = moment;
    this.ownMarks = moment.kind === "wrong_mark";
  }

  async compare() {
    if (this.comparing) return;
    this.comparing = true;
    this.problem = "";
    redraw();
    try {
      const body = { record: this.review.record };
      this.comparison = await request("POST", "review/comparison", { body });
      redrawAndFocus("#master");
    } catch (error) {
      this.problem = causeOf(error);
    }
    this.comparing = false;
    redraw();
  }
}
