// My results as a file. This is a stored format: see docs/alone.md.

import { Refusal } from "../../core/api.js";
import { readText } from "../../core/files.js";
import { t } from "../../core/i18n.js";
import { faultOfResult, isTime, stored } from "../../core/stored.js";
import { doneSteps, noteStep } from "../../games/campaign.js";
import { myResults, noteResult } from "../../games/results.js";

/** @import { NamedResult } from "../../games/results.js" */

const FORMAT = "decrypto-results";
const VERSION = 1;
// As much as a browser keeps for one site.
const MOST_MEGABYTES = 5;

/** @param {(says: typeof t.stats.file) => string} cause */
const badFile = (cause) =>
  new Refusal("bad_file", () => `${cause(t.stats.file)} ${t.stats.file.untouched}`);

/** @param {NamedResult[]} results A line each, so that a person can read the file too. */
export function writeFile(results) {
  const lines = results.map((result) => `\n${JSON.stringify(result)}`);
  const steps = doneSteps();
  const campaign = steps.size ? `,\n"campaign": ${JSON.stringify(Object.fromEntries(steps))}` : "";
  return `{"format": "${FORMAT}", "version": ${VERSION}, "results": [${lines}\n]${campaign}}\n`;
}

/**
 * Every result of a file, or none: one fault refuses it all.
 * @param {Blob} file
 * @returns {Promise<{results: NamedResult[], campaign: Record<string, number>}>}
 */
async function readFile(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw badFile((says) => says.tooLarge(MOST_MEGABYTES));
  const { format, version, results, campaign = {} } = parse((await readText(file)).trim()) ?? {};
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
  return { results, campaign };
}

/**
 * Add a file's results to mine. Those that the browser has no room for are left out.
 * @param {Blob} file
 */
export async function importFile(file) {
  const { results, campaign } = await readFile(file);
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
  return { steps, added, known: results.length - added - unsaved, unsaved };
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
