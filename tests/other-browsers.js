// A short check in real WebKit and Firefox. It leaves a screenshot of each in target/.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { host } from "./support/host.js";
import { eventually, openBrowser } from "./support/webdriver.js";

const ENTER = "\uE007";
const DRIVERS = [
  ["WebKit", "WebKitWebDriver", {}],
  ["Firefox", "geckodriver", { browserName: "firefox" }],
];

for (const [name, driver, capabilities] of DRIVERS) {
  test(name, async (t) => {
    const site = await host();
    t.after(site.close);
    const browser = await openBrowser(driver, capabilities);
    t.after(browser.close);
    t.diagnostic(browser.version);

    const shows = (selector, words) =>
      eventually(async () => assert.match(await browser.text(selector), words));
    const linksTo = (query) =>
      eventually(async () => assert.equal(await browser.address(), site.url + query));
    async function pick(query, cards) {
      await browser.open(site.url + query);
      await shows("#headline", /^(Count|Choose)/);
      for (const card of cards.split(" ")) await browser.click(`#deck [value="${card}"]`);
    }

    await t.test("counts a hand, and has it again after a reload", async () => {
      await pick("", "4C 5D 5H 6S 9C");
      await shows(".spoken", /^Fifteen two, .* another run of three is fourteen\.$/);
      await linksTo("?count=4C5D5H6S&cut=9C");
      await browser.reload();
      await shows("#figure", /^14$/);
    });

    await t.test("ranks the throws, and comes Back from a cut", async () => {
      await pick("?throw=", "4C 5D 6S TH TC JD");
      await setTimeout(600);
      await shows("#detail", /Hand 10\.67, crib 4\.88, net 15\.56/);
      await browser.click("#row-4C6S button");
      await shows(".detail h2", /8 points in hand/);
      writeFileSync(`target/${name}.png`, await browser.screenshot());
      await setTimeout(600);
      await browser.click('.cuts [value="A"]');
      await shows("#figure", /^8$/);
      await browser.back();
      await linksTo("?throw=4C5D6STHTCJD&crib=mine&pick=4C6S");
    });

    await t.test("opens links, sound or damaged", async () => {
      await browser.open(`${site.url}?throw=5C5D7H8S8C9D&crib=theirs&advice=expert&score=113-80`);
      await shows("#headline", /100\.0% to win/);
      await browser.open(`${site.url}?count=5c5d5hXX&cut=10s.`);
      await shows("#notice", /“X” is not a card/);
      await linksTo("?count=5C5D5H&cut=TS");
    });

    await t.test("takes a typed hand", async () => {
      await browser.type("#typed", `5c 5d 5h js cut 5s${ENTER}`);
      await shows("#figure", /^29$/);
    });

    await t.test("starts a game, and has it again after a reload", async () => {
      await browser.open(`${site.url}?play=LEARN5`);
      await shows("#main", /^Play$/);
      await browser.click("#main");
      await shows("#main", /^Deal$/);
      await browser.reload();
      await shows("#headline", /^You deal first$/);
      await browser.click("#main");
      await shows("#main", /^Throw to your crib$/);
      await setTimeout(600);
      writeFileSync(`target/${name}-game.png`, await browser.screenshot());
    });

    await t.test("opens a link once the host has gone", async () => {
      // Firefox's driver leaves a page that it has reloaded without its worker.
      await browser.open(site.url);
      await eventually(async () =>
        assert.ok(await browser.run("return !!navigator.serviceWorker.controller")),
      );
      site.close();
      await browser.open(`${site.url}?peg=4C6D5H`);
      await shows("#headline", /run of three is five/);
    });
  });
}
