const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** @type {typeof import("./fr.js").fr} */
export const en = {
  name: "Companion",
  lead: "Playing with the real box? Note your opponent’s answers here: the companion places the tokens, explains each deduction and spots a miscount. It keeps your cache too.",
  howLong: "How many letters has your opponent’s word?",
  sides: "Side of the table",
  hunt: (length) => (length ? `Their word: ${length} letters` : "Their word"),
  length: "Length of their word",
  unreachable: "Your answers are noted, but deductions need the network.",
  retry: "Try again",
  letterHeard: (letter, answer) => `Letter ${letter}: ${answer}`,
  progress(found, open) {
    if (!open) return "Every letter is known: now find the word.";
    return `${found || "No"} letter${found === 1 ? "" : "s"} found, ${open} still open.`;
  },
  answer: {
    prompt: "Pick the point that you ask, then note the answer that you hear.",
    ofPoint: (point) => `Answer at point ${point}`,
    ofLetter: (letter) => `Answer on the letter ${letter}`,
    erase: "Erase",
  },
  conflict: {
    one: (length) => `For a word of ${length} letters, this answer is impossible.`,
    several: (length) => `For a word of ${length} letters, these answers cannot all be true.`,
    why: "Why that is impossible",
    remedy: "Have your opponent count again, then correct the wrong answer.",
  },
  steps: {
    title: "Deductions",
    ofPoint: (point) => `What point ${point} gives`,
    ofLetter: (letter) => `What is known of ${letter}`,
    counts(letter, counts) {
      if (!counts.some(Boolean)) return `${letter} is not in the word.`;
      const times = String(counts) === "1" ? "once" : `${either.format(counts.map(String))} times`;
      return `${letter} occurs ${times}.`;
    },
    all: "Show all",
    none: "Nothing follows yet.",
    inexact: "The word is long, so the search may have missed a few deductions.",
  },
  advice: {
    title: "Ask the Master",
    best: "Best move",
    words: "Words that fit",
    ask: (point) => `Ask point ${point}.`,
    letter: (letter) => `Ask about the letter ${letter}.`,
    propose: (word) => `Propose ${word}.`,
    proposeSome: "It is time to propose a word. To see which, show the words that fit.",
    count(count, shown, lang) {
      if (count === 1) return `Only one ${lang} word fits.`;
      const fit = `${count.toLocaleString("en")} ${lang} words fit`;
      return shown < count ? `${fit}. These are the likeliest.` : `${fit}.`;
    },
    noWord: "No word in the list fits. An answer may be wrong, or the word is not listed.",
  },
  list: {
    title: "Answers heard",
    wrongWord: "A wrong proposal",
    add: "Rule out",
    withdraw: (word) => `Stop ruling out ${word}`,
    note: "Pick an answer to correct it. After an exchange of letters, pick the letter on the board.",
  },
  cache: {
    hide: "Hide",
    private: "Your word stays in this browser: it is never sent to the server.",
    length: (length) => `${length} letters`,
    point: "Your opponent asks a point",
    letter: "Your opponent asks about a letter",
    prompt: "Pick it: your answer shows here, even with the flaps closed.",
    change: "Change my word",
  },
  faults: {
    space: "The word cannot contain a space.",
    stray: (char) => `“${char}” is not a letter of the grid, which runs from A to Z.`,
    length: (shortest, longest, length) =>
      `A word needs ${shortest} to ${longest} letters, and this one has ${length}.`,
    repeats: (letter, count) =>
      `This word has the letter ${letter} ${count} times, and black tokens stop at 3.`,
  },
  newGame: {
    offer: "New game",
    question: "Erase the answers and your word?",
    yes: "Yes, erase all",
    no: "No, carry on",
  },
};
