// A request that a button makes: one at a time, with the cause if it fails.

import { causeOf } from "../api.js";
import { redraw } from "../display.js";
import { addressOf, fetchPuzzle } from "./shelf.js";

export class Errand {
  busy = false;
  problem = "";
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /** @param {() => Promise<unknown>} task */
  async run(task) {
    if (this.busy) return;
    [this.busy, this.problem] = [true, ""];
    redraw();
    await task().catch((error) => {
      this.problem = causeOf(error);
    });
    this.busy = false;
    redraw();
  }

  /**
   * Fetch a puzzle and go to it, unless the player has gone elsewhere meanwhile.
   * @param {Parameters<typeof fetchPuzzle>} wanted
   */
  goTo(...wanted) {
    return this.run(async () => {
      const { id } = await fetchPuzzle(...wanted);
      if (this.#signal.aborted) return;
      // A link that could not be opened at first is still the address.
      if (location.hash === addressOf(id)) dispatchEvent(new HashChangeEvent("hashchange"));
      else location.hash = addressOf(id);
    });
  }
}
