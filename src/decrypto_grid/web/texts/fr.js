// The French texts set the shape that the English ones are checked against.

import { lesson, techniques } from "./lesson-fr.js";
import { rules } from "./rules-fr.js";

/** @typedef {{name: string, the: string, The: string}} Rival */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count > 1 ? "s" : ""}`;

/** « de Zoé », « d’Alice », « du joueur 2 ». */
function of(/** @type {Rival} */ { the, name }) {
  if (the !== name && the.startsWith("le ")) return `du ${the.slice(3)}`;
  return /^[aehiouœæ]/i.test(the.normalize("NFD")) ? `d’${the}` : `de ${the}`;
}

export const fr = {
  rules,
  lesson,
  techniques,
  title: (/** @type {string} */ screen) => `Decrypto · ${screen}`,
  /** @type {(call: string, screen: string) => string} */
  callingTitle: (call, screen) => `● ${call} · ${screen}`,
  wordsIn: { fr: "Mots français", en: "Mots anglais" },
  langs: { fr: "Français", en: "Anglais" },
  wordIn: { fr: "mot français", en: "mot anglais" },
  ordinalDay: (/** @type {string} */ day) => day.replace(/\b1 /, "1er "),
  modes: {
    daily: (/** @type {string} */ day) => `Mot du ${day}`,
    challenge: (/** @type {Rival | undefined} */ hider = undefined) =>
      hider ? `Défi ${of(hider)}` : "Défi entre amis",
    duel: (/** @type {Rival} */ rival) => `Duel contre ${rival.the}`,
    solo: "Enquête en solitaire",
    friend: "Duel à distance",
    device: "Duel sur cet appareil",
    /** @type {(one: Rival, other: Rival) => string} */
    versus: (one, other) => `${one.name} contre ${other.name}`,
  },
  people: {
    opponent: { name: "Adversaire", the: "votre adversaire", The: "Votre adversaire" },
    numbered: (/** @type {number} */ n) => ({
      name: `Joueur ${n}`,
      the: `le joueur ${n}`,
      The: `Le joueur ${n}`,
    }),
  },
  rivals: {
    recruit: {
      name: "Recrue",
      the: "la Recrue",
      The: "La Recrue",
      pitch: "Pour débuter : la Recrue trouve un mot en 20 tours environ.",
      method:
        "La Recrue ne connaît que les techniques du livret, et ne pense aux mots qu’en dernier.",
    },
    agent: {
      name: "Agent",
      the: "l’Agent",
      The: "L’Agent",
      pitch: "L’Agent trouve un mot en 14 tours environ, et cache des mots plus difficiles.",
      method: "L’Agent reporte les totaux de ligne en ligne, et se sert de la longueur du mot.",
    },
    analyst: {
      name: "Analyste",
      the: "l’Analyste",
      The: "L’Analyste",
      pitch: "L’Analyste trouve un mot en 10 tours environ, et cache les mots les plus retors.",
      method: "L’Analyste raisonne par hypothèse, et pense tôt aux mots possibles.",
    },
    master: {
      name: "Maître",
      the: "le Maître",
      The: "Le Maître",
      pitch: "Quasi imbattable : le Maître trouve un mot courant en 6 tours environ.",
      method: "Le Maître connaît tous les mots, et calcule plusieurs coups à l’avance.",
    },
  },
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
    headline: ["Cachez un mot.", "Percez l’autre."],
    lead: "Interrogez un point de la grille : l’adversaire avoue combien de ses lettres sont sur ces lignes. À vous de recouper.",
    picture: "Une partie en cours : 26 lettres sur 19 lignes, entourées de 22 points numérotés.",
    stamp: "Confidentiel",
    computer: { action: "Défier l’ordinateur", note: "Quatre niveaux, de la Recrue au Maître" },
    friend: { action: "Jouer à deux", note: "Par un lien, ou sur le même appareil" },
    solo: "Chercher un mot en solitaire",
    daily: "Le mot du jour",
    puzzles: "Énigmes",
    challenge: "Lancer un défi",
    record: "Mon palmarès",
    challenges: "Mes défis",
    myChallenge: (/** @type {string} */ day) => `Mon défi du ${day}`,
    scores: "Classement",
    /** @type {(word: string, length: number) => string} */
    hidden: (word, length) => `Un ${word} de ${length} lettres`,
    newcomer: "Première mission ?",
    tutorial: "Apprendre en cinq minutes",
    companion: "Jouer avec la boîte",
    review: "Analyser un relevé",
    playing: "Mes parties en cours",
    finished: "Dernières parties terminées",
    unknown: "Partie à reprendre",
    states: {
      playing: "À vous",
      hunting: "Pour l’honneur",
      won: "Gagnée",
      lost: "Perdue",
      theirs: "À l’adversaire",
      shared: "En cours",
      waiting: "En attente",
      drawn: "Égalité",
      over: "Terminée",
      cancelled: "Annulée",
      rematch: "Revanche ?",
    },
    /** @type {(word: string, length: number, turns: number) => string} */
    summary: (word, length, turns) => `Un ${word} de ${length} lettres · ${counted(turns, "tour")}`,
    colophon:
      "Édition non officielle du jeu publié par les Jeux Robert Laffont, sans rapport avec le jeu d’ambiance de 2018.",
  },
  setUp: {
    computer: {
      title: "Choisissez votre mot secret",
      /** @type {(length: string, rival: Rival) => string} */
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
    unreachable: "Le serveur ne répond pas. Vérifiez la connexion, puis réessayez.",
  },
  terms: {
    name: "Conditions de la partie",
    words: {
      accepted: (/** @type {string} */ words) => `${words}, pluriels et conjugaisons compris`,
      headwords: (/** @type {string} */ words) => `${words}, ni pluriels ni conjugués`,
      free: () => "Mots libres : tout est permis, même les noms propres",
    },
    expert: "Partie experte : pas d’échange d’information",
    equalTurns:
      "Tours égaux : si le premier à jouer trouve, l’autre a une dernière proposition pour égaliser",
    hints: ["Sans aide", "Aide permise"],
    hintsFor: (/** @type {Rival} */ player) => `Aide réservée : ${player.name}`,
  },
  invitation: {
    hidden: "Votre mot est caché",
    friend: {
      title: "Invitez votre adversaire",
      lead: "Envoyez-lui ce lien. La première personne qui s’en sert pour cacher un mot joue contre vous.",
    },
    rematch: {
      title: "Revanche proposée",
      lead: "Elle commencera dès que votre adversaire aura caché son mot.",
    },
    waiting:
      "En attente de l’adversaire… Vous pouvez fermer cette page : la partie restera sur l’accueil.",
    lastGame: "Revoir la partie précédente",
    cancel: "Annuler la partie",
    cancelled: "Partie annulée",
    nobodyJoined: "Elle a été annulée avant l’arrivée du deuxième joueur.",
  },
  share: {
    names: {
      invite: "Lien d’invitation",
      seat: "Lien privé",
      watch: "Lien pour les spectateurs",
      challenge: "Lien du défi",
    },
    copy: "Copier le lien",
    send: "Envoyer",
    copied: "Lien copié.",
    selected: "Le lien est sélectionné : copiez-le.",
    retry: "Réessayer",
    qr: "Code QR du lien",
    sameNetwork: "Ce lien ne fonctionne que sur votre Wi-Fi, ou votre réseau local.",
    localOnly: "Ce lien ne fonctionne que sur cet ordinateur.",
    howToOpen:
      "Pour l’ouvrir aux appareils de votre réseau, arrêtez Decrypto, relancez-le ainsi (avec vos autres options, si vous en aviez), puis rechargez cette page :",
    awayFromHome: "Pour jouer hors de chez vous, il faut un serveur accessible par Internet.",
  },
  join: {
    kicker: (/** @type {string | null} */ name) => (name ? `${name} vous défie` : "On vous défie"),
    briefing: "Chacun cache un mot, puis cherche celui de l’autre. Le premier qui trouve gagne.",
    rules: "Lire les règles",
    starts: ["Votre adversaire commencera.", "Vous commencerez."],
    willStart: (/** @type {Rival} */ player) => `${player.The} commencera.`,
    action: "Rejoindre la partie",
    rematch: "Revanche",
    rematchWith: (/** @type {Rival} */ rival) => `Revanche contre ${rival.the}`,
    offer: "Proposer la revanche",
  },
  match: {
    title: "La partie",
    here: "en ligne",
    away: "hors ligne",
    boards: "Plateau affiché",
    seat: {
      name: "Continuer sur un autre appareil",
      note: "Ce lien ouvre votre place, avec votre mot et vos jetons. Ne le donnez à personne.",
    },
    watch: {
      name: "Inviter des spectateurs",
      note: "Ils voient les questions et les réponses, mais aucun mot avant la fin.",
    },
  },
  watch: {
    kicker: "Vous regardez cette partie",
    waiting: "Elle attend son deuxième joueur. Pour y jouer, demandez le lien d’invitation.",
    board: (/** @type {Rival} */ player) =>
      `Le plateau ${of(player)}. Ses coups sont dans le journal.`,
    seeks: (/** @type {number} */ length) => `Cherche un mot de ${length} lettres`,
    rematch: "Regarder la revanche",
    tooLate: "Cette invitation a déjà servi : la place est prise.",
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
    par: (/** @type {number} */ par) => `Objectif : ${par} tours`,
    huntingOn: "Pour l’honneur",
    resultStands: "Le résultat est acquis, mais le mot reste à trouver.",
    turn: (/** @type {number} */ turn) => `Tour ${turn}`,
    length: (/** @type {number} */ length) => `mot de ${length} lettres`,
    theirTurn: (/** @type {Rival} */ rival) =>
      rival.the === "votre adversaire" ? "À l’adversaire" : `Au tour ${of(rival)}`,
    notYet: (/** @type {Rival} */ rival) => `C’est au tour ${of(rival)}. Patience !`,
    lastChance: "Dernière chance",
    noNetwork: "Hors ligne.",
    noServer: "Le serveur ne répond pas.",
    moveWaits: "Votre coup partira dès que possible.",
    reconnecting: "Reconnexion en cours…",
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
    hinted: "d’après l’indice",
    onTrial: "par hypothèse",
  },
  point: {
    name: "Point choisi",
    prompt:
      "Choisissez un point noir pour savoir combien de lettres du mot se trouvent sur ses lignes.",
    promptMouse: "Survolez un point noir pour voir ses lignes, et cliquez pour l’interroger.",
    ask: (/** @type {number} */ point) => `Interroger le point ${point}`,
    clear: (/** @type {number} */ point) => `Zéro au point ${point} : tout annuler`,
    /** @type {(point: number, letters: string) => string} */
    heard: (point, letters) => `Point ${point} : ${letters}`,
    total: (/** @type {string} */ line) => `Noter le total de la ligne ${line}`,
    meanwhile: "En attendant votre tour, posez vos jetons ou essayez un mot.",
    wait: (/** @type {number} */ point) => `Point ${point} : attendez votre tour`,
    noTotal: "Pas de total",
    ruleOut: (/** @type {string} */ line) => `Annuler la ligne ${line}`,
  },
  marks: {
    name: "Jetons",
    tools: { out: "Absente", certain: "Certaine", some: "Présente", rack: "Essai" },
    tips: {
      out: "Jeton rouge : la lettre n’est pas dans le mot",
      certain: "Jeton noir : touchez la lettre une, deux ou trois fois",
      some: "La lettre y est au moins une fois",
      rack: "Écrire un essai en touchant les lettres",
      hypothesis: "Essayer des jetons, puis les garder ou les retirer",
    },
    hypothesis: "Hypothèse",
    trying: "Marques à l’essai.",
    keep: "Garder",
    kept: "Hypothèse gardée.",
    drop: "Retirer",
    dropped: "Hypothèse retirée.",
    undo: "Défaire",
    redo: "Refaire",
    done: { undo: "Retour en arrière.", redo: "Marque rétablie." },
    ruledOut: (/** @type {string} */ letters) => `Jetons rouges sur ${letters}.`,
  },
  rack: {
    label: "Essayer ou proposer un mot",
    placeholder: (/** @type {number} */ length) => `Essayez ${length} lettres`,
    expect: (/** @type {string} */ word) => `Cherchez un ${word} courant, ni pluriel ni conjugué.`,
    cost: "Essayer est gratuit ; proposer coûte le tour.",
    lastChance: "Votre mot est trouvé. Il vous reste une proposition pour égaliser.",
    found: (/** @type {Rival} */ rival) =>
      `Trouvé ! ${rival.The} a une dernière proposition pour égaliser.`,
    wrong: (/** @type {string} */ word) => `Non, ce n’est pas ${word}.`,
    legend: "Chaque cadre compare votre compte à la réponse.",
    propose: "Proposer",
    erase: "Effacer la dernière lettre",
    tiles: "Vos lettres",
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
    exchange: (/** @type {Rival} */ rival) =>
      `Vous séchez ? Nommez une lettre, ${rival.the} en nommera une aussi : chacun saura si la sienne est dans le mot. L’échange ne coûte pas de tour.`,
    /** @type {(rival: Rival, letter: string) => string} */
    offered: (rival, letter) =>
      `${rival.The} sèche, et veut savoir si ${letter} est dans votre mot. Pour accepter, nommez une lettre à votre tour. Vous pouvez aussi continuer sans répondre.`,
    alone: "Vous séchez ? Demandez si une lettre est dans le mot. Cela compte pour un tour.",
    tooEarly: (/** @type {Rival} */ rival) =>
      `L’échange d’information s’ouvrira quand ${rival.the} aura fait le tour des points.`,
    expert: "Partie experte : pas de question sur les lettres. Raisonnez par hypothèse.",
    /** @type {(rival: Rival, letter: string) => string} */
    awaited: (rival, letter) =>
      `Vous avez demandé ${letter}. La réponse viendra si ${rival.the} nomme une lettre à son tour.`,
    offerTitle: "On vous offre un échange",
    letter: "Lettre",
    offer: "Échanger",
    ask: "Demander",
    pass: "Passer mon tour",
  },
  cache: {
    title: "Mon cache",
    open: "Ouvrir les volets",
    hold: "Maintenir pour voir",
    close: "Fermer les volets",
    closed: "Les volets du cache sont fermés.",
    holds: (/** @type {string} */ word) =>
      word ? `Le cache, avec les jetons du mot ${word}` : "Le cache, encore vide",
    stamp: "Secret",
    untouched: (/** @type {Rival} */ rival) => `${rival.The} n’a pas encore posé de question.`,
  },
  moves: {
    title: "Journal",
    none: "Aucun coup pour l’instant.",
    number: "Nº",
    me: "Vous",

    point: (/** @type {number} */ point) => `point ${point}`,
    letter: (/** @type {string} */ letter) => `lettre ${letter}`,
    letters: (/** @type {number} */ count) => (count ? counted(count, "lettre") : "aucune lettre"),
    offer: (/** @type {string} */ letter) => `échange offert : ${letter}`,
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
      offer: (/** @type {string} */ letter) => `Vous offrez un échange, avec la lettre ${letter}.`,
      pass: "Vous passez.",
      resign: "Vous abandonnez.",
    },
    them: (/** @type {Rival} */ rival) => ({
      /** @type {(point: number, letters: string) => string} */
      ask: (point, letters) => `${rival.The} interroge le point ${point} : ${letters}.`,
      /** @type {(word: string, answer: string) => string} */
      propose: (word, answer) => `${rival.The} propose ${word} : ${answer}.`,
      /** @type {(letter: string, answer: string) => string} */
      letter: (letter, answer) => `${rival.The} demande la lettre ${letter} : ${answer}.`,
      pass: `${rival.The} passe.`,
      resign: `${rival.The} abandonne.`,
      offer: (/** @type {string} */ letter) =>
        `${rival.The} offre un échange, avec la lettre ${letter}.`,
    }),
  },
  resign: {
    offer: "Abandonner",
    question: "Abandonner cette partie ?",
    yes: "Oui, j’abandonne",
    no: "Non, je continue",
  },
  ending: {
    won: "Mission accomplie",
    lost: "Votre mot est percé",
    resigned: "Affaire classée",
    youFound: (/** @type {number} */ turns) =>
      `Bravo ! Vous avez trouvé le mot en ${counted(turns, "tour")}.`,
    /** @type {(rival: Rival, turns: number) => string} */
    theyFound: (rival, turns) => `${rival.The} a trouvé votre mot en ${counted(turns, "tour")}.`,
    drawn: "Égalité",
    wonBy: (/** @type {Rival} */ player) => `Victoire ${of(player)}`,
    bothFound: (/** @type {number} */ turns) =>
      `Les deux mots sont trouvés, en ${counted(turns, "tour")} chacun.`,
    /** @type {(player: Rival, turns: number) => string} */
    found: (player, turns) => `${player.The} a trouvé le mot en ${counted(turns, "tour")}.`,
    /** @type {(player: Rival, turns: number) => string} */
    alsoFound: (player, turns) =>
      `${player.The} a fini par trouver aussi, en ${counted(turns, "tour")}.`,
    mayHuntOn: (/** @type {Rival} */ player) =>
      `${player.The} peut encore chercher, pour l’honneur.`,
    theyResigned: (/** @type {Rival} */ player) => `${player.The} a abandonné.`,
    offered: (/** @type {Rival} */ rival) => `${rival.The} vous propose une revanche.`,
    rematch: { offer: "Revanche", accept: "Accepter la revanche", goTo: "Aller à la revanche" },
    youResigned: "Vous avez abandonné.",
    foundLater: (/** @type {number} */ turns) =>
      `Vous avez tout de même percé le sien, en ${counted(turns, "tour")}.`,
    myWord: "Votre mot",
    theirWord: (/** @type {Rival} */ rival) => `Le mot ${of(rival)}`,
    theWord: "Le mot caché",
    covered: "Encore caché",
    definition: "définition",
    definitionOf: (/** @type {string} */ word) => `Définition de « ${word} » sur le Wiktionnaire`,
    huntOn: "Continuer à chercher",
    show: "Voir le mot",
    again: "Rejouer",
    archive: "Série et archives",
    review: "Analyser la partie",
    helped: (/** @type {string} */ list) =>
      list ? `Votre aide : ${list}.` : "Vous n’avez pris aucune aide.",
    /** @type {Record<string, (count: number) => string>} */
    help: {
      look: (count) => counted(count, "indice"),
      reasoning: (count) => counted(count, "raisonnement"),
      tokens: (count) => `${counted(count, "pose")} de jetons`,
      why: (count) => `${count} « pourquoi ? »`,
      obvious: () => "jetons automatiques",
      word: () => "mot demandé",
    },
  },
  help: {
    name: "Aide",
    close: "Fermer l’aide",
    hint: "Un indice",
    why: "Pourquoi ?",
    pickLetter: "Choisissez une lettre du plateau, pour voir ce qu’on en sait et pourquoi.",
    auto: "Poser les jetons évidents pour moi",
    reasoning: "Voir le raisonnement",
    word: "Montrer le mot",
    keep: "Garder mes marques",
    tokensOf: {
      deduction: "Poser les jetons",
      wrong: "Corriger",
      unproven: "Les retirer",
      fork: "Essayer",
    },
    placed: (/** @type {string} */ names) => `Marques mises à jour : ${names}.`,
    unreachable: "L’aide a besoin du réseau. Réessayez dans un instant.",
  },
  stepper: { back: "Étape précédente", onward: "Étape suivante" },
  onDemand: {
    failed: "Cette page n’a pas pu s’ouvrir",
    cause: "Le réseau est coupé, ou le jeu vient d’être mis à jour. Rien n’est perdu.",
    reload: "Recharger",
  },
  difficulty: {
    name: "Difficulté",
    concealed: "Elle s’affiche avec le mot, tant que le bouton est maintenu.",
    prompt: "La difficulté du mot s’affichera ici.",
    grade: (/** @type {number} */ grade) =>
      `${grade} sur 5, ${["très faible", "faible", "moyenne", "élevée", "redoutable"][grade - 1]}`,
  },
};
