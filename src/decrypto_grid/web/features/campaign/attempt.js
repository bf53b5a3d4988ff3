// One try at an exercise: its moves, the check of its marks, and its end.

import { changed, markAnswer, NO_MARKS } from "../../board/marks.js";
import { Refusal, request } from "../../core/api.js";
import { announce } from "../../core/display.js";
import { answerOf, fold } from "../../core/grid.js";
import { localized, t } from "../../core/i18n.js";
import { isOn } from "../../core/settings.js";
import { stored } from "../../core/stored.js";
import { Task } from "../../core/task.js";
import { bare } from "../../games/moves.js";
import { tell } from "../../games/narration.js";
import { NO_NOTES } from "../../games/outbox.js";
import { HuntController } from "../../hunt/controller.js";
import { HeldWord } from "../../hunt/held-word.js";
import { offersFor } from "./skills.js";

/** @typedef {Reply<"POST /api/exercises/new">} Exercise */

/** Long enough to tap a black 1 up to 3. */
const PAUSE_MS = 900;

class ExerciseSource extends HeldWord {
  #exercise;

  /**
   * @param {string} key
   * @param {Exercise} exercise
   * @param {AbortSignal} signal
   */
  constructor(key, exercise, signal) {
    const { word, lang, given } = exercise;
    super(key, { word, lang, given, words: "accepted", expert: false, seat: 0 }, signal);
    this.#exercise = exercise;
  }

  get insteadOfAsking() {
    if (this.#exercise.may_ask) return undefined;
    return (/** @type {number} */ point) => {
      const answer = this.heard.answers[point];
      return answer === undefined
        ? t.exercise.silent(point)
        : t.point.heard(point, t.moves.letters(answer));
    };
  }

  /** @param {Move} move A poor one is explained, and not played. */
  async play(move) {
    if (move.propose === undefined) {
      const body = { ...this.#soFar, move };
      const fault = await request("POST /api/exercises/questions", { body });
      if (fault) throw new Refusal("poor_question", () => localized(fault));
    } else this.#compare(fold(move.propose));
    const moves = await super.play(move);
    const wrong = moves.find(({ propose, answer }) => propose && !answer)?.propose;
    if (wrong) throw new Refusal("wrong_word", () => t.rack.wrong(wrong));
    return moves;
  }

  /** @param {HintWanted} wanted */
  hint(wanted) {
    return request("POST /api/exercises/hints", { body: { ...wanted, ...this.#soFar } });
  }

  get #soFar() {
    return { exercise: this.#exercise, moves: this.moves.map(bare) };
  }

  /** @param {string} word */
  #compare(word) {
    if (word.length !== this.heard.length) return;
    for (const [name, heard] of Object.entries(this.heard.answers)) {
      const [point, gives] = [Number(name), answerOf(word, Number(name))];
      if (gives !== heard)
        throw new Refusal("wrong_word", () => t.exercise.against(word, point, gives, heard));
    }
  }
}

/** @param {string} key */
function forget(key) {
  for (const slots of [stored.notes, stored.rack, stored.after]) slots.at(key).forget();
}

export class Attempt {
  #pause = 0;
  #key;
  #source;
  #onWon;

  /**
   * @param {Exercise} exercise
   * @param {{signal: AbortSignal, lasting?: boolean, onWon?: () => void}} options A `lasting` one is
   *   found again as it was left, until it is won.
   */
  constructor(exercise, { signal, lasting = false, onWon = () => {} }) {
    const key = `${lasting ? "dossier" : "exercise"}-${exercise.lang}-${exercise.word}`;
    const offers = offersFor(exercise);
    this.exercise = exercise;
    this.#key = key;
    this.#onWon = onWon;
    this.start = startingMarks(exercise, offers);
    if (!lasting) forget(key);
    const notes = stored.notes.at(key);
    if (!notes.load()) notes.save({ ...NO_NOTES, marks: this.start });

    this.#source = new ExerciseSource(key, exercise, signal);
    const onPlayed = (/** @type {Played[]} */ [played]) => this.#played(played);
    this.hunt = new HuntController(() => this.#source, { key, signal, offers, onPlayed });
    this.checking = new Task(signal);
    this.hunt.notebook.onEdit = () => this.#edited();
    if (this.hunt.open && this.hunt.notebook.canUndo) this.#edited();

    const leave = () => {
      clearTimeout(this.#pause);
      if (!(lasting && this.hunt.open)) forget(key);
    };
    signal.addEventListener("abort", leave);
    // A page that is only put aside may be come back to.
    globalThis.addEventListener?.("pagehide", ({ persisted }) => persisted || leave(), { signal });
  }

  /** The letters and lines of the goal that have yet to get their mark. */
  get left() {
    const { letters, totals } = this.hunt.notebook.marks;
    const marks = { ...letters, ...totals };
    const goal = Object.entries(this.exercise.goal);
    const unmet = goal.filter(([name, mark]) =>
      mark === "some" ? !marks[name] : marks[name] !== mark,
    );
    return unmet.map(([name]) => name);
  }

  /** The hint that finds fault with a mark, if it comes with its correction. */
  get mistake() {
    const { hint } = this.hunt.help;
    const faults = hint && ["wrong", "unproven"].includes(hint.kind);
    return faults && Object.keys(hint.marks).length ? hint : null;
  }

  restart() {
    stored.after.at(this.#key).forget();
    this.hunt.notebook.write(this.start);
    this.hunt.notebook.dropHistory();
    this.hunt.setRack("");
    this.hunt.help.close();
  }

  get #reached() {
    return this.exercise.aim === "marks" && !this.left.length;
  }

  #edited() {
    clearTimeout(this.#pause);
    this.checking.reset();
    this.#pause = setTimeout(() => this.#check(), this.#reached ? 0 : PAUSE_MS);
  }

  #check() {
    const { notebook, help } = this.hunt;
    const { marks } = notebook;
    this.checking.insist(
      () => this.#source.hint({ wish: "check", marks }),
      (hint) => {
        if (!this.hunt.open || !notebook.holds(marks)) return;
        // On the way to a word, a guess is no mistake.
        const fault = this.exercise.aim === "marks" ? hint.kind !== "sound" : hint.kind === "wrong";
        if (fault) help.show(hint, marks);
        else if (this.#reached) this.#win();
      },
    );
  }

  /** @param {Played} played */
  #played(played) {
    announce(tell(played));
    if (!this.hunt.open || this.exercise.aim === "question") this.#win();
  }

  #win() {
    this.#source.stage = "shown";
    this.hunt.eventful = true;
    this.hunt.showVerdict();
    this.#onWon();
  }
}

/**
 * @param {Exercise} exercise
 * @param {ReturnType<typeof offersFor>} offers
 */
function startingMarks({ marks, given }, offers) {
  let start = changed(NO_MARKS, marks);
  for (const [point, answer] of Object.entries(given)) {
    if (isOn("autoMarks") && offers.includes(answer ? "autoTotals" : "autoZeros"))
      start = markAnswer(start, Number(point), answer);
  }
  return start;
}
