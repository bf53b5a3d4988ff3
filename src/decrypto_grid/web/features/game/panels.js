// One player's side of a game, with every panel in its place.

import { spelled } from "../../board/labels.js";
import { classes } from "../../core/display.js";
import { t } from "../../core/i18n.js";
import { traitsOf } from "../../core/modes.js";
import { choose, settings } from "../../core/settings.js";
import { heardBy } from "../../games/moves.js";
import { accented, playerAt, rivalOf, tell } from "../../games/narration.js";
import { boardWithHelp, helpCard } from "../../hunt/help-card.js";
import { palette } from "../../hunt/palette.js";
import { pointBar } from "../../hunt/point-bar.js";
import { rack } from "../../hunt/rack.js";
import { arrange } from "../../ui/arrangement.js";
import { cacheLayout, flapped, holdButton } from "../../ui/cache.js";
import { linkButton } from "../../ui/parts.js";
import { html, nothing } from "../../vendor/lit.js";
import { moveList } from "./move-list.js";
import { statusBar } from "./status.js";
import { stuck } from "./stuck.js";

/** @import { Player } from "./player.js" */

/**
 * @param {Player} player
 * @param {object} [more]
 * @param {unknown} [more.last] Goes after the other panels.
 * @param {unknown} [more.handOver] Takes the place of the button that asks, out of turn.
 * @param {boolean} [more.halfWidth]
 */
export function playerPanels(player, { last, handOver, halfWidth } = {}) {
  const { hunt } = player;
  const moves = hunt.open ? html`${rack(hunt, rackNotes(player))}${stuck(player)}` : nothing;
  return arrange({
    halfWidth,
    status: hunt.open ? statusBar(player) : nothing,
    board: boardWithHelp(hunt),
    memo: helpCard(hunt),
    tools: hunt.open ? html`${pointBar(hunt, handOver)}${palette(hunt)}` : nothing,
    side: html`${moves}${cache(player)}${moveList(player)}${last}`,
  });
}

/** @param {Player} player */
function rackNotes({ game, hunt, myTurn }) {
  if (game.last_chance) return { urgent: myTurn ? t.rack.lastChance : t.rack.found(rivalOf(game)) };
  const { last } = hunt.heard;
  if (last?.propose) return { blank: html`<strong>${t.rack.wrong(accented(last, game))}</strong>` };
  const sought = traitsOf(game).everyday
    ? t.rack.expect(t.wordIn[game.lang])
    : `${t.terms.words[game.words](t.wordsIn[game.lang])}.`;
  return { blank: `${sought} ${t.rack.cost}` };
}

/**
 * My word behind its flaps, with the opponent's questions landing on it.
 * @param {Player} player
 */
function cache(player) {
  const { game, hunt, hold, exposed } = player;
  const secret = game.secrets[game.seat];
  if (!secret) return nothing;
  const shared = traitsOf(game).shared;
  const title = shared ? t.cache.ownedBy(playerAt(game, game.seat)) : t.cache.title;
  const closed = shared ? !hold.held : Boolean(settings.cacheClosed);
  const { answers, last } = heardBy(game, 1 - game.seat);
  const layout = {
    ...cacheLayout(secret),
    answers,
    lit: last?.ask ? [last.ask] : [],
    fresh: hunt.eventful ? last?.ask : null,
  };
  const spelling = game.spellings[game.seat] ?? secret;
  const toggle = linkButton(closed ? t.cache.open : t.cache.close, () =>
    choose({ cacheClosed: !closed }),
  );
  return html`<section class="card ${classes({ landing: hunt.eventful && !shared, replying: game.level })}" aria-label=${title}>
    <div class="card-top">
      <h2 class="heading">
        ${title}
        ${closed ? nothing : html`<span class="typed" lang=${game.lang}>${spelling}</span>`}
      </h2>
      ${shared ? holdButton(hold) : toggle}
    </div>
    ${flapped(closed ? null : layout, spelling)}
    <p class="aside">${last ? tell(last, game) : t.cache.untouched(rivalOf(game))}</p>
    ${exposed && !closed ? html`<p class="aside">${t.rival.givenAway} <strong class="typed">${spelled(exposed)}</strong></p>` : nothing}
  </section>`;
}
