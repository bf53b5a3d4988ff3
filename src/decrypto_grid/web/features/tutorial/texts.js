export const fr = {
  tutorial: {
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
    exercises: {
      ask14:
        "Un mot de 7 lettres est caché. Chaque point dit combien d’entre elles sont sur ses lignes. Choisissez le point 14, et interrogez-le.",
      zero: "Zéro ! Aucune lettre du mot n’est sur ces deux lignes. Touchez leurs huit lettres pour y poser des jetons rouges.",
      ask1: "Huit lettres de moins. Le point 1 ne commande qu’une ligne, ce qui rend sa réponse très claire. Interrogez-le.",
      zeroAgain:
        "Encore un zéro. Annulez A, H, P et W. Le 0 rouge de leur ligne le fait d’un seul geste.",
      ask15:
        "La ligne AHPW est vide, et elle aboutit au point 15. Interrogez-le : sa réponse ne parlera que de son autre ligne.",
      emptyLine:
        "Trois lettres, et AHPW est vide : elles sont donc toutes sur EKRX. Notez ce total avec le 3 de la ligne EKRX.",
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
  },
};

/** @type {typeof fr} */
export const en = {
  tutorial: {
    title: "Training",
    instruction: "Instruction",
    showMe: "Show me",
    restart: "Start again",
    askInstead: (point) => `To follow the example, ask point ${point} instead.`,
    notYet: "Place the mark asked for first. The next question comes after it.",
    done: "Fit for duty",
    story:
      "It was DECODER. Its French anagram DÉCORDE gives the same answers everywhere, so only a proposal tells them apart. Don’t worry: the computer hides only words that have no anagram.",
    play: "Play the Recruit",
    recap: {
      title: "Remember",
      text: "Look for zeros, carry totals from point to point, then count. In a game, the light bulb gives help if you are stuck.",
    },
    exercises: {
      ask14:
        "A word of 7 letters is hidden. Each black point tells how many of them lie on its lines. Pick point 14, and ask it.",
      zero: "Zero! None of the word’s letters is on these two lines. Pick each of their eight letters to put a red token on it.",
      ask1: "Eight letters gone. Point 1 has only one line, which makes its answer very clear. Ask it.",
      zeroAgain:
        "Another zero. Rule out A, H, P and W. The red 0 beside their line does it in one go.",
      ask15:
        "Line AHPW is empty, and it ends at point 15. Ask it: its answer will be about its other line alone.",
      emptyLine:
        "Three letters, and AHPW is empty, so they are all on EKRX. Pencil that total with the 3 beside EKRX.",
      ask6: "Follow EKRX to its other end, and ask point 6.",
      usedUp:
        "Point 6 answers 3, and EKRX already holds 3. What is left for line FM? Place the missing token.",
      ask11: "Well spotted. Let’s look elsewhere: ask point 11.",
      ask19:
        "Two letters, but on which of its lines? Nothing follows yet. Ask point 19, at the other end of UVWXYZ.",
      thirdZero: "One more zero. Rule out the letters of both lines.",
      backTo11:
        "Back to point 11, which answered 2. Now that UVWXYZ is empty, pencil the total of ELT.",
      ask18: "Point 18 commands only BHOU. Ask it.",
      singleLine:
        "One letter on BHOU, and only one is still open there. Pick the black “Certain” token, and put it on that letter.",
      ask3: "Your first letter! BHOU holds 1 and leads to point 3. Ask it.",
      carry:
        "Point 3 answers 3, and 1 of those is on BHOU. How many are left for CJRY? Pencil that total.",
      ask13: "Carry on along CJRY: ask point 13.",
      usedUpAgain:
        "Point 13 answers 2, and CJRY already holds 2. Go back to the red “Out” token for what is left of MTZ.",
      lastLetter:
        "ELT holds 2 letters, and L and T are out, so E is in twice. With the black token, pick E twice.",
      ask9: "Five combinations of C, D, J, K and R are left. Point 9 now sees only J and K: ask it to settle them.",
      lastZero: "Zero: rule out J and K.",
      twoLines:
        "EKRX holds 3 letters, two of them Es. Which is the third? And on CJRY, which holds 2, which is the other? Place two black tokens.",
      length:
        "You have C, E, E, O and R, and the word has 7 letters. Only D is still open: give it a black token with the right count.",
      anagram:
        "You have every letter! Type DECORDE, a French word meaning “unropes”. Every answer agrees with it. Propose it.",
      word: "Not quite: anagrams give the same answer at every point. Find another word with these letters: it is the machine that unscrambles a secret message.",
    },
  },
};
