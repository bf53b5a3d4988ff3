// What sets each mode of game apart. The rest of the page asks for a trait, never for a mode.

const NONE = {
  /** One player hunts, and hides no word. */
  alone: false,
  /** The computer hides the word sought, so it is an everyday one. */
  everyday: false,
  /** The opponent is a person at another device. */
  remote: false,
  /** Both seats are at this device. */
  shared: false,
  /** It is one round of a room, which lists it and says what comes next. */
  hosted: false,
  /** It belongs to a day, and has a par. */
  dated: false,
  /** It can be played again under the same ID, in another browser. */
  repeatable: false,
};
const PUZZLE = { ...NONE, repeatable: true };

/** @type {Record<Mode, typeof NONE>} In the order in which statistics list them. */
export const MODES = {
  computer: { ...NONE, everyday: true },
  friend: { ...NONE, remote: true },
  device: { ...NONE, shared: true },
  solo: { ...NONE, alone: true, everyday: true },
  daily: { ...NONE, alone: true, everyday: true, dated: true },
  challenge: { ...NONE, alone: true },
  room: { ...NONE, alone: true, hosted: true },
};

/** @param {{mode: Mode | "puzzle"} | null} game A game, its summary or a result. */
export const traitsOf = (game) =>
  game?.mode === "puzzle" ? PUZZLE : (game && MODES[game.mode]) || NONE;

/** A puzzle is no game, but it has a result. */
export const RESULT_MODES = /** @type {(Mode | "puzzle")[]} */ ([...Object.keys(MODES), "puzzle"]);

/** @param {string} id Of a game. The engine's have a prefix: no link to one works elsewhere. */
export const isOnDevice = (id) => id.startsWith("device-");
