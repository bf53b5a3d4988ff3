// The French texts set the shape that the English ones are checked against.

export const fr = {
  name: "Le jeu à imprimer",
  title: "Du papier, deux crayons",
  lead: "Tout ce qu’il faut pour jouer sans écran, en noir et blanc.",
  sheets: {
    rules: { name: "Règles", note: "Sur une seule page" },
    boards: { name: "Plateaux", note: "Deux, à découper" },
    caches: { name: "Caches", note: "Deux, à découper et à plier" },
    puzzles: { name: "Énigmes", note: "Quatre, en solitaire" },
    solutions: { name: "Solutions", note: "Sur une feuille à part" },
  },
  sizes: { a4: "A4", letter: "Lettre US" },
  grades: { mixed: "Variée", easy: "Facile", medium: "Moyenne", hard: "Difficile" },
  choices: {
    sheets: "Feuilles",
    size: "Format du papier",
    grade: "Difficulté des énigmes",
    renew: "D’autres énigmes",
    print: "Imprimer",
    count: (/** @type {number} */ count) =>
      count > 1 ? `${count} feuilles, à imprimer en recto seul.` : "Une feuille.",
    none: "Cochez au moins une feuille.",
    making: "Les énigmes se préparent…",
    failed: (/** @type {string} */ cause) => `Les énigmes ne sont pas arrivées. ${cause}`,
  },
  preview: {
    reveal: "Montrer les solutions",
    conceal: "Masquer les solutions",
    veiled: "Masquées à l’écran, les solutions seront bien imprimées.",
    missing: "Faute d’énigmes, cette feuille ne sera pas imprimée.",
  },
  cut: "couper ici",
  board: {
    title: "Plateau",
    agent: "Agent",
    length: "Longueur du mot adverse",
    diagram: "La grille, avec un cadre vide à chacun de ses 22 points",
    certain: "Lettres certaines",
    proposals: "Mots proposés",
    totals: "Totaux des lignes",
    sum: "Notez-les au fil de vos déductions. La somme de chaque rangée est la longueur du mot.",
  },
  cache: {
    title: "Cache",
    stamp: "Secret",
    word: "1. Mon mot secret",
    length: "Longueur",
    diagram: "La grille, avec trois pastilles à noircir sous chaque lettre",
    letters: "2. Ses lettres",
    dots: "Pour chaque lettre du mot, noircissez une pastille : deux si elle y figure deux fois, trois au plus.",
    shut: "Repliez le cache entre deux questions.",
    fold: "plier ici",
    answers: "3. Mes réponses",
    count:
      "Comptez les pastilles noires sur les lignes du point demandé, rappelées ci-dessous. Une lettre redoublée compte chaque fois.",
    check: "Pour vérifier : les 22 réponses font six fois la longueur du mot.",
  },
  rules: {
    needs: "Deux joueurs. Pour chacun : un plateau, un cache, un crayon.",
    hide: {
      title: "1. Cachez un mot",
      text: [
        "Choisissez un mot d’au moins 6 lettres, où aucune ne figure plus de trois fois. Ni nom propre, ni trait d’union, ni apostrophe. Les accents ne comptent pas ; Œ vaut deux lettres.",
        "Écrivez-le dans votre cache, et noircissez une pastille pour chacune de ses lettres. Annoncez sa longueur, puis tirez au sort qui commence.",
      ],
    },
    ask: {
      title: "2. Interrogez un point",
      text: [
        "Chacun des 22 points commande la ligne ou les deux lignes qui y aboutissent. À votre tour, nommez-en un. L’adversaire répond par un seul nombre : combien de lettres de son mot sont sur ces lignes. Une lettre redoublée compte chaque fois.",
      ],
    },
    mark: {
      title: "3. Recoupez les réponses",
      text: [
        "Sur votre plateau, inscrivez la réponse dans le cadre du point. Barrez les lettres annulées, celles qui ne peuvent pas être dans le mot. Entourez les lettres certaines, et notez combien de fois elles y figurent : 1, 2 ou 3.",
      ],
    },
    propose: {
      title: "4. Proposez un mot",
      text: [
        "À votre tour, vous pouvez proposer un mot au lieu d’interroger un point. S’il est juste, vous avez gagné. Sinon, l’adversaire répond seulement « non », même pour une anagramme, et c’est à lui de jouer.",
        "Convenez d’avance si les pluriels et les formes conjuguées sont admis.",
      ],
    },
    stuck: {
      title: "Si personne ne trouve",
      text: [
        "Après avoir interrogé les 22 points, on peut passer son tour. Quand les deux joueurs en sont là, ils peuvent faire un échange d’information : chacun nomme une lettre et apprend si elle est dans le mot. Les experts s’en passent, et raisonnent par hypothèse.",
      ],
    },
    reason: {
      title: "Pour bien commencer",
      text: [
        "Les points 1, 7, 9, 12, 18 et 20 ne commandent qu’une ligne : ils en donnent le total. Soustrayez-le de la réponse à l’autre bout, et vous tenez le total d’une deuxième ligne. Cherchez surtout un zéro : il annule toutes les lettres de ses lignes.",
      ],
    },
    repeats: {
      word: "BANANE",
      caption:
        "BANANE dans le cache. Le point 19 commande AGN et UVWXYZ : la réponse est 4, pour deux A et deux N.",
    },
    hunt: "Sur la piste de DÉCODER. Le point 19 a vidé UVWXYZ : les deux lettres du point 11 sont donc sur ELT. L et T étant annulées, E figure deux fois.",
    edition:
      "Édition non officielle de Decrypto (Jeux Robert Laffont). Contrairement au livret, elle permet de proposer un mot sans avoir trouvé toutes ses lettres.",
  },
  puzzles: {
    task: "Chaque cadre dit combien de lettres du mot sont sur les lignes de son point, répétitions comprises (trois au plus par lettre). Partez des plus petites réponses et notez les totaux des lignes dans le tableau : la somme de chaque rangée est la longueur du mot. Une énigme difficile demande aussi des hypothèses. Le mot est courant, ni pluriel ni conjugué.",
    reasoning:
      "Les lettres du mot sont entourées, avec le nombre de fois qu’elles y figurent ; le total de chaque ligne est sous la grille. Pour suivre le raisonnement pas à pas, ouvrez « Énigmes » dans Decrypto, saisissez le code, puis proposez le mot.",
    /** @type {(word: string, length: number) => string} */
    sought: (word, length) => `Un ${word} de ${length} lettres`,
    /** @type {(point: string, answer: number) => string} */
    heard: (point, answer) => `le point ${point} répond ${answer}`,
    id: "Code",
  },
};
