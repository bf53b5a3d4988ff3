import { bilingual } from "../texts/index.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

/** The kit's own texts. */
export const tk = bilingual({ fr, en });
