// State lives in plain objects. Whoever changes it asks for the page to be drawn again.
// With no document, as under `node --test`, drawing, focusing and announcing do nothing.

const page = /** @type {Document | undefined} */ (globalThis.document);

/** @type {(() => void)[]} */
const drawers = [];
let due = false;
let focusIsSpared = false;

/** @param {() => void} draw */
export function drawWith(draw) {
  drawers.push(draw);
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const draw of drawers) draw();
  });
}

/**
 * Redraw, then move the focus, which would otherwise be lost when its control goes away.
 * @param {string} selector
 * @param {FocusOptions} [options]
 */
export function redrawAndFocus(selector, options) {
  const spared = focusIsSpared;
  redraw();
  queueMicrotask(() => {
    if (!page || (spared && page.activeElement !== page.body)) return;
    /** @type {HTMLElement | null} */ (page.querySelector(selector))?.focus(options);
  });
}

/**
 * Call as a request leaves, and show its reply through the function given. If the player has moved
 * to another control meanwhile, the reply then leaves the focus there.
 */
export function sparingFocus() {
  const before = page?.activeElement;
  return (/** @type {() => void} */ show) => {
    focusIsSpared = page?.activeElement !== before;
    try {
      show();
    } finally {
      focusIsSpared = false;
    }
  };
}

/** @param {() => unknown} fetchMore It waits, so that the first page has the network to itself. */
export const afterFirstPage = (fetchMore) =>
  requestAnimationFrame(() => setTimeout(() => page?.fonts.ready.then(fetchMore)));

/** Start again from the top of the page. */
export function focusTop(selector = "h1") {
  page?.defaultView?.scrollTo(0, 0);
  redrawAndFocus(selector, { preventScroll: true });
}

/**
 * Open an address, afresh if it is the present one.
 * @param {string} address
 */
export function goTo(address) {
  if (location.hash === address) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.assign(address);
}

/**
 * Have a screen reader say something.
 * @param {string} text
 */
export function announce(text) {
  if (!page) return;
  // A new element each time, so that the same words twice are said twice.
  const line = Object.assign(page.createElement("p"), { textContent: text });
  page.getElementById("announcer")?.append(line);
  setTimeout(() => line.remove(), 10_000);
}

/** @type {Record<string, MediaQueryList>} */
const queries = {};

/**
 * Whether a media query holds. The page is drawn again when that changes.
 * @param {string} query
 */
export function media(query) {
  queries[query] ??= Object.assign(matchMedia(query), { onchange: redraw });
  return queries[query].matches;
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

/**
 * A form's handler, which keeps the browser from submitting it.
 * @param {() => unknown} action
 */
export const submitting = (action) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  action();
};
