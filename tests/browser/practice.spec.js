import { expect, Player, test } from "../support/player.js";

const HAND = "?practice=4C5D5H6S9C&for=hand";
const KEY = "fifteen-two.progress";
const claim = (player, total) => player.enter(total, player.page.getByLabel("Your total"));

test("a miscount is explained beside its verdict, and can be retried", async ({ page, player }) => {
  await player.open(HAND);
  await expect(page.locator(".spoken")).toBeHidden();
  await claim(player, "12");
  await expect(player.readout).toContainText("There are 2 more points to find");
  await expect(page.locator(".line")).toHaveCount(6);
  await page.reload();
  await expect(player.readout).toContainText("You said 12");
  await expect(player.results).toContainText("Counting: 0 of 1 right");

  await player.press("Next problem");
  await page.getByLabel("Your total").fill("7");
  await player.press(player.results.getByRole("link", { name: /^4 of clubs.*a hand$/ }));
  await expect(page.getByLabel("Your total")).toHaveValue("");
  await claim(player, "14");
  await expect(player.results).toContainText("1 of 2 right (50.0%), 1.00 points");
  await expect(player.results.getByRole("link")).toHaveCount(0);

  await player.press("Reset progress");
  await player.press("Forget them");
  await expect(player.results).not.toContainText("Counting:");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("hand");
});

test("a throw is ranked, costed and explained", async ({ context, page, player }) => {
  const problem = "?practice=4C5D6STHTCJD&drill=basic&for=mine";
  await player.open(problem);
  for (const card of ["5D", "4C", "4C", "JD"]) await player.press(player.onFelt(card));
  await player.press("Throw to your crib");
  await expect(player.readout).toContainText(/5-J costs \d\.\d\d points Keep 5-10-10-J for /);
  await expect(player.results).toContainText(/\d\.\d\d points lost on average/);

  const friend = await context.newPage();
  await friend.goto(page.url());
  await expect(friend.locator("#readout")).toContainText("Throw two cards to your crib");
});

test("each drill deals its own kind of problem", async ({ page, player }) => {
  await player.open();
  await player.tab("Practice");
  await player.choose(page.getByLabel("What to practise"), "Count: tricky");
  await expect(page).toHaveURL(/practice=\w{10}&drill=tricky&for=(hand|crib)$/);
  await player.choose(page.getByLabel("What to practise"), "Throw at a score");
  await expect(page.locator("#board")).toBeVisible();
  for (const place of [0, 5]) await player.press(page.locator(".slot").nth(place));
  await player.press(player.button(/^Throw to/));
  await expect(page.getByRole("columnheader", { name: "Win %" })).toBeVisible();
  await player.choose(page.getByLabel("What to practise"), "Peg for points");
  await player.press(player.button(/Lay .* of /).first());
  await player.press("Lay it");
  await expect(player.results).toContainText("Pegging: ");
});

test("the deal of the day is the same all over the world", async ({ browser, site, hasTouch }) => {
  const links = [];
  for (const timezoneId of ["Pacific/Auckland", "America/Anchorage"]) {
    const page = await browser.newPage({ timezoneId, hasTouch });
    await page.clock.setFixedTime("2027-03-01T23:00:00Z");
    const player = new Player(page, site.url, hasTouch);
    await player.open("?practice=");
    await player.press("Deal of the day");
    await expect(page.locator("#felt")).toContainText("Deal of the day");
    links.push(page.url());
    await page.close();
  }
  expect(links[0]).toBe(links[1]);
});

test("two tabs add to one record @once", async ({ context, player }) => {
  const other = new Player(await context.newPage(), player.url, player.touch);
  await Promise.all([player.open(HAND), other.open("?practice=2C2D5HKSQC")]);
  await claim(player, "14");
  await claim(other, "5");
  for (const tab of [player, other]) await expect(tab.results).toContainText("1 of 2 right");
});

