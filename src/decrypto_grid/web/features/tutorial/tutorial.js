// The tutorial: the rulebook's example as a real hunt. Where the newcomer stands is worked out from
// their moves and marks, so undo and reload need no care.

import { changed, inView, redTokens } from "../../board/marks.js";
import { Refusal } from "../../core/api.js";
import { announce } from "../../core/display.js";
import { t } from "../../core/i18n.js";
import { Task } from "../../core/task.js";
import { tell } from "../../games/narration.js";
import { HuntController } from "../../hunt/controller.js";
import { HeldWord } from "../../hunt/held-word.js";

/**
 * @typedef {object} Exercise
 * @property {keyof typeof t.tutorial.exercises} name
 * @property {number} [ask]
 * @property {Record<string, Token>} [marks]
 * @property {string} [propose]
 * @property {(string | number)[]} [lit]
 */

export const TUTORIAL = "tutorial";

/** @type {Exercise[]} */
export const EXERCISES = [
  { name: "ask14", ask: 14 },
  { name: "zero", marks: redTokens("BIQXFLSY"), lit: [14] },
  { name: "ask1", ask: 1 },
  { name: "zeroAgain", marks: redTokens("AHPW"), lit: [1] },
  { name: "ask15", ask: 15 },
  { name: "emptyLine", marks: { EKRX: 3 }, lit: [15] },
  { name: "ask6", ask: 6 },
  { name: "usedUp", marks: { M: 0 }, lit: [6] },
  { name: "ask11", ask: 11 },
  { name: "ask19", ask: 19 },
  { name: "thirdZero", marks: redTokens("GNUVZ"), lit: [19] },
  { name: "backTo11", marks: { ELT: 2 }, lit: [11] },
  { name: "ask18", ask: 18 },
  { name: "singleLine", marks: { O: 1 }, lit: [18] },
  { name: "ask3", ask: 3 },
  { name: "carry", marks: { CJRY: 2 }, lit: [3] },
  { name: "ask13", ask: 13 },
  { name: "usedUpAgain", marks: { T: 0 }, lit: [13] },
  { name: "lastLetter", marks: { E: 2 }, lit: ["ELT"] },
  { name: "ask9", ask: 9 },
  { name: "lastZero", marks: redTokens("JK"), lit: [9] },
  { name: "twoLines", marks: { R: 1, C: 1 }, lit: ["EKRX", "CJRY"] },
  { name: "length", marks: { D: 2 }, lit: ["D"] },
  { name: "anagram", propose: "DECORDE" },
  { name: "word", propose: "DECODER" },
];

const PAUSE_MS = 300;

export class Tutorial {
  #pause = 0;
  #checking;
  /** @type {Exercise | undefined} */
  #told;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const check = (/** @type {Move} */ move) => this.#checkMove(move);
    const source = new HeldWord(
      TUTORIAL,
      // Any word may be tried: the example is French, whatever the newcomer speaks.
      { word: "DECODER", lang: "fr", words: "free", expert: false, seat: 0, check },
      signal,
    );
    const onPlayed = (/** @type {Played[]} */ [played]) => this.#played(played);
    this.hunt = new HuntController(() => source, {
      key: TUTORIAL,
      signal,
      onPlayed,
      offers: ["out", "certain", "totals"],
    });
    this.#checking = new Task(signal);
    this.#told = this.exercise;
    this.#selectPoint();
    this.hunt.notebook.onEdit = () => {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#checkMarks(), PAUSE_MS);
      // After the mark itself has been announced.
      queueMicrotask(() => this.#tellExercise());
    };
    if (this.exercise) this.#checkMarks();
  }

  /** The first one not done; none once the word is found. */
  get exercise() {
    const { heard, notebook, open } = this.hunt;
    const shown = inView(notebook.marks);
    const isDone = (/** @type {Exercise} */ { ask, propose, marks = {} }) =>
      ask
        ? ask in heard.answers
        : propose
          ? heard.proposals.includes(propose)
          : Object.entries(marks).every(([name, mark]) => shown[name] === mark);
    return open ? EXERCISES.find((exercise) => !isDone(exercise)) : undefined;
  }

  /** @returns {Layout} */
  get layout() {
    const { board, heard, problems, help, layout, open } = this.hunt;
    if (!open) return { ...layout, ghosts: "" };
    const { selected } = board;
    // Light the point that the button under the board would ask, until it has been refused.
    const picked = selected && !(selected in heard.answers) && !problems.board ? selected : null;
    const { ask, lit = ask ? [picked ?? ask] : [] } = this.exercise ?? {};
    return { ...layout, lit: [...(help.steps.length ? [] : lit), ...(layout.lit ?? [])] };
  }

  /** Do the exercise for the player. */
  showMe() {
    const { hunt } = this;
    const { ask, propose, marks } = this.exercise ?? {};
    if (marks) hunt.notebook.write(changed(hunt.notebook.marks, marks));
    else if (propose) hunt.setRack(propose);
    else hunt.play({ ask });
  }

  /** @param {Move} move */
  #checkMove(move) {
    const { ask, propose } = this.exercise ?? {};
    if (move.ask ? move.ask === ask : propose) return;
    throw new Refusal("not_now", () => (ask ? t.tutorial.askInstead(ask) : t.tutorial.notYet));
  }

  /** @param {Played} played */
  #played(played) {
    announce(tell(played));
    this.#tellExercise();
    if (this.hunt.open) this.#checkMarks();
    else this.hunt.showVerdict();
  }

  #tellExercise() {
    const { exercise } = this;
    if (exercise === this.#told) return;
    this.#told = exercise;
    this.hunt.clearProblem();
    if (!exercise) return;
    this.#selectPoint();
    announce(t.tutorial.exercises[exercise.name]);
  }

  /** Its lines have to be under the board for a total to be pencilled on them. */
  #selectPoint() {
    const point = this.exercise?.lit?.find((name) => typeof name === "number");
    if (point) this.hunt.board.selected = point;
  }

  /** Mistakes are explained by the same reasoning as hints. */
  #checkMarks() {
    const { notebook, help, source } = this.hunt;
    const { marks } = notebook;
    const goal = this.exercise?.marks ?? {};
    // A black 1 on its way to 2 is no mistake.
    const rising = Object.keys(goal).filter(
      (name) => marks.letters[name] === 1 && goal[name] === 2,
    );
    const settled = changed(marks, Object.fromEntries(rising.map((name) => [name, null])));
    this.#checking.run(
      () => source.hint({ wish: "check", marks: settled }),
      (hint) =>
        notebook.holds(marks) && (hint.kind === "sound" ? help.close() : help.show(hint, marks)),
      () => help.close(),
    );
  }
}
