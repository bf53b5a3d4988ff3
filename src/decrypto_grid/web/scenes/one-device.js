// Two players at one device: both boards side by side, or one tap apart on a small screen.

import { classes, redraw, redrawAndFocus } from "../display.js";
import { Connection } from "../game/connection.js";
import { GUEST, guestTokenOf } from "../game/my-games.js";
import { modeName, playerAt } from "../game/narration.js";
import { Table } from "../game/table.js";
import { ending } from "../panels/ending.js";
import { score, terms } from "../panels/match.js";
import { shortcut } from "../panels/shortcuts.js";
import { tablePanels } from "../panels/table.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { Game } from "../api.js" */

const sideBySide = matchMedia("(min-width: 44rem) and (min-height: 32.01rem)");
sideBySide.addEventListener("change", redraw);

/** @type {import("./scene.js").Staging} */
export function oneDeviceScene(game, host) {
  const { id, signal } = host;
  // Each seat has its own line to the server, and passes on to the other what it hears.
  const guest = new Connection(id, guestTokenOf(id) ?? "", signal, GUEST);
  const tables = [new Table(game, host)];
  /** The side that a small screen shows, and that the keyboard plays for. */
  let front = game.turn ?? Number(game.winner === 0);
  guest.start((seen) => {
    const theirs = /** @type {Game} */ (seen);
    if (tables[1]) tables[1].update(theirs);
    else tables.push(new Table(theirs, guest));
    host.absorb(theirs);
  });

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    // A point's number is for whoever has the turn, wherever the focus is.
    const numbered = sideBySide.matches && /Digit|Numpad\d/.test(event.code);
    const table = tables[numbered ? (tables[0].game.turn ?? front) : front];
    if (table) shortcut(table, event);
    if (numbered) event.stopPropagation();
  }
  addEventListener("keydown", pressed, { signal, capture: true });

  /** @param {Game} changed */
  function update(changed) {
    tables[0].update(changed);
    guest.absorb(changed);
    // The loser is the one who may still want a board.
    if (changed.status === "finished") front = Number(changed.winner === 0);
  }

  /** @param {number} seat */
  function turnTo(seat) {
    front = seat;
    redrawAndFocus(`#tab-${seat}`, { preventScroll: true });
  }

  /** @type {(table: Table, seat: number) => unknown} */
  const tab = ({ game }, seat) =>
    html`<button
      type="button"
      id="tab-${seat}"
      class=${classes({ "to-play": game.turn === seat })}
      aria-pressed=${front === seat}
      @click=${() => turnTo(seat)}
    >
      ${playerAt(game, seat).name}
    </button>`;

  /** @type {(table: Table, seat: number) => unknown} */
  function side(table, seat) {
    const [both, other] = [sideBySide.matches, playerAt(table.game, 1 - seat)];
    const { name } = playerAt(table.game, seat);
    const handOver = html`<button type="button" class="button primary" @click=${() => turnTo(1 - seat)}>
      <span class="clipped">${t.status.theirTurn(other)}</span>
    </button>`;
    return html`<section
      class="player ${classes({ "to-play": table.game.turn === seat })}"
      aria-label=${name}
      ?hidden=${!both && front !== seat}
      @focusin=${() => (front = seat)}
    >
      <h2 class=${both ? "player-name" : "unseen"}>${name}</h2>
      ${tablePanels(table, { halfWidth: both, handOver: both ? undefined : handOver })}
    </section>`;
  }

  function sides() {
    const over = tables.every((table) => !table.open);
    const { game } = tables[0];
    return html`${over ? ending(tables[Number(game.winner === 0)]) : nothing}
      ${sideBySide.matches ? nothing : html`<div class="tabs" role="group" aria-label=${t.match.boards}>${tables.map(tab)}</div>`}
      <div class=${classes({ pair: sideBySide.matches })}>${tables.map(side)}</div>
      <div class="pact">${score(game)} ${terms(game)}</div>`;
  }

  return {
    update,
    title: () => t.title(modeName(tables[0].game)),
    view: () => html`<h1 class="unseen" tabindex="-1">${modeName(tables[0].game)}</h1>
      ${tables[1] ? sides() : html`<p class="loading" role="status">${guest.lost?.message ?? t.game.loading}</p>`}`,
  };
}
