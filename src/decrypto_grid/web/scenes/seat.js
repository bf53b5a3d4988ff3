// A game as one player sees it.

import { announce, redrawAndFocus } from "../display.js";
import { stateOf } from "../game/my-games.js";
import { modeName, rivalOf } from "../game/narration.js";
import { Table } from "../game/table.js";
import { ending } from "../panels/ending.js";
import { MatchCard } from "../panels/match.js";
import { shortcut } from "../panels/shortcuts.js";
import { tablePanels } from "../panels/table.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { annexOf } from "./annex.js";

/** @type {import("./scene.js").Staging} */
export function seatScene(game, connection) {
  const table = new Table(game, connection);
  const card = new MatchCard(connection);
  const annex = annexOf(table);
  const last = () => html`${table.open ? annex.beside?.() : nothing}${card.view(table.game)}`;
  addEventListener("keydown", (event) => shortcut(table, event), { signal: connection.signal });
  // The invitation, which had the focus, has just gone.
  if (game.mode === "friend" && !game.moves.length) {
    scrollTo(0, 0);
    redrawAndFocus("h1", { preventScroll: true });
    announce(table.myTurn ? t.status.yourTurn : t.status.theirTurn(rivalOf(game)));
  }
  return {
    update(changed) {
      table.update(changed);
      annex.update?.();
    },
    title() {
      const [name, state] = [modeName(table.game), stateOf(table.game)];
      const calls = game.mode === "friend" && (state === "playing" || state === "rematch");
      return calls ? t.callingTitle(t.home.states[state], name) : t.title(name);
    },
    view: () => html`<h1 class="unseen" tabindex="-1">${modeName(table.game)}</h1>
      ${annex.above?.()} ${table.open ? nothing : ending(table, annex.ending?.())}
      ${tablePanels(table, { last: last() })}`,
  };
}
