// A button that shows a secret only while it is held, by a finger, a mouse or a key.

import { redraw } from "../display.js";
import { icon } from "../icons.js";
import { t } from "../texts/index.js";
import { html } from "../vendor/lit.js";

/** @param {{held: boolean}} hold */
export function holdButton(hold) {
  const set = (/** @type {boolean} */ held) => {
    hold.held = held;
    redraw();
  };
  const release = () => set(false);
  const press = (/** @type {PointerEvent & {currentTarget: Element}} */ event) => {
    // The field keeps the focus, and the phone its keyboard.
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    set(true);
  };
  const pressKey = (/** @type {KeyboardEvent} */ { key }) => {
    if (key === " " || key === "Enter") set(true);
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
