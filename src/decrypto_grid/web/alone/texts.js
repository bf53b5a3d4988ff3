import { bilingual } from "../texts/index.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

/** The texts of the daily word, challenges and my record. */
export const ta = bilingual({ fr, en });
