import assert from "node:assert/strict";
import { test } from "node:test";
import init, { advisePeg } from "../../dist/npm/node.js";

await init();
const KNOWN = { thrown: "9C KS", starter: "2S", score: [94, 86], to: 121 };

test("there is a row for each rank that fits, best first, and a score adds the chance of winning", () => {
  const { plays } = advisePeg("3H 7C 8D QS", "7H", KNOWN);
  assert.deepEqual(plays.map(({ card }) => card).sort(), ["3H", "7C", "8D", "QS"]);
  assert.ok(plays.every(({ rank, win }, place) => rank === place + 1 && win <= plays[0].win));
  const leads = advisePeg("4H 5H 5S KH", "").plays;
  assert.deepEqual(Object.keys(leads[0]), ["rank", "card", "scores", "points"]);
  assert.deepEqual([leads.length, leads[2].card], [3, "5H"]);
  assert.deepEqual(advisePeg("QD 9C 8C 7C", "KC QD 5H").plays, []);
});

test("the last card's points are exact", () => {
  // The dealer's 4 pairs pone's, and takes one for last.
  assert.equal(advisePeg("2C 2D 3H 4S", "AC 2C AD 2D AH 3H 4H").plays[0].points, 3);
});

test("a card that wins on the spot is never passed up", () => {
  const known = { thrown: "4D 3S", starter: "7H", score: [120, 108] };
  const [best] = advisePeg("6D 9C JC QS", "9H", known).plays;
  assert.deepEqual([best.scores, best.win], [2, 1]);
});

test("suits and gos are optional, and change no figure", () => {
  const figures = (...question) =>
    advisePeg(...question).plays.map(({ card, points }) => [card[0], points]);
  const clean = figures("7C 7D KS 2H", "KS 7H 7C 7S", { thrown: "KC KD" });
  assert.equal(clean.length, 2);
  for (const [keep, play] of [
    ["77K2", "K 7 7 7"],
    ["7C 7D KS 2H", "K 7 7 7 go"],
    ["7 7 K 2", "KS 7H (17) 7C (24-2) 7S (31-8)"],
  ]) {
    assert.deepEqual(figures(keep, play, { thrown: "K K" }), clean);
  }
});

test("cards that cannot be are refused by name", () => {
  for (const [code, ...question] of [
    ["card-count", "3H 7C 8D", ""],
    ["card-count", "3H 7C 8D QS", "", { thrown: "9C" }],
    ["card-count", "3H 7C 8D QS", "", { starter: "9C 2C" }],
    ["repeated-card", "3H 7C 8D QS", "7C"],
    ["repeated-card", "7 7 7 2", "7", { starter: "7" }],
    ["not-dealt", "3H 7C 8D QS", "9 2"],
    ["illegal-move", "2C 2D 3H 4S", "A 2 A 2 A 3 4 4"],
    ["bad-score", "3H 7C 8D QS", "", { score: [70, 0], to: 61 }],
    ["bad-option", "3H 7C 8D QS", "", { game: "three" }],
  ]) {
    assert.throws(() => advisePeg(...question), { code }, `${question}`);
  }
});
