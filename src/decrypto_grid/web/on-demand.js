// A screen that most visits never open, fetched when its address is. Its folder holds a `screen.js`
// and is named in server/page.py, which sends the folder's styles as one `style.css`.

import { redrawAndFocus } from "./display.js";
import { t } from "./texts/index.js";
import { html } from "./vendor/lit.js";

/** @import { Screen } from "./display.js" */

/** @type {Record<string, Promise<unknown>>} */
const sheets = {};

/** @param {string} folder */
function addSheet(folder) {
  const href = new URL(`${folder}/style.css`, import.meta.url).href;
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

/**
 * @param {string} folder
 * @returns {Promise<any>} Its `screen.js`, once its style is in place.
 */
export async function fetchFolder(folder) {
  sheets[folder] ??= addSheet(folder);
  const [module] = await Promise.all([import(`./${folder}/screen.js`), sheets[folder]]);
  return module;
}

/** @type {Screen} */
const LOADING = {
  title: () => t.title(t.game.loading),
  view: () => html`<p class="loading" role="status">${t.game.loading}</p>`,
};

/** @type {Screen} A browser does not try a failed module twice, so only a reload helps. */
const FAILED = {
  title: () => t.title(t.onDemand.failed),
  view: () => html`<div class="sheet card missing">
    <h1 tabindex="-1">${t.onDemand.failed}</h1>
    <p>${t.onDemand.cause}</p>
    <div class="actions">
      <button type="button" class="button primary" @click=${() => location.reload()}>
        ${t.onDemand.reload}
      </button>
      <a class="button" href="#/">${t.home.name}</a>
    </div>
  </div>`,
};

/**
 * @param {string} folder
 * @param {(string | undefined)[]} details For the folder's `screen` function.
 * @returns {Screen}
 */
export function onDemand(folder, ...details) {
  let shown = LOADING;
  let closed = false;
  /** @param {() => Screen} open */
  function show(open) {
    if (closed) return;
    shown = open();
    redrawAndFocus("h1", { preventScroll: true });
  }
  fetchFolder(folder).then(
    ({ screen }) => show(() => screen(...details)),
    () => show(() => FAILED),
  );
  return {
    title: () => shown.title(),
    view: () => shown.view(),
    close() {
      closed = true;
      shown.close?.();
    },
  };
}
