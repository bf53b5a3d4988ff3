import { figures } from "./figures.js";

const { number, decimal, signed } = figures("fr");

/** @type {(count: number, written?: string) => string} */
const turns = (count, written = String(count)) => `${written} tour${count < 2 ? "" : "s"}`;

export const fr = {
  number,
  decimal,
  signed,
  name: "Analyse de la partie",
  sides: "Joueur analysé",
  player: (/** @type {string} */ letter) => `Joueur ${letter}`,
  move: (/** @type {number} */ rank) => `Coup ${rank}`,
  found: (/** @type {number} */ count) => `trouvé en ${turns(count)}`,
  notFound: (/** @type {number} */ count) =>
    count ? `non trouvé en ${turns(count)}` : "non trouvé",
  results: { won: "Victoire", lost: "Défaite", draw: "Partie nulle", unfinished: "Inachevée" },
  noMoves: "Aucun coup n’a été joué de ce côté.",
  retry: "Réessayer",
  download: "Télécharger le relevé",
  back: "Retour à la partie",
  another: "Ouvrir un autre relevé",
  coach: {
    title: "Les moments qui ont compté",
    none: "Rien à signaler : aucune erreur, et aucune réponse décisive.",
    why: "Pourquoi ?",
    kinds: {
      wrong_mark: "Une marque fausse",
      idle_point: "Une question pour rien",
      impossible_word: "Un mot impossible",
      late: "Tout était là",
      few_words: "Presque plus de mots",
      certain: "Toutes les lettres",
      leap: "Sans attendre toutes les lettres",
      telling: "Un grand pas",
    },
  },
  replay: {
    name: "La partie, coup par coup",
    move: "Coup",
    board: (/** @type {string} */ tokens) => `Le plateau à ce coup. ${tokens || "Aucun jeton."}`,
    /** @type {(count: number) => string} */
    left: (count) =>
      count > 1
        ? `restent ${number(count)} mots`
        : count
          ? "plus qu’un mot"
          : "aucun mot de la liste",
    found: "mot trouvé",
    tokens: "Jetons affichés",
    mine: "Vos jetons, avant",
    theirs: "Ses jetons, avant",
    deduced: "Déductions, après",
  },
  chart: {
    title: "Mots possibles, coup par coup",
    told: (/** @type {string} */ counts) => `Au départ, puis après chaque coup : ${counts}`,
    unlisted: "Le mot caché n’est pas dans la liste : la courbe ne compte que les mots admis.",
  },
  master: {
    title: "Face au Maître",
    pitch: "Qu’aurait-il joué avec les mêmes réponses ? Et quelle fut la part de la chance ?",
    compare: "Comparer au Maître",
    legend:
      "Tout est compté en tours. Le Maître connaît tous les mots : une bonne question, pour qui raisonne à la main, peut lui sembler une perte.",
    columns: ["Joué", "Le Maître", "Perte"],
    expected: "Le Maître, en moyenne",
    lost: "En plus, par les choix",
    lucky: "En moins, par chance",
    unlucky: "En plus, par malchance",
    needed: "En moins, non joués",
    taken: "Tours joués",
    partial:
      "Le mot n’est pas dans la liste, ou la partie est très longue : la comparaison est partielle, et la chance ne se mesure pas.",
    notCompared: "Ce coup n’est pas comparé à celui du Maître.",
    same: "C’est le coup du Maître.",
    asGood: (/** @type {string} */ move) => `Aussi bon que le coup du Maître (${move}).`,
    /** @type {(move: string, lost: number) => string} */
    worse: (move, lost) =>
      `Le coup du Maître (${move}) aurait fait gagner ${turns(lost, decimal(lost))}.`,
    /** @type {(luck: number) => string} */
    chance(luck) {
      const amount = turns(Math.abs(luck), decimal(Math.abs(luck)));
      return luck > 0 ? `La chance a fait gagner ${amount}.` : `La malchance a coûté ${amount}.`;
    },
  },
  open: {
    lead: "Le relevé est le texte d’une partie : les mots cachés et tous les coups. Il se télécharge depuis l’analyse de toute partie terminée.",
    file: "Choisir un fichier",
    paste: "Ou collez le relevé",
    submit: "Analyser",
    tooLong: "C’est trop long pour un relevé, qui pèse au plus 64 ko.",
    unreadable: "Impossible de lire ce fichier.",
  },
};
