import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { initSync } from "../../dist/npm/core.js";
import init, { count, totals } from "../../dist/npm/node.js";
import { DECK, points, randomHands } from "../support/brute-force.js";
import { seeded } from "../support/random.js";

await init();
const FOURTEEN = [12, 17, 18, 23, 32];

test("totals gives a Uint8Array with one total for each hand", () => {
  assert.deepEqual(totals(Uint8Array.from(FOURTEEN)), Uint8Array.of(14));
  assert.deepEqual(totals(new Uint8Array()), new Uint8Array());
});

test("totals agrees with brute force under every rule", () => {
  const random = seeded(5);
  for (const [options, size, needsFive] of [
    [undefined, 5, false],
    [{ crib: true }, 5, true],
    [{ crib: true, flush: "four" }, 5, false],
    [{ game: "three" }, 5, false],
    [{ game: "five-card" }, 4, false],
    [{ game: "five-card", crib: true }, 5, true],
  ]) {
    const hands = randomHands(random, 20_000, size);
    const expected = Uint8Array.from(hands, (hand) => points(hand, needsFive));
    assert.deepEqual(totals(Uint8Array.from(hands.flat()), options), expected);
  }
});

test("totals takes a part of an array, a Buffer, another realm's array and a subclass", () => {
  class Hostile extends Uint8Array {
    subarray() {
      throw new Error("from the caller");
    }
  }
  for (const cards of [
    Uint8Array.from([99, ...FOURTEEN, 99]).subarray(1, 6),
    Buffer.from(FOURTEEN),
    runInNewContext(`Uint8Array.of(${FOURTEEN})`),
    Hostile.from(FOURTEEN),
  ]) {
    assert.deepEqual(totals(cards), Uint8Array.of(14));
  }
});

test("totals refuses a bad hand with the code that count gives it, and names the hand", () => {
  const good = Array(5000).fill(FOURTEEN).flat();
  for (const [hand, code, cause] of [
    [[12, 17, 17, 23, 32], "repeated-card", "The 5 of diamonds is there twice."],
    [[12, 17, 18, 23, 12], "repeated-card", "The 4 of clubs cannot be both"],
    [[12, 17, 18, 52, 32], "unknown-card", "52 is not a card."],
    [[12, 17, 18, 23, 255], "unknown-card", "255 is not a card."],
    [[12, 17, 18], "card-count", "A count needs 4 cards and 1 starter"],
  ]) {
    const message = new RegExp(`^Hand 5001, from index 25000: ${cause}`);
    assert.throws(() => totals(Uint8Array.from([...good, ...hand])), { code, message });
    const cards = hand.map((number) => DECK[number] ?? "ZZ");
    assert.throws(() => count(cards.slice(0, -1), cards.at(-1)), { code });
  }
});

test("totals refuses anything but a Uint8Array, and a bad option", () => {
  const cards = Uint8Array.from(FOURTEEN);
  const others = [FOURTEEN, "4C 5D 5H 6S 9C", Int32Array.from(FOURTEEN), cards.buffer, null, 5];
  for (const bad of [...others, new Proxy(cards, {}), { [Symbol.toStringTag]: "Uint8Array" }]) {
    assert.throws(() => totals(bad), { code: "not-text", message: /Uint8Array/ });
  }
  for (const bad of [{ crib: "mine" }, { game: "six" }, { flush: 4 }]) {
    assert.throws(() => totals(cards, bad), { code: "bad-option" });
  }
});

test("two million hands leave the module's memory as it was", () => {
  const { memory } = initSync();
  const cards = new Uint8Array(10_000_000).map((_, place) => FOURTEEN[place % 5]);
  totals(cards.subarray(0, 50_000));
  const before = memory.buffer.byteLength;
  assert.ok(totals(cards).every((total) => total === 14));
  assert.equal(memory.buffer.byteLength, before);
});
