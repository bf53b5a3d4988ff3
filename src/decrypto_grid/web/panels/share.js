// A link to hand on: as text, by the device's own sharing, or as a QR code.

import { causeOf, onWaking, request } from "../api.js";
import { redraw } from "../display.js";
import { facts } from "../grid.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/**
 * @import { Connection } from "../game/connection.js"
 * @typedef {{url: string, qr: string[], reach: "computer" | "network" | "anywhere"}} Link
 */

// A reader needs this many light squares around the code.
const QR_MARGIN = 4;

export class Share {
  /** @type {Link | undefined} */
  #link;
  #problem = "";
  /** @type {"copied" | "selected" | undefined} */
  #outcome;
  #connection;
  #kind;

  /**
   * @param {Pick<Connection, "id" | "token" | "signal">} connection
   * @param {"invite" | "seat" | "watch" | "challenge"} kind
   */
  constructor(connection, kind) {
    this.#connection = connection;
    this.#kind = kind;
    onWaking(() => this.#problem && this.fetch(), connection.signal);
  }

  async fetch() {
    const { id, token } = this.#connection;
    const owners = this.#kind === "challenge" ? "challenges" : "games";
    const body = { kind: this.#kind, page: location.origin + location.pathname };
    try {
      this.#link ??= await request("POST", `${owners}/${id}/links`, { token, body });
    } catch (error) {
      this.#problem = causeOf(error);
    }
    redraw();
  }

  view() {
    if (this.#link) return this.#offer(this.#link);
    if (!this.#problem) return html`<p class="loading">${t.game.loading}</p>`;
    return html`<p class="problem" role="alert">${this.#problem}</p>
      <button type="button" class="button" @click=${() => this.fetch()}>${t.share.retry}</button>`;
  }

  /** @param {Link} link */
  #offer({ url, qr, reach }) {
    // Closing the device's share sheet is no error.
    const send = () => navigator.share({ url }).catch(() => {});
    return html`<div class="share">
      ${reach === "computer" ? localOnly() : nothing}
      <input
        id="link-${this.#kind}"
        readonly
        aria-label=${t.share.names[this.#kind]}
        .value=${url}
        @focus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()}
      />
      <div class="actions">
        <button type="button" class="button primary" @click=${() => this.#copy()}>${t.share.copy}</button>
        ${"share" in navigator ? html`<button type="button" class="button" @click=${send}>${t.share.send}</button>` : nothing}
      </div>
      <p class="aside outcome" role="status">${this.#outcome && t.share[this.#outcome]}</p>
      ${reach === "computer" ? nothing : qrCode(qr)}
      ${reach === "network" ? html`<p class="aside">${t.share.sameNetwork}</p>` : nothing}
    </div>`;
  }

  async #copy() {
    this.#outcome = await copy(`link-${this.#kind}`);
    redraw();
  }
}

/**
 * Copy a field's text, or failing that leave it selected.
 * @param {string} id
 */
export async function copy(id) {
  const field = /** @type {HTMLInputElement} */ (document.getElementById(id));
  try {
    await navigator.clipboard.writeText(field.value);
    return "copied";
  } catch {
    // Plain http has no clipboard. The old command may still work, and says whether it did.
    field.focus();
    field.select();
    return document.execCommand("copy") ? "copied" : "selected";
  }
}

const localOnly = () =>
  html`<div class="problem local-only">
    <p><strong>${t.share.localOnly}</strong> ${t.share.howToOpen}</p>
    <code class="typed">${facts.program} serve <span>--host 0.0.0.0</span>${["", "8422"].includes(location.port) ? "" : html` <span>--port ${location.port}</span>`}</code>
    <p>${t.share.awayFromHome}</p>
  </div>`;

/** @param {string[]} rows */
function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const side = rows.length + 2 * QR_MARGIN;
  return html`<svg class="qr" viewBox="${-QR_MARGIN} ${-QR_MARGIN} ${side} ${side}" role="img" aria-label=${t.share.qr}>
    <path d=${runs.join("")} />
  </svg>`;
}
