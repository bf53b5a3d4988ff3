// A button that shows a secret only while it is held, by a finger, a mouse or a key.

import { redraw } from "../display.js";
import { icon } from "../icons.js";
import { t } from "../texts/index.js";
import { html } from "../vendor/lit.js";

export class Hold {
  held = false;

  view() {
    const release = () => this.#set(false);
    const press = (/** @type {PointerEvent & {currentTarget: Element}} */ event) => {
      // The field keeps the focus, and the phone its keyboard.
      event.preventDefault();
      event.currentTarget.setPointerCapture(event.pointerId);
      this.#set(true);
    };
    const pressKey = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === " " || key === "Enter") this.#set(true);
    };
    return html`<button
      type="button"
      class="button hold"
      @pointerdown=${press}
      @pointerup=${release}
      @lostpointercapture=${release}
      @keydown=${pressKey}
      @keyup=${release}
      @blur=${release}
      @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
    >
      ${icon("eye")}${t.cache.hold}
    </button>`;
  }

  /** @param {boolean} held */
  #set(held) {
    this.held = held;
    redraw();
  }
}
