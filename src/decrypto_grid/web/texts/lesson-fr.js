export const lesson = {
  title: "Apprentissage",
  instruction: "Consigne",
  showMe: "Montrez-moi",
  restart: "Recommencer",
  askInstead: (/** @type {number} */ point) =>
    `Pour suivre l’exemple, interrogez plutôt le point ${point}.`,
  notYet: "Posez d’abord la marque demandée : la question suivante viendra ensuite.",
  done: "Bon pour le service",
  story:
    "C’était DÉCODER. Son anagramme DÉCORDE donne les mêmes réponses partout : seule une proposition les départage. Rassurez-vous, l’ordinateur ne cache que des mots sans anagramme.",
  play: "Défier la Recrue",
  recap: {
    title: "À retenir",
    text: "Cherchez les zéros, reportez les totaux d’un point à l’autre, puis comptez. En partie, l’ampoule vous aide si vous séchez.",
  },
  tasks: {
    ask14:
      "Un mot de 7 lettres est caché. Chaque point noir dit combien d’entre elles sont sur ses lignes. Choisissez le point 14, et interrogez-le.",
    zero: "Zéro ! Aucune lettre du mot n’est sur ces deux lignes. Touchez leurs huit lettres pour y poser des jetons rouges.",
    ask1: "Huit lettres de moins. Le point 1 ne commande qu’une ligne, ce qui rend sa réponse très claire. Interrogez-le.",
    zeroAgain:
      "Encore un zéro. Annulez A, H, P et W. Le bouton « tout annuler » le fait d’un seul geste.",
    ask15:
      "La ligne AHPW est vide, et elle aboutit au point 15. Interrogez-le : sa réponse ne parlera que de son autre ligne.",
    emptyLine:
      "Trois lettres, et AHPW est vide : elles sont donc toutes sur EKRX. Notez ce total avec le « =? » de la ligne EKRX.",
    ask6: "Suivez EKRX jusqu’à son autre bout, et interrogez le point 6.",
    usedUp:
      "Le point 6 répond 3, et EKRX en porte déjà 3. Que reste-t-il pour la ligne FM ? Posez le jeton qui manque.",
    ask11: "Bien vu. Essayons ailleurs : interrogez le point 11.",
    ask19:
      "Deux lettres, mais sur laquelle de ses lignes ? Rien à conclure pour l’instant. Interrogez le point 19, à l’autre bout de UVWXYZ.",
    thirdZero: "Un zéro de plus. Annulez les lettres de ces deux lignes.",
    backTo11:
      "Revenons au point 11, qui répondait 2. Maintenant que UVWXYZ est vide, notez le total de la ligne ELT.",
    ask18: "Le point 18 ne commande que BHOU. Interrogez-le.",
    singleLine:
      "Une lettre sur BHOU, et une seule y est encore libre. Prenez le jeton noir « Certaine », et posez-le dessus.",
    ask3: "Votre première lettre ! BHOU porte 1 lettre et mène au point 3. Interrogez-le.",
    carry:
      "Le point 3 répond 3, dont 1 sur BHOU. Combien en reste-t-il pour CJRY ? Notez ce total.",
    ask13: "Continuez le long de CJRY : interrogez le point 13.",
    usedUpAgain:
      "Le point 13 répond 2, et CJRY en porte déjà 2. Reprenez le jeton rouge « Absente » pour ce qui reste de MTZ.",
    lastLetter:
      "ELT porte 2 lettres, or L et T sont annulées : E y est deux fois. Avec le jeton noir, touchez E deux fois.",
    ask9: "Il reste cinq combinaisons de C, D, J, K et R. Le point 9 ne voit plus que J et K : interrogez-le pour trancher.",
    lastZero: "Zéro : annulez J et K.",
    twoLines:
      "EKRX porte 3 lettres, dont deux E : quelle est la troisième ? Et sur CJRY, qui en porte 2, quelle est l’autre ? Posez deux jetons noirs.",
    length:
      "Vous avez C, E, E, O et R, et le mot a 7 lettres. Seul D est encore libre : posez son jeton noir, avec le bon nombre.",
    anagram:
      "Toutes les lettres y sont ! Écrivez DÉCORDE (du verbe décorder) : chaque réponse concorde. Proposez-le.",
    word: "Raté ! Les anagrammes donnent les mêmes réponses. Cherchez un autre mot avec ces lettres : ce qu’un espion doit faire pour lire un message secret.",
  },
};

export const techniques = {
  title: "Les techniques",
  lead: "De la plus simple à la plus fine. Dans ces exemples, le mot caché est DÉCODER.",
  diagram: (/** @type {string} */ title) => `Le plateau de l’exemple : ${title}`,
  each: {
    zero: [
      "Le zéro",
      "Un point qui répond 0 vide ses lignes.",
      "Le point 14 répond 0 : B, I, Q, X, F, L, S et Y sont annulées.",
    ],
    emptyLine: [
      "La ligne vide",
      "Si une ligne d’un point est vide, l’autre porte toute la réponse.",
      "Le point 1 a vidé AHPW. Les 3 lettres du point 15 sont donc sur EKRX.",
    ],
    usedUp: [
      "La réponse épuisée",
      "Si une ligne connue prend toute la réponse, l’autre est vide.",
      "Le point 6 répond 3, et EKRX en porte 3 : il ne reste rien pour M.",
    ],
    carry: [
      "Le report",
      "Un point à ligne unique donne son total. À l’autre bout, soustrayez-le, et ainsi de suite le long de la chaîne.",
      "Le point 18 donne 1 pour BHOU. Le point 3 répond 3 : CJRY en porte 2.",
    ],
    lastLetter: [
      "La dernière lettre",
      "La seule lettre encore libre d’une ligne prend ce qui reste du total.",
      "ELT porte 2 lettres, L et T sont annulées : E figure deux fois.",
    ],
    bounds: [
      "L’encadrement",
      "Aucune lettre ne peut prendre plus que le total n’en laisse.",
      "EKRX porte 3 lettres, dont deux E : c’est K ou R, une seule fois.",
    ],
    length: [
      "La longueur",
      "Les lignes d’une même direction se partagent tout le mot.",
      "GOV (1), CJRY (2) et ELT (2) font 5 lettres sur 7 : DKSZ en porte 2. Comme K y est au plus une fois, D est dans le mot.",
    ],
    hypothesis: [
      "L’hypothèse",
      "Quand rien ne s’impose, supposez une lettre et suivez les lignes. Une contradiction l’écarte ; sinon, voyez si les lettres obtenues font un mot.",
      "CJRY, DKSZ et ELT portent 6 lettres sur 7. Supposons que la septième soit M : H, O et P sont alors annulées. Or BHOU doit porter une lettre ! Donc M n’est pas dans le mot.",
    ],
  },
};
