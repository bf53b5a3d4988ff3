// State lives in plain objects. Whoever changes it asks for the page to be drawn again.

/**
 * @typedef {object} Screen
 * @property {() => string} title
 * @property {() => unknown} view
 * @property {() => void} [close]
 */

let draw = () => {};
let due = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/**
 * Redraw, then move the focus, which would otherwise be lost when its control goes away.
 * @param {string} selector
 * @param {FocusOptions} [options]
 */
export function redrawAndFocus(selector, options) {
  redraw();
  queueMicrotask(() => {
    /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus(options);
  });
}

/**
 * Have a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  // A new element each time, so that the same words twice are said twice.
  const line = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById("announcer")?.append(line);
  setTimeout(() => line.remove(), 10_000);
}

/**
 * The class names whose condition holds.
 * @param {Record<string, unknown>} conditions
 */
export const classes = (conditions) =>
  Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");

/**
 * A click handler that ignores the second click of a double click, which would cost another turn or
 * land on the button that has taken the first one's place.
 * @param {() => unknown} action
 */
export const singleClick = (action) => (/** @type {MouseEvent} */ event) => {
  if (event.detail <= 1) action();
};
