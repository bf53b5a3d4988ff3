// The French texts set the shape that the English ones are checked against.

import { rules } from "./rules-fr.js";

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count > 1 ? "s" : ""}`;

export const fr = {
  rules,
  title: (/** @type {string} */ screen) => `Decrypto · ${screen}`,
  langs: { fr: "Français", en: "Anglais" },
  wordIn: { fr: "mot français", en: "mot anglais" },
  modes: { computer: "Duel contre la Recrue", solo: "Enquête en solitaire" },
  masthead: {
    home: "Decrypto, accueil",
    menu: "Menu",
    rules: "Règles",
    theme: { light: "Passer au thème clair", dark: "Passer au thème sombre" },
  },
  storage: {
    blocked:
      "Ce navigateur refuse d’enregistrer vos parties. Vous pouvez jouer : gardez l’adresse de la partie pour la retrouver.",
    damaged: "Certaines données de ce navigateur étaient abîmées. Tout le reste a été conservé.",
    dismiss: "Fermer ce message",
  },
  home: {
    name: "Accueil",
    kicker: "Duel de mots et de déduction",
    headline: ["Cachez un mot.", "Percez le sien."],
    lead: "Interrogez un point de la grille : l’adversaire avoue combien de ses lettres sont sur ces lignes. À vous de recouper.",
    picture: "Une partie en cours : 26 lettres sur 19 lignes, entourées de 22 points numérotés.",
    stamp: "Confidentiel",
    computer: { action: "Défier l’ordinateur", note: "La Recrue débute, elle aussi" },
    solo: { action: "Chercher un mot en solitaire", note: "Sans adversaire, à votre rythme" },
    newcomer: "Première mission ?",
    rules: "Les règles en images",
    playing: "Mes parties en cours",
    finished: "Dernières parties terminées",
    unknown: "Partie à reprendre",
    states: { playing: "À vous", won: "Gagnée", lost: "Perdue" },
    /** @type {(word: string, length: number, turns: number) => string} */
    summary: (word, length, turns) => `Un ${word} de ${length} lettres · ${counted(turns, "tour")}`,
    colophon:
      "Édition non officielle du jeu publié par les Jeux Robert Laffont, sans rapport avec le jeu d’ambiance de 2018.",
  },
  setUp: {
    computer: {
      title: "Choisissez votre mot secret",
      briefing: (/** @type {string} */ length) =>
        `De son côté, la Recrue cache un mot courant de ${length} lettres, ni pluriel ni conjugué.`,
      start: "Cacher ce mot et jouer",
    },
    solo: {
      title: "Un mot vous attend",
      briefing: (/** @type {string} */ length) =>
        `C’est un mot courant de ${length} lettres, ni pluriel ni conjugué. Trouvez-le en aussi peu de tours que possible.`,
      start: "Commencer l’enquête",
    },
    secret: "Votre mot secret",
    rule: (/** @type {string} */ word) =>
      `Un ${word} d’au moins 6 lettres. Les accents ne comptent pas.`,
    suggest: "Suggérer",
    options: "Options",
    lang: "Langue des mots",
    length: "Longueur du mot à trouver",
    usualLength: "6 à 8",
    first: "Qui commence ?",
    firsts: { lot: "Tirage au sort", me: "Moi", opponent: "La Recrue" },
    starts: { me: "vous commencez", opponent: "la Recrue commence" },
    rules: "Règle",
    classic: "Classique",
    expert: "Partie experte",
    expertNote: "En partie experte, on ne peut pas demander de lettre après les 22 points.",
    unreachable: "Le serveur ne répond pas. Vérifiez la connexion, puis réessayez.",
  },
  game: {
    loading: "Ouverture du dossier…",
    missing: "Dossier introuvable",
    noSeat: "Ce navigateur n’a pas de place dans cette partie. Ouvrez-la là où elle a commencé.",
    forget: "Retirer de mes parties",
    expect: "Un mot courant, ni pluriel ni conjugué.",
    /** @type {(point: number, answer: number) => string} */
    alreadyAsked: (point, answer) => `Le point ${point} a déjà répondu ${answer}.`,
  },
  status: {
    name: "État de la partie",
    yourTurn: "À vous de jouer",
    huntingOn: "Pour l’honneur",
    resultStands: "Le résultat est acquis, mais le mot reste à trouver.",
    turn: (/** @type {number} */ turn) => `Tour ${turn}`,
    length: (/** @type {number} */ length) => `mot de ${length} lettres`,
    moveWaits: "Liaison coupée. Votre coup partira dès son retour.",
    reconnecting: "Liaison coupée. Reconnexion en cours…",
  },
  board: {
    name: "Plateau",
    keys: "Tapez un numéro de point ou une lettre, ou utilisez les flèches. Entrée interroge le point ou marque la lettre.",
    point: (/** @type {number} */ point) => `Point ${point}`,
    /** @type {(letters: string, total?: number) => string} */
    line: (letters, total) =>
      `ligne ${letters}${total === undefined ? "" : ` (total noté : ${total})`}`,
    notAsked: "pas encore interrogé",
    answer: (/** @type {number} */ answer) => `réponse ${answer}`,
    rackGives: (/** @type {number} */ count) => `votre essai donne ${count}`,
    /** @type {(token?: number | "some") => string} */
    mark(token) {
      if (token === undefined) return "sans jeton";
      if (token === "some") return "au moins une fois";
      return token ? `certaine, ${token} fois` : "annulée";
    },
    onTrial: "par hypothèse",
  },
  point: {
    name: "Point choisi",
    prompt:
      "Choisissez un point noir pour savoir combien de lettres du mot se trouvent sur ses lignes.",
    ask: (/** @type {number} */ point) => `Interroger le point ${point}`,
    clear: "Aucune lettre : tout annuler",
    /** @type {(point: number, letters: string) => string} */
    heard: (point, letters) => `Point ${point} : ${letters}`,
    total: (/** @type {string} */ line) => `Noter le total de la ligne ${line}`,
    noTotal: "Pas de total",
    ruleOut: (/** @type {string} */ line) => `Annuler la ligne ${line}`,
  },
  marks: {
    name: "Jetons",
    tools: { out: "Absente", certain: "Certaine", some: "Présente", rack: "Écrire" },
    tips: {
      out: "Jeton rouge : la lettre n’est pas dans le mot",
      certain: "Jeton noir : touchez la lettre une, deux ou trois fois",
      some: "La lettre y est au moins une fois",
      rack: "Écrire un essai en touchant les lettres",
      hypothesis: "Essayer des jetons, puis les garder ou les retirer",
    },
    hypothesis: "Hypothèse",
    trying: "Vos jetons sont à l’essai.",
    keep: "Garder",
    kept: "Hypothèse gardée.",
    drop: "Retirer",
    dropped: "Hypothèse retirée.",
    undo: "Défaire",
    redo: "Refaire",
    done: { undo: "Marque défaite.", redo: "Marque refaite." },
    ruledOut: (/** @type {string} */ letters) => `Jetons rouges sur ${letters}.`,
  },
  rack: {
    label: "Essayer ou proposer un mot",
    placeholder: (/** @type {number} */ length) => `Essayez ${length} lettres`,
    expect: (/** @type {string} */ word) =>
      `Cherchez un ${word} courant, ni pluriel ni conjugué. Essayer est gratuit ; proposer coûte le tour.`,
    wrong: (/** @type {string} */ word) => `Non, ce n’est pas ${word}.`,
    propose: "Proposer",
    erase: "Effacer la dernière lettre",
    tiles: "Vos lettres certaines",
    shuffle: "Mélanger les lettres",
    /** @type {(typed: number, length: number) => string} */
    count: (typed, length) => `${counted(typed, "lettre")} sur ${length}`,
    /** @type {(met: number, heard: number) => string} */
    agreement: (met, heard) => `en accord avec ${counted(met, "réponse")} sur ${heard}`,
    /** @type {(length: number, typed: number) => string} */
    wrongLength: (length, typed) => `Le mot caché a ${length} lettres, et le vôtre en a ${typed}.`,
    alreadyProposed: (/** @type {string} */ word) => `Vous avez déjà proposé ${word}.`,
  },
  stuck: {
    title: "Les 22 points sont interrogés",
    exchange:
      "Vous séchez ? Nommez une lettre, la Recrue en nommera une aussi : chacun saura si la sienne est dans le mot. L’échange ne coûte pas de tour.",
    alone: "Vous séchez ? Demandez si une lettre est dans le mot. Cela compte pour un tour.",
    tooEarly:
      "L’échange d’information s’ouvrira quand la Recrue aura, elle aussi, interrogé tous les points.",
    expert: "Partie experte : pas de question sur les lettres. Raisonnez par hypothèse.",
    letter: "Lettre",
    offer: "Échanger",
    ask: "Demander",
    pass: "Passer mon tour",
  },
  cache: {
    title: "Mon cache",
    open: "Ouvrir les volets",
    close: "Fermer les volets",
    closed: "Les volets du cache sont fermés.",
    holds: (/** @type {string} */ word) =>
      word ? `Le cache, avec les jetons du mot ${word}` : "Le cache, encore vide",
    stamp: "Secret",
    untouched: "La Recrue n’a pas encore posé de question.",
  },
  moves: {
    title: "Journal",
    none: "Aucun coup pour l’instant.",
    number: "Nº",
    me: "Vous",
    them: "Recrue",
    point: (/** @type {number} */ point) => `point ${point}`,
    letter: (/** @type {string} */ letter) => `lettre ${letter}`,
    letters: (/** @type {number} */ count) => (count ? counted(count, "lettre") : "aucune lettre"),
    pass: "tour passé",
    resign: "abandon",
    yes: "oui",
    no: "non",
  },
  told: {
    me: {
      /** @type {(point: number, letters: string) => string} */
      ask: (point, letters) => `Vous interrogez le point ${point} : ${letters}.`,
      /** @type {(word: string, answer: string) => string} */
      propose: (word, answer) => `Vous proposez ${word} : ${answer}.`,
      /** @type {(letter: string, answer: string) => string} */
      letter: (letter, answer) => `Vous demandez la lettre ${letter} : ${answer}.`,
      pass: "Vous passez.",
      resign: "Vous abandonnez.",
    },
    them: {
      /** @type {(point: number, letters: string) => string} */
      ask: (point, letters) => `La Recrue interroge le point ${point} : ${letters}.`,
      /** @type {(word: string, answer: string) => string} */
      propose: (word, answer) => `La Recrue propose ${word} : ${answer}.`,
      /** @type {(letter: string, answer: string) => string} */
      letter: (letter, answer) => `La Recrue demande la lettre ${letter} : ${answer}.`,
      pass: "La Recrue passe.",
      resign: "La Recrue abandonne.",
    },
  },
  resign: {
    offer: "Abandonner",
    question: "Abandonner cette partie ?",
    yes: "Oui, j’abandonne",
    no: "Non, je continue",
  },
  ending: {
    won: "Mission accomplie",
    lost: "Mot intercepté",
    resigned: "Affaire classée",
    youFound: (/** @type {number} */ turns) =>
      `Bravo ! Vous avez trouvé le mot en ${counted(turns, "tour")}.`,
    theyFound: (/** @type {number} */ turns) =>
      `La Recrue gagne : elle a trouvé votre mot en ${counted(turns, "tour")}.`,
    youResigned: "Vous avez abandonné.",
    foundLater: (/** @type {number} */ turns) =>
      `Vous avez tout de même percé le sien, en ${counted(turns, "tour")}.`,
    myWord: "Votre mot",
    theirWord: "Le mot de la Recrue",
    theWord: "Le mot caché",
    covered: "Encore caché",
    definition: "définition",
    definitionOf: (/** @type {string} */ word) => `Définition de « ${word} » sur le Wiktionnaire`,
    huntOn: "Continuer à chercher",
    show: "Voir son mot",
    again: "Rejouer",
  },
};
