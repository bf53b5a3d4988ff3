// My record as a file. This is a stored format: see docs/alone.md.

import { decode } from "../files.js";
import { faultOf } from "../game/results.js";
import { ta } from "./texts.js";

/** @typedef {import("../game/results.js").Result & {id: string}} Entry */

const FORMAT = "decrypto-results";
const VERSION = 1;
// As much as a browser keeps for one site.
const MOST_MEGABYTES = 5;

/** Its message names the cause, for the player. */
export class BadFile extends Error {}

/** @param {Entry[]} results A line each, so that a person can read the file too. */
export function writeFile(results) {
  const lines = results.map((result) => `\n${JSON.stringify(result)}`);
  return `{"format": "${FORMAT}", "version": ${VERSION}, "results": [${lines}\n]}\n`;
}

/**
 * Every result of a file, or none: one fault refuses it all.
 * @param {Blob} file
 * @returns {Promise<Entry[]>}
 */
export async function readFile(file) {
  const says = ta.file;
  if (file.size > MOST_MEGABYTES * 1e6) throw new BadFile(says.tooLarge(MOST_MEGABYTES));
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new BadFile(says.unreadable);
  const { format, version, results } = parse(decode(new Uint8Array(bytes)).trim()) ?? {};
  if (format !== FORMAT) throw new BadFile(says.foreign);
  if (Number.isInteger(version) && version > VERSION) throw new BadFile(says.newer(version));
  if (version !== VERSION) throw new BadFile(says.badField("version"));
  if (!Array.isArray(results)) throw new BadFile(says.badField("results"));
  for (const [index, result] of results.entries()) {
    const named = typeof result?.id === "string" && /^\S{1,200}$/.test(result.id);
    const fault = named ? faultOf(result) : "id";
    if (fault) throw new BadFile(says.badResult(index + 1, fault));
  }
  return results;
}

/** @param {string} text */
function parse(text) {
  if (!text) throw new BadFile(ta.file.empty);
  try {
    return JSON.parse(text);
  } catch {
    throw new BadFile(text.includes(FORMAT) ? ta.file.damaged : ta.file.foreign);
  }
}
