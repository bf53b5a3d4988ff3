// The tutorial: the rulebook's example on a real desk. Where the newcomer stands is worked out from
// their moves and marks, so undo and reload need no care.

import { announce } from "../display.js";
import { t } from "../texts/index.js";
import { Desk } from "./desk.js";
import { changed, inView, redTokens } from "./marks.js";

/**
 * @import { Game, Move, Played } from "../api.js"
 * @import { Token } from "../board/pieces.js"
 * @typedef {object} Task
 * @property {keyof typeof t.lesson.tasks} name
 * @property {number} [ask]
 * @property {Record<string, Token>} [marks]
 * @property {string} [propose]
 * @property {(string | number)[]} [lit]
 */

export const LESSON_ID = "tutorial";

/** @type {Game} A hunt that no server knows of. A puzzle's is made from it too. */
export const LONE_GAME = {
  id: LESSON_ID,
  version: 1,
  mode: "solo",
  lang: "fr",
  level: null,
  expert: false,
  words: "accepted",
  equal_turns: false,
  hints: [true, true],
  names: [null, null],
  score: [0, 0],
  rematch_of: null,
  rematch: null,
  turn: 0,
  first: 0,
  status: "playing",
  seat: 0,
  winner: null,
  lengths: [null, 7],
  secrets: [null, "DECODER"],
  spellings: [null, "décoder"],
  moves: [],
  help: {},
};

/** @type {Task[]} */
export const TASKS = [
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

export class Lesson extends Desk {
  #checking = 0;
  /** @type {Task | undefined} */
  #told;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super(LONE_GAME, null, signal);
    this.#told = this.task;
    this.#selectPoint();
    this.notebook.onEdit = () => {
      clearTimeout(this.#checking);
      this.#checking = setTimeout(() => this.#check(), PAUSE_MS);
      // After the mark itself has been announced.
      queueMicrotask(() => this.#tellTask());
    };
    if (this.task) this.#check();
  }

  /** The first task not done; none once the word is found. */
  get task() {
    const { answers, proposals } = this.hunt;
    const shown = inView(this.notebook.marks);
    const isDone = (/** @type {Task} */ { ask, propose, marks = {} }) =>
      ask
        ? ask in answers
        : propose
          ? proposals.includes(propose)
          : Object.entries(marks).every(([name, mark]) => shown[name] === mark);
    return this.open ? TASKS.find((task) => !isDone(task)) : undefined;
  }

  get layout() {
    const { selected } = this.board;
    // Light the point that the button under the board would ask, until it has been refused.
    const picked = selected && !(selected in this.hunt.answers) && !this.problem ? selected : null;
    const { ask, lit = ask ? [picked ?? ask] : [] } = this.task ?? {};
    const { light, steps } = this.help;
    return { ...super.layout, lit: [...(steps.length ? [] : lit), ...(light.lit ?? [])] };
  }

  /** @param {Move} move */
  play(move) {
    const { ask, propose } = this.task ?? {};
    if (move.ask ? move.ask === ask : propose) super.play(move);
    else if (this.open) this.refuse(move, ask ? t.lesson.askInstead(ask) : t.lesson.notYet);
  }

  /** @param {Played[]} moves */
  heard(moves) {
    super.heard(moves);
    this.#tellTask();
    if (this.open) this.#check();
    else this.showVerdict();
  }

  /** Do the task for the player. */
  showMe() {
    const { ask, propose, marks } = this.task ?? {};
    if (marks) this.notebook.write(changed(this.notebook.marks, marks));
    else if (propose) this.setRack(propose);
    else this.play({ ask });
  }

  #tellTask() {
    const { task } = this;
    if (task === this.#told) return;
    this.#told = task;
    this.problem = null;
    if (!task) return;
    this.#selectPoint();
    announce(t.lesson.tasks[task.name]);
  }

  /** Its lines have to be under the board for a total to be pencilled on them. */
  #selectPoint() {
    const point = this.task?.lit?.find((name) => typeof name === "number");
    if (point) this.board.selected = point;
  }

  /** Mistakes are explained by the same reasoning as hints. */
  async #check() {
    const { marks } = this.notebook;
    const goal = this.task?.marks ?? {};
    // A black 1 on its way to 2 is no mistake.
    const rising = Object.keys(goal).filter(
      (name) => marks.letters[name] === 1 && goal[name] === 2,
    );
    const settled = changed(marks, Object.fromEntries(rising.map((name) => [name, null])));
    const hint = await this.fetchHint({ wish: "check", marks: settled }).catch(() => null);
    if (!this.notebook.holds(marks)) return;
    if (hint && hint.kind !== "sound") this.help.show(hint);
    else this.help.close();
  }
}
