// From tap to paint on a phone-sized page with the CPU slowed four times, and the page's memory.
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "../support/chromium.js";
import { NEXT } from "../support/game.js";
import { host } from "../support/host.js";
import { memoryBytes, playGames, stored } from "../support/page-memory.js";

const DEAL = "?throw=4C5D6STHTCJD&crib=mine";
const card = (code) => `#keys [value="${code}"]`;
const TAPS = [
  ["Nothing, on the title", "", "h1"],
  ["Count, the starter", "?count=4C5D5H6S", card("9C")],
  ["Throw, the sixth card", "?throw=4C5D6STHTC&crib=mine", card("JD")],
  ["Expert with a score", "?throw=4C5D6STHTC&crib=mine&advice=expert&score=95-101", card("JD")],
  ["Opening a row", DEAL, "#row-THTC"],
  ["Peg, a card", "?peg=TH9C4D5S", card("3")],
  ["Peg, a card that I must answer", "?peg=&keep=3H7C8DQS&seat=dealer&start=95-101", card("7")],
];

/** Runs in the page: notes how long after each tap the felt has been painted, and then the results. */
function watch() {
  const paint = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });
  const time = ({ timeStamp }) => {
    window.painted = paint().then(async (felt) => {
      await new Promise((later) => setTimeout(later));
      return [felt - timeStamp, (await paint()) - timeStamp];
    });
  };
  addEventListener("click", time, { capture: true });
}

const site = await host();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ ...phone, serviceWorkers: "block" });
await page.addInitScript(watch);
const devtools = await page.context().newCDPSession(page);
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1].toFixed(0);
const medians = (taps) => [0, 1].map((part) => median(taps.map((tap) => tap[part]))).join(" and ");

async function open(query) {
  await page.goto(site.url + query);
  await page.waitForFunction(() => document.querySelector("[data-whole]"), null, { polling: 200 });
}

async function tap(target) {
  await page.waitForTimeout(600);
  // No locators: they put listeners in the page, which would be timed too.
  const { x, y } = await page.evaluate((selector) => {
    document.querySelector(selector).scrollIntoView({ block: "nearest" });
    return document.querySelector(selector).getBoundingClientRect().toJSON();
  }, target);
  await page.waitForTimeout(300);
  await page.touchscreen.tap(x + 10, y + 10);
  await page.waitForTimeout(300);
  return page.evaluate(() => window.painted);
}

await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
console.log("From a tap to the felt, and to the results:");
for (const [name, query, target] of TAPS) {
  const [first, later] = [[], []];
  for (let visit = 0; visit < 3; visit++) {
    await open(query);
    first.push(await tap(target));
    await tap(target.startsWith("#keys") ? "#undo" : target);
    later.push(await tap(target));
  }
  console.log(`${name}: ${medians(later)} ms, or ${medians(first)} ms as a visit's very first tap`);
}

await open("?play=LEARN5");
const inGame = [];
await tap("#main");
while (inGame.length < 30) {
  await page.waitForFunction(() => !document.querySelector("#main.waiting"), null, {
    polling: 200,
  });
  inGame.push(await tap(NEXT));
}
const slowest = [0, 1].map((part) => Math.max(...inGame.map((tap) => tap[part])).toFixed(0));
console.log(
  `In a game: ${medians(inGame)} ms, and the slowest of 30 taps ${slowest.join(" and ")} ms`,
);

console.log(`page wasm memory before any game: ${memoryBytes()} bytes`);
for (const games of [10, 90]) {
  playGames(games);
  console.log(`page wasm memory after ${games} more games: ${memoryBytes()} bytes`);
}

// A checksum holds for one key only, so the copies go without.
const saved = Object.entries(stored())
  .filter(([key]) => key.includes(".game."))
  .map(([, line]) => line.split(" ").at(-1));
for (const games of [10, 1000]) {
  await page.evaluate(
    ([saved, games]) => {
      for (let game = 0; game < games; game++)
        localStorage.setItem(`fifteen-two.game.${game}-0`, saved[game % saved.length]);
    },
    [saved, games],
  );
  const taps = [];
  for (let visit = 0; visit < 3; visit++) {
    await open("");
    await tap("#show-tabs");
    taps.push((await tap("#tab-play"))[0]);
  }
  console.log(`Opening Play with ${games} games stored: ${median(taps)} ms`);
}
await browser.close();
site.close();
