// Keeps this browser and its profile in step. The server gives it a profile with its first entry.

import { Failure, Refusal, request } from "../core/api.js";
import { waking } from "../core/events.js";
import { serverFacts } from "../core/grid.js";
import { saved } from "../core/storage.js";
import { stored } from "../core/stored.js";
import { Task } from "../core/task.js";
import { adopt, follows, forProfile } from "./belongings.js";

/** @import { Entry } from "./belongings.js" */

const PAUSE_MS = 1000;
const RETRY_MS = 30_000;
// The server's limits for a value, and for a request.
const LONGEST_VALUE = 4000;
const LONGEST_BATCH = 40_000;

export const myProfile = () => stored.profile.load();

/** Those that the server lacks, or has at a lower rank. */
function unsent() {
  const ranks = myProfile()?.ranks ?? {};
  const fits = (/** @type {Entry} */ { name, value }) =>
    /^[!-~]{1,250}$/.test(name) && JSON.stringify(value).length < LONGEST_VALUE / 2;
  return forProfile().filter((each) => each.rank > (ranks[each.name] ?? -Infinity) && fits(each));
}

async function exchange() {
  const before = myProfile();
  let size = 0;
  const entries = unsent().filter((entry) => {
    size += JSON.stringify(entry).length;
    return size < LONGEST_BATCH;
  });
  const body = { known: before?.id, since: before?.version, entries };
  const reply = await request("POST /api/profile", { body, keepalive: document.hidden });
  // Another tab may have signed out meanwhile.
  if (!reply || (before && !myProfile())) return false;
  const { id, version, recovery, alerts } = reply;
  // It is another profile after a merge, and an earlier one after the host has restored a backup.
  const same = before?.id === id && before.version <= version;
  const ranks = same ? { ...myProfile()?.ranks } : {};
  for (const entry of reply.entries) {
    adopt(entry);
    ranks[entry.name] = entry.rank;
  }
  stored.profile.save({ id, version, recovery, alerts, ranks });
  return unsent().length > 0;
}

/** @type {Promise<void>} */
let last = Promise.resolve();

/** Once any exchange under way has ended. It throws a `Failure` unless the server has everything. */
export function synchronise() {
  last = last
    .catch(() => {})
    .then(async () => {
      if (myProfile()?.gone) return;
      try {
        while (await exchange());
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "no_profile")) throw error;
        stored.profile.save({ id: "", version: 0, ranks: {}, gone: true });
      }
    });
  return last;
}

/** For a screen that lacks a seat, which the profile may hold. It goes on without the server. */
export const catchUp = async () => serverFacts().server && new Task().run(synchronise);

export function keepProfileInStep() {
  if (!serverFacts().server) return;
  let timer = 0;
  function now() {
    clearTimeout(timer);
    timer = 0;
    synchronise().catch((error) => {
      if (!(error instanceof Failure)) throw error;
      timer ||= setTimeout(ifChanged, RETRY_MS);
    });
  }
  function ifChanged() {
    timer = 0;
    if (unsent().length) now();
  }
  saved.listen((kind) => {
    if (follows(kind)) timer ||= setTimeout(ifChanged, PAUSE_MS);
  });
  // A player who has just sent an invitation is off to their chat app.
  document.addEventListener("visibilitychange", () => document.hidden && ifChanged());
  // Another tab has signed out, and this one still has its games in memory.
  const signedOut = () => myProfile() || stored.token.entries().length || location.reload();
  stored.profile.watch(signedOut, new AbortController().signal);
  waking.listen(now);
  now();
}
