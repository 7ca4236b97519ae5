// The npm package's speed beside brute force, its memory, and the page's size.
import { readFileSync } from "node:fs";
import init, { advise, advisePeg, count, explain, review, totals } from "../../dist/npm/node.js";
import { bruteForce, points, randomDeal, randomHands } from "../support/brute-force.js";
import { downloads, memoryUse } from "../support/budgets.js";
import { seeded } from "../support/random.js";

const random = seeded(1);

/** The median of five rounds, each on fresh deals. */
function microseconds(calls, run) {
  const rounds = Array.from({ length: 5 }, () => {
    const deals = Array.from({ length: calls }, () => randomDeal(random).join(" "));
    const start = performance.now();
    for (const deal of deals) run(deal);
    return ((performance.now() - start) * 1000) / calls;
  });
  return rounds.sort((a, b) => a - b)[2];
}

await init();
const start = performance.now();
advise("4C 5D 6S TH TC JD", { score: [95, 101] });
console.log(`wasm first Expert call: ${(performance.now() - start).toFixed(1)} ms`);

const started = performance.now();
advisePeg("4C 5D 6S TH", "", { score: [95, 101] });
console.log(`wasm first lead: ${(performance.now() - started).toFixed(1)} ms`);

const slow = microseconds(3, (deal) => bruteForce(deal.split(" ")));
console.log(`JavaScript brute force: ${slow.toFixed(0)} µs`);
for (const [name, calls, options] of [
  ["Basic", 5000, {}],
  ["Expert", 500, { advice: "expert" }],
  ["Expert at 95-101", 500, { score: [95, 101] }],
  ["Expert at 115-113", 200, { score: [115, 113] }],
]) {
  const time = microseconds(calls, (deal) => advise(deal, options));
  console.log(`wasm ${name}: ${time.toFixed(1)} µs, ${(slow / time).toFixed(0)}x`);
}
const record = readFileSync("tests/bench/game.txt", "utf8");
/** My throw and my lead, which is the longest search that a level makes at any other table. */
const forFour = (deal) =>
  `rules: four\n0-0* | ${deal.slice(0, 11)} (${deal.slice(12, 14)}) | ? (?) | ? (?) | *? (?) | ${deal.slice(15)} | ${deal.slice(0, 2)}`;
const known = (deal) => ({ thrown: deal.slice(12), score: [random(121), random(121)] });
for (const [name, calls, run] of [
  ["lead with a score", 100, (deal) => advisePeg(deal.slice(0, 11), "", known(deal))],
  [
    "reply with a score",
    100,
    (deal) => advisePeg(deal.slice(0, 11), deal.slice(15), { score: known(deal).score }),
  ],
  ["throw and lead for four", 100, (deal) => review(forFour(deal))],
  ["review of ten deals", 2, () => review(record)],
]) {
  const time = microseconds(calls, run);
  console.log(
    `wasm ${name}: ${(time / 1000).toFixed(1)} ms, ${(time / slow).toFixed(3)} of brute force`,
  );
}
const leads = Array.from({ length: 500 }, () => randomDeal(random).join(" ")).map((deal) => {
  const options = known(deal);
  return microseconds(1, () => advisePeg(deal.slice(0, 11), "", options));
});
console.log(`wasm slowest of 500 leads: ${(Math.max(...leads) / 1000).toFixed(1)} ms`);
const counting = microseconds(2000, (deal) => count(deal.slice(0, 11), deal.slice(15)));
console.log(`wasm count: ${counting.toFixed(1)} µs`);
const hands = randomHands(random, 100_000);
const million = new Uint8Array(5_000_000);
for (let part = 0; part < 10; part++) million.set(hands.flat(), part * 500_000);
// Of a hundred thousand hands, so that the scorer does not wait on memory.
const plain = microseconds(1, () => hands.reduce((sum, hand) => sum + points(hand), 0)) / 100_000;
console.log(`JavaScript scorer: ${(plain * 1000).toFixed(0)} ns a hand`);
for (const size of [1, 10, 100, 1_000_000]) {
  const cards = million.slice(0, 5 * size);
  const time = microseconds(Math.ceil(100_000 / size), () => totals(cards)) / size;
  const times = (plain / time).toFixed(1);
  console.log(`wasm totals of ${size}: ${(time * 1000).toFixed(0)} ns a hand, ${times}x`);
}
const explaining = microseconds(200, (deal) => explain(deal, deal.slice(0, 5)));
console.log(`wasm explain: ${explaining.toFixed(1)} µs`);
console.log(`wasm memory after 1,000 and 101,000 calls: ${memoryUse().join(" and ")} bytes`);

for (const [file, bytes] of downloads()) console.log(`${file}: ${bytes} bytes gzipped`);
console.log(`download: ${downloads().reduce((sum, [, bytes]) => sum + bytes, 0)} bytes gzipped`);
