// The one controller, over each source of moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { POINTS } from "#web/core/grid.js";
import { choose } from "#web/core/settings.js";
import { stored } from "#web/core/stored.js";
import { Player } from "#web/features/game/player.js";
import { openPuzzle } from "#web/features/puzzles/saved.js";
import { PuzzleSource } from "#web/features/puzzles/source.js";
import { Connection } from "#web/games/connection.js";
import { sendAll } from "#web/games/outbox.js";
import { HuntController } from "#web/hunt/controller.js";
import { HeldWord } from "#web/hunt/held-word.js";
import { duel, network, signal, until, useServer } from "./support.js";

useServer();

async function open(seat) {
  const connection = new Connection(seat, signal);
  await connection.catchUp();
  let player;
  connection.start((game) => {
    if (player) player.update(game);
    else player = new Player(game, connection);
  });
  return player;
}

async function huntingOn(game) {
  await game.friendPlays({ propose: "banane" });
  const player = await open(game.seat);
  assert.deepEqual([player.stage, player.hunt.layout.ghosts], ["offered", ""]);
  player.afterLoss("hunting");
  return player;
}

test("while a move waits it is named, and a second is refused", async () => {
  const game = await duel();
  const { hunt } = await open(game.seat);
  network.down = true;
  await hunt.play({ ask: 14 });
  await hunt.play({ ask: 14 });
  assert.equal(hunt.problems.board, "");
  await hunt.play({ propose: "décoder" });
  assert.match(hunt.problems.rack, /One move at a time.*point.14/);

  network.down = false;
  await sendAll();
  await until(() => !hunt.waiting);
  assert.deepEqual([hunt.heard.answers, hunt.problems.rack], [{ 14: 0 }, ""]);
  assert.equal((await game.moves()).length, 1);
});

test("resigning takes the place of a move that waits", async () => {
  const game = await duel();
  const { hunt } = await open(game.seat);
  network.down = true;
  await hunt.play({ ask: 14 });
  await hunt.play({ resign: true });
  network.down = false;
  await until(() => !hunt.open);
  assert.deepEqual(await game.moves(), [{ seat: 0, resign: true }]);
});

test("out of turn, only what the game's view allows is sent", async () => {
  const game = await duel({ first: "opponent" });
  const { hunt } = await open(game.seat);
  await hunt.play({ propose: "décoder" });
  assert.notEqual(hunt.problems.rack, "");
  assert.equal(hunt.waiting, null);
  await hunt.play({ resign: true });
  await until(() => !hunt.open);
});

test("a refusal follows a change of language", async () => {
  const { hunt } = await open((await duel()).seat);
  await hunt.play({ propose: "éléphant" });
  await until(() => hunt.problems.rack);
  assert.match(hunt.problems.rack, /7 letters/);
  choose({ lang: "fr" });
  assert.match(hunt.problems.rack, /7.lettres/);
});

test("hunting on after a loss has the duel's free refusals, and counts on from its turns", async () => {
  const game = await duel();
  await game.myOtherDevicePlays({ propose: "décordé" });
  const player = await huntingOn(game);
  const { hunt } = player;
  for (const propose of ["ZZZZZZZ", "ZYXWKQJ", "maison", "decorde"]) {
    await hunt.play({ propose });
    assert.notEqual(hunt.problems.rack, "", propose);
  }
  assert.equal(player.turns, 1);
  await hunt.play({ ask: 15 });
  await hunt.play({ propose: "Décoder" });
  assert.deepEqual([player.turns, hunt.layout.ghosts], [3, "DECODER"]);
  assert.deepEqual(stored.after.at(game.seat.key).load(), {
    stage: "shown",
    moves: [
      { seat: 0, ask: 15, answer: 3 },
      { seat: 0, propose: "DECODER", answer: true, spelling: "décoder" },
    ],
  });
});

test("help had while hunting on is counted with the duel's, after a reload too", async () => {
  const game = await duel();
  await (await open(game.seat)).hunt.help.ask("look");
  await game.myOtherDevicePlays({ ask: 1 });
  const { hunt } = await huntingOn(game);
  for (const ask of [14, 15]) {
    await hunt.play({ ask });
    for (const kind of ["look", "look", "reasoning"]) await hunt.help.ask(kind);
  }
  assert.deepEqual((await open(game.seat)).help, { look: 3, reasoning: 2 });
});

test("hunting on with no network says so, and takes no turn", async () => {
  const player = await huntingOn(await duel({ first: "opponent" }));
  network.down = true;
  await player.hunt.play({ ask: 1 });
  assert.match(player.hunt.problems.board, /server/);
  assert.equal(player.turns, 0);
});

test("hunting on, the server says when letters may be asked, after a reload too", async () => {
  choose({ autoMarks: false });
  const game = await duel({ first: "opponent" });
  const { hunt } = await huntingOn(game);
  for (const ask of POINTS) await hunt.play({ ask });
  const again = await open(game.seat);
  await until(() => again.source.view?.may.includes("letter"));
  await again.hunt.play({ letter: "K" });
  assert.deepEqual(again.hunt.notebook.marks.letters, { K: 0 });
});

test("a screen says which tools it offers, and whether answers mark themselves", async () => {
  const terms = { word: "DECODER", lang: "fr", words: "free", expert: false, seat: 0 };
  const source = new HeldWord("key", terms, signal);
  const offers = ["certain", "autoTotals"];
  const hunt = new HuntController(() => source, { key: "key", signal, offers });
  for (const ask of [14, 18]) await hunt.play({ ask });
  const { letters, totals } = hunt.notebook.marks;
  assert.deepEqual([hunt.tool, letters, totals], ["certain", {}, { BHOU: 1 }]);
});

test("a puzzle refuses a repeat, keeps a wrong word on the rack, and is won once", async () => {
  const id = "K7WD-ST8W-1S1";
  const source = new PuzzleSource(await openPuzzle(id));
  const hunt = new HuntController(() => source, { key: id, signal });
  hunt.setRack("banane");
  for (const said of [/not BANANE/, /already/]) {
    await hunt.play({ propose: hunt.rack });
    assert.match(hunt.problems.rack, said);
  }
  assert.deepEqual(source.puzzle.wrong, ["BANANE"]);
  await hunt.play({ propose: "denrée" });
  await hunt.play({ resign: true });
  assert.deepEqual([source.word, stored.result.at(id).load().outcome], ["DENREE", "won"]);
});
