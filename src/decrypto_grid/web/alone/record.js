// My record: results by mode and level, and the file that carries them to another browser.

import { redraw } from "../display.js";
import { saveFile } from "../files.js";
import { myGames, noteSummary, refreshSummary } from "../game/my-games.js";
import { MODES, myResults, noteResult, resultOf } from "../game/results.js";
import { DIFFICULTIES, LEVELS } from "../grid.js";
import { interfaceLang } from "../settings.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { figures } from "./figures.js";
import { BadFile, readFile, writeFile } from "./record-file.js";
import { ta } from "./texts.js";

/** @import { Result } from "../game/results.js" */

/** Games that ended before results were kept have left their summaries. */
async function countOldGames() {
  const uncounted = myGames().filter(({ id }) => !resultOf(id));
  for (const { id } of uncounted) noteSummary(id);
  // An offer of rematch has taken the winner's place in its summary, so the server is asked.
  for (const { id, state } of uncounted) if (state === "rematch") await refreshSummary(id);
}

/** @returns {import("../display.js").Screen} */
export function recordScreen() {
  let [problem, outcome] = ["", ""];
  countOldGames().then(redraw);

  function exportFile() {
    const name = `decrypto-${ta.file.name}-${new Date().toJSON().slice(0, 10)}.json`;
    saveFile(name, writeFile(myResults()), "application/json");
  }

  /** @param {{target: HTMLInputElement}} event */
  async function importFile({ target }) {
    const file = target.files?.[0];
    if (!file) return;
    try {
      const results = await readFile(file);
      const added = results.filter((result) => noteResult(result.id, result)).length;
      [problem, outcome] = ["", ta.file.imported(added, results.length - added)];
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      [problem, outcome] = [`${error.message} ${ta.file.untouched}`, ""];
    }
    // So that the same file can be picked again, once mended.
    target.value = "";
    redraw();
  }

  return {
    title: () => t.title(t.home.record),
    view() {
      const results = myResults();
      return html`<div class="alone record">
        <section class="card dossier">
          <div>
            <p class="kicker">${ta.record.kicker}</p>
            <h1 tabindex="-1">${t.home.record}</h1>
          </div>
          ${results.length ? html`${totals(results)}${table(results)}` : empty()}
        </section>
        <section class="card dossier" aria-labelledby="file">
          <h2 id="file" class="heading">${ta.file.title}</h2>
          <p>${ta.file.lead}</p>
          <div class="actions">
            ${results.length ? html`<button type="button" class="button" @click=${exportFile}>${ta.file.export}</button>` : nothing}
            <label class="button">
              ${ta.file.import}
              <input type="file" class="unseen" accept=".json,application/json" @change=${importFile} />
            </label>
          </div>
          <p class="problem" role="alert">${problem}</p>
          <p class="awaited" role="status">${outcome}</p>
        </section>
      </div>`;
    },
  };
}

const empty = () =>
  html`<p>${ta.record.empty}</p>
    <a class="button primary start" href="#/daily">${ta.daily.start}</a>`;

/** @param {Result[]} results */
const wins = (results) => results.filter(({ outcome }) => outcome === "won");

/** @param {Result[]} results */
const totals = (results) =>
  figures([
    [ta.record.games, results.length],
    [ta.record.wins, wins(results).length],
    [ta.record.unhelped, wins(results).filter(({ helped }) => helped === false).length],
  ]);

/** @param {Result[]} results */
const table = (results) =>
  html`<table class="ledger">
      <thead><tr>${ta.record.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      ${MODES.map((mode) =>
        rowsOf(
          mode,
          results.filter((result) => result.mode === mode),
        ),
      )}
    </table>
    <p class="aside">${ta.record.note}</p>`;

/**
 * @param {Result["mode"]} mode
 * @param {Result[]} results
 */
function rowsOf(mode, results) {
  if (!results.length) return nothing;
  /** @type {[string | null, string][]} */
  const levels = [
    ...LEVELS.map((level) => /** @type {[string, string]} */ ([level, t.rivals[level].name])),
    ...DIFFICULTIES.map(
      (level) => /** @type {[string, string]} */ ([level, ta.record.levels[level]]),
    ),
    [null, t.setUp.difficulties.any],
  ];
  const byLevel = levels.map(([level, name]) => {
    const atLevel = results.filter((result) => result.level === level);
    return atLevel.length ? row(name, atLevel) : nothing;
  });
  return html`<tbody>
    ${row(ta.record.modes[mode], results)} ${results.some(({ level }) => level) ? byLevel : nothing}
  </tbody>`;
}

/**
 * @param {string} name
 * @param {Result[]} results
 */
function row(name, results) {
  const turns = results.flatMap((result) => result.turns ?? []);
  const mean = turns.reduce((sum, each) => sum + each, 0) / turns.length;
  const decimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const cells = [
    results.length,
    results.every(({ outcome }) => outcome === "over") ? "–" : wins(results).length,
    turns.length ? Math.min(...turns) : "–",
    turns.length ? mean.toLocaleString(interfaceLang(), decimal) : "–",
  ];
  return html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}
