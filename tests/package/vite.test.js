// The package in a stranger's page, under Vite's dev server.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { createServer } from "vite";
import { launchOptions } from "../support/chromium.js";
import { project, run } from "../support/outside.js";

for (const [name, flags, load] of [
  ["copied", "--install-links", "init()"],
  ["linked", "", 'init((await import("fifteen-two/core.wasm?url")).default)'],
]) {
  test(`the package works under Vite when ${name} from its folder`, async (context) => {
    const root = project(name, {
      "package.json": '{ "type": "module" }',
      "index.html": '<script type="module" src="main.js"></script>',
      "main.js": `
        import init, { count } from "fifteen-two";
        document.title = await ${load}.then(() => count("4C 5D 5H 6S", "9C").total, String);`,
    });
    run(`npm install --no-audit ${flags} "${resolve("dist/npm")}"`, root);
    const vite = await createServer({ root, logLevel: "silent", server: { host: "127.0.0.1" } });
    context.after(() => vite.close());
    const browser = await chromium.launch(launchOptions);
    context.after(() => browser.close());

    const page = await browser.newPage();
    await page.goto((await vite.listen()).resolvedUrls.local[0]);
    await page.waitForFunction(() => document.title);
    assert.equal(await page.title(), "14");
  });
}
