// What is worth carrying from this browser to another, by a profile or in a file.
// Each value has a rank. Of two under one name the higher stands, and of equals the one already there.

import { isOnDevice, traitsOf } from "../core/modes.js";
import { OPEN_STATES, stored } from "../core/stored.js";

/** @typedef {{name: string, rank: number, value: any}} Entry */

const first = () => 0;

/** @type {Partial<Record<keyof typeof stored, (value: any) => number>>} */
const FOLLOWING = {
  token: first,
  guest: first,
  invite: first,
  key: first,
  challenge: first,
  room: first,
  campaignDuel: first,
  missed: first,
  dailyPuzzle: first,
  // An open game is read again anyway, so its summary need not follow each move.
  summary: ({ state, version }) => (OPEN_STATES.includes(state) ? 0 : version),
  result: ({ time }) => -time,
  campaign: (time) => -time,
  puzzle: ({ ending }) => Number(Boolean(ending)),
  post: ({ code, state }) => code.length + Number(state === "answered"),
};

/** @type {typeof FOLLOWING} Work in hand goes only in a file. */
const IN_A_FILE = {
  ...FOLLOWING,
  summary: ({ version }) => version,
  notes: ({ edits = 0 }) => edits,
  after: ({ moves, stage }) => moves.length + Number(stage === "shown"),
  rack: first,
};

/** @param {string} kind */
export const follows = (kind) => Object.hasOwn(FOLLOWING, kind);

/** @param {string} kind */
const slotsOf = (kind) =>
  /** @type {import("../core/storage.js").Slots<any>} */ (stored[/** @type {"token"} */ (kind)]);

/** @type {(kind: string, id: string) => boolean} A friend's seat in my browser is not mine.
 * A player's place in a room moves only with its host's consent. */
const isMine = (kind, id) =>
  !stored.borrowed.at(id).load() &&
  (kind !== "room" || Boolean(stored.room.at(id).load()?.host)) &&
  (kind !== "guest" || traitsOf(stored.summary.at(id).load()).shared);

/** @param {typeof FOLLOWING} kinds */
const entriesOf = (kinds) =>
  Object.entries(kinds).flatMap(([kind, rankOf]) =>
    slotsOf(kind)
      .entries()
      .filter(([id]) => isMine(kind, id))
      .map(([id, value]) => ({ name: `${kind}.${id}`, rank: rankOf(value), value })),
  );

/** @returns {Entry[]} A game on this device opens nowhere else, but its result counts anywhere. */
export const forProfile = () =>
  entriesOf(FOLLOWING).filter(({ name }) => {
    const [kind, id] = name.split(".");
    return !(isOnDevice(id) && ["token", "guest", "invite", "summary"].includes(kind));
  });

/** @returns {Entry[]} Results and the campaign have their own places in the file. */
export const forFile = () =>
  entriesOf(IN_A_FILE).filter(({ name }) => !/^(result|campaign)\./.test(name));

/**
 * Take in an entry, unless this browser's own outranks it, or it is not what its name says.
 * @param {Pick<Entry, "name" | "value">} entry
 * @param {boolean} [fromFile]
 * @returns {boolean} Whether it was taken.
 */
export function adopt({ name, value }, fromFile = false) {
  const [kind, id] = name.split(/\.(.*)/);
  const kinds = fromFile ? IN_A_FILE : FOLLOWING;
  const rankOf = Object.hasOwn(kinds, kind) && kinds[/** @type {"token"} */ (kind)];
  const slot = rankOf && id ? slotsOf(kind).at(id) : null;
  if (!rankOf || !slot?.accepts(value)) return false;
  const mine = slot.load();
  if (kind === "token" && mine === value) stored.borrowed.at(id).forget();
  // Both seats of one duel: the browser then asks who is playing.
  if (kind === "token" && mine && mine !== value) return adopt({ name: `guest.${id}`, value });
  if (mine !== null && rankOf(mine) >= rankOf(value)) return false;
  slot.save(value);
  return true;
}

/** Whether anyone has played in this browser. */
export const hasPlayed = () => forProfile().length > 0 || stored.token.entries().length > 0;
