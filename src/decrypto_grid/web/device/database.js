// The device's games, as texts by key in IndexedDB. Python reads and writes them: see docs/site.md.

import { openDB } from "idb";

const STORE = "documents";

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;

/**
 * @template T
 * @param {(database: import("idb").IDBPDatabase) => Promise<T>} work
 */
async function withDatabase(work) {
  const open = () => openDB("decrypto", 1, { upgrade: (made) => made.createObjectStore(STORE) });
  try {
    opening ??= open();
    return await work(await opening);
  } catch {
    // Safari drops the connection of a page that has been asleep. A swap is safe to try again.
    opening = open();
    return work(await opening);
  }
}

export const database = {
  /** @type {() => Promise<Record<string, string>>} */
  all: () =>
    withDatabase(async (open) => {
      const { store } = open.transaction(STORE);
      const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return Object.fromEntries(keys.map((key, n) => [key, texts[n]]));
    }),

  clear: () => withDatabase((open) => open.clear(STORE)),

  /** @type {(key: string) => Promise<string | undefined>} */
  get: (key) => withDatabase((open) => open.get(STORE, key)),

  /** @param {string} changes As JSON: for each key, the text that was read and the new one. */
  swap: (changes) =>
    withDatabase(async (open) => {
      /** @type {[string, string | null, string][]} */
      const wanted = JSON.parse(changes);
      const { store, done } = open.transaction(STORE, "readwrite", { durability: "strict" });
      const write = async () => {
        const held = await Promise.all(wanted.map(([key]) => store.get(key)));
        if (wanted.some(([, read], n) => read !== (held[n] ?? null))) return false;
        await Promise.all(wanted.map(([key, , text]) => store.put(text, key)));
        return true;
      };
      const [written] = await Promise.all([write(), done]);
      return written;
    }),
};
