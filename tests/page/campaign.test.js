import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "#web/core/api.js";
import { addTexts } from "#web/core/i18n.js";
import { stored } from "#web/core/stored.js";
import { Attempt } from "#web/features/campaign/attempt.js";
import { offersFor, SKILLS } from "#web/features/campaign/skills.js";
import { myRank, nextStep, stepsOf } from "#web/features/campaign/steps.js";
import * as texts from "#web/features/campaign/texts.js";
import { importFile, writeFile } from "#web/features/stats/results-file.js";
import { doneSteps, noteStep } from "#web/games/campaign.js";
import { noteResult } from "#web/games/results.js";
import { signal, until, useServer } from "./support.js";

useServer();
addTexts(texts);

const chapters = () => request("GET /api/campaign", {});
const open = async (dossier) =>
  (await request("POST /api/campaign/open", { body: { dossier, lang: "en" } })).exercise;

test("every chapter and dossier has its story, and the skills are in the engine's order", async () => {
  const all = await chapters();
  const dossiers = all.flatMap((chapter) => chapter.dossiers);
  const ids = (list) => list.map(({ id }) => id);
  for (const told of [texts.fr, texts.en]) {
    assert.deepEqual(Object.keys(told.chapters), ids(all));
    assert.deepEqual(Object.keys(told.dossiers), ids(dossiers));
  }
  const taught = [...new Set(dossiers.map(({ skill }) => skill))];
  assert.deepEqual(
    SKILLS,
    taught.filter((skill) => skill !== "hiding"),
  );
});

test("a tool comes when it is taught, and its automatic form after that", () => {
  assert.deepEqual(offersFor({ knows: "zero" }), ["out"]);
  assert.deepEqual(offersFor({ knows: "single_line" }), ["out", "totals", "autoZeros"]);
  const retried = offersFor({ knows: "length_bounds", skill: "zero" });
  assert.deepEqual(retried, ["out", "totals", "certain", "autoTotals", "some"]);
});

test("whoever skips ahead goes on from there, and a duel won gives its rank", async () => {
  const steps = stepsOf(await chapters());
  assert.deepEqual([nextStep(steps).id, myRank(steps)], ["zero", "Trainee"]);
  noteStep("zero", 1);
  stored.campaignDuel.at("lost").save({ chapter: "trap", offers: [] });
  stored.campaignDuel.at("won").save({ chapter: "sums", offers: [] });
  for (const outcome of ["lost", "won"]) noteResult(outcome, { mode: "computer", outcome });
  assert.deepEqual([nextStep(steps).id, myRank(steps)], ["all-there", "Archivist"]);
});

test("progress travels with the record, and a faulty file changes nothing", async () => {
  noteStep("zero", 5);
  const text = writeFile([]);
  stored.campaign.at("zero").forget();
  await assert.rejects(importFile(new Blob([text.replace(":5", ':"5"')])), { code: "bad_file" });
  assert.equal(doneSteps().size, 0);
  for (const steps of [1, 0]) assert.equal((await importFile(new Blob([text]))).steps, steps);
  assert.deepEqual([...doneSteps()], [["zero", 5]]);
});

test("a dossier is found as it was left, and is not won with a token too many", async () => {
  const exercise = await open("zero");
  const first = new Attempt(exercise, { signal, lasting: true });
  first.hunt.ruleOut([...Object.keys(exercise.goal), exercise.word[0]]);
  await until(() => first.mistake);

  let won = 0;
  const again = new Attempt(exercise, { signal, lasting: true, onWon: () => won++ });
  await until(() => again.mistake);
  assert.deepEqual([again.left, again.hunt.open, won], [[], true, 0]);
  again.hunt.help.apply(again.mistake);
  await until(() => won);
  assert.equal(again.hunt.open, false);
});

test("a word that goes against an answer is explained, and stays on the rack", async () => {
  const exercise = await open("full-line");
  const { hunt } = new Attempt(exercise, { signal });
  hunt.setRack("banana");
  await hunt.play({ propose: hunt.rack });
  assert.match(hunt.problems.rack, /^BANANA would give \d at point \d+, which answered \d/);
  await hunt.play({ propose: exercise.word });
  assert.equal(hunt.open, false);
});
