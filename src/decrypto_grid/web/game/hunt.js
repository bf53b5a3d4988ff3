import { answerOf, POINTS } from "../grid.js";

/**
 * @import { Game, Played, Seen } from "../api.js"
 * @typedef {ReturnType<typeof huntOf>} Hunt
 */

/** @param {Pick<Seen, "mode">} game */
export const isAlone = ({ mode }) => ["solo", "daily", "challenge"].includes(mode);

/**
 * What a seat has heard of the other's word.
 * @param {Seen} game
 * @param {number} seat
 * @param {Played[]} [later] Moves made after the end.
 */
export function huntOf(game, seat, later = []) {
  const moves = [...game.moves, ...later].filter((played) => played.seat === seat);
  const asked = moves.filter((played) => played.ask);
  const isTurn = (/** @type {Played} */ played) =>
    played.letter ? isAlone(game) || later.includes(played) : !played.resign;
  return {
    length: game.lengths[1 - seat] ?? 0,
    /** @type {Record<number, number>} */
    answers: Object.fromEntries(asked.map(({ ask, answer }) => [ask, Number(answer)])),
    last: moves.at(-1),
    lastPoint: asked.at(-1)?.ask ?? null,
    allAsked: asked.length === POINTS.length,
    letters: moves.filter((played) => played.letter),
    proposals: moves.flatMap((played) => played.propose ?? []),
    turns: moves.filter(isTurn).length,
  };
}

/**
 * The letter that the opponent has named for an exchange, while it waits for mine.
 * @param {Game} game
 */
export function offerIn(game) {
  const offer = openOffer(game);
  return offer?.seat === game.seat ? undefined : offer?.letter;
}

/** @param {Game} game */
export const openOffer = (game) =>
  game.status === "playing" ? game.moves.find(({ answer }) => answer === null) : undefined;

/**
 * With equal turns: the starter has named the word, and the other has one proposal.
 * @param {Game} game
 */
export const isLastChance = ({ status, moves }) =>
  status === "playing" && moves.some(({ propose, answer }) => propose && answer);

/**
 * The moves made since, and an offered letter that has now been answered.
 * @param {Seen} before
 * @param {Seen} after
 */
export const newMoves = (before, after) =>
  after.moves.filter(({ answer }, n) => !before.moves[n] || before.moves[n].answer !== answer);

/**
 * How many of the answers heard a folded word gives too.
 * @param {string} word
 * @param {Hunt} hunt
 */
export function agreement(word, { answers }) {
  const heard = Object.entries(answers);
  const met = heard.filter(([point, answer]) => answerOf(word, Number(point)) === answer);
  return { met: met.length, heard: heard.length };
}
