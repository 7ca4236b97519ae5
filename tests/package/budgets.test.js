import assert from "node:assert/strict";
import { test } from "node:test";
import { downloads, memoryUse } from "../support/budgets.js";

test("the page downloads within 200 KB gzipped", () => {
  const bytes = downloads().reduce((sum, [, size]) => sum + size, 0);
  assert.ok(bytes <= 200_000, `${bytes} bytes`);
});

test("wasm memory is under 8 MB, and flat over 100,000 calls", () => {
  const [early, late] = memoryUse();
  assert.equal(late, early);
  assert.ok(late < 8_000_000, `${late} bytes`);
});
