import { bilingual } from "../texts/index.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

/** The companion's own texts. */
export const tc = bilingual({ fr, en });
