// The French texts set the shape that the English ones are checked against.

export const fr = {
  name: "Énigmes",
  grades: {
    easy: {
      name: "Facile",
      title: "Énigme facile",
      needs: "Les lignes suffisent",
      advice: "Commencez par les zéros, puis reportez les totaux de ligne en ligne.",
    },
    medium: {
      name: "Moyenne",
      title: "Énigme moyenne",
      needs: "La longueur du mot entre en jeu",
      advice:
        "Les lignes ne suffiront pas : celles d’une même direction se partagent toutes les lettres du mot.",
    },
    hard: {
      name: "Difficile",
      title: "Énigme difficile",
      needs: "Il faut une à trois hypothèses",
      advice:
        "Quand plus rien ne se déduit, faites une hypothèse : si elle mène à une contradiction, son contraire est vrai.",
    },
  },
  /** @type {(word: string, length: number) => string} */
  sought: (word, length) => `Un ${word} de ${length} lettres`,
  choosing: {
    title: "Tout est dans le dossier",
    briefing:
      "Quelques points ont déjà répondu, et vous ne poserez aucune question. Un seul mot convient : à vous de le déduire.",
    fresh: "Nouvelle énigme",
    placeholder: "Code ou lien",
    open: "Ouvrir",
    idNote: "On vous a donné un code ? Majuscules, espaces et tirets sont sans importance.",
    mine: "Mes énigmes",
    states: { playing: "En cours", won: "Résolue", lost: "Abandonnée" },
  },
  prompt: "Pas de question ici : choisir un point éclaire seulement ses lignes.",
  silent: (/** @type {number} */ point) => `Point ${point} : réponse inconnue`,
  brief: {
    title: "Consigne",
    task: (/** @type {number} */ count) =>
      `Un seul mot donne ces ${count} réponses. Il est courant, ni pluriel ni conjugué.`,
  },
  giveUp: {
    offer: "Abandonner",
    question: "Abandonner et voir la solution ?",
    yes: "Oui, j’abandonne",
  },
  id: {
    name: "Code de l’énigme",
    link: "Lien de l’énigme",
    note: "Ce code ouvre la même énigme pour tout le monde, sans rien dévoiler.",
  },
  ending: {
    solved: "Énigme résolue",
    found: (/** @type {number} */ wrong) =>
      wrong
        ? `Bravo ! Vous avez trouvé le mot en ${wrong + 1} propositions.`
        : "Bravo ! Vous avez trouvé le mot du premier coup.",
    gaveUp: "Vous avez abandonné. Le raisonnement montre comment trouver le mot.",
    another: "Une autre énigme",
    all: "Changer de difficulté",
  },
  walk: {
    name: "Le raisonnement, pas à pas",
    all: "Toutes les étapes",
    board: (/** @type {string} */ tokens) => `Le plateau à cette étape. ${tokens}`,
  },
};
