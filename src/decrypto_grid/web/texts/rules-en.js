/** @type {typeof import("./rules-fr.js").rules} */
export const rules = {
  title: "The rules",
  lead: "Each player hides a word and hunts the other’s. The first to name it wins.",
  resume: "Back to my game",
  back: "Back",
  paper: "Print and play",
  diagram: "A diagram of the grid, described by the caption that follows",
  hide: {
    title: "1. Hide a word",
    text: [
      "Choose a word of at least 6 letters. On your cache, each of its letters gets a black token marked 1, 2 or 3, for how often it occurs.",
      "Your opponent is told only its length.",
    ],
  },
  ask: {
    title: "2. Ask a point",
    text: [
      "Each of the 22 points on the rim commands one or two lines. On your turn, name one. Your opponent says how many letters of their word lie on those lines, but not which.",
      "A repeated letter counts as many times as it occurs. Red pegs record the answer.",
    ],
  },
  mark: {
    title: "3. Place your tokens",
    text: [
      "Tokens are your own notes: they cost nothing, and nobody corrects them. Pick one from the palette, then tap letters.",
      "Under the board, the selected point shows its lines. There you can pencil a total, or rule out a whole line in one go.",
    ],
  },
  propose: {
    title: "4. Propose a word",
    text: [
      "Type an idea, and each point that you have asked compares it with its answer. “2/3” means that those lines are a letter short, “3=3” that they agree, and “4>3” that there is one too many. Trying is free.",
      "Proposing the word takes the place of a question. If it is right, you win. If not, you hear only “no”, even for an anagram.",
    ],
  },
  reason: {
    title: "How to reason",
    text: [
      "Start with the points that command a single line (1, 7, 9, 12, 18 and 20), and look for a zero. During a game, the light bulb gives hints in stages.",
    ],
  },
  stuck: {
    title: "If nobody finds it",
    text: [
      "Once both players have asked all 22 points, they may exchange: each names a letter and learns whether it is in the word. This costs no turn, and the computer always accepts. In a lone hunt, the question counts as a turn.",
      "Experts do without it, and reason by hypothesis.",
    ],
  },
  legend: {
    out: "Red token: the letter is ruled out.",
    certain: "Black token: the letter is certain, here twice.",
    some: "The letter is present, at least once.",
    trial: "Dashed: a hypothesis, to keep or drop.",
    ghost: "Boxed: a letter of the word that you are trying.",
  },
  figures: {
    cache: "BANANE, French for banana, on the cache: two As, a B, an E and two Ns.",
    question: "Point 19 commands AGN and UVWXYZ. BANANE answers 4: two As and two Ns.",
  },
  details: {
    title: "Details",
    terms: [
      [
        "Accepted words",
        "Those of the game’s list, plurals and conjugated forms included, of up to 30 letters and with no letter four times. The computer hides only common words that have no anagram.",
      ],
      [
        "Spelling",
        "Case and accents do not count, and Œ and Æ are two letters. No hyphens, apostrophes or spaces.",
      ],
      [
        "A refused move",
        "A word that is unknown, of the wrong length or already proposed costs no turn.",
      ],
      ["Passing", "Only after asking all 22 points."],
      ["Who starts", "It is drawn by lot, unless you choose. A rematch swaps."],
      [
        "Two players",
        "You may agree to keep to headwords, or to allow any word at all. You may also play with equal turns: if the starter finds the word, the other has one last proposal to draw.",
      ],
    ],
  },
  controls: {
    title: "Mouse and keyboard",
    terms: [
      ["Click", "Asks a point, or puts the chosen token on a letter."],
      ["Right click", "Selects a point without asking it, or places a black token."],
      ["1 to 22, A to Z, arrows", "Move about the board. Digits work with or without Shift."],
      ["Enter, Space", "Ask the point, or place the chosen token."],
      ["+, ?, Delete", "Black token, “at least once”, take the token off."],
      ["/", "Type a word."],
      ["Ctrl+Z, Ctrl+Y", "Undo, redo."],
    ],
  },
  about: {
    title: "About this edition",
    text: [
      "This unofficial edition departs from the rulebook once: you may propose a word on any of your turns, without having found all the letters. Our copy lacks its pictures, so the grid is rebuilt from its text, and gives every answer that it quotes.",
      "The words come from Grammalecte (MPL 2.0), Lexique 3.83 (B. New and C. Pallier, CC BY-SA 4.0), SCOWL (K. Atkinson) and WordNet (Princeton University).",
    ],
  },
};
