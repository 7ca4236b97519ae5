import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join, sep } from "node:path";
import { build } from "vite";
import { host } from "../support/host.js";
import { expect, Player, test } from "../support/player.js";

test.use({ serviceWorkers: "allow" });

/** A first visit to a host of this test's own. */
async function visit(page, query) {
  const site = await host();
  const player = new Player(page, site.url, true);
  await player.open(query);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { site, player };
}

/** Looks for a new release, and returns what became of its worker. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    // A reload looks for one too, and may have got there first.
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });
}

/** Every file of a build but the worker and the Brotli copies. */
const filesOf = (folder) => {
  const paths = readdirSync(folder, { recursive: true }).map((path) => path.replaceAll(sep, "/"));
  return paths.filter((path) => !["", ".br"].includes(extname(path)) && path !== "sw.js").sort();
};

/** The files in all of the origin's caches. */
async function cachedFiles(page, site) {
  const urls = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });
  return urls.map((url) => url.slice(site.url.length) || "index.html").sort();
}

test("after one visit, any link opens with the host gone @once", async ({ page }) => {
  const { site, player } = await visit(page, "");
  site.close();
  await player.open("?throw=4C5D6STHTCJD&crib=mine&advice=expert&score=94-86");
  await expect(player.readout).toContainText("to win");
  await player.open("index.html?count=5C5D5HJS&cut=5S#from-a-chat");
  await expect(page.locator("#figure")).toHaveText("29");
});

test("an online visit refills emptied caches, icons and all @once", async ({ page }) => {
  const { site, player } = await visit(page, "");
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await player.open();
  await expect.poll(() => cachedFiles(page, site)).toEqual(filesOf("dist/site"));
  expect(await cachedFiles(page, site)).toContain("icon-512.png");
  site.close();
  await player.open("?count=5C5D5HJS&cut=5S");
  await expect(page.locator("#figure")).toHaveText("29");
});

test("the page can be installed, with its icons @once", async ({ context, page, player }) => {
  await player.open();
  const devtools = await context.newCDPSession(page);
  const { url, errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data).display).toBe("standalone");
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("a new release replaces the old one whole, and the hand stays @once", async ({ page }) => {
  const scratch = mkdtempSync(join(tmpdir(), "fifteen-two-"));
  const [next, torn] = ["next", "torn"].map((name) => join(scratch, name));
  const newWords = {
    name: "second-release",
    transform: (code, id) =>
      id.endsWith(".ts") ? code.replaceAll("Count it out", "Say it") : null,
  };
  await build({ logLevel: "silent", plugins: [newWords], build: { outDir: next } });
  // A host that is still serving the old page beside the new files.
  cpSync(next, torn, { recursive: true });
  cpSync("dist/site/index.html", join(torn, "index.html"));

  const { site, player } = await visit(page, "?count=4C5D5H6S&cut=9C");
  site.publish(torn);
  expect(await update(page)).toBe("redundant");
  await page.reload();
  await expect(player.button("Count it out")).toBeVisible();

  site.publish(next);
  await expect.poll(() => update(page)).toBe("activated");
  await expect.poll(() => cachedFiles(page, site)).toEqual(filesOf(next));
  await expect(player.button("Count it out")).toBeVisible();
  site.close();
  await page.reload();
  await expect(player.button("Say it")).toBeVisible();
  await expect(page.locator("#figure")).toHaveText("14");
  expect(await cachedFiles(page, site)).toEqual(filesOf(next));
  rmSync(scratch, { recursive: true });
});
