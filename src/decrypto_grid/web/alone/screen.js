// The daily word, challenges and my record.

import { challengeScreen, hidingScreen } from "./challenge.js";
import { dailyAnnex, dailyScreen } from "./daily.js";
import { recordScreen } from "./record.js";
import { challengeAnnex } from "./scores.js";

/**
 * @param {"daily" | "challenge" | "record"} name
 * @param {string | undefined} id A day, or a challenge.
 * @param {string | undefined} query
 * @returns {import("../display.js").Screen}
 */
export function screen(name, id, query) {
  const options = new URLSearchParams(query);
  if (name === "daily") return dailyScreen(id, options);
  if (name === "record") return recordScreen();
  return id ? challengeScreen(encodeURIComponent(id), options) : hidingScreen();
}

/** @param {import("../game/table.js").Table} table */
export function annex(table) {
  const { daily, challenge } = table.game;
  return daily ? dailyAnnex(table, daily) : challengeAnnex(table, challenge ?? "");
}
