// The review of a game or of a record: a coach first, then a replay, a chart and the master.

import { causeOf, request } from "../api.js";
import { redraw } from "../display.js";
import { guestTokenOf, tokenOf } from "../game/my-games.js";
import { arrange } from "../panels/arrangement.js";
import { switchBetween } from "../panels/switch.js";
import { t } from "../texts/index.js";
import { html, keyed, nothing } from "../vendor/lit.js";
import { chart } from "./chart.js";
import { coach } from "./coach.js";
import { master } from "./master.js";
import { download, lastRecord, openingScreen, RECORD } from "./record.js";
import { board, replay } from "./replay.js";
import { nameOf } from "./seats.js";
import { Study } from "./study.js";
import { tr } from "./texts.js";

/** @param {string} id */
async function fetchStudy(id) {
  if (id === RECORD) {
    return new Study(await request("POST", "review", { body: { record: lastRecord() } }), null, []);
  }
  const token = tokenOf(id) ?? undefined;
  const [review, game, thoughts] = await Promise.all(
    ["/review", "", "/thoughts"].map((route) => request("GET", `games/${id}${route}`, { token })),
  );
  // Each token brings its own seat's marks, and one device holds both.
  const guest = guestTokenOf(id);
  if (guest) {
    const { sides, moves } = await request("GET", `games/${id}/review`, { token: guest });
    review.sides[1] = sides[1];
    for (const [number, move] of moves.entries()) if (move.seat === 1) review.moves[number] = move;
  }
  return new Study(review, game, thoughts);
}

/**
 * @param {string | undefined} id
 * @param {string} address `replay` opens on the opponent's side.
 * @returns {import("../display.js").Screen}
 */
export function screen(id, address) {
  if (!id || !/^[\w-]+$/.test(id) || (id === RECORD && !lastRecord())) return openingScreen();
  /** @type {Study | undefined} */
  let study;
  let problem = "";

  const open = async () => {
    problem = "";
    redraw();
    try {
      study = await fetchStudy(id);
      if (address === "replay" && study.review.sides.length > 1) study.turnTo(1 - study.seat);
    } catch (error) {
      problem = causeOf(error);
    }
    redraw();
  };
  open();

  const waiting = () =>
    problem
      ? html`<div class="sheet card missing">
          <p role="alert">${problem}</p>
          <div class="actions">
            <button type="button" class="button primary" @click=${open}>${tr.retry}</button>
            <a class="button" href="#/">${t.home.name}</a>
          </div>
        </div>`
      : html`<p class="loading" role="status">${t.game.loading}</p>`;

  return {
    title: () => t.title(tr.name),
    view: () => html`<div class="review">
      <div class="study-top">
        <h1 tabindex="-1">${tr.name}</h1>
        ${study ? sides(study) : nothing}
      </div>
      ${study ? panels(study) : waiting()}
    </div>`,
  };
}

/** @param {Study} study */
function sides(study) {
  const { game, review } = study;
  if (review.sides.length < 2) return nothing;
  /** @type {[number, string][]} */
  const names = review.sides.map(({ seat }) => [seat, nameOf(game, seat)]);
  return switchBetween(tr.sides, names, study.seat, (seat) => study.turnTo(seat));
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
    : html`<p class="memo">${tr.noMoves}</p>`;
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
      ${(side.found ? tr.found : tr.notFound)(side.turns)}
    </span>
    <b>${tr.results[over ? ended : "unfinished"]}</b>
  </p>`;
}

/** @param {Study} study */
const waysOut = ({ game, review }) =>
  html`<div class="ways-out">
    <button type="button" class="button" @click=${() => download(review)}>${tr.download}</button>
    ${game ? html`<a href="#/game/${game.id}">${tr.back}</a>` : html`<a href="#/review">${tr.another}</a>`}
  </div>`;
