export const fr = {
  setUp: {
    computer: {
      title: "Choisissez votre mot secret",
      /** @type {(length: string, rival: Person) => string} */
      briefing: (length, rival) =>
        `De son côté, ${rival.the} cache un mot courant de ${length} lettres, ni pluriel ni conjugué.`,
      start: "Cacher ce mot et jouer",
      firsts: { lot: "Tirage au sort", me: "Moi", opponent: "L’ordinateur" },
      starts: { me: "vous commencez", opponent: "l’ordinateur commence" },
    },
    friend: {
      name: "Par un lien",
      start: "Cacher ce mot et inviter",
      firsts: { lot: "Tirage au sort", me: "Moi", opponent: "L’adversaire" },
      starts: { me: "vous commencez", opponent: "l’adversaire commence" },
    },
    device: {
      name: "Sur cet appareil",
      title: (/** @type {string} */ name) => `${name}, cachez votre mot`,
      passOn: "Premier mot caché : passez l’appareil",
      start: "Cacher ce mot",
      firsts: { lot: "Tirage au sort", me: "Joueur 1", opponent: "Joueur 2" },
      starts: { me: "le joueur 1 commence", opponent: "le joueur 2 commence" },
    },
    where: "Comment jouez-vous ?",
    name: "Votre nom",
    optional: "facultatif",
    suggested: "Un mot est suggéré, toujours masqué.",
    words: "Mots admis",
    wordLists: { accepted: "Toutes les formes", headwords: "Formes de base", free: "Mots libres" },
    hints: "Qui a droit à l’aide ?",
    helped: { both: "Les deux", first: "Joueur 1", second: "Joueur 2", none: "Personne" },
    ending: "Fin de partie",
    endings: ["Au premier mot trouvé", "Tours égaux"],
    solo: {
      title: "Un mot vous attend",
      briefing: (/** @type {string} */ length) =>
        `C’est un mot courant de ${length} lettres, ni pluriel ni conjugué. Trouvez-le en aussi peu de tours que possible.`,
      start: "Commencer l’enquête",
    },
    secret: "Votre mot secret",
    rule: {
      accepted: (/** @type {string} */ word) =>
        `Un ${word} d’au moins 6 lettres. Les accents ne comptent pas.`,
      headwords: (/** @type {string} */ word) =>
        `Un ${word} d’au moins 6 lettres, ni pluriel ni conjugué. Les accents ne comptent pas.`,
      free: () => "N’importe quel mot d’au moins 6 lettres. Les accents ne comptent pas.",
    },
    suggest: "Suggérer",
    options: "Options",
    lang: "Langue des mots",
    length: "Longueur du mot à trouver",
    usualLength: "6 à 8",
    first: "Qui commence ?",
    rival: "Adversaire",
    difficulties: { any: "Au hasard", easy: "Facile", medium: "Moyenne", hard: "Difficile" },
    harder: "Plus un mot est difficile, plus ses lettres résistent aux questions.",
    rules: "Règle",
    classic: "Classique",
    expert: "Partie experte",
    expertNote: "En partie experte, on ne peut pas demander de lettre après les 22 points.",
  },
  join: {
    kicker: (/** @type {string | null} */ name) => (name ? `${name} vous défie` : "On vous défie"),
    briefing: "Chacun cache un mot, puis cherche celui de l’autre. Le premier qui trouve gagne.",
    rules: "Lire les règles",
    starts: ["Votre adversaire commencera.", "Vous commencerez."],
    willStart: (/** @type {Person} */ player) => `${player.The} commencera.`,
    action: "Rejoindre la partie",
    rematch: "Revanche",
    rematchWith: (/** @type {Person} */ rival) => `Revanche contre ${rival.the}`,
    offer: "Proposer la revanche",
  },
  difficulty: {
    name: "Difficulté",
    concealed: "Elle s’affiche avec le mot, tant que le bouton est maintenu.",
    prompt: "La difficulté du mot s’affichera ici.",
    grade: (/** @type {number} */ grade) =>
      `${grade} sur 5, ${["très faible", "faible", "moyenne", "élevée", "redoutable"][grade - 1]}`,
  },
};

/** @type {typeof fr} */
export const en = {
  setUp: {
    computer: {
      title: "Choose your secret word",
      briefing: (length, rival) =>
        `${rival.The} hides a common word of ${length} letters, neither plural nor conjugated.`,
      start: "Hide this word and play",
      firsts: { lot: "Draw lots", me: "Me", opponent: "The computer" },
      starts: { me: "you start", opponent: "the computer starts" },
    },
    friend: {
      name: "By a link",
      start: "Hide this word and invite",
      firsts: { lot: "Draw lots", me: "Me", opponent: "My opponent" },
      starts: { me: "you start", opponent: "your opponent starts" },
    },
    device: {
      name: "On this device",
      title: (name) => `${name}, hide your word`,
      passOn: "First word hidden: pass the device",
      start: "Hide this word",
      firsts: { lot: "Draw lots", me: "Player 1", opponent: "Player 2" },
      starts: { me: "player 1 starts", opponent: "player 2 starts" },
    },
    where: "How will you play?",
    name: "Your name",
    optional: "optional",
    suggested: "A word has been suggested, and is still masked.",
    words: "Words allowed",
    wordLists: { accepted: "All forms", headwords: "Headwords", free: "Free words" },
    hints: "Who may have help?",
    helped: { both: "Both", first: "Player 1", second: "Player 2", none: "Nobody" },
    ending: "End of the game",
    endings: ["First to the word", "Equal turns"],
    solo: {
      title: "A word is waiting",
      briefing: (length) =>
        `It is a common word of ${length} letters, neither plural nor conjugated. Find it in as few turns as you can.`,
      start: "Start the hunt",
    },
    secret: "Your secret word",
    rule: {
      accepted: (word) => `Any ${word} of 6 letters or more. Accents do not count.`,
      headwords: (word) =>
        `Any ${word} of 6 letters or more, neither plural nor conjugated. Accents do not count.`,
      free: () => "Any word at all of 6 letters or more. Accents do not count.",
    },
    suggest: "Suggest",
    options: "Options",
    lang: "Language of the words",
    length: "Length of the word to find",
    usualLength: "6 to 8",
    first: "Who starts?",
    rival: "Opponent",
    difficulties: { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" },
    harder: "The harder the word, the longer its letters hold out.",
    rules: "Rules",
    classic: "Classic",
    expert: "Expert game",
    expertNote: "In the expert game, you cannot ask about a letter after the 22 points.",
  },
  join: {
    kicker: (name) => (name ? `${name} challenges you` : "You have been challenged"),
    briefing: "Each of you hides a word, then hunts the other’s. The first to find it wins.",
    rules: "Read the rules",
    starts: ["Your opponent will start.", "You will start."],
    willStart: (player) => `${player.The} will start.`,
    action: "Join the game",
    rematch: "Rematch",
    rematchWith: (rival) => `Rematch with ${rival.the}`,
    offer: "Offer the rematch",
  },
  difficulty: {
    concealed: "It shows with the word, while the button is held.",
    name: "Difficulty",
    prompt: "The word’s difficulty will show here.",
    grade: (grade) =>
      `${grade} of 5, ${["very easy", "easy", "middling", "hard", "fiendish"][grade - 1]}`,
  },
};
