// A daily result to share. It is made from the result alone, which holds no point, answer or letter.

import { redraw } from "../display.js";
import { copy } from "../panels/share.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { daysBetween } from "./days.js";
import { ta } from "./texts.js";

/** @import { DailyResult } from "./streaks.js" */

const LONGEST_TRAIL = 30;

/**
 * A disc for each turn up to the par, a cross for each past it, and a ring for each to spare.
 * They differ by shape, and need no emoji font.
 * @param {number} turns
 * @param {number} par
 */
function trail(turns, par) {
  const peg = (/** @type {unknown} */ _, /** @type {number} */ turn) =>
    turn >= turns ? "○" : turn < par ? "●" : "✕";
  return Array.from({ length: Math.min(Math.max(turns, par), LONGEST_TRAIL) }, peg).join("");
}

/**
 * @param {DailyResult} result
 * @param {string} first The first day of all.
 */
function write({ lang, turns, helped, daily: { date, par, archive } }, first) {
  // Nobody else could open this computer's own address.
  const reachable = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const lines = [
    [`Decrypto ${ta.daily.number(1 + daysBetween(first, date))}`, lang && t.wordIn[lang]],
    [turns ? ta.report.turns(turns, par) : ta.gaveUp, ta.report.help[Number(Boolean(helped))]],
    [turns && trail(turns, par)],
    [archive && ta.report.archive],
    [reachable && `${location.origin}${location.pathname}#/daily/${date}?lang=${lang}`],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(" · ")).filter(Boolean);
}

export class Report {
  /** @type {{of: string, outcome: "copied" | "selected"} | undefined} */
  #copying;

  /**
   * @param {DailyResult} result
   * @param {string} first
   */
  view(result, first) {
    const text = write(result, first).join("\n");
    const copied = async () => {
      this.#copying = { of: text, outcome: await copy("report") };
      redraw();
    };
    // Closing the device's share sheet is no error.
    const send = () => navigator.share({ text }).catch(() => {});
    return html`<div class="share report">
      <textarea id="report" readonly rows=${text.split("\n").length} aria-label=${ta.report.name} .value=${text}></textarea>
      <div class="actions">
        <button type="button" class="button primary" @click=${copied}>${ta.report.copy}</button>
        ${"share" in navigator ? html`<button type="button" class="button" @click=${send}>${t.share.send}</button>` : nothing}
      </div>
      <p class="aside outcome" role="status">${this.#copying?.of === text ? ta.report[this.#copying.outcome] : nothing}</p>
    </div>`;
  }
}
