// Renews the PNG icons from the SVG, and the README's screenshot.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { host } from "./support/host.js";

const site = await host();
const browser = await chromium.launch(launchOptions);

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.goto(`data:image/svg+xml,${encodeURIComponent(readFileSync("www/public/icon.svg"))}`);
  await page.screenshot({ path: `www/public/icon-${size}.png` });
}

const page = await browser.newPage({ viewport: { width: 1200, height: 680 } });
await page.goto(`${site.url}?throw=4C5D6STHTCJD&crib=mine`);
await page.waitForSelector(".ranking");
await page.screenshot({ path: "docs/screenshot.png" });

await browser.close();
site.close();
