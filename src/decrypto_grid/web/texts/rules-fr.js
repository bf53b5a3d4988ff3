export const rules = {
  title: "Les règles",
  lead: "Chacun cache un mot et cherche celui de l’autre. Le premier qui le nomme a gagné.",
  resume: "Reprendre ma partie",
  back: "Retour",
  paper: "Imprimer le jeu",
  diagram: "Schéma de la grille, décrit par la légende qui suit",
  hide: {
    title: "1. Cachez un mot",
    text: [
      "Choisissez un mot d’au moins 6 lettres. Sur votre cache, chacune de ses lettres reçoit un jeton noir marqué 1, 2 ou 3, selon le nombre de fois qu’elle y figure.",
      "L’adversaire n’en connaît que la longueur.",
    ],
  },
  ask: {
    title: "2. Interrogez un point",
    text: [
      "Chacun des 22 points du pourtour commande une ou deux lignes. À votre tour, nommez-en un : l’adversaire dit combien de lettres de son mot sont sur ces lignes, sans préciser lesquelles.",
      "Une lettre redoublée compte autant de fois qu’elle figure dans le mot. Des fiches rouges gardent la réponse.",
    ],
  },
  mark: {
    title: "3. Posez vos jetons",
    text: [
      "Les jetons sont vos notes : ils ne coûtent rien, et personne ne les corrige. Choisissez-en un dans la palette, puis touchez les lettres.",
      "Sous le plateau, le point choisi montre ses lignes : vous pouvez y noter un total au crayon, ou annuler toute une ligne d’un geste.",
    ],
  },
  propose: {
    title: "4. Proposez un mot",
    text: [
      "Écrivez une idée : chaque point interrogé la compare aussitôt à sa réponse. « 2/3 » signifie qu’il manque une lettre sur ces lignes, « 3=3 » que le compte y est, « 4>3 » qu’il y en a trop. Essayer est gratuit.",
      "Proposer le mot prend la place d’une question. S’il est juste, vous gagnez ; sinon, on vous répond seulement « non », même pour une anagramme.",
    ],
  },
  reason: {
    title: "Comment raisonner",
    text: [
      "Commencez par les points qui ne commandent qu’une ligne (1, 7, 9, 12, 18 et 20), et cherchez un zéro. En partie, l’ampoule donne des indices par étapes.",
    ],
  },
  stuck: {
    title: "Si personne ne trouve",
    text: [
      "Quand les deux joueurs ont interrogé les 22 points, ils peuvent faire un échange d’information : chacun nomme une lettre et apprend si elle est dans le mot. Cela ne coûte pas de tour, et l’ordinateur accepte toujours. En solitaire, la question compte pour un tour.",
      "Les experts s’en passent, et raisonnent par hypothèse.",
    ],
  },
  legend: {
    out: "Jeton rouge : la lettre est annulée.",
    certain: "Jeton noir : la lettre est certaine, ici deux fois.",
    some: "La lettre est présente, au moins une fois.",
    trial: "En pointillé : une hypothèse, à garder ou à retirer.",
    ghost: "Encadrée : une lettre du mot que vous essayez.",
  },
  figures: {
    cache: "BANANE sur le cache : deux A, un B, un E, deux N.",
    question: "Le point 19 commande AGN et UVWXYZ. BANANE répond 4 : deux A et deux N.",
  },
  details: {
    title: "Précisions",
    terms: [
      [
        "Mots admis",
        "Ceux de la liste du jeu, pluriels et formes conjuguées compris, jusqu’à 30 lettres et sans lettre présente quatre fois. L’ordinateur ne cache que des mots courants, sans anagramme.",
      ],
      [
        "Orthographe",
        "Majuscules et accents ne comptent pas ; Œ et Æ valent deux lettres. Ni trait d’union, ni apostrophe, ni espace.",
      ],
      ["Coup refusé", "Un mot inconnu, de mauvaise longueur ou déjà proposé ne coûte pas le tour."],
      ["Passer", "Seulement après avoir interrogé les 22 points."],
      ["Qui commence", "Le sort en décide, sauf choix contraire. À la revanche, c’est l’autre."],
      [
        "À deux",
        "On peut convenir de s’en tenir aux formes de base, ou d’admettre n’importe quel mot. On peut aussi jouer à tours égaux : si le premier à jouer trouve, l’autre a une dernière proposition pour égaliser.",
      ],
    ],
  },
  controls: {
    title: "Souris et clavier",
    terms: [
      ["Clic", "Interroge un point, ou pose le jeton choisi sur une lettre."],
      ["Clic droit", "Choisit un point sans l’interroger, ou pose un jeton noir."],
      [
        "1 à 22, A à Z, flèches",
        "Se déplacer sur le plateau. Les chiffres marchent avec ou sans Maj.",
      ],
      ["Entrée, Espace", "Interroger le point, ou poser le jeton choisi."],
      ["+, ?, Suppr", "Jeton noir, « au moins une fois », retirer le jeton."],
      ["/", "Écrire un mot."],
      ["Ctrl+Z, Ctrl+Y", "Défaire, refaire."],
    ],
  },
  about: {
    title: "À propos de cette édition",
    text: [
      "Cette édition non officielle s’écarte du livret sur un point : on peut proposer un mot à chacun de ses tours, sans avoir trouvé toutes les lettres. Faute d’illustrations dans notre exemplaire, la grille est reconstituée d’après son texte, dont elle redonne toutes les réponses.",
      "Les mots viennent de Grammalecte (MPL 2.0), de Lexique 3.83 (B. New et C. Pallier, CC BY-SA 4.0), de SCOWL (K. Atkinson) et de WordNet (université de Princeton).",
    ],
  },
};
