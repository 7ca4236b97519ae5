import assert from "node:assert/strict";
import { test } from "node:test";
import init, { advise, advisePeg, explain, parse, review } from "../../dist/npm/node.js";

await init();
const DEAL = "3C 5C 8C TD JC QD";
const near = (found, expected) =>
  assert.ok(Math.abs(found - expected) < 1e-9, `${found} ≠ ${expected}`);

test("with a score every row has its skunks, and rows rank by what the stakes pay", () => {
  for (const [stakes, pays, extra] of [
    [undefined, 1, 0],
    ["club", 2, 1],
  ]) {
    for (const rows of [
      advise(DEAL, { score: [103, 74], stakes }).throws,
      advisePeg("8 5 2 A", "4", { score: [90, 120], stakes }).plays,
    ]) {
      assert.ok(rows[0].skunk + rows[0].skunked > 0.3);
      for (const [place, { win, skunk, skunked, value }] of rows.entries()) {
        near(value, pays * (2 * win - 1) + extra * (skunk - skunked));
        assert.ok(place === 0 || value <= rows[place - 1].value);
      }
    }
  }
});

test("without a score the stakes change nothing, and unknown ones are refused", () => {
  const expert = { advice: "expert" };
  assert.deepEqual(advise(DEAL, { ...expert, stakes: "home" }), advise(DEAL, expert));
  assert.ok(!("value" in advisePeg("8 5 2 A", "4", { stakes: "club" }).plays[0]));
  assert.throws(() => explain(DEAL, "3C 8C", { stakes: "high" }), { code: "bad-option" });
  assert.equal(parse("?throw=3C5C8CTDJCQD&crib=mine&stakes=home").stakes, "home");
});

test("a review at stakes adds up to the game points won", () => {
  const game = "100*-74 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7 10 8 5 3 10 9 J";
  const { start, luck, errors } = review(game, { stakes: "club" });
  near(start + luck - errors.me + errors.them, 3);
});

test("with a score every row says how the deal ends, and without one none does", () => {
  for (const rows of [
    advise("2S 3H 7C 8D JS KH", { crib: "theirs", score: [115, 117] }).throws,
    advise(DEAL, { score: [108, 109] }).throws,
    advisePeg("8 5 2 A", "4", { score: [116, 112] }).plays,
    advisePeg("8 5 2 A", "A 9", { score: [110, 111] }).plays,
  ]) {
    for (const { win, endings } of rows) {
      const { iPegOut, theyPegOut, iCountOut, theyCountOut, goesOn } = endings;
      assert.ok(Math.abs(iPegOut + theyPegOut + iCountOut + theyCountOut + goesOn - 1) < 1e-8);
      assert.ok(win > iPegOut + iCountOut - 1e-8 && win < iPegOut + iCountOut + goesOn + 1e-8);
    }
  }
  assert.equal(advise(DEAL, { advice: "expert" }).throws[0].endings, undefined);
  assert.equal(advisePeg("8 5 2 A", "4").plays[0].endings, undefined);
});
