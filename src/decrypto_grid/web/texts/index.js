import { interfaceLang } from "../settings.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

/**
 * The texts in the interface's language of the moment.
 * @template {object} Texts
 * @param {{fr: Texts, en: Texts}} both
 */
export const bilingual = (both) =>
  new Proxy(both.fr, { get: (_, name) => Reflect.get(both[interfaceLang()], name) });

export const t = bilingual({ fr, en });

/** @typedef {Record<import("../grid.js").Lang, string>} Text What the server says, in each language. */

/** @param {Text} text */
export const inMyLanguage = (text) => text[interfaceLang()];
