// The host's own words, pasted or from a file. The server reads both, as it reads any word list.

import { Refusal, request } from "../../core/api.js";
import { submitting } from "../../core/display.js";
import { localized, t } from "../../core/i18n.js";
import { Task } from "../../core/task.js";
import { fileButton, linkButton } from "../../ui/parts.js";
import { html, live, nothing } from "../../vendor/lit.js";

/**
 * @import { Room, RoomConnection } from "./connection.js"
 * @typedef {Reply<"PUT /api/rooms/{code}/words">} Reading
 */

// The server takes no larger request.
const MOST_KILOBYTES = 64;

/** @param {RoomConnection} connection */
export function wordList(connection) {
  const { parts, signal } = connection;
  /** @type {Task<Reading | void>} */
  const sending = new Task(signal);
  let pasted = "";

  /** @param {Blob} body */
  const bring = (body) =>
    sending.press(async () => {
      if (body.size > MOST_KILOBYTES * 1024)
        throw new Refusal("too_large", () => t.room.list.tooLarge(MOST_KILOBYTES));
      const reading = await request("PUT /api/rooms/{code}/words", { ...parts, body });
      await connection.catchUp();
      return reading;
    });
  const drop = () =>
    sending.press(async () =>
      connection.absorb(await request("DELETE /api/rooms/{code}/words", parts)),
    );

  return (/** @type {Room} */ { host, lang }) => {
    const [says, words] = [t.room.list, host?.words ?? []];
    return html`<details class="word-list">
      <summary>${says.title} <span class="aside">${words.length ? says.count(words.length) : nothing}</span></summary>
      <form class="stack" @submit=${submitting(() => bring(new Blob([pasted])))}>
        ${words.length ? html`<p lang=${lang} class="listed">${words.join(", ")}</p><div>${linkButton(says.drop, drop)}</div>` : nothing}
        <label class="aside" for="words">${says[words.length ? "replace" : "paste"]}</label>
        <textarea
          id="words"
          rows="4"
          lang=${lang}
          .value=${live(pasted)}
          @input=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => (pasted = target.value)}
        ></textarea>
        <div class="actions">
          <button class="button">${says.use}</button>
          ${fileButton(says.file, ".txt,.csv,text/plain,text/csv", bring)}
        </div>
        <p class="problem" role="alert">${sending.problem}</p>
        <div class="aside" role="status">${sending.value && !sending.failure ? report(sending.value) : nothing}</div>
      </form>
    </details>`;
  };
}

/** @param {Reading} reading */
function report({ words, repeated, unplayable, skipped, unlisted }) {
  const says = t.room.list;
  return html`<p>
      ${says.kept(words.length)} ${repeated ? says.repeated(repeated) : nothing}
      ${unlisted.length ? says.unlisted(unlisted.join(", ")) : nothing}
      ${unplayable ? says.skipped(unplayable) : nothing}
    </p>
    ${skipped.map(({ line, reason }) => html`<p>${says.line(line, localized(reason))}</p>`)}`;
}
