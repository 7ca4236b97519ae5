// Renews the PNG icons from the SVG, and the README's pictures.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "./support/chromium.js";
import { host } from "./support/host.js";
import { Player } from "./support/player.js";

const site = await host();
const browser = await chromium.launch(launchOptions);

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.goto(`data:image/svg+xml,${encodeURIComponent(readFileSync("www/public/icon.svg"))}`);
  await page.screenshot({ path: `www/public/icon-${size}.png` });
}

async function sideBySide(path, width, pictures) {
  const page = await browser.newPage({ viewport: { width, height: phone.viewport.height } });
  const images = pictures.map(
    (png) => `<img src="data:image/png;base64,${png.toString("base64")}">`,
  );
  await page.setContent(
    `<body style="margin:0;display:flex;justify-content:space-between">${images.join("")}`,
  );
  await page.screenshot({ path });
}

async function ranking(screen) {
  const page = await browser.newPage(screen);
  await page.goto(`${site.url}?throw=4C5D6STHTCJD&crib=mine`);
  await page.waitForSelector("[data-whole] .ranking");
  return page.screenshot();
}

const desktop = { viewport: { width: 1100, height: phone.viewport.height } };
await sideBySide("docs/screenshot.png", 1510, [await ranking(phone), await ranking(desktop)]);

// Three moments of one game, side by side.
const phonePage = await browser.newPage({ ...phone, reducedMotion: "reduce" });
const player = new Player(phonePage, site.url, true);
const moments = [];
const press = async (...steps) => {
  for (const step of steps) await player.press(step.length === 2 ? player.onFelt(step) : step);
};
const snap = async () => moments.push(await phonePage.screenshot());
await player.open("?play=LEARN5&level=beginner&from=58-64");
await press("Play", "Deal", "JS", "QC");
await snap();
await press("Throw to your crib");
for (let card = 0; card < 4; card++) {
  await player.button(/tap a card$/).waitFor();
  if (card === 1) await press("Hint").then(snap);
  await player.press(phonePage.locator("#seat-me .slot:not([aria-disabled])").last());
}
await player.button("Next deal").waitFor({ timeout: 60_000 });
await snap();
await sideBySide("docs/game.png", 1200, moments);

await browser.close();
site.close();
