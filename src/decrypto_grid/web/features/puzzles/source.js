// The moves of a puzzle. Its answers are there from the start, so they are proposals, or giving up.

import { Refusal, request } from "../../core/api.js";
import { fold } from "../../core/grid.js";
import { t } from "../../core/i18n.js";
import { stored } from "../../core/stored.js";
import { heardIn } from "../../games/moves.js";
import { noteResult } from "../../games/results.js";
import { hintOnAnswers } from "../../hunt/help.js";
import { savePuzzle } from "./saved.js";

/**
 * @import { SavedPuzzle } from "../../core/stored.js"
 * @import { MoveSource } from "../../hunt/controller.js"
 * @typedef {Reply<"POST /api/puzzles/solution">} Solution
 */

/** @implements {MoveSource} */
export class PuzzleSource {
  mayHaveHelp = true;
  /** @type {Step[] | undefined} */
  #steps;
  #opened;

  /** @param {SavedPuzzle} puzzle */
  constructor(puzzle) {
    this.#opened = puzzle;
  }

  /** With whatever another tab has done. */
  get puzzle() {
    return stored.puzzle.at(this.#opened.id).load() ?? this.#opened;
  }

  get heard() {
    const { length, answers, wrong } = this.puzzle;
    return { ...heardIn([], length), answers, proposals: wrong };
  }

  get open() {
    return !this.puzzle.ending;
  }

  get word() {
    return this.puzzle.ending?.word ?? "";
  }

  insteadOfAsking = (/** @type {number} */ point) => {
    const answer = this.puzzle.answers[point];
    return answer === undefined
      ? t.puzzles.silent(point)
      : t.point.heard(point, t.moves.letters(answer));
  };

  /** @param {Move} move */
  async play({ propose }) {
    if (propose === undefined) {
      this.#end(await this.#fetchSolution(), false);
      return [{ seat: 0, resign: true }];
    }
    const { id, wrong } = this.puzzle;
    const body = { id, word: propose, wrong_words: wrong };
    const [solution, word] = [await request("POST /api/puzzles/proposal", { body }), fold(propose)];
    if (!solution) {
      this.#note({ wrong: [...this.puzzle.wrong, word] });
      // As a refusal, it leaves the word on the rack to be changed.
      throw new Refusal("wrong_word", () => t.rack.wrong(word));
    }
    this.#end(solution, true);
    return [{ seat: 0, propose: word, answer: true }];
  }

  /** @param {HintWanted} wanted */
  async hint(wanted) {
    const hint = await hintOnAnswers(wanted, this.heard, { lang: this.puzzle.lang, expert: true });
    const { help } = this.puzzle;
    this.#note({ help: { ...help, [wanted.wish]: (help[wanted.wish] ?? 0) + 1 } });
    // The word is had only by finding it or giving up.
    return { ...hint, more: hint.more.filter((each) => each !== "word") };
  }

  /** The reasoning is long, so the browser does not store it. */
  async fetchSteps() {
    this.#steps ??= (await this.#fetchSolution()).steps;
    return this.#steps;
  }

  #fetchSolution() {
    return request("POST /api/puzzles/solution", { body: { id: this.puzzle.id } });
  }

  /**
   * @param {Solution} solution
   * @param {boolean} found
   */
  #end({ word, spelling, steps }, found) {
    this.#steps = steps;
    this.#note({ ending: { found, word, spelling } });
    const { id, grade, lang, help } = this.puzzle;
    const helped = Object.keys(help).length > 0;
    noteResult(id, { mode: "puzzle", level: grade, lang, outcome: found ? "won" : "lost", helped });
  }

  /** @param {Partial<SavedPuzzle>} changes An ending stands. */
  #note(changes) {
    if (this.open) savePuzzle({ ...this.puzzle, ...changes });
  }
}
