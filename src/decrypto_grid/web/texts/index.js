import { interfaceLang } from "../settings.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

/** The texts in the interface's language of the moment. */
export const t = new Proxy(fr, {
  get: (_, name) => Reflect.get({ fr, en }[interfaceLang()], name),
});
