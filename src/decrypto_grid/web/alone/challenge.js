// A challenge: hiding its word, handing on its link, and taking it up.

import { causeOf, Refusal, request } from "../api.js";
import { redraw, redrawAndFocus } from "../display.js";
import { hiddenOf, myChallenges } from "../game/my-challenges.js";
import { myGames } from "../game/my-games.js";
import { LANGS } from "../grid.js";
import { choice } from "../panels/choice.js";
import { challengeFolder, shelf } from "../panels/folders.js";
import { SecretForm } from "../panels/secret-form.js";
import { Share } from "../panels/share.js";
import { choose, settings, wordsLang } from "../settings.js";
import { forget, save } from "../storage.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { Scores } from "./scores.js";
import { sitDown } from "./sitting.js";
import { ta } from "./texts.js";

/**
 * @import { Screen } from "../display.js"
 * @import { Lang } from "../grid.js"
 * @typedef {object} Challenge
 * @property {string} id
 * @property {Lang} lang
 * @property {number} length
 * @property {string | null} name
 * @property {string | null} spelling For whoever hid it.
 */

const RETRY_MS = 2000;

function namedForm() {
  const form = new SecretForm();
  form.name = settings.name ?? "";
  return form;
}

/** @returns {Screen} */
export function hidingScreen() {
  const form = namedForm();

  async function submit() {
    const { secret, name } = form;
    /** @type {{token: string, challenge: Challenge}} */
    const { token, challenge } = await form.create(
      { secret, name, lang: wordsLang() },
      "challenges",
    );
    const { id, lang, length } = challenge;
    choose({ name });
    // Where storage is blocked the address carries the token, as a game's does.
    const kept = save(`challenge.${id}`, { token, lang, length, time: Date.now() });
    form.leaveFor(`#/challenge/${id}${kept ? "" : `?token=${token}`}`);
  }

  /** @param {Lang} words */
  function pickLang(words) {
    form.clearProblem();
    choose({ words });
  }

  return {
    title: () => t.title(t.home.challenge),
    close: () => form.close(),
    view: () => html`${form.view({
      kicker: t.home.challenge,
      title: ta.challenge.hide,
      hiding: { lang: wordsLang(), words: "accepted" },
      above: form.nameField(),
      briefing: html`<p class="briefing">${ta.challenge.briefing}</p>`,
      action: ta.challenge.create,
      submit,
      below: html`<div class="options">
        ${choice(t.setUp.lang, LANGS, wordsLang(), (each) => t.langs[each], pickLang)}
      </div>`,
    })}
    ${shelf("challenges", myChallenges().map(challengeFolder))}`,
  };
}

/**
 * Opening the link changes nothing: a hunt begins only when its button is pressed.
 * @param {string} id
 * @param {URLSearchParams} linked
 * @returns {Screen}
 */
export function challengeScreen(id, linked) {
  const leaving = new AbortController();
  const form = namedForm();
  const token = hiddenOf(id)?.token ?? linked.get("token") ?? undefined;
  /** @type {(() => unknown) | undefined} */
  let view;
  /** @type {unknown} */
  let failure;

  async function open() {
    if (form.closed) return;
    try {
      /** @type {Challenge} */
      const challenge = await request("GET", `challenges/${id}`, { token });
      if (form.closed) return;
      view = challenge.spelling
        ? hidersView(challenge, token, leaving.signal)
        : () => huntersView(challenge, form);
      redrawAndFocus("h1", { preventScroll: true });
    } catch (error) {
      failure = error;
      if (!(error instanceof Refusal)) setTimeout(open, RETRY_MS);
      redraw();
    }
  }

  const hunt = myGames().find(({ summary }) => summary?.challenge === id);
  if (hunt) form.leaveFor(`#/game/${hunt.id}`);
  else open();

  return {
    title: () => t.title(t.modes.challenge()),
    close() {
      form.close();
      leaving.abort();
    },
    view() {
      if (view) return view();
      if (failure instanceof Refusal) return gone(id, failure.message);
      return html`<p class="loading" role="status">${failure ? causeOf(failure) : t.game.loading}</p>`;
    },
  };
}

/**
 * @param {Challenge} challenge
 * @param {SecretForm} form
 */
function huntersView({ id, lang, length, name: hider }, form) {
  async function submit() {
    const { name } = form;
    const place = await sitDown(`challenge.${id}`, `challenges/${id}/hunts`, { name });
    choose({ name });
    form.enter(place);
  }
  return form.view({
    kicker: t.join.kicker(hider),
    title: t.setUp.solo.title,
    hiding: null,
    above: html`<p class="briefing">${ta.challenge.sought(t.wordIn[lang], length)}</p>
      ${form.nameField()}
      <p class="aside">${ta.challenge.seenByAll}</p>`,
    action: ta.challenge.takeUp,
    submit,
    below: html`<p class="briefing">
      ${t.home.newcomer} <a href="#/tutorial">${t.home.tutorial}</a>
    </p>`,
  });
}

/**
 * @param {Challenge} challenge
 * @param {string | undefined} token
 * @param {AbortSignal} signal
 */
function hidersView({ id, lang, spelling }, token, signal) {
  const share = new Share({ id, token, signal }, "challenge");
  const scores = new Scores(id, token, signal);
  share.fetch();
  return () => html`<div class="alone">
    <section class="card dossier">
      <div>
        <p class="kicker">${t.invitation.hidden}</p>
        <h1 tabindex="-1">${ta.challenge.send}</h1>
      </div>
      <p>${ta.challenge.sendLead}</p>
      ${share.view()}
    </section>
    <section class="card dossier">
      ${scores.view()}
      <p class="awaited">${ta.challenge.comeBack}</p>
      <details class="hand-on">
        <summary>${ta.challenge.myWord}</summary>
        <p class="typed my-word" lang=${lang}>${spelling}</p>
      </details>
    </section>
  </div>`;
}

/** @type {(id: string, cause: string) => unknown} */
const gone = (id, cause) =>
  html`<div class="sheet card missing">
    <h1 tabindex="-1">${t.game.missing}</h1>
    <p>${cause}</p>
    <div class="actions">
      <a class="button primary" href="#/">${t.home.name}</a>
      ${hiddenOf(id) ? html`<a class="button" href="#/" @click=${() => forget(`challenge.${id}`)}>${ta.challenge.forget}</a>` : nothing}
    </div>
  </div>`;
