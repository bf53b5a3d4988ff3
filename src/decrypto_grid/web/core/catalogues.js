// Each folder's texts. No two may name the same section.

export * as board from "../board/texts.js";
export * as challenge from "../features/challenge/texts.js";
export * as companion from "../features/companion/texts.js";
export * as daily from "../features/daily/texts.js";
export * as game from "../features/game/texts.js";
export * as home from "../features/home/texts.js";
export * as paper from "../features/paper/texts.js";
export * as puzzles from "../features/puzzles/texts.js";
export * as review from "../features/review/texts.js";
export * as rules from "../features/rules/texts.js";
export * as setUp from "../features/set-up/texts.js";
export * as stats from "../features/stats/texts.js";
export * as tutorial from "../features/tutorial/texts.js";
export * as games from "../games/texts.js";
export * as hunt from "../hunt/texts.js";
export * as ui from "../ui/texts.js";
export * as core from "./texts.js";
