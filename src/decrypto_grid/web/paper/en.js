/** @type {typeof import("./fr.js").fr} */
export const en = {
  name: "Print and play",
  title: "Some paper, two pencils",
  lead: "All that you need to play away from a screen, in black and white.",
  sheets: {
    rules: { name: "Rules", note: "On one page" },
    boards: { name: "Boards", note: "Two, to cut apart" },
    caches: { name: "Caches", note: "Two, to cut apart and fold" },
    puzzles: { name: "Logic puzzles", note: "Four, to solve alone" },
    solutions: { name: "Solutions", note: "On a sheet of their own" },
  },
  sizes: { a4: "A4", letter: "US Letter" },
  grades: { mixed: "Mixed", easy: "Easy", medium: "Medium", hard: "Hard" },
  choices: {
    sheets: "Sheets",
    size: "Paper size",
    grade: "Puzzle grade",
    renew: "New puzzles",
    print: "Print",
    count: (count) => (count > 1 ? `${count} sheets, to print single-sided.` : "One sheet."),
    none: "Tick at least one sheet.",
    making: "The puzzles are being made…",
    failed: (cause) => `The puzzles did not arrive. ${cause}`,
  },
  preview: {
    reveal: "Show the solutions",
    conceal: "Hide the solutions",
    veiled: "The solutions are hidden on screen, but will be printed.",
    missing: "With no puzzles, this sheet will not be printed.",
  },
  cut: "cut here",
  board: {
    title: "Board",
    agent: "Agent",
    length: "Length of their word",
    diagram: "The grid, with an empty frame at each of its 22 points",
    certain: "Certain letters",
    proposals: "Words proposed",
    totals: "Line totals",
    sum: "Write them in as you work them out. Each row adds up to the word’s length.",
  },
  cache: {
    title: "Cache",
    stamp: "Secret",
    word: "1. My secret word",
    length: "Length",
    diagram: "The grid, with three dots to fill in under each letter",
    letters: "2. Its letters",
    dots: "Fill in a dot for each letter of your word: two if it occurs twice, three at most.",
    shut: "Fold the cache shut between questions.",
    fold: "fold here",
    answers: "3. My answers",
    count:
      "Count the black dots on the lines of the point asked, which are spelled out below. A repeated letter counts every time.",
    check: "To check: the 22 answers add up to six times the word’s length.",
  },
  rules: {
    needs: "Two players. Each needs a board, a cache and a pencil.",
    hide: {
      title: "1. Hide a word",
      text: [
        "Choose a word of at least 6 letters, in which no letter occurs more than three times. No proper names, hyphens or apostrophes. Accents do not count.",
        "Write it in your cache, and fill in a dot for each of its letters. Announce its length, then draw lots for who starts.",
      ],
    },
    ask: {
      title: "2. Ask a point",
      text: [
        "Each of the 22 points commands the one or two lines that end at it. On your turn, name a point. Your opponent answers with a single number: how many letters of their word lie on those lines. A repeated letter counts every time.",
      ],
    },
    mark: {
      title: "3. Piece the answers together",
      text: [
        "On your board, write the answer in the point’s frame. Strike out the letters that cannot be in the word. Circle those that must be, and note how often they occur: 1, 2 or 3.",
      ],
    },
    propose: {
      title: "4. Propose a word",
      text: [
        "On your turn, you may propose a word instead of asking a point. If it is right, you win. If not, your opponent says only “no”, even for an anagram, and the turn is theirs.",
        "Agree beforehand whether plurals and conjugated forms are allowed.",
      ],
    },
    stuck: {
      title: "If nobody finds it",
      text: [
        "After asking all 22 points, you may pass. Once both players have asked them all, they may make an exchange: each names a letter and learns whether it is in the word. Experts do without it, and reason by hypothesis.",
      ],
    },
    reason: {
      title: "A good start",
      text: [
        "Points 1, 7, 9, 12, 18 and 20 command a single line, so they give its total. Subtract it from the answer at the other end, and you have a second line’s total. Above all, look for a zero: it rules out every letter on its lines.",
      ],
    },
    repeats: {
      word: "BANANA",
      caption:
        "BANANA in the cache. Point 19 commands AGN and UVWXYZ, so the answer is 5: three As and two Ns.",
    },
    hunt: "On the trail of DECODER. Point 19 emptied UVWXYZ, so the two letters of point 11 are on ELT. L and T are out, so E occurs twice.",
    edition:
      "An unofficial edition of Decrypto (Jeux Robert Laffont). Unlike the rulebook, it lets you propose a word before you have found all its letters.",
  },
  puzzles: {
    task: "Each frame says how many letters of the word lie on its point’s lines, repeats included (no letter occurs more than three times). Start with the lowest answers, and note the lines’ totals in the table: each of its rows adds up to the word’s length. A hard puzzle also takes hypotheses. The word is a common one, neither plural nor conjugated.",
    reasoning:
      "The word’s letters are circled, with how often each occurs, and each line’s total is under the grid. To follow the reasoning step by step, open “Logic puzzles” in Decrypto, enter the ID, then propose the word.",
    sought: (word, length) => `${word} of ${length} letters`,
    heard: (point, answer) => `point ${point} answers ${answer}`,
    id: "ID",
  },
};
