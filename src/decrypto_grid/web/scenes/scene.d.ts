import type { Game } from "../api.js";
import type { Screen } from "../display.js";
import type { Connection } from "../game/connection.js";

/** One of the things that a game's address can show. */
export type Scene = Screen & { update?: (game: Game) => void };
export type Staging = (game: Game, connection: Connection) => Scene;
