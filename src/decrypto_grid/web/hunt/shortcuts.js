// Keys that work anywhere around the board.

import { step } from "./palette.js";

/** @import { HuntController } from "./controller.js" */

/**
 * @param {HuntController} hunt
 * @param {KeyboardEvent} event
 */
export function shortcut(hunt, event) {
  const { target } = event;
  if (
    event.defaultPrevented ||
    !(target instanceof Element) ||
    target.matches(".word-field, .share input")
  )
    return;
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    event.preventDefault();
    step(hunt, key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (target.matches("select")) return;
  else if (key === "/" || key === ":") {
    // On AZERTY these two share a key.
    event.preventDefault();
    document.getElementById(hunt.id("rack"))?.focus();
  } else if (/Digit|Numpad/.test(event.code) || target.matches("body, h1, .memo"))
    hunt.board.typeCell(event);
}
