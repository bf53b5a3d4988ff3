// Before a game between two people, by a link or on one device.

import { keepInvite } from "../game/my-games.js";
import { choice } from "../panels/choice.js";
import { Options } from "../panels/options.js";
import { SecretForm } from "../panels/secret-form.js";
import { choose, settings } from "../settings.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

const MODES = /** @type {const} */ (["friend", "device"]);
const WORDS = /** @type {const} */ (["accepted", "headwords", "free"]);
/** Who may have hints, by seat. */
const HINTS = {
  both: [true, true],
  first: [true, false],
  second: [false, true],
  none: [false, false],
};

/**
 * @param {(typeof MODES)[number]} mode
 * @param {URLSearchParams} carried
 * @returns {import("../display.js").Screen}
 */
export function twoPlayersScreen(mode, carried) {
  const form = new SecretForm();
  const options = new Options(form, carried);
  /** @type {(typeof WORDS)[number]} */
  let words = "accepted";
  /** @type {keyof typeof HINTS} */
  let hints = "both";
  let equalTurns = false;
  form.name = settings.name ?? "";

  async function submit() {
    const { lang, first, expert } = options;
    const { secret, name } = form;
    const agreed = { lang, first, expert, words, equal_turns: equalTurns, hints: HINTS[hints] };
    const place = await form.create({ mode, secret, name, ...agreed });
    choose({ name });
    if (mode === "device") keepInvite(place.game.id, place.invite ?? "");
    form.enter(place);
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
    choice(
      t.setUp.hints,
      offered,
      hints,
      (each) => t.setUp.helped[each],
      (each) => (hints = each),
    );

  const agreements = () =>
    html`${choice(t.setUp.words, WORDS, words, (each) => t.setUp.wordLists[each], pickWords)}
      <p class="aside">${t.terms.words[words](t.wordsIn[options.lang])}.</p>
      ${mode === "friend" ? hintsChoice(["both", "none"]) : nothing}
      ${choice(
        t.setUp.ending,
        [false, true],
        equalTurns,
        (on) => t.setUp.endings[Number(on)],
        (on) => (equalTurns = on),
      )}
      <p class="aside">${t.terms.equalTurns}.</p>`;

  const chosen = () => [
    words !== "accepted" && t.setUp.wordLists[words].toLowerCase(),
    mode === "friend" && hints === "none" && t.terms.hints[0].toLowerCase(),
    equalTurns && t.setUp.endings[1].toLowerCase(),
  ];

  return {
    title: () => t.title(t.modes[mode]),
    close: () => form.close(),
    view() {
      const masked = mode === "device";
      const perPlayer = html`<div class="options">${hintsChoice(["both", "first", "second", "none"])}</div>`;
      return form.view({
        kicker: t.modes[mode],
        title: masked ? t.setUp.device.title(t.people.numbered(1).name) : t.setUp.computer.title,
        hiding: { lang: options.lang, words, masked },
        above: html`<div class="options where">
            ${choice(t.setUp.where, MODES, mode, (each) => t.setUp[each].name, pickMode)}
          </div>
          ${form.nameField()}`,
        action: t.setUp[mode].start,
        submit,
        below: html`${masked ? perPlayer : nothing} ${options.view(t.setUp[mode], agreements(), chosen())}`,
      });
    },
  };
}
