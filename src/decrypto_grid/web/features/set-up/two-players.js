// Before a game between two people, by a link or on one device.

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
    mode = picked;
    hints = "both";
    history.replaceState(null, "", `#/${mode}`);
  }

  /** @param {typeof words} picked */
  function pickWords(picked) {
    words = picked;
    form.clearProblem();
  }

  /** @param {(typeof hints)[]} offered */
  const hintsChoice = (offered) =>
    choice(t.setUp.hints, offered, hints, t.setUp.helped, (each) => (hints = each));

  const endingName = (/** @type {boolean} */ on) => t.setUp.endings[Number(on)];
  const agreements = () =>
    html`${choice(t.setUp.words, WORDS, words, t.setUp.wordLists, pickWords)}
      <p class="aside">${t.terms.words[words](t.wordsIn[options.lang])}.</p>
      ${MODES[mode].remote ? hintsChoice(["both", "none"]) : nothing}
      ${choice(t.setUp.ending, [false, true], equalTurns, endingName, (on) => (equalTurns = on))}
      <p class="aside">${t.terms.equalTurns}.</p>`;

  const chosen = () => [
    words !== "accepted" && t.setUp.wordLists[words].toLowerCase(),
    MODES[mode].remote && hints === "none" && t.terms.hints[0].toLowerCase(),
    equalTurns && t.setUp.endings[1].toLowerCase(),
  ];

  return {
    title: () => t.title(t.modes[mode]),
    view() {
      const masked = MODES[mode].shared;
      const perPlayer = html`<div class="options">${hintsChoice(["both", "first", "second", "none"])}</div>`;
      return form.view({
        kicker: t.modes[mode],
        title: masked ? t.setUp.device.title(t.people.numbered(1).name) : t.setUp.computer.title,
        hiding: { lang: options.lang, words, masked },
        above: html`<div class="options where">
            ${choice(t.setUp.where, BETWEEN_PEOPLE, mode, (each) => t.setUp[each].name, pickMode)}
          </div>
          ${form.nameField()}`,
        action: t.setUp[mode].start,
        submit,
        below: html`${masked ? perPlayer : nothing} ${options.view(t.setUp[mode], agreements(), chosen())}`,
      });
    },
  };
}
