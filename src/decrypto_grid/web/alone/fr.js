// The French texts set the shape that the English ones are checked against.

/** @type {(count: number, one: string, many?: string) => string} */
const counted = (count, one, many = `${one}s`) => `${count} ${count > 1 ? many : one}`;

/** @param {number} turns */
const tours = (turns) => counted(turns, "tour");

export const fr = {
  gaveUp: "Abandon",
  found: (/** @type {number} */ turns) => `trouvé en ${tours(turns)}`,
  daily: {
    number: (/** @type {number} */ number) => `nº ${number}`,
    lead: "Le même mot pour tout le monde : un mot courant de 6 à 8 lettres, ni pluriel ni conjugué. Le trouverez-vous plus vite que l’Agent ?",
    pastLead:
      "Ce mot vient des archives. Il compte dans vos résultats, mais pas dans votre série s’il est commencé après son jour.",
    start: "Chercher le mot du jour",
    startPast: "Chercher ce mot",
    resume: "Reprendre l’enquête",
    found: (/** @type {number} */ turns) => `Trouvé en ${tours(turns)}.`,
    /** @type {(turns: number, par: number) => string} */
    againstPar: (turns, par) =>
      turns === par
        ? "Vous faites jeu égal avec l’Agent."
        : `C’est ${tours(Math.abs(turns - par))} de ${turns < par ? "moins" : "plus"} que l’Agent.`,
    par: (/** @type {number} */ par) =>
      `L’Agent trouve ce mot en ${tours(par)} : c’est l’objectif.`,
    helpShows: "L’aide est permise, et votre résultat en fera mention.",
    myGame: "Revoir ma partie",
    next: "Prochain mot dans",
    toToday: "Revenir au mot du jour",
    noSuchDay: "Il n’y a pas de mot à cette date, ou pas encore. Voici celui d’aujourd’hui.",
    newDay: "Minuit a sonné à Paris. Cette partie garde son mot.",
    toNewDay: "Voir le nouveau mot du jour",
  },
  report: {
    name: "Résultat à partager",
    /** @type {(turns: number, par: number) => string} */
    turns: (turns, par) => `${tours(turns)} (objectif ${par})`,
    help: ["sans aide", "avec aide"],
    archive: "Joué dans les archives",
    copy: "Copier mon résultat",
    copied: "Résultat copié. Il ne dévoile rien du mot.",
    selected: "Le résultat est sélectionné : copiez-le.",
  },
  figures: {
    title: "Mes résultats",
    played: "Joués",
    found: "Trouvés",
    streak: "Série en cours",
    bestStreak: "Meilleure série",
    histogram: "Nombre de tours",
    /** @type {(least: number, most: number) => string} */
    between: (least, most) => `${least} à ${most}`,
    orMore: (/** @type {number} */ least) => `${least} et plus`,
    note: "Le mot change à minuit, heure de Paris. Trouvez-le chaque jour pour prolonger votre série.",
  },
  archive: {
    title: "Archives",
    back: "Mois précédent",
    onward: "Mois suivant",
    states: { open: "à chercher", begun: "en cours", found: "trouvé", gaveUp: "abandonné" },
    note: "Choisissez un jour. Sous la date figure votre nombre de tours.",
  },
  challenge: {
    hide: "Cachez un mot pour vos amis",
    briefing: "Vous obtiendrez un lien. Chacun cherchera votre mot quand il le voudra.",
    create: "Créer le lien du défi",
    send: "Envoyez votre défi",
    sendLead: "Ce lien sert à autant d’amis que vous voulez. Il ne contient pas le mot.",
    comeBack: "Vous pouvez fermer cette page : le défi restera sur l’accueil.",
    myWord: "Revoir mon mot",
    /** @type {(word: string, length: number) => string} */
    sought: (word, length) =>
      `C’est un ${word} de ${length} lettres, peut-être au pluriel ou conjugué. Trouvez-le en aussi peu de tours que possible.`,
    seenByAll: "Les autres joueurs verront votre nom, vos tours, et si vous avez pris de l’aide.",
    takeUp: "Relever le défi",
    forget: "Retirer de mes défis",
  },
  scores: {
    title: "Classement",
    none: "Personne n’a encore relevé le défi.",
    columns: ["Rang", "Nom", "Résultat", "Aide"],
    nameless: "Anonyme",
    me: "(vous)",
    outcomes: {
      found: tours,
      hunting: (/** @type {number} */ turns) => `au tour ${turns + 1}…`,
      gave_up: () => "abandon",
    },
    helped: ["non", "oui"],
  },
  record: {
    kicker: "États de service",
    empty: "Votre dossier est encore vierge. Chaque partie terminée viendra s’y inscrire.",
    games: "Parties",
    wins: "Victoires",
    unhelped: "Victoires sans aide",
    columns: ["Mode", "Jouées", "Gagnées", "Record", "Moy."],
    note: "Le record et la moyenne comptent les tours qu’il vous a fallu pour trouver le mot.",
    modes: {
      computer: "Contre l’ordinateur",
      friend: "À distance",
      device: "Sur cet appareil",
      solo: "En solitaire",
      daily: "Mot du jour",
      challenge: "Défis relevés",
      puzzle: "Énigmes",
    },
    levels: { easy: "Facile", medium: "Moyen", hard: "Difficile" },
  },
  file: {
    title: "Sauvegarde",
    lead: "Votre palmarès reste dans ce navigateur, sans compte. Exportez-le pour le mettre à l’abri, ou pour l’ajouter à celui d’un autre appareil.",
    name: "palmares",
    export: "Exporter",
    import: "Importer",
    /** @type {(added: number, known: number) => string} */
    imported: (added, known) =>
      `${added ? counted(added, "résultat ajouté", "résultats ajoutés") : "Aucun nouveau résultat"}${known ? `, ${counted(known, "déjà présent")}` : ""}.`,
    tooLarge: (/** @type {number} */ most) => `Ce fichier dépasse ${most} Mo.`,
    unreadable: "Ce fichier n’a pas pu être lu.",
    empty: "Ce fichier est vide.",
    foreign: "Ce fichier n’est pas un palmarès exporté par Decrypto.",
    damaged: "Ce fichier est tronqué ou abîmé : ce n’est plus du JSON. Exportez-le de nouveau.",
    newer: (/** @type {number} */ version) =>
      `Ce fichier est au format ${version}, plus récent que cette version de Decrypto.`,
    badField: (/** @type {string} */ field) =>
      `Dans ce fichier, « ${field} » manque ou n’est pas valable.`,
    /** @type {(number: number, field: string) => string} */
    badResult: (number, field) =>
      `Dans le résultat nº ${number} de ce fichier, « ${field} » manque ou n’est pas valable.`,
    untouched: "Votre palmarès n’a pas changé.",
  },
};
