import assert from "node:assert/strict";
import { test } from "node:test";
import { Failure, Refusal } from "#web/core/api.js";
import { serverThenDevice } from "#web/device/routing.js";

function site(failure) {
  const asked = [];
  const server = async (endpoint) => {
    asked.push(endpoint);
    if (failure) throw failure;
    return "server";
  };
  return { asked, answer: serverThenDevice(server, async () => "device") };
}
const away = new Failure("unreachable", () => "");
const SOLO = { body: { mode: "solo" } };

test("a game starts on the server, and stays where it began", async () => {
  const { answer } = site();
  assert.equal(await answer("POST /api/games", SOLO), "server");
  assert.equal(await answer("GET /api/games/{id}", { id: "device-abc" }), "device");
  await assert.rejects(site(away).answer("GET /api/games/{id}", { id: "abc" }), away);
});

test("with the server away the device answers, and is not kept waiting again", async () => {
  const { answer, asked } = site(away);
  assert.equal(await answer("POST /api/games", SOLO), "device");
  assert.equal(await answer("POST /api/hints", {}), "device");
  assert.deepEqual(asked, ["POST /api/games"]);
});

test("what needs another person's device never starts on this one", async () => {
  const { answer } = site(away);
  await answer("POST /api/hints", {});
  await assert.rejects(answer("POST /api/games", { body: { mode: "friend" } }), away);
  await assert.rejects(answer("POST /api/challenges", { body: {} }), away);
});

test("the server's refusal stands", async () => {
  const refusal = new Refusal("day_in_future", () => "");
  await assert.rejects(site(refusal).answer("POST /api/games", SOLO), refusal);
});
