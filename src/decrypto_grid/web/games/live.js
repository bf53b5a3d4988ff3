// Following a game as it happens, and knowing who is there.
//
// A browser allows six connections to a site, so a tab holds a stream only while it is in view and
// among the last few used. Otherwise, and whenever the stream fails, it asks every few seconds.
// It is not an EventSource, which gives up after a proxy's error and cannot tell a dead line.

import { request, transport } from "../core/api.js";
import { redraw } from "../core/display.js";

/**
 * @import { Connection } from "./connection.js"
 * @typedef {"arrived" | "here" | "away"} PresenceState
 */

const MOST_STREAMS = 3;
const POLL_MS = { visible: 2000, hidden: 5000 };
const FIRST_EVENT_MS = 5000;
// The server says something every 15 seconds.
const SILENCE_MS = 35_000;
const HEARTBEAT_MS = 20_000;
const ANSWER_MS = 3000;

export class Live {
  /** @type {(boolean | undefined)[]} By seat. Without a stream there is no knowing. */
  present = [];
  #connection;
  #signal;
  /** Aborted to end the stream, or the pause, that is under way. */
  #step = new AbortController();
  #tabs = new BroadcastChannel("streams");
  #tab = Math.random();
  /** @type {Set<number>} The tabs that have been used since this one. */
  #newer = new Set();
  /** @type {number[]} */
  #absences = [];

  /**
   * @param {Connection} connection
   * @param {AbortSignal} signal
   */
  constructor(connection, signal) {
    this.#connection = connection;
    this.#signal = signal;
    this.#tabs.onmessage = ({ data: tab }) => {
      if (this.#newer.add(tab).size === MOST_STREAMS) this.#step.abort();
    };
    const restart = () => {
      if (document.hidden) this.#beat("away");
      else this.#comeForward();
      this.#step.abort();
    };
    const used = () => (this.#mayStream ? this.#comeForward() : restart());
    document.addEventListener("visibilitychange", restart, { signal });
    for (const type of ["online", "offline"]) addEventListener(type, restart, { signal });
    for (const type of ["focus", "pointerdown"]) addEventListener(type, used, { signal });
    const heart = setInterval(() => document.hidden || this.#beat("here"), HEARTBEAT_MS);
    signal.addEventListener("abort", () => {
      clearInterval(heart);
      this.#beat("away");
      this.#tabs.close();
      this.#step.abort();
    });
    if (!document.hidden) this.#comeForward();
    this.#follow();
  }

  get #mayStream() {
    return !document.hidden && this.#newer.size < MOST_STREAMS;
  }

  #comeForward() {
    this.#newer.clear();
    this.#tabs.postMessage(this.#tab);
  }

  async #follow() {
    while (!this.#signal.aborted && !this.#connection.lost) {
      this.#step = new AbortController();
      const { signal } = this.#step;
      if (this.#mayStream) await this.#stream(signal).catch(() => {});
      for (const timer of this.#absences) clearTimeout(timer);
      this.present = [];
      await this.#connection.catchUp();
      await pause(document.hidden ? POLL_MS.hidden : POLL_MS.visible, signal);
    }
  }

  /** @param {AbortSignal} stop */
  async #stream(stop) {
    const stream = new AbortController();
    const cut = () => stream.abort();
    stop.addEventListener("abort", cut);
    let watchdog = setTimeout(cut, FIRST_EVENT_MS);
    const reply = await transport.send(`api/games/${this.#connection.seat.id}/events`, {
      signal: stream.signal,
    });
    if (!reply.ok || !reply.body) return;
    const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
    this.#greet();
    let unread = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(cut, SILENCE_MS);
      const events = (unread + part.value).split("\n\n");
      unread = events.pop() ?? "";
      for (const event of events) this.#hear(event);
    }
  }

  /** A player's greeting gets an answer. A spectator has to wait for the next heartbeat. */
  #greet() {
    this.#beat("arrived");
    const patience = ANSWER_MS + (this.#connection.seat.token ? 0 : HEARTBEAT_MS);
    for (const seat of [0, 1]) this.#absentIn(seat, patience);
  }

  /** @param {string} event */
  #hear(event) {
    const data = /^data: (.*)$/m.exec(event)?.[1];
    if (!data) return;
    if (!event.startsWith("event:")) this.#connection.absorb(JSON.parse(data));
    else if (event.startsWith("event: presence\n")) this.#heardFrom(JSON.parse(data));
  }

  /** @param {{seat: number, state: PresenceState}} heartbeat */
  #heardFrom({ seat, state }) {
    // When my other tab or device leaves, I am still here.
    const mine = seat === this.#connection.game?.seat;
    if (state === (mine ? "away" : "arrived")) this.#beat("here");
    this.present[seat] = state !== "away";
    this.#absentIn(seat, 2.5 * HEARTBEAT_MS);
    redraw();
  }

  /**
   * @param {number} seat
   * @param {number} delay
   */
  #absentIn(seat, delay) {
    clearTimeout(this.#absences[seat]);
    this.#absences[seat] = setTimeout(() => {
      this.present[seat] = false;
      redraw();
    }, delay);
  }

  /** @param {PresenceState} state */
  #beat(state) {
    const { id, token } = this.#connection.seat;
    const parts = { id, token, body: { state }, keepalive: state === "away" };
    if (token) request("POST /api/games/{id}/presence", parts).catch(() => {});
  }
}

/** @type {(delay: number, signal: AbortSignal) => Promise<unknown>} */
const pause = (delay, signal) =>
  new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : delay);
    signal.addEventListener("abort", resolve);
  });
