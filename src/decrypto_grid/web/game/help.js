// Help as the player sees it: a menu, then a hint that opens out stage by stage.

import { Refusal } from "../api.js";
import { announce, redraw, redrawAndFocus } from "../display.js";
import { inMyLanguage, t } from "../texts/index.js";
import { changed, EMPTY, fillIn } from "./marks.js";

/**
 * @import { Layout } from "../board/drawing.js"
 * @import { Text } from "../texts/index.js"
 * @import { Changes } from "./marks.js"
 * @import { Notebook } from "./notebook.js"
 * @typedef {"look" | "reasoning" | "tokens" | "why" | "word"} Wish
 * @typedef {{text: Text, reads: string[], finds: string[], marks: Changes, chain: Step[]}} Step
 * @typedef {object} Hint
 * @property {string} kind
 * @property {Text} says
 * @property {string[]} look
 * @property {Step[]} steps
 * @property {Changes} marks
 * @property {Wish[]} more
 */

export class Help {
  open = false;
  pickingLetter = false;
  /** @type {Hint | null} */
  hint = null;
  /** Which step of the reasoning is shown. */
  place = 0;
  problem = "";
  #notebook;
  #fetch;
  #board;
  /** Later stages are of the same hint, whatever the player has marked meanwhile. */
  #asked = {};
  /** A reply that arrives after another request, or after closing, is dropped. */
  #ticket = 0;
  #keepGuesses = false;

  /**
   * @param {Notebook} notebook
   * @param {(wanted: object) => Promise<Hint>} fetch
   * @param {import("../board/board.js").Board} board
   * @param {string} id Of its card.
   */
  constructor(notebook, fetch, board, id) {
    this.id = id;
    this.#board = board;
    this.#notebook = notebook;
    this.#fetch = fetch;
  }

  /** The steps one after another, chains included, each with the marks reached so far. */
  get steps() {
    let reached = EMPTY;
    return (this.hint?.steps ?? []).flatMap((step) => {
      let supposed = reached;
      const chain = step.chain.map((link) => {
        supposed = changed(supposed, link.marks);
        return { ...link, reached: supposed };
      });
      reached = changed(reached, step.marks);
      return [...chain, { ...step, reached }];
    });
  }

  /** @returns {Layout} What the hint shows on the board. */
  get light() {
    if (!this.hint) return {};
    const step = this.steps[this.place];
    if (!step) return { lit: this.hint.look };
    const { letters, totals } = this.#notebook.marks;
    const own = { ...letters, ...totals };
    const reached = Object.entries({ ...step.reached.letters, ...step.reached.totals });
    // A mistake stays in view while it is explained.
    const wrong = this.hint.kind === "wrong" ? this.hint.look : [];
    const news = reached.filter(([name, mark]) => own[name] !== mark && !wrong.includes(name));
    const trial = changed(EMPTY, Object.fromEntries(news));
    return { lit: [...step.reads, ...step.finds], trial, hinted: true, tried: "" };
  }

  showMenu() {
    this.close();
    this.open = true;
    redrawAndFocus(`#${this.id} button`, { preventScroll: true });
  }

  close() {
    this.#ticket++;
    this.open = this.pickingLetter = false;
    this.hint = null;
    this.problem = "";
    redraw();
  }

  /**
   * @param {Wish} wish
   * @param {{letter?: string, keepGuesses?: boolean}} [options]
   */
  async ask(wish, { letter, keepGuesses } = {}) {
    this.#keepGuesses ||= Boolean(keepGuesses);
    if (wish === "look") {
      this.#asked = { marks: this.#notebook.marks, keep_guesses: this.#keepGuesses };
    }
    const ticket = ++this.#ticket;
    try {
      const hint = await this.#fetch({ ...this.#asked, wish, letter });
      if (ticket !== this.#ticket) return;
      if (wish === "tokens") return this.apply(hint);
      this.show(hint);
      redrawAndFocus(`#${this.id}`, { preventScroll: true });
    } catch (error) {
      this.problem = error instanceof Refusal ? error.message : t.help.unreachable;
      redraw();
    }
  }

  /** @param {Hint} hint */
  show(hint) {
    this.close();
    this.open = true;
    this.hint = hint;
    this.place = 0;
    announce([hint.says, ...this.steps.slice(0, 1).map((s) => s.text)].map(inMyLanguage).join(" "));
  }

  /** @param {number} place */
  goTo(place) {
    if (!this.steps[place]) return;
    this.place = place;
    announce(inMyLanguage(this.steps[place].text));
    redraw();
  }

  /** @param {Hint} hint A fork's tokens are only a hypothesis. */
  apply({ kind, marks: changes }) {
    const { marks } = this.#notebook;
    const hypothesis = changed(EMPTY, changes);
    this.#notebook.write(kind === "fork" ? { ...marks, hypothesis } : changed(marks, changes));
    this.close();
    announce(t.help.placed(Object.keys(changes).join(", ")));
    this.#board.focus(undefined, { preventScroll: true });
  }

  async placeObvious() {
    // With no network they come with the next move's.
    const hint = await this.#fetch({ wish: "obvious" }).catch(() => null);
    if (hint) this.#notebook.write(fillIn(this.#notebook.marks, hint.marks));
  }
}
