import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import * as catalogues from "#web/core/catalogues.js";
import { EN, FR } from "#web/core/grammar.js";

const WEB = new URL("../../src/decrypto_grid/web/", import.meta.url);
const FILES = readdirSync(WEB, { recursive: true });

test("zero is singular in French, and plural in English", () => {
  assert.deepEqual(
    [0, 1, 2].map((n) => FR.count(n, "lettre")),
    ["0\u00a0lettre", "1\u00a0lettre", "2\u00a0lettres"],
  );
  assert.deepEqual(
    [0, 1, 2].map((n) => EN.count(n, "letter")),
    ["0 letters", "1 letter", "2 letters"],
  );
});

test("`t` has every folder's texts, and no section hides another", () => {
  assert.equal(
    Object.values(catalogues).length,
    FILES.filter((name) => name.endsWith("texts.js")).length,
  );
  const sections = Object.values(catalogues).flatMap(({ fr }) => Object.keys(fr));
  assert.deepEqual(sections, [...new Set(sections)]);
});

test("every module but the two that start the page imports with no document", async () => {
  const modules = FILES.filter(
    (name) => name.endsWith(".js") && !["main.js", "start.js"].includes(name),
  );
  assert.ok(modules.length > 100);
  for (const name of modules) await import(new URL(name, WEB));
});
