// The card that ends a hunt, and its parts.

import { classes } from "../core/display.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../vendor/lit.js";

const CONFETTI = 24;

const confetti = () =>
  html`<div class="confetti" aria-hidden="true">
    ${Array.from({ length: CONFETTI }, () => html`<i></i>`)}
  </div>`;

/**
 * @param {{outcome: "won" | "lost" | "drawn", eventful: boolean, settling?: boolean}} look
 * @param {Record<"verdict" | "story" | "underStory" | "words" | "actions", unknown> & {last?: unknown}} parts
 */
export const endingCard = (
  { outcome, ...look },
  { verdict, story, underStory, words, actions, last },
) =>
  html`<section class="ending card ${classes({ won: outcome === "won", ...look })}" data-outcome=${outcome} aria-labelledby="verdict">
    ${outcome === "won" && look.eventful ? confetti() : nothing}
    <div class="outcome">
      <h2 id="verdict" class="stamp" tabindex="-1" aria-describedby="story">${verdict}</h2>
      <p id="story">${story}</p>
      ${underStory}
    </div>
    <div class="words">${words}</div>
    <div class="actions">${actions}</div>
    ${last}
  </section>`;

/** @param {Record<string, number>} help How often each kind was had. */
export function helpUsed(help) {
  const kinds = Object.entries(t.ending.help).filter(([kind]) => help[kind]);
  const list = kinds.map(([kind, name]) => name(help[kind])).join(", ");
  return html`<span class="aside help-used">${t.ending.helped(list)}</span>`;
}

/**
 * A word in tiles, with a link to its definition.
 * @param {string} label
 * @param {string} spelling
 * @param {Lang} lang
 * @param {{covered?: boolean, mine?: boolean}} [look]
 */
export function wordTiles(label, spelling, lang, look = {}) {
  const definition = `https://${lang}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`;
  const link = html`<a href=${definition} target="_blank" rel="noreferrer" aria-label=${t.ending.definitionOf(spelling)}>${t.ending.definition}</a>`;
  return html`<div class="word ${classes(look)}">
    <p class="aside">${label} ${look.covered ? nothing : html`· ${link}`}</p>
    <p class="spelling" role="img" aria-label=${look.covered ? t.ending.covered : spelling}>${[...spelling.toUpperCase()].map((letter) => html`<span>${letter}</span>`)}</p>
  </div>`;
}
