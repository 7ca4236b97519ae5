import assert from "node:assert/strict";
import { test } from "node:test";
import init, { advise, parse, peg } from "../../dist/npm/node.js";

await init();

/** Checks the fields that are named. */
function reads(text, expected, options) {
  const parsed = parse(text, options);
  assert.deepEqual(parsed, { ...parsed, ...expected }, text);
}

test("parse reads a hand, and says which suits it chose", () => {
  const cards = ["TD", "JH", "QS", "QC"];
  reads("TJQQ with K cut", { tab: "count", cards, starter: "KC", suitsAssumed: true, as: "hand" });
  reads("5H 5S J cut 5D", { guessed: ["JC"], score: null, crib: null, moves: null, thrown: [] });
  reads("cut 9C", { cards: [], starter: "9C", suitsAssumed: false });
  reads("4C 5D 6S TH JD", { starter: "JD", game: "three" }, { game: "three" });
  reads("4C 5D 6S TH JD", { starter: null, as: null }, { game: "three", tab: "throw" });
});

test("parse says whether the cards are the crib, and whose it is", () => {
  reads("crib: 2H 4H 6H 8H KS", { as: "crib", starter: "KS", crib: null });
  reads("crib: 2H 4H 6H 8H KS", { as: "crib", starter: "KS" }, { game: "three", tab: "throw" });
  reads("2H 4H 6H 8H KS", { as: "crib", starter: "KS" }, { game: "five-card" });
  reads("4 5 6 10 10 J my crib", { tab: "throw", as: null, crib: "mine" });
  reads("94*-86", { score: [94, 86], crib: "mine" });
  reads("456TTJ 94-86*", { score: [94, 86], crib: "theirs" });
});

test("parse reads a keep and its throw", () => {
  const cards = ["5D", "TH", "TC", "JD", "4C", "6S"];
  reads("5D TH TC JD (4C 6S)", { tab: "throw", cards, thrown: ["4C", "6S"], starter: null });
  reads("5D TH TC JD (4C 6S) cut 9C", { cards, thrown: ["4C", "6S"], starter: "9C" });
});

test("parse finds a throw among the cards dealt, and lists the words that it passed over", () => {
  reads("Sadly I threw 4C 6S from 4C 5D 6S TH TC JD as pone", {
    cards: ["4C", "5D", "6S", "TH", "TC", "JD"],
    thrown: ["4C", "6S"],
    crib: "theirs",
    passedOver: ["Sadly"],
  });
  reads("Pone plays 4♥ for 4 again", { moves: ["4H"], passedOver: ["again"] }, { tab: "peg" });
  reads("4C 5D 5H 6S", { passedOver: [] });
});

test("parse reads a play with its gos, ready for peg", () => {
  const play = { tab: "peg", cards: ["KH", "QC", "5D", "9S"] };
  const moves = ["KH", "QC", "5D", "G", "G", "9S"];
  reads("?peg=KHQC5DGG9S", { ...play, moves });
  reads("KH QC 5D 9S", { ...play, moves }, { tab: "peg" });
  assert.equal(peg(moves).pone, 1);
});

test("parse reads all that a link says", () => {
  reads("Is this right? https://example.org/?count=2H4H6H8H&cut=KS&as=crib&flush=four", {
    as: "crib",
    starter: "KS",
    flush: "four",
  });
  reads("?count=5D5H&cut=5C&assumed=count.5H&wording=club", { guessed: ["5H"], wording: "club" });
  reads("?practice=4C5D5H6S9C&for=crib", { tab: "practice", starter: "9C", as: "crib" });
  reads("?practice=4C5D6STHTCJD&for=theirs&at=94-86", { crib: "theirs", score: [94, 86] });

  const link = "?throw=4C5D6STHTCJD&crib=theirs&advice=expert&score=34-26&to=61&pick=4C6S";
  reads(link, { crib: "theirs", advice: "expert", score: [34, 26], to: 61, thrown: ["4C", "6S"] });
  const { cards } = parse(link);
  assert.deepEqual(advise(cards, parse(link)), advise(cards, { crib: "theirs", score: [94, 86] }));
});
