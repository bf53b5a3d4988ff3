import { icon } from "../icons.js";
import { t } from "../texts/index.js";
import { html } from "../vendor/lit.js";

/**
 * @param {number} place From 0.
 * @param {number} count
 * @param {(place: number) => void} goTo
 */
export function stepper(place, count, goTo) {
  /** @type {(way: "back" | "onward", to: number) => unknown} */
  const arrow = (way, to) => {
    const possible = to >= 0 && to < count;
    return html`<button
      type="button"
      class="button"
      aria-label=${t.stepper[way]}
      aria-disabled=${!possible}
      @click=${() => possible && goTo(to)}
    >
      ${icon(way)}
    </button>`;
  };
  return html`<div class="stepper">
    ${arrow("back", place - 1)}<span>${place + 1}/${count}</span>${arrow("onward", place + 1)}
  </div>`;
}
