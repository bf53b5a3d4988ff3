// After a game: the computer's board, move by move, with its reason for each.

import { Refusal, request } from "../api.js";
import { diagram } from "../board/drawing.js";
import { labelOf } from "../board/labels.js";
import { announce, redraw } from "../display.js";
import { huntOf } from "../game/hunt.js";
import { changed, EMPTY } from "../game/marks.js";
import { tokenOf } from "../game/my-games.js";
import { rivalOf, tell } from "../game/narration.js";
import { arrange } from "../panels/arrangement.js";
import { stepper } from "../panels/stepper.js";
import { inMyLanguage, t } from "../texts/index.js";
import { html } from "../vendor/lit.js";

/**
 * @import { Game } from "../api.js"
 * @import { Text } from "../texts/index.js"
 * @typedef {{number: number, reason: Text, marks: import("../game/marks.js").Changes}} Thought
 */

/**
 * @param {string} id
 * @returns {import("../display.js").Screen}
 */
export function replayScreen(id) {
  /** @type {Game | undefined} */
  let game;
  /** @type {Thought[]} */
  let thoughts = [];
  let place = 0;
  let problem = "";

  const options = { token: tokenOf(id) ?? undefined };
  Promise.all(["", "/thoughts"].map((route) => request("GET", `games/${id}${route}`, options)))
    .then((replies) => {
      [game, thoughts] = replies;
    })
    .catch((error) => {
      problem = error instanceof Refusal ? error.message : t.setUp.unreachable;
    })
    .finally(redraw);

  /** @param {Game} game */
  function replay(game) {
    const goTo = (/** @type {number} */ to) => {
      place = to;
      announce(
        `${tell(game.moves[thoughts[to].number], game)} ${inMyLanguage(thoughts[to].reason)}`,
      );
      redraw();
    };
    const { number, reason, marks } = thoughts[place];
    const played = game.moves[number];
    // Its marks are those that it had when it chose, so the move's own answer is not yet in them.
    const { answers } = huntOf({ ...game, moves: game.moves.slice(0, number + 1) }, played.seat);
    const layout = {
      answers,
      marks: changed(EMPTY, marks),
      lit: [played.ask ?? played.letter ?? []].flat(),
      ghosts: played.propose,
      fresh: played.ask,
    };
    const marked = Object.keys(layout.marks.letters).map((letter) => labelOf(letter, layout));
    return arrange({
      board: html`<div class="board">${diagram(layout, t.replay.board(marked.join(". ")))}</div>`,
      side: html`<section class="card replay" aria-label=${t.replay.reason}>
        <div class="actions">
          ${stepper(place, thoughts.length, goTo)}
          <input
            type="range"
            min="1"
            max=${thoughts.length}
            aria-label=${t.replay.move}
            .value=${String(place + 1)}
            @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => goTo(Number(target.value) - 1)}
          />
        </div>
        <p><strong>${tell(played, game)}</strong></p>
        <p>${inMyLanguage(reason)}</p>
        <p class="aside">${t.rivals[game.level ?? "recruit"].method}</p>
      </section>`,
    });
  }

  const title = () => (game ? t.replay.title(rivalOf(game)) : t.replay.name);
  const nothingToShow = () => problem || (game ? t.moves.none : t.game.loading);
  return {
    title: () => t.title(title()),
    view: () => html`<div class="replay-top">
        <h1 tabindex="-1">${title()}</h1>
        <a href="#/game/${id}">${t.replay.back}</a>
      </div>
      ${game && thoughts.length ? replay(game) : html`<p class="loading" role="status">${nothingToShow()}</p>`}`,
  };
}
