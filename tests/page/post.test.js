import assert from "node:assert/strict";
import { test } from "node:test";
import { readAddress } from "#web/core/address.js";
import { stored } from "#web/core/stored.js";
import { keep, playedBy, scoreOf, sideIn, stateOf, winnerOf } from "#web/features/post/duel.js";
import { BadLink, readLink, tidyName, writeLink } from "#web/features/post/link.js";
import { myResults } from "#web/games/results.js";
import "./support.js";

const asks = (count) => Array.from({ length: count }, (_, n) => ({ ask: n + 1 }));
const player = (tag, name, word, moves = []) => ({ tag, name, word, moves, helped: false });
const duelOf = (...players) => ({ lang: "fr", words: "accepted", score: [2, 1], players });

const ZOE = player("zzzzz", "Zoé", "BANANES");
const LEO = player("LLLLL", "Léonard", "DECODER");
const zoeHunts = { ...ZOE, moves: [...asks(11), { propose: "DECORDE" }, { propose: "DECODER" }] };
const leoHunts = {
  ...LEO,
  moves: [...asks(12), { letter: "E" }, { propose: "CABANES" }, { propose: "BANANES" }],
  helped: true,
};
const [INVITATION, REPLY, RESULT] = [duelOf(ZOE), duelOf(ZOE, leoHunts), duelOf(zoeHunts, leoHunts)];
// As version 1 wrote them. Never edit these.
const SENT = [
  "1qDaxG491uHuJ6VIdqgqPeDvlPARKBcpk",
  "1iAD8AE5zs04laoICzE8caZEvk8pQYkspezOkGG75e1Qx7yxk2CjJCCL6XnhHtYItXFdwuzr42Y4Funq",
  "1V5N91fRanAM0qNxQvlsOZIXqSxSIP4ve2hgoZZUKbnbaQ6i6MsSoHaoHjic09xYrtqZ9gMc0FFBjk7AqKSR6DU36ZEagWSwxifE",
];

test("each link holds the whole duel, is short, and shows neither word", () => {
  for (const duel of [INVITATION, REPLY, RESULT]) {
    const code = writeLink(duel);
    assert.deepEqual(readLink(code), duel);
    assert.match(`/post/${code}`, /^[/A-Za-z0-9]{20,120}$/);
    assert.doesNotMatch(code, /BANA|DECO/i);
  }
});

test("links of version 1 still open", () => {
  assert.deepEqual(SENT.map(readLink), [INVITATION, REPLY, RESULT]);
});

test("a link cut anywhere, or with any sign changed, is refused", () => {
  const code = writeLink(RESULT);
  const cut = (error) => error instanceof BadLink && error.message === "cut";
  for (let n = 1; n < code.length; n++) {
    assert.throws(() => readLink(code.slice(0, n)), cut);
    const other = code[n] === "a" ? "b" : "a";
    assert.throws(() => readLink(code.slice(0, n) + other + code.slice(n + 1)), cut);
  }
  assert.throws(() => readLink(`1${"a".repeat(1e6)}`), cut);
  assert.throws(() => readLink(`2${code.slice(1)}`), { message: "newer" });
});

test("a link opens with the punctuation and the trackers that a chat adds", () => {
  for (const after of [".", " »", ")", "?utm_source=x", "&fbclid=1"])
    assert.deepEqual(readLink(readAddress(`#/post/${writeLink(REPLY)}${after}`).id), REPLY);
});

test("any name travels, as text", () => {
  for (const name of ["", "<b>O’Neil & co</b>", "李雷", "👩‍👧 9"]) {
    const duel = duelOf({ ...ZOE, name });
    assert.deepEqual(readLink(writeLink(duel)), duel);
  }
  assert.deepEqual([" Zoe\u0301\n ", "\u202eA", "\u3164\u2060"].map(tidyName), ["Zoé", "A", ""]);
});

test("fewer turns wins, giving up loses, and a tie is a draw", () => {
  const found = (turns) => ({ moves: [...asks(turns - 1), { propose: "WORD" }] });
  const gaveUp = (turns) => ({ moves: [...asks(turns), { resign: true }] });
  const pairs = [
    [found(5), found(6)],
    [found(6), found(5)],
    [found(5), found(5)],
    [gaveUp(1), found(22)],
    [gaveUp(1), gaveUp(9)],
  ];
  assert.deepEqual(
    pairs.map((players) => winnerOf({ players })),
    [0, 1, null, 1, null],
  );
  assert.deepEqual([REPLY, RESULT].map(scoreOf), [
    [2, 1],
    [3, 1],
  ]);
});

test("the answers follow from the words", () => {
  const answers = playedBy(RESULT, 1).map(({ answer }) => answer);
  assert.deepEqual(answers.slice(-3), [true, false, true]);
  assert.equal(playedBy(duelOf({ ...ZOE, moves: [{ ask: 15 }] }, LEO), 0)[0].answer, 3);
});

test("in an empty browser a link is for whoever it was sent to", () => {
  const seen = [INVITATION, REPLY, RESULT].map((duel) => {
    for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
    const side = sideIn(duel);
    return [side.seat, stateOf(side)];
  });
  assert.deepEqual(seen, [
    [1, "waiting"],
    [0, "playing"],
    [1, "lost"],
  ]);
});

test("my own links keep my seat, an old one undoes nothing, and the result counts once", () => {
  keep({ duel: REPLY, seat: 1 });
  assert.deepEqual(sideIn(INVITATION), { duel: REPLY, seat: 1 });
  assert.deepEqual(sideIn(REPLY), { duel: REPLY, seat: 1 });
  for (const duel of [RESULT, REPLY, INVITATION, RESULT])
    assert.deepEqual(sideIn(duel), { duel: RESULT, seat: 1 });
  assert.deepEqual(
    myResults().map(({ outcome, turns, helped }) => [outcome, turns, helped]),
    [["lost", 15, true]],
  );
});

test("two replies to one invitation are two duels", () => {
  keep({ duel: INVITATION, seat: 0 });
  const other = duelOf(ZOE, { ...leoHunts, tag: "MMMMM", name: "Mia" });
  for (const duel of [REPLY, other, INVITATION]) assert.deepEqual(sideIn(duel), { duel, seat: 0 });
  assert.deepEqual(
    stored.post.entries().map(([, { rival, state }]) => [rival, state]),
    [
      ["", "answered"],
      ["Léonard", "playing"],
      ["Mia", "playing"],
    ],
  );
});
