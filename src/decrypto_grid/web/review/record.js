// A game's record: saved to a file, and opened again from one or from pasted text.

import { causeOf, request } from "../api.js";
import { redraw, redrawAndFocus } from "../display.js";
import { decode, saveFile } from "../files.js";
import { isText, load, save } from "../storage.js";
import { t } from "../texts/index.js";
import { html, live } from "../vendor/lit.js";
import { tr } from "./texts.js";

/** Stands for a game's ID in the address of the last record opened. */
export const RECORD = "record";
const KEY = "review.record";
// What the server takes in one request.
const MOST_BYTES = 64 * 1024;

export const lastRecord = () => load(KEY, isText);

/** @param {import("./study.js").Review} review */
export function download({ record, sides }) {
  const name = ["decrypto", ...sides.map(({ spelling }) => spelling)].join("-");
  saveFile(`${name}.txt`, record, "text/plain;charset=utf-8");
}

/** Outside the screen, so that it is still there after a look at another. */
let text = "";

/** @returns {import("../display.js").Screen} */
export function openingScreen() {
  let problem = "";
  let busy = false;
  let closed = false;

  /** @param {string} cause */
  function refuse(cause) {
    problem = cause;
    redrawAndFocus("#record");
  }

  async function open() {
    if (busy) return;
    const body = { record: text };
    if (new Blob([JSON.stringify(body)]).size > MOST_BYTES) return refuse(tr.open.tooLong);
    busy = true;
    problem = "";
    redraw();
    try {
      save(KEY, (await request("POST", "review", { body })).record);
      if (!closed) location.hash = `#/review/${RECORD}`;
    } catch (error) {
      refuse(causeOf(error));
    }
    busy = false;
    redraw();
  }

  /** @param {File | undefined} file */
  async function read(file) {
    if (!file) return;
    if (file.size > MOST_BYTES) return refuse(tr.open.tooLong);
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return refuse(tr.open.unreadable);
    text = decode(new Uint8Array(bytes));
    await open();
  }

  /** @param {{target: HTMLInputElement}} event */
  async function picked({ target }) {
    await read(target.files?.[0]);
    // So that the same file can be picked again, once mended.
    target.value = "";
  }

  /** @param {DragEvent} event */
  function dropped(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") read(event.dataTransfer.files[0]);
  }

  /** @param {{target: HTMLTextAreaElement}} event */
  function typed({ target }) {
    text = target.value;
    problem = "";
    redraw();
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    open();
  }

  return {
    title: () => t.title(t.home.review),
    close() {
      closed = true;
    },
    view: () => html`<form class="sheet card open-record" @submit=${submit} @dragover=${dropped} @drop=${dropped}>
      <h1 tabindex="-1">${t.home.review}</h1>
      <p>${tr.open.lead}</p>
      <label class="button">
        ${tr.open.file}
        <input type="file" class="unseen" accept=".txt,text/plain" @change=${picked} />
      </label>
      <label for="record" class="heading">${tr.open.paste}</label>
      <textarea
        id="record"
        class="typed"
        rows="8"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${"Decrypto 1\nB hides DECODER\nA asks 14 = 0\n…"}
        aria-invalid=${Boolean(problem)}
        aria-describedby="record-problem"
        .value=${live(text)}
        @input=${typed}
      ></textarea>
      <p id="record-problem" class="problem" role="alert">${problem}</p>
      <button class="button primary" aria-disabled=${busy}>${tr.open.submit}</button>
    </form>`,
  };
}
