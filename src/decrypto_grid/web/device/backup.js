// All of the device's games at once, for a file and for signing out.

import { database } from "./database.js";

/** @param {string} text How far a document's game has come. */
const progress = (text) => JSON.parse(text).record?.length ?? 0;

/** @type {import("../core/api.js").DeviceGames} */
export const deviceGames = {
  all: database.all,
  clear: database.clear,
  /** A game that is here already stays, unless the other has gone further. */
  async add(documents) {
    const held = await database.all();
    const changes = Object.entries(documents)
      .filter(([key, text]) => !held[key] || progress(text) > progress(held[key]))
      .map(([key, text]) => [key, held[key] ?? null, text]);
    if (!(await database.swap(JSON.stringify(changes)))) await deviceGames.add(documents);
  },
};
