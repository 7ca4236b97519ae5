// Times loading and pegging as the data grows, and weighs the practice record.
import { chromium } from "@playwright/test";
import init, { count } from "../../dist/npm/node.js";
import { launchOptions, phone } from "../support/chromium.js";
import { host } from "../support/host.js";
import { page as inNode, stored } from "../support/page-memory.js";

const GAME = `&pegs=me-${"pt2-pm1-pt8-pm7-pm5-n-".repeat(7)}pm29-pm1`;
const match = (games) =>
  `version=1&name=Ann&name=Bob&game=two&to=121&match=open&facing=yes${GAME.repeat(games - 1)}&pegs=me-pm2&score=2-0`;
const least = (times) => Math.min(...times).toFixed(1);

const [site, browser] = [await host(), await chromium.launch(launchOptions)];

/** The milliseconds that each action takes to be done and laid out, on a new device. */
async function times(actions) {
  const page = await browser.newPage({ ...phone, serviceWorkers: "block" });
  await page.goto(`${site.url}?board=`);
  await page.locator("body[data-whole]").waitFor();
  const time = (action) => {
    const start = performance.now();
    dispatchEvent(new CustomEvent("act", { detail: { action } }));
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  const all = [];
  for (const action of actions) all.push(await page.evaluate(time, action));
  await page.close();
  return all;
}

function load(matches, games) {
  const keys = Array.from({ length: matches }, (_, number) => `board.${1e14 + number}-0`);
  const lines = keys.map((key) => `${key}=${encodeURIComponent(match(games))}\n`).join("");
  return { load: `Fifteen Two data, version 2\n${lines}latest-board=${keys[0]}\nEnd\n` };
}

for (const matches of [300, 3000]) {
  const loads = [];
  for (let run = 0; run < 5; run++) loads.push(...(await times([load(matches, 3)])));
  console.log(`Loading ${matches} matches of 3 games: ${least(loads)} ms`);
}
for (const games of [20, 200]) {
  const pegs = Array(60).fill({ on: { board: { score: { peg: ["me", 1] } } } });
  const all = await times([load(1, games), ...pegs]);
  console.log(`A peg in a match of ${games} games: ${least(all.slice(1))} ms`);
}
await browser.close();
site.close();

await init();
const act = (practice) => inNode.act(JSON.stringify({ on: { practice } }));
const [start, taps] = [Date.now(), []];
inNode.act(JSON.stringify({ open: "practice" }));
for (let answer = 0; answer < 10_000; answer++) {
  Date.now = () => start + answer * 60_000;
  act("next");
  const link = new URLSearchParams(inNode.view().link);
  const cards = link.get("practice").match(/../g);
  const { total } = count(cards.slice(0, 4), cards[4], { crib: link.get("for") === "crib" });
  const before = performance.now();
  act({ claim: String(answer % 4 ? total : (total + 2) % 29) });
  if (answer < 9950) continue;
  inNode.view();
  taps.push(performance.now() - before);
}
const size = Object.entries(stored()).flat().join("").length;
console.log(
  `10,000 answers, a quarter wrong: ${size} characters, and ${least(taps)} ms for the next`,
);
