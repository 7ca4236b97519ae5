// Arguments that no type would allow. The tests run in order, and the first loads the module.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, {
  advise,
  advisePeg,
  count,
  explain,
  parse,
  peg,
  review,
} from "../../dist/npm/node.js";

const DEAL = "4C 5D 6S TH TC JD";
const fail = () => {
  throw new Error("from the caller");
};
const { proxy: revoked, revoke } = Proxy.revocable([], {});
revoke();

test("a call before init is refused, and init can be tried again with bytes", async () => {
  assert.throws(() => advise(DEAL), { code: "not-loaded" });
  for (const wasm of [7, "file:///no/such/module.wasm", new Uint8Array(8), revoked]) {
    await assert.rejects(init(wasm), { code: "not-loaded" });
  }
  assert.throws(() => peg("4"), { code: "not-loaded" });
  await init(readFileSync("dist/npm/core_bg.wasm"));
  assert.equal(peg("7 8").dealer, 2);
});

test("arguments that throw get a code, however often, and the module works on", () => {
  const cards = [[{ toString: 1 }], [Symbol()], [{ toString: fail }], revoked, {}, 5n, undefined];
  const options = [
    Object.defineProperty({}, "game", { get: fail }),
    new Proxy({}, { get: fail }),
    { score: Object.defineProperty([1, 2], 0, { get: fail }) },
    { game: revoked, gos: revoked },
    { game: Symbol(), gos: { toString: fail } },
    revoked,
    "mine",
  ];
  const calls = [
    (text, given) => count(text, "9C", given),
    (text, given) => explain(DEAL, text, given),
    advise,
    (text, given) => advisePeg(text, "", given),
    parse,
    peg,
    review,
  ];
  for (let round = 0; round < 300; round++) {
    for (const call of calls) {
      for (const bad of cards) assert.throws(() => call(bad), { code: "not-text" });
      for (const bad of options) assert.throws(() => call("4C", bad), { code: "bad-option" });
    }
  }
  for (const score of [{}, "94-86", [1], [1, 2, 3], [revoked, 1n], [Number.NaN, 0]]) {
    assert.throws(() => advise(DEAL, { score }), { code: "bad-score" });
  }
  assert.equal(count("5C 5D 5H JS", "5S").total, 29);
});

test("cards may be objects that print as cards, and options may be a class's getters", () => {
  class Settings {
    get crib() {
      return true;
    }
  }
  const hand = ["2H", "4H", "6H", "8H"].map((code) => ({ toString: () => code }));
  assert.deepEqual([count(hand, "KS").total, count(hand, "KS", new Settings()).total], [4, 0]);
});
