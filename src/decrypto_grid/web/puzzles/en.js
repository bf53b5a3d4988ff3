/** @type {typeof import("./fr.js").fr} */
export const en = {
  name: "Logic puzzles",
  grades: {
    easy: {
      name: "Easy",
      title: "Easy puzzle",
      needs: "The lines are enough",
      advice: "Start with the zeros, then carry the totals from line to line.",
    },
    medium: {
      name: "Medium",
      title: "Medium puzzle",
      needs: "The word’s length comes into play",
      advice:
        "The lines alone will not do: those of one direction share all the word’s letters between them.",
    },
    hard: {
      name: "Hard",
      title: "Hard puzzle",
      needs: "It takes one to three hypotheses",
      advice:
        "When nothing more follows, try a hypothesis with “What if”: if it leads to a contradiction, its opposite is true.",
    },
  },
  sought: (word, length) => `${word} of ${length} letters`,
  choosing: {
    title: "It is all in the file",
    briefing:
      "A few points have already answered, and you may ask no more. Only one word fits: work it out.",
    fresh: "New puzzle",
    placeholder: "ID or link",
    open: "Open",
    idNote: "Were you given an ID? Capitals, spaces and dashes make no difference.",
    mine: "My puzzles",
    states: { playing: "Under way", won: "Solved", lost: "Given up" },
  },
  prompt: "No questions here: picking a point only lights its lines.",
  silent: (point) => `Point ${point}: answer not given`,
  brief: {
    title: "Your brief",
    task: (count) =>
      `Only one word gives these ${count} answers. It is a common one, neither plural nor conjugated.`,
  },
  giveUp: {
    offer: "Give up",
    question: "Give up and see the solution?",
    yes: "Yes, I give up",
  },
  id: {
    name: "Puzzle ID",
    link: "The puzzle’s link",
    note: "This ID opens the same puzzle for anyone, and gives nothing away.",
  },
  ending: {
    solved: "Puzzle solved",
    found: (wrong) =>
      wrong
        ? `Well done! You found the word in ${wrong + 1} proposals.`
        : "Well done! You found the word at the first try.",
    gaveUp: "You gave up. The reasoning shows how to find the word.",
    another: "Another puzzle",
    all: "Choose another grade",
  },
  walk: {
    name: "The reasoning, step by step",
    all: "All the steps",
    board: (tokens) => `The board at this step. ${tokens}`,
  },
};
