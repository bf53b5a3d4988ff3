// The end of a game: the verdict, both words, and what to do next.

import { classes } from "../display.js";
import { huntOf, isAlone } from "../game/hunt.js";
import { stateOf } from "../game/my-games.js";
import { isMe, playerAt, rivalOf } from "../game/narration.js";
import { t } from "../texts/index.js";
import { html, keyed, nothing } from "../vendor/lit.js";
import { score } from "./match.js";

/**
 * @import { Game, Seen } from "../api.js"
 * @import { Table } from "../game/table.js"
 */

const CONFETTI = 24;

/**
 * @param {Table} table On one device, the loser's.
 * @param {unknown} [annex]
 */
export function ending(table, annex) {
  const { game, eventful, settling } = table;
  const shared = game.mode === "device";
  const won = shared ? game.winner !== null : game.winner === game.seat;
  const covered = table.stage !== "shown";
  const betweenPeople = shared || game.mode === "friend";
  const offered = stateOf(game) === "rematch";
  return html`<section class="ending card ${classes({ won, eventful, settling })}" aria-labelledby="verdict">
    ${won && eventful ? confetti() : nothing}
    <div class="outcome">
      <h2 id="verdict" class="stamp" tabindex="-1" aria-describedby="story">${verdict(game)}</h2>
      <p id="story">
        ${result(game)} ${table.local.found ? foundLater(table) : nothing} ${shared && covered ? t.ending.mayHuntOn(playerAt(game, game.seat)) : nothing}
        ${shared ? nothing : html`<span class="aside help-used">${helpUsed(game)}</span>`}
      </p>
      ${betweenPeople ? score(game) : nothing}
      ${offered ? html`<p class="awaited">${t.ending.offered(rivalOf(game))}</p>` : nothing}
    </div>
    <div class="words">
      ${keyed(covered, word(game, 1 - game.seat, covered))}
      ${isAlone(game) ? nothing : word(game, game.seat, false)}
    </div>
    <div class="actions">
      ${covered ? whileCovered(table) : html`${betweenPeople ? rematch(game) : playAgain(game)} ${onward(game)}`}
    </div>
    ${annex}
  </section>`;
}

/** @param {Game} game */
function verdict(game) {
  if (game.winner === null) return t.ending.drawn;
  if (game.mode === "device") return t.ending.wonBy(playerAt(game, game.winner));
  if (game.winner === game.seat) return t.ending.won;
  return game.moves.at(-1)?.resign ? t.ending.resigned : t.ending.lost;
}

/** @param {Seen} game */
export function result(game) {
  const { winner } = game;
  const { turns } = huntOf(game, winner ?? 0);
  if (winner === null) return t.ending.bothFound(turns);
  if (game.moves.at(-1)?.resign) {
    const loser = 1 - winner;
    return isMe(game, loser) ? t.ending.youResigned : t.ending.theyResigned(playerAt(game, loser));
  }
  if (isMe(game, winner)) return t.ending.youFound(turns);
  return t.ending[isMe(game, 1 - winner) ? "theyFound" : "found"](playerAt(game, winner), turns);
}

/** @param {Table} table */
const foundLater = ({ game, hunt }) =>
  isMe(game, game.seat)
    ? t.ending.foundLater(hunt.turns)
    : t.ending.alsoFound(playerAt(game, game.seat), hunt.turns);

/** @param {Game} game */
export function helpUsed({ help }) {
  const kinds = Object.entries(t.ending.help).filter(([kind]) => help[kind]);
  return t.ending.helped(kinds.map(([kind, name]) => name(help[kind])).join(", "));
}

/**
 * @param {Seen} game
 * @param {number} seat
 * @param {boolean} covered
 */
export function word(game, seat, covered) {
  const mine = isMe(game, seat);
  const theirs = isAlone(game) ? t.ending.theWord : t.ending.theirWord(playerAt(game, seat));
  const spelling = covered ? "?".repeat(game.lengths[seat] ?? 0) : (game.spellings[seat] ?? "");
  const definition = `https://${game.lang}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`;
  const link = html`<a href=${definition} target="_blank" rel="noreferrer" aria-label=${t.ending.definitionOf(spelling)}>${t.ending.definition}</a>`;
  return html`<div class="word ${classes({ covered, mine })}">
    <p class="aside">${mine ? t.ending.myWord : theirs} ${covered ? nothing : html`· ${link}`}</p>
    <p class="spelling" role="img" aria-label=${covered ? t.ending.covered : spelling}>${[...spelling.toUpperCase()].map((letter) => html`<span>${letter}</span>`)}</p>
  </div>`;
}

/** @param {Table} table */
function whileCovered(table) {
  const { game } = table;
  const offered = stateOf(game) === "rematch";
  return html`${offered ? rematch(game) : nothing}
    <button type="button" class="button ${classes({ primary: !offered })}" @click=${() => table.afterLoss("hunting")}>
      ${t.ending.huntOn}
    </button>
    <button type="button" class="button" @click=${() => table.afterLoss("shown")}>
      ${t.ending.show}
    </button>
    ${game.mode === "friend" && !offered ? rematch(game, "") : nothing}`;
}

/** @param {Game} game */
function rematch(game, look = "primary") {
  const step = stateOf(game) === "rematch" ? "accept" : game.rematch ? "goTo" : "offer";
  return html`<a class="button ${look}" href="#/rematch/${game.id}">${t.ending.rematch[step]}</a>`;
}

/** @param {Game} game */
function playAgain(game) {
  const again = new URLSearchParams({ lang: game.lang });
  if (game.daily) return html`<a class="button" href="#/daily?${again}">${t.ending.archive}</a>`;
  if (game.challenge)
    return html`<a class="button primary" href="#/challenge">${t.home.challenge}</a>`;
  // A rematch swaps the start.
  if (game.mode !== "solo") again.set("first", game.first === game.seat ? "opponent" : "me");
  if (game.level) again.set("level", game.level);
  if (game.expert) again.set("expert", "");
  return html`<a class="button primary" href="#/${game.mode}?${again}">${t.ending.again}</a>`;
}

/** @param {Game} game */
const onward = (game) =>
  html`<a class="button" href="#/review/${game.id}">${t.ending.review}</a>
    <a class="button" href="#/">${t.home.name}</a>`;

export const confetti = () =>
  html`<div class="confetti" aria-hidden="true">
    ${Array.from({ length: CONFETTI }, () => html`<i></i>`)}
  </div>`;
