import assert from "node:assert/strict";
import { test } from "node:test";
import init, { advise, advisePeg, review } from "../../dist/npm/node.js";

await init();
const DEAL = "5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7S TH 8S 5D go go 3H TC 9D go JD";
const near = (found, expected) =>
  assert.ok(Math.abs(found - expected) < 1e-9, `${found} ≠ ${expected}`);

test("a finished game adds up to its result, and an unfinished one has no winner", () => {
  const { score, winner, start, luck, errors, decisions } = review(`100*-105 | ${DEAL}`, {
    to: 121,
  });
  assert.deepEqual([score, winner], [[121, 113], "me"]);
  near(start + luck - errors.me + errors.them, 1);
  const mine = decisions.filter(({ player }) => player === "me");
  near(
    mine.reduce((sum, { cost }) => sum + cost, 0),
    errors.me,
  );
  assert.equal(review(`0*-0 | ${DEAL}`).winner, null);
  assert.equal(review(`40*-45 | ${DEAL}`, { to: 61 }).winner, "me");
});

test("each choice is judged as advise and advisePeg would judge it", () => {
  const { decisions } = review(`100*-105 | ${DEAL}`);
  const mine = (kind) => decisions.find((each) => each.player === "me" && each.kind === kind);
  const { throws } = advise("5D TH TC JD 4C 6S", { crib: "mine", score: [100, 105] });
  assert.deepEqual(
    [mine("throw").deal, mine("throw").chosen, mine("throw").best],
    [1, ["4C", "6S"], throws[0].discard],
  );
  near(
    mine("throw").cost,
    throws[0].win - throws.find(({ discard }) => `${discard}` === "4C,6S").win,
  );
  const { plays } = advisePeg("5D TH TC JD", "7S", {
    thrown: "4C 6S",
    starter: "5S",
    score: [100, 105],
  });
  near(mine("peg").cost, plays[0].win - plays.find(({ card }) => card[0] === "T").win);
});

test("a score that differs from the true one is a miscount", () => {
  const { score, decisions } = review(`0*-0 | ${DEAL}\r\n23-8*`);
  const { player, kind, cost } = decisions.at(-1);
  assert.deepEqual([score, player, kind, cost > 0], [[23, 8], "me", "count", true]);
});

test("a bad record names its line and the cause", () => {
  assert.throws(() => review(`0*-0 | ${DEAL}\n\n | 5D 5D`), {
    code: "bad-record",
    message: /^Line 3: .*twice/,
  });
  assert.throws(() => review("x".repeat(5_000_000)), { code: "bad-record", message: /30,?000/ });
  assert.throws(() => review(`0*-0 | ${DEAL}`, { muggins: "yes" }), { code: "bad-option" });
});

test("a record's own rules outrank the options, and what cannot be known is null", () => {
  const line =
    "0-0-0* | AC 2C 3C 4C (KS) | AD 2D 3D 4D (QS) | AH 2H 3H 4H (JS) | 9H (TS) | A A A 2 2 2 3 3 3 4 4 4";
  const three = review(`rules: three\n${line}`, { game: "four", to: 61 });
  assert.deepEqual(review(line, { game: "three" }), three);
  assert.deepEqual(
    [three.measure, three.start, three.luck, three.chances],
    ["points", null, null, null],
  );
  assert.equal(three.score.length, 3);
  assert.deepEqual(
    [...new Set(three.decisions.map(({ player }) => player))],
    ["me", "left", "right"],
  );

  const published = "112-106* | 4-4-7-8 (Q-K) | 6-9-J-J (2-3) | 7 | 4 J 7 9 (30-1) 8 6 4 J (28-1)";
  assert.equal(review(published).decisions[0].kind, "throw");
  const remembered = review(published.replace("6-9-J-J (2-3)", "? (?)"));
  assert.deepEqual([remembered.luck, remembered.errors.them], [null, null]);
  assert.equal(remembered.errors.me, review(published).errors.me);
});

test("no suit, card or verdict is made up, and every miscount is listed", () => {
  const { decisions, luck, errors } = review("0*-0 | 4 5 6 J (KH 9) | ? | ? | ? 5 ? 6 ? 4 ? J");
  assert.deepEqual([decisions.length, decisions[0].chosen], [1, ["KH", "9"]]);
  assert.ok(decisions[0].best.every((card) => /^(KH|.)$/.test(card)));
  assert.deepEqual([luck, errors.them], [null, null]);
  assert.equal(review("0-0* | 2 3 9 K (5 5)").errors.them, null);
  assert.deepEqual(review(`100*-90 | ${DEAL}\n121-96`).miscounts, [
    { deal: 1, player: "them", written: 96, counted: 98 },
  ]);
});
