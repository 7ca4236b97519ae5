// How soon a Count link is answered on a first visit, on a slowed phone over a 4G-like network.
// Any arguments are other built sites to time beside this one.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "../support/chromium.js";
import { host } from "../support/host.js";

const NETWORK = { offline: false, latency: 100, downloadThroughput: 1.25e6, uploadThroughput: -1 };

function watch() {
  const when = (isSo) =>
    new Promise((done) => {
      const look = () => isSo() && done(performance.now());
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    });
  window.answered = when(() => document.querySelector("#figure")?.textContent === "14");
  window.whole = when(() => document.querySelector("[data-whole]"));
}

const browser = await chromium.launch(launchOptions);
for (const folder of ["dist/site", ...process.argv.slice(2)]) {
  const copy = mkdtempSync(join(tmpdir(), "fifteen-two-"));
  cpSync(folder, copy, { recursive: true });
  for (const file of readdirSync(copy, { recursive: true }).filter((file) => file.includes("."))) {
    writeFileSync(join(copy, `${file}.gz`), gzipSync(readFileSync(join(copy, file))));
  }
  const site = await host(copy);
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    const page = await browser.newPage({ ...phone, serviceWorkers: "block" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(watch);
    await page.goto(`${site.url}?count=4C5D5H6S&cut=9C`);
    times.push(await page.evaluate(() => Promise.all([window.answered, window.whole])));
    await page.close();
  }
  const median = (part) =>
    times
      .map((it) => it[part])
      .sort((a, b) => a - b)[2]
      .toFixed(0);
  console.log(`A Count link, from ${folder}: ${median(0)} ms, and the rest by ${median(1)} ms`);
  site.close();
  rmSync(copy, { recursive: true });
}
await browser.close();