test("two tabs that answer as fast as they can lose nothing @once", async ({ context, player }) => {
  const other = new Player(await context.newPage(), player.url, player.touch);
  await Promise.all([player.open(HAND), other.open(HAND)]);
  const answer = async () => {
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1000 * performance.now() });
    for (let problem = 0; problem < 50; problem++) {
      document.querySelector("[name=total]").value = "27";
      document.querySelector("#felt form").requestSubmit();
      document.querySelector("#next").click();
      await new Promise((later) => setTimeout(later));
    }
  };
  await Promise.all([player, other].map(({ page }) => page.evaluate(answer)));
  for (const tab of [player, other]) await expect(tab.results).toContainText("0 of 100 right");
});

test("data is saved to a file and loaded on another device @once", async ({
  browser,
  page,
  player,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.persisted = true);
  });
  await player.open(HAND);
  await claim(player, "12");
  expect(await page.evaluate(() => window.persisted)).toBe(true);
  await player.press("Options");
  await player.toggle("Club wording");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    player.press("Save to a file"),
  ]);

  const other = new Player(await browser.newPage(), player.url, false);
  await other.open("?practice=");
  await other.press("Options");
  const [chooser] = await Promise.all([
    other.page.waitForEvent("filechooser"),
    other.press("Load a file"),
  ]);
  await chooser.setFiles(await saved.path());
  await expect(other.results).toContainText("Counting: 0 of 1 right");
  await expect(other.page).toHaveURL(/wording=club/);
  await other.page.close();
});

test("on a Home Screen, data is shared as a file, or copied and pasted @once", async ({
  context,
  page,
  player,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.standalone = true;
    navigator.share = async ({ files }) => (window.shared = await files[0].text());
  });
  await player.open(HAND);
  await claim(player, "12");
  for (const step of ["Options", "Save to a file", page.getByText("On an iPhone"), "Copy my data"])
    await player.press(step);
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/^Fifteen Two data/);
  await page.evaluate(() => localStorage.clear());
  await page.getByLabel("Paste your data").focus();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.locator("#data-news")).toHaveText("Added the practice record.");
  await expect(player.results).toContainText("Counting: 0 of 1 right");
});

test("a file offers back what was reset @once", async ({ page, player }) => {
  await player.open(HAND);
  await claim(player, "12");
  await player.press("Options");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    player.press("Save to a file"),
  ]);
  for (const step of ["Reset progress", "Forget them"]) await player.press(step);
  await page.locator("#data-file").setInputFiles(await saved.path());
  await expect(page.locator("#data-news")).toContainText("practice answers that you deleted");
  await expect(player.results).not.toContainText("Counting:");
  await player.press("Bring them back");
  await expect(player.results).toContainText("Counting: 0 of 1 right");
});

for (const [browser, prompts] of Object.entries({ "refuses at once": false, prompts: true })) {
  test(`a browser that ${browser} is asked to keep the data as often as is polite @once`, async ({
    page,
    player,
  }) => {
    await page.addInitScript((prompts) => {
      navigator.storage.persist = () => {
        sessionStorage.asked = `${sessionStorage.asked ?? ""}.`;
        return prompts ? new Promise(() => {}) : Promise.resolve(false);
      };
    }, prompts);
    for (let visit = 0; visit < 2; visit++) {
      await player.open("?practice=");
      await claim(player, "12");
      await player.press("Next problem");
    }
    expect(await page.evaluate(() => sessionStorage.asked.length)).toBe(prompts ? 1 : 2);
  });
}

test("an unreadable record is left alone @once", async ({ page, player }) => {
  await player.open(HAND);
  await page.evaluate((key) => localStorage.setItem(key, "version=9"), KEY);
  await claim(player, "14");
  await expect(player.results).toContainText("could not be read");
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe("version=9");
});

for (const [trouble, cause] of Object.entries({
  blocked: () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
})) {
  test(`practice works when storage is ${trouble} @once`, async ({ page, player }) => {
    await page.addInitScript(cause);
    await player.open(HAND);
    await claim(player, "14");
    await expect(player.results).toContainText("1 of 1 right");
    await expect(page.getByText("This browser is not saving")).toBeInViewport();
  });
}
