import assert from "node:assert/strict";
import { test } from "node:test";
import init, { advise, advisePeg, count, explain, parse, peg } from "../../dist/npm/node.js";
import { bruteForce, randomDeal } from "../support/brute-force.js";
import { seeded } from "../support/random.js";

await init();
const DEAL = "4C 5D 6S TH TC JD";
const near = (found, expected) =>
  assert.ok(Math.abs(found - expected) < 1e-9, `${found} ≠ ${expected}`);

test("count gives the total, the sentence and the lines", () => {
  const { total, spoken, lines } = count("4C 5D 5H 6S", "9C", { crib: false });
  assert.equal(total, 14);
  assert.match(spoken, /^Fifteen two, .* and another run of three is fourteen\.$/);
  const first = {
    kind: "fifteen",
    cards: ["6S", "9C"],
    points: 2,
    running: 2,
    phrase: "fifteen two",
  };
  assert.deepEqual(lines[0], first);
  assert.equal(lines.map(({ kind }) => kind).join(), "fifteen,fifteen,fifteen,pair,run,run");
});

test("count takes its options, and cards in any notation", () => {
  const total = (options) => count(["2H", "4H", "6H", "8H"], "queen of spades", options).total;
  assert.deepEqual(
    [undefined, null, { crib: true }, { crib: true, flush: "four" }].map(total),
    [4, 4, 0, 4],
  );
  assert.equal(count("2♥ 4♥ 8♥", "QS", { game: "five-card" }).total, 3);
  assert.match(count("4C 5D 5H 6S", "9C", { wording: "club" }).spoken, /double run/);
});

test("advise equals brute force in every game", () => {
  const random = seeded(1);
  for (const [game, dealt, thrown] of [
    ["two", 6, 2],
    ["two", 6, 2],
    ["three", 5, 1],
    ["four", 5, 1],
    ["five-card", 5, 2],
  ]) {
    const deal = randomDeal(random, dealt);
    const { throws } = advise(deal, { game, crib: "theirs" });
    const expected = bruteForce(deal, thrown);
    assert.equal(throws.length, expected.length);
    for (const { discard, hand, crib } of expected) {
      const row = throws.find((each) => `${each.discard}` === `${discard}`);
      near(row.hand, hand);
      near(row.crib, crib);
      near(row.net, hand - crib);
    }
  }
});

test("Expert adds pegging, and a score adds the chance of winning", () => {
  const fields = (options) => Object.keys(advise(DEAL, options).throws[0]).sort().join();
  assert.equal(fields(), "crib,discard,hand,keep,net,rank");
  assert.equal(fields({ advice: "expert" }), "crib,discard,hand,keep,net,pegging,rank");
  const { throws } = advise(DEAL, { advice: "expert", score: [34, 26], to: 61 });
  near(throws[0].net, throws[0].hand + throws[0].crib + throws[0].pegging);
  assert.ok(throws.every((row, place) => place === 0 || row.win <= throws[place - 1].win));
  // The same points are needed in either game.
  assert.deepEqual(advise(DEAL, { score: [94, 86] }).throws, throws);
});

test("explain adds up to the row it explains", () => {
  for (const advice of ["basic", "expert"]) {
    const [row] = advise(DEAL, { advice }).throws;
    const { cuts, hand, crib, together } = explain(DEAL, row.discard, { advice });
    assert.equal(cuts.length, 46);
    for (const cut of cuts) assert.equal(cut.hand, count(row.keep, cut.card).total);
    near(cuts.reduce((sum, cut) => sum + cut.crib, 0) / 46, row.crib);
    near(hand.mean, row.hand);
    near(
      crib.exactly.reduce((sum, chance, points) => sum + chance * points, 0),
      row.crib,
    );
    near(together.atLeast[together.lowest], 1);
  }
});

test("peg calls each card, each go and the point for it", () => {
  const { calls, pone, turn } = peg("KH QH 5S G G");
  const { card, player, count, points, phrase } = calls[0];
  assert.deepEqual([card, player, count, points, phrase], ["KH", "pone", 10, 0, "ten"]);
  assert.deepEqual([calls[5].card, calls[5].points, pone, turn], [null, 1, 1, "dealer"]);
});

