// Before a game against the computer or alone: the options wait behind their defaults.

import { modeName } from "../game/narration.js";
import { DIFFICULTIES, facts, LEVELS } from "../grid.js";
import { choice } from "../panels/choice.js";
import { Options } from "../panels/options.js";
import { SecretForm } from "../panels/secret-form.js";
import { choose, settings } from "../settings.js";
import { t } from "../texts/index.js";
import { html } from "../vendor/lit.js";

/**
 * @param {"computer" | "solo"} mode
 * @param {URLSearchParams} carried Options kept from the last game, to play again.
 * @returns {import("../display.js").Screen}
 */
export function setUpScreen(mode, carried) {
  const duel = mode === "computer";
  const form = new SecretForm();
  const options = new Options(form, carried);
  let level = LEVELS.find((each) => each === (carried.get("level") ?? settings.level)) ?? "recruit";

  const lengths = () => facts.lengths[options.lang];
  const length = () => lengths().find((each) => each === settings.length) ?? 0;
  const difficulty = () => DIFFICULTIES.find((each) => each === settings.difficulty) ?? null;
  const lengthName = (/** @type {number} */ n) => (n ? String(n) : t.setUp.usualLength);

  async function submit() {
    const { lang, expert, first } = options;
    const hidden = duel ? { secret: form.secret, first, level } : { difficulty: difficulty() };
    form.enter(await form.create({ mode, lang, expert, length: length() || null, ...hidden }));
  }

  function rivals() {
    const pick = (/** @type {typeof level} */ picked) => {
      level = picked;
      choose({ level });
    };
    return html`<div class="options">
      ${choice(t.setUp.rival, LEVELS, level, (each) => t.rivals[each].name, pick)}
      <p class="aside">${t.rivals[level].pitch}</p>
    </div>`;
  }

  function difficulties() {
    const name = (/** @type {ReturnType<typeof difficulty>} */ each) =>
      t.setUp.difficulties[each ?? "any"];
    const pick = (/** @type {string | null} */ each) => choose({ difficulty: each });
    return html`<div class="options">
      ${choice(t.difficulty.name, [null, ...DIFFICULTIES], difficulty(), name, pick)}
      <p class="aside">${t.setUp.harder}</p>
    </div>`;
  }

  const lengthChoice = () =>
    choice(t.setUp.length, [0, ...lengths()], length(), lengthName, (n) => choose({ length: n }));

  return {
    title: () => t.title(modeName({ mode, level })),
    close: () => form.close(),
    view: () =>
      form.view({
        kicker: modeName({ mode, level }),
        title: t.setUp[mode].title,
        hiding: duel ? { lang: options.lang, words: "accepted" } : null,
        briefing: html`${duel ? rivals() : difficulties()}
          <p class="briefing">${t.setUp[mode].briefing(lengthName(length()), t.rivals[level])}</p>`,
        action: t.setUp[mode].start,
        submit,
        below: options.view(duel ? t.setUp.computer : null, lengthChoice()),
      }),
  };
}
