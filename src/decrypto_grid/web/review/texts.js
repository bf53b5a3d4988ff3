import { bilingual } from "../texts/index.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

/** The review's own texts. */
export const tr = bilingual({ fr, en });
