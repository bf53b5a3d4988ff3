// Before a game between two people, by a link or on one device.

import { serverFacts } from "../../core/grid.js";
import { t } from "../../core/i18n.js";
import { MODES } from "../../core/modes.js";
import { choose } from "../../core/settings.js";
import { choice } from "../../ui/choice.js";
import { html, nothing } from "../../vendor/lit.js";
import { Options } from "./options.js";
import { SecretForm } from "./secret-form.js";

const BETWEEN_PEOPLE = /** @type {const} */ (["friend", "device"]);
const WORDS = /** @type {const} */ (["accepted", "headwords", "free"]);
/** Who may have hints, by seat. */
const HINTS = {
  both: [true, true],
  first: [true, false],
  second: [false, true],
  none: [false, false],
};

const PRESETS = /** @type {const} */ ({
  friendly: { words: "accepted", hints: "both", equalTurns: false, expert: false },
  serious: { words: "headwords", hints: "none", equalTurns: true, expert: true },
});
const PRESET_NAMES = /** @type {(keyof typeof PRESETS)[]} */ (Object.keys(PRESETS));

/**
 * @param {(typeof BETWEEN_PEOPLE)[number]} mode
 * @param {(picked: typeof mode) => void} pick
 */
export const whereChoice = (mode, pick) =>
  html`<div class="options where">
    ${choice(t.setUp.where, BETWEEN_PEOPLE, mode, (each) => t.setUp[each].name, pick)}
  </div>`;

/**
 * @param {(typeof BETWEEN_PEOPLE)[number]} mode
 * @param {Route} route
 * @returns {PageScreen}
 */
export function twoPlayersScreen(mode, { query, signal }) {
  const form = new SecretForm(signal);
  const options = new Options(form, query);
  /** @type {(typeof WORDS)[number]} */
  let words = "accepted";
  /** @type {keyof typeof HINTS} */
  let hints = "both";
  let equalTurns = false;

  async function submit() {
    const { lang, first, expert } = options;
    const { secret, name } = form;
    const agreed = { lang, first, expert, words, equal_turns: equalTurns, hints: HINTS[hints] };
    await form.startGame({ mode, secret, name, ...agreed });
    choose({ name });
  }

  /** @param {typeof mode} picked */
  function pickMode(picked) {
    if (MODES[picked].remote && !serverFacts().server) return location.replace("#/post");
    mode = picked;
    if (hints !== "none") hints = "both";
    history.replaceState(null, "", `#/${mode}`);
  }

  /** @param {typeof words} picked */
  function pickWords(picked) {
    words = picked;
    form.clearProblem();
  }

  /** None is chosen once an option has been changed by hand. */
  function presets() {
    const agreed = JSON.stringify({ words, hints, equalTurns, expert: options.expert });
    const current = PRESET_NAMES.find((name) => JSON.stringify(PRESETS[name]) === agreed);
    const pick = (/** @type {typeof current} */ name = "friendly") => {
      ({ words, hints, equalTurns, expert: options.expert } = PRESETS[name]);
      form.clearProblem();
    };
    return html`<div class="options where">
      ${choice(t.setUp.preset, PRESET_NAMES, current, t.setUp.presets, pick)}
      <p class="aside">${t.setUp.presetNotes[current ?? "custom"]}</p>
    </div>`;
  }

  /** @param {(typeof hints)[]} offered */
  const hintsChoice = (offered) =>
    choice(t.setUp.hints, offered, hints, t.setUp.helped, (each) => (hints = each));

  const endingName = (/** @type {boolean} */ on) => t.setUp.endings[Number(on)];
  const agreements = () =>
    html`${choice(t.setUp.words, WORDS, words, t.setUp.wordLists, pickWords)}
      <p class="aside">${t.terms.words[words](t.wordsIn[options.lang])}.</p>
      ${hintsChoice(MODES[mode].remote ? ["both", "none"] : ["both", "first", "second", "none"])}
      ${choice(t.setUp.ending, [false, true], equalTurns, endingName, (on) => (equalTurns = on))}
      <p class="aside">${t.terms.equalTurns}.</p>`;

  const chosen = () => [
    words !== "accepted" && t.setUp.wordLists[words].toLowerCase(),
    hints === "none" && t.terms.hints[0].toLowerCase(),
    (hints === "first" || hints === "second") &&
      t.terms.hintsFor(t.people.numbered(hints === "first" ? 1 : 2)).toLowerCase(),
    equalTurns && t.setUp.endings[1].toLowerCase(),
  ];

  return {
    title: () => t.title(t.modes[mode]),
    view() {
      const masked = MODES[mode].shared;
      return form.view({
        kicker: t.modes[mode],
        title: masked ? t.setUp.device.title(t.people.numbered(1).name) : t.setUp.computer.title,
        hiding: { lang: options.lang, words, masked, freeWords: () => pickWords("free") },
        above: whereChoice(mode, pickMode),
        briefing: html`${form.nameField()} ${presets()}`,
        action: t.setUp[mode].start,
        submit,
        below: html`${form.unreachable && !masked ? html`<p><a href="#/post">${t.setUp.byPost}</a></p>` : nothing}
          ${options.view(t.setUp[mode], agreements(), chosen())}`,
      });
    },
  };
}
