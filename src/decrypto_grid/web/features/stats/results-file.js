// My results as a file. This is a stored format: see docs/alone.md.

import { Refusal, transport } from "../../core/api.js";
import { readText, saveFile } from "../../core/files.js";
import { serverFacts } from "../../core/grid.js";
import { t } from "../../core/i18n.js";
import { isOnDevice } from "../../core/modes.js";
import { faultOfResult, isTime, stored } from "../../core/stored.js";
import { adopt, forFile } from "../../games/belongings.js";
import { doneSteps, noteStep } from "../../games/campaign.js";
import { myResults, noteResult } from "../../games/results.js";

/** @import { NamedResult } from "../../games/results.js" */

const FORMAT = "decrypto-results";
const VERSION = 1;
// Thousands of the device's games.
const MOST_MEGABYTES = 50;

/** @param {(says: typeof t.stats.file) => string} cause */
const badFile = (cause) =>
  new Refusal("bad_file", () => `${cause(t.stats.file)} ${t.stats.file.untouched}`);

/**
 * @param {NamedResult[]} results A line each, so that a person can read the file too.
 * @param {object} [more] Other fields.
 */
export function writeFile(results, more = {}) {
  const lines = results.map((result) => `\n${JSON.stringify(result)}`);
  const steps = doneSteps();
  const fields = { ...(steps.size && { campaign: Object.fromEntries(steps) }), ...more };
  const rest = Object.entries(fields).map(
    ([name, each]) => `,\n"${name}": ${JSON.stringify(each)}`,
  );
  return `{"format": "${FORMAT}", "version": ${VERSION}, "results": [${lines}\n]${rest.join("")}}\n`;
}

/** @param {object} [more] With the results go the seats, the notes and the device's own games. */
export async function exportEverything(more) {
  const storage = Object.fromEntries(forFile().map(({ name, value }) => [name, value]));
  const documents = await (await transport.deviceGames?.())?.all();
  const text = writeFile(myResults(), { storage, documents: documents ?? {}, ...more });
  saveFile(`decrypto-${new Date().toJSON().slice(0, 10)}.json`, text, "application/json");
}

/**
 * Every result of a file, or none: one fault refuses it all.
 * @param {Blob} file
 * @returns {Promise<{results: NamedResult[], campaign: Record<string, number>, storage: object, documents: Record<string, string>}>}
 */
async function readFile(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw badFile((says) => says.tooLarge(MOST_MEGABYTES));
  const fields = parse((await readText(file)).trim()) ?? {};
  const { format, version, results, campaign = {}, storage = {}, documents = {} } = fields;
  if (format !== FORMAT) throw badFile((says) => says.foreign);
  if (Number.isInteger(version) && version > VERSION) throw badFile((says) => says.newer(version));
  if (version !== VERSION) throw badFile((says) => says.badField("version"));
  if (!Array.isArray(results)) throw badFile((says) => says.badField("results"));
  for (const [index, result] of results.entries()) {
    const named = typeof result?.id === "string" && /^\S{1,200}$/.test(result.id);
    const fault = named ? faultOfResult(result) : "id";
    if (fault) throw badFile((says) => says.badResult(index + 1, fault));
  }
  if (!isProgress(campaign)) throw badFile((says) => says.badField("campaign"));
  if (storage?.constructor !== Object) throw badFile((says) => says.badField("storage"));
  if (!areDocuments(documents)) throw badFile((says) => says.badField("documents"));
  return { results, campaign, storage, documents };
}

/**
 * Add a file's results to mine. Those that the browser has no room for are left out.
 * @param {Blob} file
 */
export async function importFile(file) {
  const { results, campaign, storage, documents } = await readFile(file);
  const games = await importGames(storage, documents);
  const saved = new Set();
  let unsaved = 0;
  for (const result of results) {
    const slot = stored.result.at(result.id);
    const known = slot.load();
    if (!noteResult(result.id, result)) continue;
    if (slot.unsaved) {
      unsaved++;
      if (known) slot.save(known);
      else slot.forget();
    } else saved.add(result.id);
  }
  const added = myResults().filter(({ id }) => saved.has(id)).length;
  const steps = Object.entries(campaign).filter(([id, time]) => noteStep(id, time)).length;
  return { games, steps, added, known: results.length - added - unsaved, unsaved };
}

/**
 * @param {object} storage
 * @param {Record<string, string>} documents
 * @returns {Promise<number>} How many games are new here.
 */
async function importGames(storage, documents) {
  const device = await transport.deviceGames?.();
  await device?.add(documents).catch(() => {
    throw badFile((says) => says.noRoom);
  });
  const { server } = transport.deviceGames ? serverFacts() : { server: true };
  /** @param {string} name A seat is of no use where its game cannot be. */
  const opensHere = (name) => {
    const [kind, id] = name.split(".");
    if (!["token", "guest", "invite", "summary", "challenge"].includes(kind)) return true;
    return isOnDevice(id ?? "") ? device : server;
  };
  const taken = Object.entries(storage).filter(
    ([name, value]) => opensHere(name) && adopt({ name, value }, true),
  );
  return taken.filter(([name]) => /^(token|post)\./.test(name)).length;
}

/** @param {any} value */
function areDocuments(value) {
  try {
    return value.constructor === Object && Object.values(value).every((text) => JSON.parse(text));
  } catch {
    return false;
  }
}

/** @param {any} value When each step of the campaign was done. */
const isProgress = (value) =>
  value?.constructor === Object &&
  Object.entries(value).every(([id, time]) => /^[\w-]{1,50}$/.test(id) && isTime(time));

/** @param {string} text */
function parse(text) {
  if (!text) throw badFile((says) => says.empty);
  try {
    return JSON.parse(text);
  } catch {
    throw badFile((says) => (text.includes(FORMAT) ? says.damaged : says.foreign));
  }
}
