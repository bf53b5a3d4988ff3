// A desk at a puzzle. The answers are there from the start, and the only move is a proposal.

import { causeOf, request } from "../api.js";
import { announce, redraw } from "../display.js";
import { Desk } from "../game/desk.js";
import { LONE_GAME } from "../game/lesson.js";
import { noteResult } from "../game/results.js";
import { fold } from "../grid.js";
import { watch } from "../storage.js";
import { t } from "../texts/index.js";
import { attemptAt, shelve } from "./shelf.js";
import { tp } from "./texts.js";

/**
 * @import { Game, Move } from "../api.js"
 * @import { Step, Wish } from "../game/help.js"
 * @import { Attempt, Progress } from "./shelf.js"
 * @typedef {{word: string, spelling: string, steps: Step[]}} Solution
 */

/**
 * To the panels, a puzzle is a lone hunt whose questions have been asked.
 * @param {Attempt} attempt
 * @returns {Game}
 */
const asGame = ({ id, lang, length, answers, wrong, help, ending }) => ({
  ...LONE_GAME,
  id,
  lang,
  help,
  expert: true,
  lengths: [null, length],
  secrets: [null, ending?.word ?? null],
  spellings: [null, ending?.spelling ?? null],
  moves: [
    ...Object.entries(answers).map(([point, answer]) => ({ seat: 0, ask: Number(point), answer })),
    ...wrong.map((propose) => ({ seat: 0, propose, answer: false })),
  ],
});

export class PuzzleDesk extends Desk {
  confirmingResignation = false;
  /** @type {Step[] | undefined} */
  #steps;
  #proposing = false;
  #autoTokens = false;
  #signal;

  /**
   * @param {Attempt} attempt
   * @param {AbortSignal} signal
   */
  constructor(attempt, signal) {
    super(asGame(attempt), null, signal);
    this.attempt = attempt;
    this.#signal = signal;
    watch(`puzzle.${attempt.id}`, () => this.#reload(), signal);
  }

  /** It is never the time to ask. */
  get myTurn() {
    return false;
  }

  get open() {
    return !this.attempt.ending;
  }

  get layout() {
    const { ending } = this.attempt;
    return { ...super.layout, fresh: null, ...(ending && { ghosts: ending.word }) };
  }

  /** Not the setting that games share: here those tokens are much of the puzzle. */
  get autoTokens() {
    return this.#autoTokens;
  }

  set autoTokens(wanted) {
    this.#autoTokens = wanted;
    if (wanted) this.help.placeObvious();
  }

  /** @param {number} point */
  ask(point) {
    announce(this.tellPoint(point));
  }

  /** @param {number} point */
  tellPoint(point) {
    const answer = this.attempt.answers[point];
    return answer === undefined ? tp.silent(point) : t.point.heard(point, t.moves.letters(answer));
  }

  /** @param {Move} move */
  async play(move) {
    const { id, wrong } = this.attempt;
    const word = fold(move.propose ?? "");
    if (this.#proposing) return;
    if (wrong.includes(word)) return this.refuse(move, t.rack.alreadyProposed(word));
    this.#proposing = true;
    try {
      const body = { id, word: move.propose };
      const solution = await request("POST", "puzzles/proposal", { body });
      if (solution) this.#end(solution, true);
      else {
        this.#note(({ wrong }) => ({ wrong: [...wrong, word] }));
        this.refuse(move, t.rack.wrong(word));
      }
    } catch (error) {
      this.refuse(move, causeOf(error));
    }
    this.#proposing = false;
  }

  async giveUp() {
    this.#end(await this.#fetchSolution(), false);
  }

  /** The reasoning is long, so the browser does not store it. */
  async fetchSteps() {
    this.#steps ??= (await this.#fetchSolution()).steps;
    return this.#steps;
  }

  /** @param {object} wanted */
  async fetchHint(wanted) {
    const hint = await super.fetchHint(wanted);
    const { wish } = /** @type {{wish: Wish}} */ (wanted);
    this.#note(({ help }) => ({ help: { ...help, [wish]: (help[wish] ?? 0) + 1 } }));
    // The word is had only by finding it or giving up.
    return { ...hint, more: hint.more.filter((each) => each !== "word") };
  }

  /** @returns {Promise<Solution>} */
  #fetchSolution() {
    return request("POST", "puzzles/solution", { body: { id: this.attempt.id } });
  }

  /**
   * @param {Solution} solution
   * @param {boolean} found
   */
  #end({ word, spelling, steps }, found) {
    this.#steps = steps;
    this.#note(() => ({ ending: { found, word, spelling } }));
    const { id, grade, lang, help } = this.attempt;
    const helped = Object.keys(help).length > 0;
    noteResult(id, { mode: "puzzle", level: grade, lang, outcome: found ? "won" : "lost", helped });
    this.eventful = true;
    this.setRack("");
    this.notebook.dropHistory();
    if (!this.#signal.aborted) this.showVerdict();
  }

  /**
   * On top of what another tab may have done. An ending stands.
   * @param {(attempt: Attempt) => Partial<Progress>} change
   */
  #note(change) {
    this.#reload();
    if (this.open) shelve({ ...this.attempt, ...change(this.attempt), time: Date.now() });
    this.#reload();
  }

  #reload() {
    this.attempt = attemptAt(this.attempt.id) ?? this.attempt;
    this.game = asGame(this.attempt);
    redraw();
  }
}
