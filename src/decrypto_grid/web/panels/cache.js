// My word behind its flaps, with the opponent's questions landing on it.

import { diagram } from "../board/drawing.js";
import { classes } from "../display.js";
import { huntOf } from "../game/hunt.js";
import { rivalOf, tell } from "../game/narration.js";
import { cacheOf } from "../grid.js";
import { choose, settings } from "../settings.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { holdButton } from "./hold.js";

/** @param {import("../game/table.js").Table} table */
export function cache(table) {
  const { game, eventful, hold } = table;
  const secret = game.secrets[game.seat];
  if (!secret) return nothing;
  const shared = game.mode === "device";
  const closed = shared ? !hold.held : Boolean(settings.cacheClosed);
  const { answers, last } = huntOf(game, 1 - game.seat);
  const marks = { letters: cacheOf(secret), totals: {} };
  const layout = {
    marks,
    answers,
    lit: last?.ask ? [last.ask] : [],
    fresh: eventful ? last?.ask : null,
  };
  const spelling = game.spellings[game.seat] ?? secret;
  const toggle = html`<button type="button" class="link" @click=${() => choose({ cacheClosed: !closed })}>
    ${closed ? t.cache.open : t.cache.close}
  </button>`;
  return html`<section class="card" aria-label=${table.named(t.cache.title)}>
    <div class="card-top">
      <h2 class="heading">
        ${t.cache.title}
        ${closed ? nothing : html`<span class="typed" lang=${game.lang}>${spelling}</span>`}
      </h2>
      ${shared ? holdButton(hold) : toggle}
    </div>
    ${flapped(closed ? null : layout, spelling)}
    <p class="aside">${last ? tell(last, game) : t.cache.untouched(rivalOf(game))}</p>
  </section>`;
}

/**
 * @param {import("../board/drawing.js").Layout | null} layout With none, the flaps are closed.
 * @param {string} word
 */
export const flapped = (layout, word) =>
  html`<div class="cache ${classes({ closed: !layout })}">
    ${layout ? diagram(layout, t.cache.holds(word)) : diagram({}, t.cache.closed)}
    <div class="flaps" aria-hidden="true"><i></i><i></i><span class="stamp">${t.cache.stamp}</span></div>
  </div>`;
