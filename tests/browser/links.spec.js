import { expect, test } from "../support/player.js";

test("tabs keep their cards, reload restores them, and taps leave Back alone", async ({
  page,
  player,
}) => {
  await player.open();
  const entries = await page.evaluate(() => history.length);
  await player.pick("4C 5D");
  await player.tab("Throw");
  await player.pick("KS");
  await page.reload();
  await expect(player.onFelt("KS")).toBeVisible();
  await player.tab("Count");
  await expect(player.onFelt("5D")).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("Copy link copies the open tab and confirms", async ({ context, page, player }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("?count=4C5D&peg=KS");
  await player.press("Copy link");
  await expect(page.getByRole("status")).toHaveText("Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${player.url}?count=4C5D`,
  );
});

test("without a clipboard, the link is shown selected", async ({ page, player }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await player.open("?count=4C5D");
  await player.press("Copy link");
  await expect(page.getByLabel("Copy this")).toHaveValue(`${player.url}?count=4C5D`);
  await expect(page.getByLabel("Copy this")).toBeFocused();
});

test("a guide link opens its example", async ({ page, player }) => {
  await player.open();
  await player.tab("Guide");
  const example = page.getByRole("link", { name: "the best hand scores 29" });
  await expect(example.locator(".card")).toHaveCount(5);
  await example.scrollIntoViewIfNeeded();
  await player.press(example);
  await expect(page.locator("#figure")).toHaveText("29");
  await expect(player.readout).toBeInViewport();
  await page.goBack();
  await expect(example).toBeInViewport();
  await expect(example).toBeFocused();
  await player.press(page.getByRole("link", { name: "Back to the cards" }));
  await expect(player.deck).toBeVisible();
});

test("a damaged link keeps what it can and names the rest, as text @once", async ({ player }) => {
  await player.open("?count=4c10h1x4c&cut=9C.&as=<img src=x>z");
  await player.expectLink("?count=4CTH&cut=9C");
  for (const fault of ["“1x” is not a card", "4 of clubs was there twice", "<img src=x>z"]) {
    await expect(player.notice).toContainText(fault);
  }
  await player.open(`?count=${"5H".repeat(2000)}`);
  await expect(player.notice).toContainText("over 1,000 characters");
});

test("an address that the browser refuses is written later @once", async ({ page, player }) => {
  await player.open();
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await player.pick("4C");
  await expect(player.onFelt("4C")).toBeVisible();
  await page.evaluate(() => delete history.replaceState);
  await player.expectLink("?count=4C");
});

for (const files of ["*.wasm", "*.js"]) {
  test(`failing to load ${files} shows a message @once`, async ({ page, site }) => {
    await page.route(`**/${files}`, (route) => route.fulfill({ status: 404 }));
    await page.goto(site.url);
    await expect(page.getByText("The calculator could not be loaded")).toBeVisible();
  });
}

test("a browser that will not run the module is told so, not to check its connection @once", async ({
  page,
  site,
}) => {
  // Safari 15 does not know this part of the policy.
  await page.route(site.url, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace(" 'wasm-unsafe-eval'", ""),
    });
  });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("iOS 16.4 or later");
  await expect(page.getByRole("alert")).not.toContainText("connection");
});

test("a reload keeps the scroll @once", async ({ page, player }) => {
  await player.open("?throw=4C5D6STHTCJD&crib=mine&pick=4C6S");
  await page.evaluate(() => scrollTo(0, 400));
  await page.reload();
  await expect(player.rows).toHaveCount(15);
  await player.drawn();
  expect(await page.evaluate(() => scrollY)).toBe(400);
});

test("the security policy blocks inline script @once", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(
    /Security Policy/,
  );
});

test("Back sets a score field that has the focus @once", async ({ page, player }) => {
  await player.open("?throw=4C5D6STHTCJD&crib=mine&advice=expert&score=94-86");
  await player.enter("2 3 4 7 8 9");
  await player.settings();
  await player.write(page.getByLabel("Your score"), "50");
  await page.goBack();
  await player.settings();
  await expect(page.getByLabel("Your score")).toHaveValue("94");
});

test("Back leads from Your games to the start of Play @once", async ({ page, player }) => {
  await player.open("?play=");
  await player.press("Your games");
  await page.goBack();
  await expect(player.button("Learn")).toBeVisible();
  await page.goForward();
  await expect(player.readout).toContainText("Your games");
});
