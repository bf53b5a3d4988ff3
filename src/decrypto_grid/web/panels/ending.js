// The end of a game: the verdict, both words, and what to do next.

import { classes } from "../display.js";
import { huntOf } from "../game/hunt.js";
import { rivalOf } from "../game/narration.js";
import { t } from "../texts/index.js";
import { html, keyed, nothing } from "../vendor/lit.js";

/**
 * @import { Game } from "../api.js"
 * @import { Table } from "../game/table.js"
 */

const CONFETTI = 24;

/** @param {Table} table */
export function ending(table) {
  const { game, eventful, settling } = table;
  const won = game.winner === game.seat;
  const covered = table.stage !== "shown";
  const resigned = game.moves.at(-1)?.resign;
  const verdict = won ? t.ending.won : resigned ? t.ending.resigned : t.ending.lost;
  return html`<section class="ending card ${classes({ won, eventful, settling })}" aria-labelledby="verdict">
    ${won && eventful ? confetti() : nothing}
    <div class="outcome">
      <h2 id="verdict" class="stamp" tabindex="-1" aria-describedby="story">${verdict}</h2>
      <p id="story">${story(table)} <span class="aside help-used">${helpUsed(game)}</span></p>
    </div>
    <div class="words">
      ${keyed(covered, word(game, 1 - game.seat, covered))}
      ${game.mode === "solo" ? nothing : word(game, game.seat, false)}
    </div>
    <div class="actions">${covered ? choices(table) : onward(game)}</div>
  </section>`;
}

/** @param {Table} table */
function story({ game, hunt, local }) {
  if (game.winner === game.seat) return t.ending.youFound(hunt.turns);
  const result = game.moves.at(-1)?.resign
    ? t.ending.youResigned
    : t.ending.theyFound(rivalOf(game), huntOf(game, 1 - game.seat).turns);
  return local.found ? `${result} ${t.ending.foundLater(hunt.turns)}` : result;
}

/** @param {Game} game */
function helpUsed({ help }) {
  const kinds = Object.entries(t.ending.help).filter(([kind]) => help[kind]);
  return t.ending.helped(kinds.map(([kind, name]) => name(help[kind])).join(", "));
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {boolean} covered
 */
function word(game, seat, covered) {
  const theirs = game.mode === "solo" ? t.ending.theWord : t.ending.theirWord(rivalOf(game));
  const spelling = covered ? "?".repeat(game.lengths[seat] ?? 0) : (game.spellings[seat] ?? "");
  const definition = `https://${game.lang}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`;
  const link = html`<a href=${definition} target="_blank" rel="noreferrer" aria-label=${t.ending.definitionOf(spelling)}>${t.ending.definition}</a>`;
  return html`<div class="word ${classes({ covered, mine: seat === game.seat })}">
    <p class="aside">${seat === game.seat ? t.ending.myWord : theirs} ${covered ? nothing : html`· ${link}`}</p>
    <p class="spelling" role="img" aria-label=${covered ? t.ending.covered : spelling}>${[...spelling.toUpperCase()].map((letter) => html`<span>${letter}</span>`)}</p>
  </div>`;
}

/** @param {Table} table */
const choices = (table) =>
  html`<button type="button" class="button primary" @click=${() => table.afterLoss("hunting")}>
      ${t.ending.huntOn}
    </button>
    <button type="button" class="button" @click=${() => table.afterLoss("shown")}>
      ${t.ending.show}
    </button>`;

/** @param {Game} game */
function onward(game) {
  const again = new URLSearchParams({ lang: game.lang });
  // A rematch swaps the start.
  if (game.mode !== "solo") again.set("first", game.first === game.seat ? "opponent" : "me");
  if (game.level) again.set("level", game.level);
  if (game.expert) again.set("expert", "");
  return html`<a class="button primary" href="#/${game.mode}?${again}">${t.ending.again}</a>
    <a class="button" href="#/review/${game.id}">${t.ending.review}</a>
    <a class="button" href="#/">${t.home.name}</a>`;
}

const confetti = () =>
  html`<div class="confetti" aria-hidden="true">
    ${Array.from({ length: CONFETTI }, () => html`<i></i>`)}
  </div>`;
