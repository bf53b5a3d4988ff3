import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, EMPTY, markAnswer, NO_MARKS, redTokens } from "#web/board/marks.js";
import { sumsOf } from "#web/board/sums.js";
import { answerOf, cacheOf, LETTERS, POINTS } from "#web/core/grid.js";

/** Point 15 commands AHPW and EKRX. */
const sums = (marks, more) =>
  sumsOf({ answers: { 15: 3 }, length: 7, marks: changed(EMPTY, marks), ...more });
const told = ({ state, gap }) => `${state} ${gap}`;

test("a point needs its answer less my tokens, and may be exceeded or left with no room", () => {
  for (const [marks, expected] of [
    [{}, "open 3"],
    [{ E: 2, B: 3 }, "open 1"],
    [{ E: 2, A: "some" }, "met 0"],
    [{ E: 2, R: 2 }, "over 1"],
    [{ ...redTokens("AHPWKRX"), E: 2 }, "short 1"],
    [{ ...redTokens("AHPWKRX"), E: "some" }, "open 2"],
  ])
    assert.equal(told(sums(marks).point(15)), expected);
  assert.equal(sums({}).point(14), undefined);
});

test("a total and the length are added up in the same way", () => {
  assert.equal(told(sums({ ELT: 2, E: 1 }).line("ELT")), "open 1");
  assert.equal(told(sums({ ELT: 2, E: 3 }).line("ELT")), "over 1");
  assert.equal(told(sums({ ELT: 2, ...redTokens("ELT") }).line("ELT")), "short 2");
  assert.equal(sums({ E: 1 }).line("ELT"), undefined);
  assert.equal(told(sums({ E: 2, D: "some" }).word()), "open 4");
  assert.equal(told(sums({ A: 3, B: 3, C: 2 }).word()), "over 1");
  assert.equal(told(sums({ ...redTokens(LETTERS), A: "some" }).word()), "short 4");
});

test("totals that do not make their point's answer are flagged, but find no letter", () => {
  assert.equal(told(sums({ EKRX: 3 }).point(15)), "open 3");
  assert.equal(told(sums({ EKRX: 3, AHPW: 1 }).point(15)), "over 1");
  assert.equal(told(sums({ EKRX: 2, ...redTokens("AHPW") }).point(15)), "short 1");
});

test("a hypothesis counts over my tokens, and a word that is tried in their place", () => {
  assert.equal(told(sums({ E: 1 }, { trial: changed(EMPTY, { E: 3 }) }).point(15)), "met 0");
  assert.equal(told(sums({ E: 3 }, { tried: "DE" }).point(15)), "open 2");
  assert.equal(told(sums({ E: 3 }, { tried: "DE", complete: true }).point(15)), "short 2");
  assert.equal(told(sums({ E: 3 }, { plain: true }).point(15)), "open 3");
});

test("marks that are right are never flagged, and all of them meet every sum", () => {
  const word = "CONSTRUCTEUR";
  const answers = Object.fromEntries(POINTS.map((point) => [point, answerOf(word, point)]));
  let marks = POINTS.reduce((all, point) => markAnswer(all, point, answers[point]), NO_MARKS);
  const states = () => {
    const { point, word: length } = sumsOf({ answers, marks, length: word.length });
    return [...new Set([...POINTS.map(point), length()].map(({ state }) => state))];
  };
  for (const letter of LETTERS) {
    marks = changed(marks, { [letter]: cacheOf(word)[letter] ?? 0 });
    assert.ok(states().every((state) => state === "open" || state === "met"));
  }
  assert.deepEqual(states(), ["met"]);
});

test("an answer marks only what it says outright, and spares my own marks", () => {
  const mine = changed(NO_MARKS, { A: 1, BHOU: 2 });
  assert.deepEqual(markAnswer(mine, 1, 0).letters, { A: 1, H: 0, P: 0, W: 0 });
  assert.deepEqual(markAnswer(NO_MARKS, 18, 1).totals, { BHOU: 1 });
  assert.deepEqual([markAnswer(mine, 18, 1), markAnswer(mine, 15, 3)], [mine, mine]);
});
