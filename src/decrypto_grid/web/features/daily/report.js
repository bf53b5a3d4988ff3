// A daily result to share. It is made from the result alone, which holds no point, answer or letter.

import { t } from "../../core/i18n.js";
import { isLocalAddress, pageAddress } from "../../ui/share.js";
import { html } from "../../vendor/lit.js";
import { daysBetween } from "./days.js";

/**
 * @import { Copier } from "../../ui/share.js"
 * @import { DailyResult } from "./streaks.js"
 */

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
  const lines = [
    [`Decrypto ${t.daily.number(1 + daysBetween(first, date))}`, lang && t.wordIn[lang]],
    [
      turns ? t.daily.report.turns(turns, par) : t.daily.gaveUp,
      t.daily.report.help[Number(Boolean(helped))],
    ],
    [turns && trail(turns, par)],
    [archive && t.daily.report.archive],
    [!isLocalAddress() && `${pageAddress()}#/daily/${date}?lang=${lang}`],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(" · ")).filter(Boolean);
}

/**
 * @param {DailyResult} result
 * @param {string} first
 * @param {Copier} copier
 */
export function report(result, first, copier) {
  const lines = write(result, first);
  const text = lines.join("\n");
  return html`<div class="share report">
    <textarea id=${copier.id} readonly rows=${lines.length} aria-label=${t.daily.report.name} .value=${text}></textarea>
    ${copier.view(text, t.daily.report, { shared: { text }, primary: true })}
  </div>`;
}
