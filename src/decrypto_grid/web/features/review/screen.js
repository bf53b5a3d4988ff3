// The review of a game or of a record: a coach first, then a replay, a chart and the master.

import { request } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { stored } from "../../core/stored.js";
import { Task } from "../../core/task.js";
import { guestSeatIn, seatIn } from "../../games/my-games.js";
import { arrange } from "../../ui/arrangement.js";
import { switchBetween } from "../../ui/choice.js";
import { deadEnd, loading } from "../../ui/parts.js";
import { html, keyed, nothing } from "../../vendor/lit.js";
import { chart } from "./chart.js";
import { coach } from "./coach.js";
import { master } from "./master.js";
import { download, openingScreen, RECORD } from "./record.js";
import { board, replay } from "./replay.js";
import { Study } from "./study.js";

export * as texts from "./texts.js";

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function fetchStudy(id, signal) {
  if (id === RECORD) {
    const body = { record: stored.reviewRecord.load() ?? "" };
    return new Study(await request("POST /api/review", { body }), null, [], signal);
  }
  const { token } = seatIn(id);
  const [review, game, thoughts] = await Promise.all([
    request("GET /api/games/{id}/review", { id, token }),
    request("GET /api/games/{id}", { id, token }),
    request("GET /api/games/{id}/thoughts", { id, token }),
  ]);
  // Each token brings its own seat's marks, and one device holds both.
  const guest = guestSeatIn(id).token;
  if (guest) {
    const { sides, moves } = await request("GET /api/games/{id}/review", { id, token: guest });
    review.sides[1] = sides[1];
    for (const [number, move] of moves.entries()) if (move.seat === 1) review.moves[number] = move;
  }
  return new Study(review, game, thoughts, signal);
}

/** @type {OpenScreen} With `opponent` in the query, it opens on that side. */
export function openScreen({ id, query, signal }) {
  if (!/^[\w-]+$/.test(id) || (id === RECORD && !stored.reviewRecord.load()))
    return openingScreen(signal);
  /** @type {Task<Study>} */
  const opening = new Task(signal);
  const open = () =>
    opening.press(
      () => fetchStudy(id, signal),
      (study) => query.has("opponent") && study.review.sides[1] && study.turnTo(1 - study.seat),
    );
  open();

  const waiting = () =>
    opening.failure ? deadEnd("", opening.problem, { retry: [t.page.retry, open] }) : loading();

  return {
    title: () => t.title(t.review.name),
    view: () => html`<div class="review">
      <div class="study-top">
        <h1 tabindex="-1">${t.review.name}</h1>
        ${opening.value && !opening.value.retrying ? sides(opening.value) : nothing}
      </div>
      ${opening.value ? (opening.value.retrying?.() ?? panels(opening.value)) : waiting()}
    </div>`,
  };
}

/** @param {Study} study */
function sides(study) {
  if (study.review.sides.length < 2) return nothing;
  const name = (/** @type {number} */ seat) => study.nameOf(seat);
  return switchBetween(t.review.sides, [0, 1], study.seat, name, (seat) => study.turnTo(seat));
}

/** @param {Study} study */
function panels(study) {
  const { stage, seat, game } = study;
  const method =
    game?.level && stage?.reason
      ? html`<p class="aside">${t.rivals[game.level].method}</p>`
      : nothing;
  const notes = stage
    ? html`${keyed(seat, coach(study))}${chart(study)}${master(study)}`
    : html`<p class="memo">${t.review.noMoves}</p>`;
  return arrange({
    status: outcome(study),
    board: board(study),
    tools: stage ? replay(study, stage) : nothing,
    side: html`${method}${notes}${waysOut(study)}`,
  });
}

/** @param {Study} study */
function outcome({ review, side, game }) {
  const { over, winner, lang } = review;
  const ended = winner === null ? "draw" : winner === side.seat ? "won" : "lost";
  return html`<p class="hunted">
    <span>
      <span class="typed" lang=${lang}>${game?.spellings[1 - side.seat] ?? side.spelling}</span>
      ${(side.found ? t.review.found : t.review.notFound)(side.turns)}
    </span>
    <b>${t.review.results[over ? ended : "unfinished"]}</b>
  </p>`;
}

/** @param {Study} study */
const waysOut = ({ game, review }) =>
  html`<div class="ways-out">
    <button type="button" class="button" @click=${() => download(review)}>${t.review.download}</button>
    ${game ? html`<a href="#/game/${game.id}">${t.review.back}</a>` : html`<a href="#/review">${t.review.another}</a>`}
  </div>`;