test("peg scores each seat at every table", () => {
  const seats = (game) => peg("TS TH TD AH", { game }).seats;
  assert.deepEqual(seats("two"), [6, 4]);
  assert.deepEqual(seats("three"), [2, 2, 6]);
  assert.deepEqual(seats("four"), [0, 2, 6, 2]);
  const { calls, turn } = peg("Ann: K, Bob: Q, Cy: 5, Bob: 2", { game: "three" });
  assert.deepEqual(
    calls.map(({ seat, phrase }) => `${seat} ${phrase}`),
    ["0 ten", "1 twenty", "2 twenty-five", "0 go", "1 twenty-seven"],
  );
  assert.equal(turn, "dealer");
  assert.equal(peg("K Q 5 6", { game: "five-card" }).turn, null);
  assert.deepEqual(parse("?peg=KCQD5HGGG9S&game=three").moves, "KC QD 5H G G G 9S".split(" "));
  assert.throws(() => peg("4", { game: "six" }), { code: "bad-option" });
  assert.throws(() => advisePeg("3H 7C 8D QS", "7H", { game: "three" }), { code: "bad-option" });
  assert.throws(() => advisePeg("3H 7C 8D QS", "pone: 7H second: 8C third: 2C"), {
    code: "illegal-move",
  });
});

test("peg infers the gos when asked to, or when the text places them", () => {
  const totals = (...given) => [peg(...given).pone, peg(...given).dealer];
  assert.deepEqual(totals("4 7 4 J go 5 7 8 9", { gos: "inferred" }), [6, 3]);
  assert.deepEqual(totals("10 5 (15-2) J 4 (29-1) 9 6 (15-2) 5 7 (27-4)"), [0, 9]);
  assert.deepEqual(totals("2 4 (6) 3 (9-3)"), [3, 0]);
});

test("bad input throws an Error with a code, and the module works on", () => {
  for (const [code, cause, call] of [
    ["unknown-card", /zz/, () => count("4C 5D 5H zz", "9C")],
    ["repeated-card", /5 of hearts/, () => count("4C 5D 5H 6S", "5H")],
    ["missing-suit", /“5”/, () => count("4C 5 5H 6S", "9C")],
    ["card-count", /not 3 and 1/, () => count("4C 5D 5H", "9C")],
    ["card-count", /deals 6/, () => advise("4C")],
    ["not-text", /text/, () => count(null, 9)],
    ["too-long", /1000/, () => advise("5H".repeat(5_000_000))],
    ["ambiguous", /“x”/, () => parse("A-2-3-4-x-x")],
    ["damaged-link", /1X/, () => parse("?count=4C1X")],
    ["not-dealt", /King/, () => explain(DEAL, "4C KS")],
    ["bad-option", /"mine" or "theirs"/, () => advise(DEAL, { crib: true })],
    ["bad-option", /object/, () => advise(DEAL, "theirs")],
    [
      "bad-option",
      /two-player/,
      () => advise("4C 5D 6S TH JD", { game: "three", advice: "expert" }),
    ],
    ["bad-score", /121/, () => advise(DEAL, { score: [121, 0] })],
    ["bad-score", /whole/, () => advise(DEAL, { score: [-1, 0.5] })],
    ["illegal-move", /cannot pass 31/, () => peg("KH QH JH 2C")],
    ["illegal-move", /nobody can say go/, () => peg("4 5 go", { gos: "inferred" })],
    ["wrong-count", /the count is 15/, () => peg("10 5 (16-2)")],
    ["bad-option", /"written" or "inferred"/, () => peg("4", { gos: true })],
    ["card-count", /deals 6/, () => parse("5 10 J (4 6)")],
    ["card-count", /keeps 4/, () => parse("5 10 J (4 6)", { game: "three" })],
  ]) {
    assert.throws(
      call,
      (error) => error instanceof Error && error.code === code && cause.test(error.message),
      `${call}`,
    );
  }
  assert.equal(count("5C 5D 5H JS", "5S").total, 29);
});
