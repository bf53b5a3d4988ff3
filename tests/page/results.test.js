// Streaks, and the file that carries results to another browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readText } from "#web/core/files.js";
import { diaryOf, streaksOf } from "#web/features/daily/streaks.js";
import { importFile, writeFile } from "#web/features/stats/results-file.js";
import { myResults, noteResult } from "#web/games/results.js";
import { leaveRoomFor } from "./support.js";

const DUEL = {
  id: "duel",
  mode: "computer",
  level: "master",
  lang: "fr",
  outcome: "won",
  turns: 11,
  helped: false,
  time: 1_797_000_000_000,
};
const daily = (date, { archive = false, ...more } = {}) => ({
  ...DUEL,
  id: date,
  mode: "daily",
  level: null,
  daily: { date, par: 12, archive },
  ...more,
});
const textOf = (results, fields) =>
  JSON.stringify({ format: "decrypto-results", version: 1, results, ...fields });
const note = (...results) => results.map((result) => noteResult(result.id, result));
const streaksOn = (day) => streaksOf(diaryOf("fr"), day);

test("a streak runs over a year's end, and lives until the next day is over", () => {
  note(...["2026-12-30", "2026-12-31", "2027-01-01"].map((date) => daily(date)));
  assert.deepEqual(streaksOn("2027-01-01"), { current: 3, best: 3 });
  assert.deepEqual(streaksOn("2027-01-02"), { current: 3, best: 3 });
  assert.deepEqual(streaksOn("2027-01-03"), { current: 0, best: 3 });
});

for (const [name, gap] of Object.entries({
  "the archive": { archive: true },
  "a word given up": { outcome: "lost", turns: null },
  "the other language's word": { lang: "en" },
})) {
  test(`${name} does not carry a streak on`, () => {
    note(daily("2026-12-14"), daily("2026-12-15", gap), daily("2026-12-16"));
    assert.deepEqual(streaksOn("2026-12-16"), { current: 1, best: 1 });
  });
}

test("of two results for one day, the earlier stands", () => {
  note(daily("2026-12-14", { id: "replay", turns: 1, time: DUEL.time + 1 }), daily("2026-12-14"));
  assert.equal(diaryOf("fr").get("2026-12-14").turns, 11);
});

test("an export imports whole, and a second time adds nothing", async () => {
  const results = [DUEL, daily("2026-12-19", { time: DUEL.time + 1 })];
  const file = new Blob([writeFile(results)]);
  assert.deepEqual(await importFile(file), { added: 2, known: 0, unsaved: 0 });
  assert.deepEqual(await importFile(file), { added: 0, known: 2, unsaved: 0 });
  assert.deepEqual(myResults(), results);
});

test("results that storage has no room for are not counted as added, then or later", async () => {
  const file = new Blob([textOf(["a", "b", "c"].map((id) => ({ ...DUEL, id })))]);
  leaveRoomFor(1);
  assert.deepEqual(await importFile(file), { added: 1, known: 0, unsaved: 2 });
  assert.equal(myResults().length, 1);
  leaveRoomFor(2);
  assert.deepEqual(await importFile(file), { added: 2, known: 1, unsaved: 0 });
});

test("a file reads the same in each encoding that editors save", async () => {
  const text = "B hides décoder\r\n";
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const bytes of [
    text,
    `\ufeff${text}`,
    utf16,
    Buffer.from(utf16).swap16(),
    Buffer.from(text, "latin1"),
  ]) {
    assert.equal(await readText(new Blob([bytes])), text);
  }
});

test("a bad file is refused whole, with its cause", async () => {
  for (const [content, cause] of [
    ["Decrypto 1\nB hides DECODER\n", /not .* exported/],
    [" \r\n", /empty/],
    [Buffer.from("89504e470d0a1a0aff00", "hex"), /not .* exported/],
    [textOf([DUEL]).slice(0, -20), /damaged/],
    ["null", /not .* exported/],
    [textOf([DUEL], { version: 2 }), /newer/],
    [textOf({}), /“results”/],
    [textOf([DUEL, null]), /2.*“id”/],
    [textOf([DUEL, daily("2026-12-19", { turns: -1 })]), /2.*“turns”/],
    [textOf([daily("2026-02-30")]), /“daily”/],
    [textOf([DUEL]).padEnd(5_000_001), /5.MB/],
  ]) {
    assert.match(await importFile(new Blob([content])).catch((refusal) => refusal.say()), cause);
  }
  assert.deepEqual(myResults(), []);
});
