/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} count */
const inTurns = (count) => counted(count, "turn");

/** @type {typeof import("./fr.js").fr} */
export const en = {
  gaveUp: "Gave up",
  found: (turns) => `found in ${inTurns(turns)}`,
  daily: {
    number: (number) => `No. ${number}`,
    lead: "The same word for everyone: a common word of 6 to 8 letters, neither plural nor conjugated. Can you find it faster than the Agent?",
    pastLead:
      "This word is from the archive. It counts in your results, but not in your streak if you begin it after its day.",
    start: "Hunt today’s word",
    startPast: "Hunt this word",
    resume: "Resume the hunt",
    found: (turns) => `Found in ${inTurns(turns)}.`,
    againstPar: (turns, par) =>
      turns === par
        ? "That is par: level with the Agent."
        : `That is ${inTurns(Math.abs(turns - par))} ${turns < par ? "under" : "over"} par.`,
    par: (par) => `The Agent finds this word in ${inTurns(par)}: that is par.`,
    helpShows: "Help is allowed, and your result will mention it.",
    myGame: "See my game",
    next: "Next word in",
    toToday: "Back to today’s word",
    noSuchDay: "That date has no word, or none yet. Here is today’s.",
    newDay: "It is past midnight in Paris. This game keeps its word.",
    toNewDay: "See the new daily word",
  },
  report: {
    name: "Result to share",
    turns: (turns, par) => `${inTurns(turns)} (par ${par})`,
    help: ["no help", "with help"],
    archive: "Played from the archive",
    copy: "Copy my result",
    copied: "Result copied. It gives nothing away.",
    selected: "The result is selected: copy it.",
  },
  figures: {
    title: "My results",
    played: "Played",
    found: "Found",
    streak: "Current streak",
    bestStreak: "Best streak",
    histogram: "Turns taken",
    between: (least, most) => `${least} to ${most}`,
    orMore: (least) => `${least} or more`,
    note: "The word changes at midnight in Paris. Find it every day to keep your streak.",
  },
  archive: {
    title: "Archive",
    back: "Previous month",
    onward: "Next month",
    states: { open: "not played", begun: "in play", found: "found", gaveUp: "given up" },
    note: "Pick a day. The figure under a date is the turns that you took.",
  },
  challenge: {
    hide: "Hide a word for your friends",
    briefing: "You get a link. Each of them hunts your word whenever they like.",
    create: "Hide it and get the link",
    send: "Send your challenge",
    sendLead: "Any number of friends can use this link. It does not contain the word.",
    comeBack: "You can close this page: the challenge stays on your home page.",
    myWord: "Show my word",
    sought: (word, length) =>
      `The hidden ${word} has ${length} letters, and may be plural or conjugated. Find it in as few turns as you can.`,
    seenByAll: "The other players will see your name, your turns, and whether you had help.",
    takeUp: "Take up the challenge",
    forget: "Remove from my challenges",
  },
  scores: {
    title: "Scores",
    none: "Nobody has taken up the challenge yet.",
    columns: ["Rank", "Name", "Result", "Help"],
    nameless: "Anonymous",
    me: "(you)",
    outcomes: {
      found: inTurns,
      hunting: (turns) => `on turn ${turns + 1}…`,
      gave_up: () => "gave up",
    },
    helped: ["no", "yes"],
  },
  record: {
    kicker: "Service record",
    empty: "Your file is still blank. Every game that you finish will be entered here.",
    games: "Games",
    wins: "Wins",
    unhelped: "Wins with no help",
    columns: ["Mode", "Played", "Won", "Best", "Average"],
    note: "Best and mean count the turns that you took to find the word.",
    modes: {
      computer: "Against the computer",
      friend: "By a link",
      device: "On this device",
      solo: "Lone hunts",
      daily: "Daily word",
      challenge: "Challenges",
      puzzle: "Puzzles",
    },
    levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  },
  file: {
    title: "Backup",
    lead: "Your record stays in this browser, with no account. Export it to keep it safe, or to add it to another device’s.",
    name: "results",
    export: "Export",
    import: "Import",
    imported: (added, known) =>
      `${added ? `${counted(added, "result")} added` : "No new result"}${known ? `, ${known} already here` : ""}.`,
    tooLarge: (most) => `This file is over ${most} MB.`,
    unreadable: "This file could not be read.",
    empty: "This file is empty.",
    foreign: "This file is not a record exported by Decrypto.",
    damaged: "This file is cut short or damaged: it is no longer JSON. Export it again.",
    newer: (version) => `This file is in format ${version}, newer than this version of Decrypto.`,
    badField: (field) => `In this file, “${field}” is missing or not valid.`,
    badResult: (number, field) =>
      `In result ${number} of this file, “${field}” is missing or not valid.`,
    untouched: "Your record has not changed.",
  },
};
