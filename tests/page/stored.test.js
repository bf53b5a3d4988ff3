import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transport } from "#web/core/api.js";
import { Slot, troubles } from "#web/core/storage.js";
import { stored } from "#web/core/stored.js";
import { gameAddress, myGames } from "#web/games/my-games.js";
import { sendAll } from "#web/games/outbox.js";
import { leaveRoomFor } from "./support.js";

/** The storage of two browsers, after a tour of every screen of release 0.1.0. */
const RELEASED = JSON.parse(
  readFileSync(new URL("../fixtures/browser-storage-1.json", import.meta.url)),
);

const everyValue = () =>
  Object.values(stored).flatMap((each) =>
    each instanceof Slot ? (each.load() ?? []) : each.entries().map(([, value]) => value),
  );

/** The same, with a profile, a campaign, a room and a duel by post. */
const LATER = JSON.parse(
  readFileSync(new URL("../fixtures/browser-storage-1-later.json", import.meta.url)),
);

for (const [name, storage] of Object.entries({ ...RELEASED, ...LATER })) {
  test(`what the release stored in ${name}'s browser opens whole`, () => {
    Object.assign(localStorage, storage);
    const texts = everyValue().map((value) => JSON.stringify(value));
    assert.deepEqual(texts.sort(), Object.values(storage).sort());
    assert.deepEqual({ ...localStorage }, storage);
  });
}

test("that storage has every kind of key that the release wrote", () => {
  const released = `settings token guest invite join summary move notes rack after result key
    challenge puzzle reviewRecord companionHunt companionCache`.split(/\s+/);
  Object.assign(localStorage, ...Object.values(RELEASED));
  for (const name of released) {
    const each = stored[name];
    assert.ok(each instanceof Slot ? each.load() : each.entries().length, name);
  }
});

test("its games are listed, and what waited for the network is sent", async () => {
  Object.assign(localStorage, RELEASED.zoe);
  const states = myGames().map(({ state }) => state);
  assert.deepEqual(states, ["waiting", "playing", "shared", "won", "won", "won"]);
  const sent = {};
  transport.send = async (path, { body }) => {
    sent[path.split("/").at(-1)] = JSON.parse(body);
    return new Response('{"code": "no_such_game"}', { status: 404 });
  };
  await sendAll();
  assert.deepEqual([sent.moves, sent.join.secret], [{ number: 2, ask: 2 }, "maison"]);
  assert.deepEqual(sent.marks.marks.letters, { Q: 0 });
});

for (const damage of ["{oops", "null", "3", '{"marks": 3, "lang": "xx"}']) {
  test(`${damage} is dropped from any key, with a notice, and spares the others`, () => {
    const storage = Object.assign({}, ...Object.values(RELEASED));
    for (const key of Object.keys(storage)) {
      Object.assign(localStorage, storage, { [key]: damage });
      troubles.damaged = false;
      assert.equal(everyValue().length, Object.keys(storage).length - 1, key);
      assert.ok(troubles.damaged && !(key in localStorage), key);
    }
  });
}

test("a value that the browser refuses lasts as long as the tab, and the address carries a token", () => {
  leaveRoomFor(0);
  stored.token.at("game").save("secret");
  assert.deepEqual([troubles.blocked, myGames().length], [true, 1]);
  assert.equal(gameAddress("game"), "#/game/game?token=secret");
  leaveRoomFor(1);
  stored.token.at("game").save("secret");
  assert.equal(gameAddress("game"), "#/game/game");
});
