import { bilingual } from "../texts/index.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

/** The puzzles' own texts. */
export const tp = bilingual({ fr, en });
