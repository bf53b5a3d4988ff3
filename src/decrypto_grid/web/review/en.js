import { figures } from "./figures.js";

const { number, decimal, signed } = figures("en");

const turns = (/** @type {number} */ count) => `${count} turn${count === 1 ? "" : "s"}`;

/** @type {typeof import("./fr.js").fr} */
export const en = {
  number,
  decimal,
  signed,
  name: "Game review",
  sides: "Player reviewed",
  player: (letter) => `Player ${letter}`,
  move: (rank) => `Move ${rank}`,
  found: (count) => `found in ${turns(count)}`,
  notFound: (count) => (count ? `not found in ${turns(count)}` : "not found"),
  results: { won: "Won", lost: "Lost", draw: "Draw", unfinished: "Unfinished" },
  noMoves: "No move was played on this side.",
  retry: "Try again",
  download: "Download the record",
  back: "Back to the game",
  another: "Open another record",
  coach: {
    title: "The moments that mattered",
    none: "Nothing to report: no mistake, and no decisive answer.",
    why: "Why?",
    kinds: {
      wrong_mark: "A wrong mark",
      idle_point: "A wasted question",
      impossible_word: "An impossible word",
      late: "It was all there",
      few_words: "Hardly a word left",
      certain: "Every letter",
      leap: "Ahead of the letters",
      telling: "A big step",
    },
  },
  replay: {
    name: "The game, move by move",
    move: "Move",
    board: (tokens) => `The board at this move. ${tokens || "No tokens."}`,
    left: (count) =>
      count > 1 ? `${number(count)} words left` : count ? "one word left" : "no listed word left",
    found: "word found",
    tokens: "Tokens shown",
    mine: "Your tokens, before",
    theirs: "Its tokens, before",
    deduced: "Deductions, after",
  },
  chart: {
    title: "Words left, move by move",
    told: (counts) => `At the start, then after each move: ${counts}`,
    unlisted: "The hidden word is not in the list, so the curve counts accepted words only.",
  },
  master: {
    title: "Compared with the Master",
    pitch: "What would it have played on the same answers? And how much was luck?",
    compare: "Compare with the Master",
    legend:
      "All is counted in turns. The Master knows every word, so a good question for someone who reasons by hand can look like a loss to it.",
    columns: ["Played", "The Master", "Lost"],
    expected: "The Master, on average",
    lost: "More, by choices",
    lucky: "Fewer, by luck",
    unlucky: "More, by bad luck",
    needed: "Fewer, as unfinished",
    taken: "Turns played",
    partial:
      "The word is not in the list, or the game is very long: the comparison is partial, and luck cannot be measured.",
    notCompared: "This move is not compared with the Master’s.",
    same: "That is the Master’s move.",
    asGood: (move) => `As good as the Master’s move (${move}).`,
    worse: (move, lost) => `The Master’s move (${move}) would have saved ${decimal(lost)} turns.`,
    chance: (luck) =>
      luck > 0 ? `Luck saved ${decimal(luck)} turns.` : `Bad luck cost ${decimal(-luck)} turns.`,
  },
  open: {
    lead: "A record is a game as text: the hidden words and every move. You can download one from the review of any finished game.",
    file: "Choose a file",
    paste: "Or paste the record",
    submit: "Review",
    tooLong: "That is too long for a record, which is at most 64 kB.",
    unreadable: "That file cannot be read.",
  },
};
