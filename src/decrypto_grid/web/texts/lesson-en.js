/** @type {typeof import("./lesson-fr.js").lesson} */
export const lesson = {
  title: "Training",
  instruction: "Instruction",
  showMe: "Show me",
  restart: "Start again",
  askInstead: (point) => `To follow the example, ask point ${point} instead.`,
  notYet: "Place the mark asked for first. The next question comes after it.",
  done: "Fit for duty",
  story:
    "It was DECODER. Its French anagram DÉCORDE gives the same answers everywhere, so only a proposal tells them apart. Don’t worry: the computer hides only words that have no anagram.",
  play: "Play the Recruit",
  recap: {
    title: "Remember",
    text: "Look for zeros, carry totals from point to point, then count. In a game, the light bulb gives help if you are stuck.",
  },
  tasks: {
    ask14:
      "A word of 7 letters is hidden. Each black point tells how many of them lie on its lines. Pick point 14, and ask it.",
    zero: "Zero! None of the word’s letters is on these two lines. Pick each of their eight letters to put a red token on it.",
    ask1: "Eight letters gone. Point 1 has only one line, which makes its answer very clear. Ask it.",
    zeroAgain:
      "Another zero. Rule out A, H, P and W. The “rule them out” button does it in one go.",
    ask15:
      "Line AHPW is empty, and it ends at point 15. Ask it: its answer will be about its other line alone.",
    emptyLine:
      "Three letters, and AHPW is empty, so they are all on EKRX. Pencil that total with the “=?” beside EKRX.",
    ask6: "Follow EKRX to its other end, and ask point 6.",
    usedUp:
      "Point 6 answers 3, and EKRX already holds 3. What is left for line FM? Place the missing token.",
    ask11: "Well spotted. Let’s look elsewhere: ask point 11.",
    ask19:
      "Two letters, but on which of its lines? Nothing follows yet. Ask point 19, at the other end of UVWXYZ.",
    thirdZero: "One more zero. Rule out the letters of both lines.",
    backTo11:
      "Back to point 11, which answered 2. Now that UVWXYZ is empty, pencil the total of ELT.",
    ask18: "Point 18 commands only BHOU. Ask it.",
    singleLine:
      "One letter on BHOU, and only one is still open there. Pick the black “Certain” token, and put it on that letter.",
    ask3: "Your first letter! BHOU holds 1 and leads to point 3. Ask it.",
    carry:
      "Point 3 answers 3, and 1 of those is on BHOU. How many are left for CJRY? Pencil that total.",
    ask13: "Carry on along CJRY: ask point 13.",
    usedUpAgain:
      "Point 13 answers 2, and CJRY already holds 2. Go back to the red “Out” token for what is left of MTZ.",
    lastLetter:
      "ELT holds 2 letters, and L and T are out, so E is in twice. With the black token, pick E twice.",
    ask9: "Five combinations of C, D, J, K and R are left. Point 9 now sees only J and K: ask it to settle them.",
    lastZero: "Zero: rule out J and K.",
    twoLines:
      "EKRX holds 3 letters, two of them Es. Which is the third? And on CJRY, which holds 2, which is the other? Place two black tokens.",
    length:
      "You have C, E, E, O and R, and the word has 7 letters. Only D is still open: give it a black token with the right count.",
    anagram:
      "You have every letter! Type DECORDE, a French word meaning “unropes”. Every answer agrees with it. Propose it.",
    word: "Not quite: anagrams give the same answer at every point. Find another word with these letters: it is the machine that unscrambles a secret message.",
  },
};

/** @type {typeof import("./lesson-fr.js").techniques} */
export const techniques = {
  title: "The techniques",
  lead: "From the simplest to the subtlest. In these examples, the hidden word is DECODER.",
  diagram: (title) => `The example’s board: ${title}`,
  each: {
    zero: [
      "The zero",
      "A point that answers 0 clears its lines.",
      "Point 14 answers 0, so B, I, Q, X, F, L, S and Y are out.",
    ],
    emptyLine: [
      "The empty line",
      "If one of a point’s lines is empty, the other holds the whole answer.",
      "Point 1 emptied AHPW, so the 3 letters of point 15 are on EKRX.",
    ],
    usedUp: [
      "The answer used up",
      "If a known line takes the whole answer, the other is empty.",
      "Point 6 answers 3 and EKRX holds 3, which leaves nothing for M.",
    ],
    carry: [
      "Carrying a total",
      "A single-line point gives its line’s total. Subtract it at the other end, and so on along the chain.",
      "Point 18 gives 1 for BHOU. Point 3 answers 3, so CJRY holds 2.",
    ],
    lastLetter: [
      "The last letter",
      "The only letter still open on a line takes what is left of the total.",
      "ELT holds 2 letters, and L and T are out, so E occurs twice.",
    ],
    bounds: [
      "Bounds",
      "No letter can take more than the total leaves.",
      "EKRX holds 3 letters, two of them Es. The third is K or R, just once.",
    ],
    length: [
      "The length",
      "The lines of one direction share the whole word between them.",
      "GOV (1), CJRY (2) and ELT (2) make 5 letters of 7, so DKSZ holds 2. K occurs once at most, so D is in the word.",
    ],
    hypothesis: [
      "A hypothesis",
      "When nothing follows, suppose a letter and follow the lines. A contradiction rules it out. Otherwise, see whether the letters make a word.",
      "CJRY, DKSZ and ELT hold 6 letters of 7. Suppose that the seventh is M: then H, O and P are out. But BHOU has to hold a letter! So M is not in the word.",
    ],
  },
};
