import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { brotliDecompressSync } from "node:zlib";
import { downloads, memoryUse } from "../support/budgets.js";
import { memoryBytes, playGames } from "../support/page-memory.js";

const bytes = (files) => files.reduce((sum, [, size]) => sum + size, 0);

// tests/browser/arrival.spec.js checks that they are answered without these files.
test("a Count or Throw link needs at most 140 KB gzipped", () => {
  const first = bytes(downloads().filter(([file]) => !/(page|rest)-|^sw\.js/.test(file)));
  assert.ok(first <= 140_000, `${first} bytes`);
});

test("the whole site is at most 720 KB gzipped", () => {
  assert.ok(bytes(downloads()) <= 720_000, `${bytes(downloads())} bytes`);
});

test("the page, its script, its styles and both modules have true Brotli copies", () => {
  const files = downloads().filter(([file]) => /\.(html|css|js|wasm)$/.test(file));
  assert.equal(files.length, 8);
  for (const [file] of files) {
    const [plain, copy] = [file, `${file}.br`].map((it) => readFileSync(`dist/site/${it}`));
    assert.ok(brotliDecompressSync(copy).equals(plain), file);
  }
});

test("the page's memory is under 2 MB until it is asked to peg, and under 32 MB after games", () => {
  assert.ok(memoryBytes() < 2_000_000, `${memoryBytes()} bytes`);
  playGames(3);
  assert.ok(memoryBytes() < 32_000_000, `${memoryBytes()} bytes`);
});

test("wasm memory is under 8 MB, and flat over 100,000 calls", () => {
  const [early, late] = memoryUse();
  assert.equal(late, early);
  assert.ok(late < 8_000_000, `${late} bytes`);
});
