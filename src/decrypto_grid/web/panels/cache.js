// My word behind its flaps, with the opponent's questions landing on it.

import { diagram } from "../board/drawing.js";
import { classes } from "../display.js";
import { huntOf } from "../game/hunt.js";
import { rivalOf, tell } from "../game/narration.js";
import { cacheOf } from "../grid.js";
import { choose, settings } from "../settings.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/** @param {import("../game/table.js").Table} table */
export function cache({ game, eventful }) {
  const secret = game.secrets[game.seat];
  if (!secret) return nothing;
  const closed = Boolean(settings.cacheClosed);
  const { answers, last } = huntOf(game, 1 - game.seat);
  const marks = { letters: cacheOf(secret), totals: {} };
  const layout = {
    marks,
    answers,
    lit: last?.ask ? [last.ask] : [],
    fresh: eventful ? last?.ask : null,
  };
  const spelling = game.spellings[game.seat] ?? secret;
  return html`<section class="card" aria-labelledby="cache-title">
    <div class="card-top">
      <h2 id="cache-title" class="heading">
        ${t.cache.title}
        ${closed ? nothing : html`<span class="typed" lang=${game.lang}>${spelling}</span>`}
      </h2>
      <button type="button" class="link" @click=${() => choose({ cacheClosed: !closed })}>
        ${closed ? t.cache.open : t.cache.close}
      </button>
    </div>
    <div class="cache ${classes({ closed })}">
      ${closed ? diagram({}, t.cache.closed) : diagram(layout, t.cache.holds(spelling))}
      <div class="flaps" aria-hidden="true"><i></i><i></i><span class="stamp">${t.cache.stamp}</span></div>
    </div>
    <p class="aside">${last ? tell(last, game) : t.cache.untouched(rivalOf(game))}</p>
  </section>`;
}
