// Every folder's texts under one `t`.

import * as catalogues from "./catalogues.js";
import { EN, FR } from "./grammar.js";
import { LOCALES } from "./grid.js";
import { locale } from "./settings.js";

const all = Object.values(catalogues);
const [fr, en] = LOCALES.map((each) => Object.assign({}, ...all.map((texts) => texts[each])));

/** @type {Merged<(typeof all)[number]["fr"]>} In the interface's language of the moment. */
export const t = new Proxy(fr, { get: (_, section) => ({ fr, en })[locale()][section] });

/** @param {Localized} text What the server says, in each language. */
export const localized = (text) => text[locale()];

export const numbers = () => ({ fr: FR, en: EN })[locale()];
