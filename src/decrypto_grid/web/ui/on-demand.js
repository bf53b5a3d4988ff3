// A feature that most visits never open, fetched when it is needed. Its folder is named in
// server/page.py, which sends the folder's styles as one `style.css`.

import { addTexts, t } from "../core/i18n.js";
import { deadEnd, screenOnceReady } from "./parts.js";

/** @type {Record<string, Promise<unknown>>} */
const sheets = {};

/**
 * @template {object} Module
 * @param {string} folder
 * @param {() => Promise<Module>} load
 * @returns {Promise<Module>} Once its style is in place, and any `texts` that it exports.
 */
export async function fetchFeature(folder, load) {
  const href = new URL(`../features/${folder}/style.css`, import.meta.url).href;
  sheets[folder] ??= new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  const [module] = await Promise.all([load(), sheets[folder]]);
  if ("texts" in module) addTexts(/** @type {Record<Locale, object>} */ (module.texts));
  return module;
}

/** @type {PageScreen} A browser does not try a failed module twice, so only a reload helps. */
const FAILED = {
  title: () => t.title(t.onDemand.failed),
  view: () =>
    deadEnd(t.onDemand.failed, t.onDemand.cause, {
      retry: [t.onDemand.reload, () => location.reload()],
    }),
};

/** @typedef {() => Promise<{openScreen: OpenScreen}>} LoadScreen */

/** @type {(load: LoadScreen) => OpenScreen} */
export const onceLoaded = (load) => (route) =>
  screenOnceReady(route.signal, async () => {
    const module = await load().catch(() => null);
    return () => module?.openScreen(route) ?? FAILED;
  });

/** @type {(folder: string, load: LoadScreen) => OpenScreen} */
export const onDemand = (folder, load) => onceLoaded(() => fetchFeature(folder, load));
