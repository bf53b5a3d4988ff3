// Logic puzzles: the choice of one at `#/puzzles`, and the one with an ID at `#/puzzles/ID`.

import { causeOf } from "../api.js";
import { redrawAndFocus } from "../display.js";
import { t } from "../texts/index.js";
import { html } from "../vendor/lit.js";
import { choosing } from "./choosing.js";
import { addressOf, attemptAt, fetchPuzzle } from "./shelf.js";
import { solving } from "./solving.js";

/** @import { Screen } from "../display.js" */

/** @type {Screen} */
const LOADING = {
  title: () => t.title(t.game.loading),
  view: () => html`<p class="loading" role="status">${t.game.loading}</p>`,
};

/**
 * @param {string} [linked] The ID in the address, which may have been retyped.
 * @returns {Screen}
 */
export function screen(linked) {
  const leaving = new AbortController();
  const { signal } = leaving;
  const begun = linked ? attemptAt(linked) : null;
  let shown = begun ? solving(begun, signal) : linked ? LOADING : choosing(signal);

  /** @param {string} id */
  async function open(id) {
    try {
      const attempt = await fetchPuzzle("open", { id });
      if (signal.aborted) return;
      history.replaceState(null, "", addressOf(attempt.id));
      shown = solving(attempt, signal);
    } catch (error) {
      if (signal.aborted) return;
      shown = choosing(signal, { text: id, problem: causeOf(error) });
    }
    redrawAndFocus("h1", { preventScroll: true });
  }

  // Unlike `decodeURIComponent`, this takes a stray "%" as it is.
  if (linked && !begun) open(new URLSearchParams(`id=${linked}`).get("id") ?? "");
  return { title: () => shown.title(), view: () => shown.view(), close: () => leaving.abort() };
}
