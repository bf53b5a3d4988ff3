// A puzzle's ID, and its link to hand on.

import { redraw } from "../display.js";
import { copy } from "../panels/share.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { addressOf } from "./shelf.js";
import { tp } from "./texts.js";

const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/**
 * @param {string} id
 * @returns {() => unknown} Its view.
 */
export function idCard(id) {
  const url = location.origin + location.pathname + addressOf(id);
  /** @type {"copied" | "selected" | undefined} */
  let outcome;

  async function copyLink() {
    outcome = await copy("puzzle-link");
    redraw();
  }

  return () =>
    html`<section class="card" aria-labelledby="id-title">
      <h2 id="id-title" class="heading">${tp.id.name}</h2>
      <p class="typed code">${id}</p>
      <p class="aside">${tp.id.note}</p>
      <div class="share">
        <input id="puzzle-link" readonly aria-label=${tp.id.link} .value=${url} />
        ${isLocal ? html`<p class="aside">${t.share.localOnly}</p>` : nothing}
        <div class="actions"><button type="button" class="button" @click=${copyLink}>${t.share.copy}</button></div>
        <p class="aside outcome" role="status">${outcome && t.share[outcome]}</p>
      </div>
    </section>`;
}
