import assert from "node:assert/strict";
import { test } from "node:test";
import { request, transport } from "#web/core/api.js";
import { RETRY_MS, Task } from "#web/core/task.js";
import { signal } from "./support.js";

/** Each request waits until the test answers it. */
function holdRequests() {
  const held = [];
  transport.send = () => new Promise((resolve, reject) => held.push({ resolve, reject }));
  return held;
}
const calendar = () => request("GET /api/calendar", {});
const json = (body, status = 200) => new Response(JSON.stringify(body), { status });

test("a reply or a failure that a later request has overtaken changes nothing", async () => {
  const [held, task, shown] = [holdRequests(), new Task(signal), []];
  const runs = [0, 1, 2].map(() => task.run(calendar, (reply) => shown.push(reply)));
  held[2].resolve(json("latest"));
  await runs[2];
  held[0].resolve(json("earliest"));
  held[1].reject(new TypeError());
  await Promise.all(runs);
  assert.deepEqual([shown, task.problem, task.busy], [["latest"], "", false]);
});

test("nor does one that comes after a reset, or after the screen is left", async () => {
  const [held, leaving] = [holdRequests(), new AbortController()];
  const tasks = [new Task(signal), new Task(leaving.signal)];
  const runs = tasks.map((task) => task.run(calendar, () => assert.fail("shown")));
  tasks[0].reset();
  leaving.abort();
  for (const each of held) each.resolve(json({}));
  await Promise.all(runs);
});

test("a second press does nothing while the first waits", async () => {
  const [held, task] = [holdRequests(), new Task(signal)];
  const first = task.press(calendar);
  await task.press(calendar);
  assert.deepEqual([held.length, task.busy], [1, true]);
  held[0].resolve(json({}));
  await first;
  assert.equal(task.busy, false);
});

test("only the server's own no is a refusal", async () => {
  const task = new Task(signal);
  for (const [response, refused] of [
    [json({ code: "no_such_game", message: "No." }, 404), true],
    [json({ code: "database_unavailable", message: "Later." }, 503), false],
    [new Response("<h1>Not found</h1>", { status: 404 }), false],
    [new Response("<h1>Log in to the Wi-Fi</h1>"), false],
  ]) {
    transport.send = async () => response;
    await task.run(calendar);
    assert.deepEqual([task.refused, task.unreachable], [refused, !refused]);
    assert.match(task.problem, refused ? /^No\.$/ : /server/);
  }
});

test("a fault in the page is not passed off as the network's", async () => {
  const task = new Task(signal);
  await assert.rejects(
    task.run(async () => undefined.field),
    TypeError,
  );
  assert.deepEqual([task.problem, task.busy], ["", false]);
});

test("insisting goes on through an outage, and stops at a refusal", async ({ mock }) => {
  const timers = mock.method(globalThis, "setTimeout", () => {}).mock;
  const retries = () => timers.calls.filter((call) => call.arguments[1] === RETRY_MS);
  const replies = [json({}, 502), json({ code: "no_such_game", message: "No." }, 404)];
  transport.send = async () => replies.shift();
  const task = new Task(signal);
  await task.insist(calendar);
  await retries()[0].arguments[0]();
  assert.deepEqual([task.problem, retries().length], ["No.", 1]);
});
