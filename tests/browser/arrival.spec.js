// A first visit, while the page's larger module is still on its way.
import { expect, test } from "../support/player.js";

const PAGE = "**/page-*.wasm";
const REST = /(page|rest)-[^/]*$/;
const HAND = "?count=4C5D5H6S&cut=9C";
const DEAL = "?throw=4C5D6STHTCJD&crib=mine";

/** Opens a link, and returns what lets the rest of the page arrive. */
async function openEarly({ page, url }, query) {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(REST, (route) => held.then(() => route.continue()));
  await page.goto(url + query, { waitUntil: "domcontentloaded" });
  return () => {
    release();
    return expect(page.locator("body[data-whole]")).toBeVisible();
  };
}

test("a Count link is answered at once, and each file is fetched once @once", async ({
  page,
  player,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const arrive = await openEarly(player, HAND);
  await expect(page.locator("#figure")).toHaveText("14");
  // Safari fetches a preloaded module a second time.
  await expect(page.locator("link[rel=preload]")).toHaveCount(0);
  await player.press("Count it out");
  const step = await player.readout.textContent();
  await arrive();
  await expect(player.readout).toHaveText(step);
  expect(fetched.filter((url) => url.endsWith(".wasm"))).toHaveLength(2);
});

test("a Throw link is ranked at once, and its extras follow @once", async ({ page, player }) => {
  const arrive = await openEarly(player, `${DEAL}&score=115-118`);
  await expect(player.readout).toContainText("Hand 10.67, crib 4.88, net 15.56");
  await expect(player.rows).toHaveCount(15);
  await player.press(page.locator("#row-4C6S button"));
  await expect(page.locator("#row-4C6S")).toHaveAttribute("aria-current", "true");
  await arrive();
  await expect(page.locator("#dissent")).toContainText("Expert");
  await expect(page.locator(".detail h2")).toContainText("8 points in hand");
});

test("cards, a dealt hand, Undo and typed text outlast the arrival", async ({ page, player }) => {
  const arrive = await openEarly(player, "");
  await player.pick("4C 5D");
  await player.tab("Throw");
  await player.press("Deal a hand at random");
  await expect(player.rows).toHaveCount(15);
  const [address, cards] = [page.url(), await page.locator("#slots").textContent()];
  expect(address).toMatch(/\?throw=\w{12}&crib=mine&count=4C5D$/);
  await player.write(player.field, "5h 5s");
  await arrive();
  await expect(page).toHaveURL(address);
  await expect(page.locator("#slots")).toHaveText(cards);
  await expect(player.field).toHaveValue("5h 5s");
  await expect(player.field).toBeFocused();
  await player.press("Undo");
  await player.expectLink("?throw=&crib=mine&count=4C5D");
});

test("what needs the rest says so, holds up no card, and is then done @once", async ({
  page,
  player,
}) => {
  const arrive = await openEarly(player, "?count=4C&peg=KS");
  await player.tab("Play");
  await expect(page.locator("#rest")).toContainText("Loading the rest");
  await expect(page.locator("#rest")).toBeInViewport();
  await player.pick("5D");
  await expect(player.onFelt("5D")).toBeVisible();
  await player.press("Undo");
  await player.enter("6s 7h");
  await expect(player.onFelt("7H")).toBeVisible();
  await player.tab("Peg");
  await arrive();
  await player.expectLink("?peg=KS&count=4C6S7H");
  await expect(page.locator("#rest")).toBeEmpty();
});

test("a sentence waits in its field for the rest, and the rank keys do not @once", async ({
  page,
  player,
}) => {
  const arrive = await openEarly(player, "");
  await player.press("No suits");
  await player.pick("9");
  await player.enter("I had 4 5 5 6 with a 9 cut");
  await expect(player.field).toHaveValue(/I had/);
  await arrive();
  await expect(page.locator("#figure")).toHaveText("14");
  await player.press("Undo");
  await expect(player.card("9")).toBeVisible();
});

test("nothing stored is touched before the rest arrives @once", async ({ page, player }) => {
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  await player.open("?play=LEARN5");
  await player.press("Play");
  const before = await stored();
  const arrive = await openEarly(player, "");
  await player.tab("Throw");
  await player.settings();
  await player.toggle("Expert");
  expect(await stored()).toEqual(before);
  await arrive();
  await expect(player.button("Advice: Expert, no score")).toBeVisible();
  expect(await stored()).toEqual({
    ...before,
    "fifteen-two.options": expect.stringContaining("advice=expert"),
  });
});

test("an Expert link says that it is loading @once", async ({ page, player }) => {
  const arrive = await openEarly(player, `${DEAL}&advice=expert&score=94-86`);
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.getByText("could not be loaded")).toBeHidden();
  await arrive();
  await expect(player.readout).toContainText("to win");
});

test("if the rest fails it says so, cards still count, and it can be tried again @once", async ({
  page,
  player,
}) => {
  await page.route(PAGE, (route) =>
    route.fulfill({ contentType: "application/wasm", body: "cut short" }),
  );
  await page.goto(`${player.url}?count=4C5D5H6S`);
  await expect(page.locator("#rest")).toContainText("could not be loaded");
  await player.pick("8C");
  await player.press("Undo");
  await player.enter("9C");
  await page.reload();
  await expect(page.locator("#figure")).toHaveText("14");
  await player.tab("Peg");
  await expect(player.button("Try again")).toBeInViewport();
  await page.unroute(PAGE);
  await player.press("Try again");
  await player.expectLink(`?peg=&${HAND.slice(1)}`);
});

test("if the preview fails, the whole page answers @once", async ({ page, site }) => {
  await page.route("**/preview-*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(site.url + HAND);
  await expect(page.locator("#figure")).toHaveText("14");
});
