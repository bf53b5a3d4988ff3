import { interfaceLang } from "../settings.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

/** The texts in the interface's language of the moment. */
export const t = new Proxy(fr, {
  get: (_, name) => Reflect.get({ fr, en }[interfaceLang()], name),
});

/** @typedef {Record<import("../grid.js").Lang, string>} Text What the server says, in each language. */

/** @param {Text} text */
export const inMyLanguage = (text) => text[interfaceLang()];
