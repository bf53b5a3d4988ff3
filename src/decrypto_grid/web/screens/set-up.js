// Before a game: the word to hide, and the options behind their defaults.

import { Refusal, randomKey, request } from "../api.js";
import { diagram } from "../board/drawing.js";
import { announce, redraw, redrawAndFocus } from "../display.js";
import { keepSeat, keepSummary } from "../game/my-games.js";
import { modeName } from "../game/narration.js";
import { cacheOf, facts, fold, LEVELS } from "../grid.js";
import { icon } from "../icons.js";
import { Difficulty } from "../panels/difficulty.js";
import { choose, settings, wordsLang } from "../settings.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { wordField } from "../word-field.js";

/** @import { Lang } from "../grid.js" */

const FIRSTS = /** @type {const} */ (["lot", "me", "opponent"]);
const LANGS = /** @type {const} */ (["fr", "en"]);

/** Outside the screen, so that it is still there after a look at the rules. */
let secret = "";

/**
 * @param {"computer" | "solo"} mode
 * @param {URLSearchParams} carried Options kept from the last game, to play again.
 * @returns {import("../display.js").Screen}
 */
export function setUpScreen(mode, carried) {
  const duel = mode === "computer";
  let chosenLang = LANGS.find((lang) => lang === carried.get("lang"));
  let level = LEVELS.find((each) => each === (carried.get("level") ?? settings.level)) ?? "recruit";
  let first = FIRSTS.find((each) => each === carried.get("first")) ?? "lot";
  let expert = carried.has("expert");
  let problem = "";
  let busy = false;
  let closed = false;
  let lastTry = { choices: "", key: "" };
  const difficulty = new Difficulty();

  const lang = () => chosenLang ?? wordsLang();
  const length = () => facts.lengths[lang()].find((each) => each === settings.length) ?? 0;
  const lengthName = (/** @type {number} */ n) => (n ? String(n) : t.setUp.usualLength);
  const rival = () => t.rivals[level];

  /** @param {() => Promise<void>} action */
  async function attempt(action) {
    if (busy) return;
    busy = true;
    problem = "";
    redraw();
    try {
      await action();
    } catch (error) {
      problem = error instanceof Refusal ? error.message : t.setUp.unreachable;
      if (duel) redrawAndFocus("#secret");
    }
    busy = false;
    redraw();
  }

  async function suggest() {
    secret = (await request("GET", `suggestion?lang=${lang()}`)).spelling;
    announce(secret);
  }

  async function start() {
    const body = {
      mode,
      lang: lang(),
      expert,
      length: length() || null,
      ...(duel && { secret, first, level }),
    };
    // The same choices keep their key, so trying again after a lost reply makes no second game.
    const choices = JSON.stringify(body);
    if (choices !== lastTry.choices) lastTry = { choices, key: randomKey() };
    const { token, game } = await request("POST", "games", { body: { ...body, key: lastTry.key } });
    keepSummary(game);
    secret = "";
    const address = keepSeat(game.id, token);
    if (!closed) location.replace(address);
  }

  /** @param {string} text */
  function typed(text) {
    secret = text;
    problem = "";
    redraw();
  }

  const secretField = () =>
    html`<label for="secret" class="unseen">${t.setUp.secret}</label>
      <div class="entry">
        ${wordField({ id: "secret", text: secret, placeholder: t.setUp.secret, invalid: Boolean(problem), typed })}
        <button type="button" class="button" @click=${() => attempt(suggest)}>
          ${icon("die")}<span>${t.setUp.suggest}</span>
        </button>
      </div>
      <p id="secret-note" class="aside">${t.setUp.rule(t.wordIn[lang()])}</p>`;

  function options() {
    /** @param {Lang} words */
    const pickLang = (words) => {
      chosenLang = words;
      problem = "";
      choose({ words });
    };
    return html`<details class="options">
      <summary>${t.setUp.options} <span class="aside">${chosen().join(" · ")}</span></summary>
      ${choice(t.setUp.lang, LANGS, lang(), (each) => t.langs[each], pickLang)}
      ${choice(t.setUp.length, [0, ...facts.lengths[lang()]], length(), lengthName, (n) => choose({ length: n }))}
      ${
        duel
          ? choice(
              t.setUp.first,
              FIRSTS,
              first,
              (each) => t.setUp.firsts[each],
              (each) => (first = each),
            )
          : nothing
      }
      ${choice(
        t.setUp.rules,
        [false, true],
        expert,
        (on) => (on ? t.setUp.expert : t.setUp.classic),
        (on) => (expert = on),
      )}
      <p class="aside">${t.setUp.expertNote}</p>
    </details>`;
  }

  function rivals() {
    const pick = (/** @type {typeof level} */ picked) => {
      level = picked;
      choose({ level });
    };
    return html`<div class="options">
      ${choice(t.setUp.rival, LEVELS, level, (each) => t.rivals[each].name, pick)}
      <p class="aside">${rival().pitch}</p>
    </div>`;
  }

  const chosen = () =>
    [
      t.wordIn[lang()],
      duel && first !== "lot" && t.setUp.starts[first],
      expert && t.setUp.expert.toLowerCase(),
    ].filter(Boolean);

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    attempt(start);
  }

  return {
    title: () => t.title(modeName({ mode, level })),
    close() {
      closed = true;
    },
    view: () => html`<form class="set-up ${mode}" @submit=${submit}>
      <div class="title">
        <p class="kicker">${modeName({ mode, level })}</p>
        <h1 tabindex="-1">${t.setUp[mode].title}</h1>
      </div>
      <div class=${duel ? "cache" : "board"}>
        ${diagram({ marks: { letters: cacheOf(duel ? fold(secret) : ""), totals: {} } }, duel ? t.cache.holds(secret) : t.board.name)}
      </div>
      <div class="card choices">
        ${duel ? secretField() : nothing}
        <p id="secret-problem" class="problem" role="alert">${problem}</p>
        ${duel ? difficulty.view(secret, lang()) : nothing}
        <p class="briefing">${t.setUp[mode].briefing(lengthName(length()), rival())}</p>
        <button class="button primary" aria-disabled=${busy}>${t.setUp[mode].start}</button>
        ${duel ? rivals() : nothing} ${options()}
      </div>
    </form>`,
  };
}

/**
 * @template T
 * @param {string} legend
 * @param {readonly T[]} values
 * @param {T} current
 * @param {(value: T) => string} name
 * @param {(value: T) => unknown} pick
 */
function choice(legend, values, current, name, pick) {
  const picked = (/** @type {T} */ value) => () => {
    pick(value);
    redraw();
  };
  return html`<fieldset>
    <legend>${legend}</legend>
    ${values.map(
      (value) => html`<label>
        <input type="radio" name=${legend} .checked=${value === current} @change=${picked(value)} />
        ${name(value)}
      </label>`,
    )}
  </fieldset>`;
}
