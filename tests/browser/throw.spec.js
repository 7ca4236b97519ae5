import { expect, test } from "../support/player.js";

const DEAL = "?throw=4C5D6STHTCJD&crib=mine";
const figures = (row) => row.locator(".figure");

test("six picks rank all 15 throws", async ({ page, player }) => {
  await player.open();
  await player.tab("Throw");
  await player.pick("4C 5D 6S TH TC JD");
  await player.expectLink(DEAL);
  await player.expectMarked("marked", "4C 6S");
  await expect(figures(player.rows.first())).toHaveText(["10.67", "4.88", "15.56"]);
  const ranks = "1 2 3 3 5 6 7 8 9 10 11 12 12 14 14".split(" ");
  await expect(player.rows.locator("td:first-child")).toHaveText(ranks);
  await expect(player.results).toContainText("exact for a crib filled at random");
  await expect(page.locator(".why")).toContainText("Keep 5-10-10-J for the pair of 10s.");
  await player.toggle("Their crib");
  await expect(figures(player.rows.first())).toHaveText(["10.67", "4.88", "5.79"]);
});

test("a row opens, shows on the felt, and leads to Count and back", async ({ page, player }) => {
  await player.open(DEAL);
  const row = player.button("10 of hearts, 10 of clubs");
  const first = await player.rows.first().elementHandle();
  await player.press(row);
  await expect(row).toBeFocused();
  expect(await first.evaluate((shown) => shown.isConnected)).toBe(true);
  await player.expectMarked("marked", "TH TC");
  const detail = page.locator(".detail");
  await expect(detail).toContainText("7 points in hand");
  await expect(detail).toContainText("Hand lowest 7, average 9.96, highest 16");
  await player.press("Hand odds as a table");
  // Three fives are left among the 46 cuts, and a 4 or 6 of diamonds gives 15.
  await expect(detail.getByRole("row", { name: "16 6.5% 6.5%" })).toBeVisible();
  await player.choose(detail.getByLabel("Chance of at least"), "15");
  await expect(detail).toContainText("10.9% from the hand");

  await player.press(player.button(/^Cut any 5: 16 points/));
  await expect(player.readout).toContainText("16points in the hand");
  await page.goBack();
  await player.expectLink(`${DEAL}&pick=THTC`);
  await expect(detail).toBeVisible();
});

test("two cards on the felt are compared with the best", async ({ page, player }) => {
  await player.open(DEAL);
  await player.press(player.onFelt("5D"));
  await expect(player.readout).toContainText("Tap one more");
  await player.press(player.onFelt("JD"));
  await expect(player.readout).toContainText("5-J ranks 11 of 15");
  await expect(page.locator(".why")).toContainText("Keep 5-10-10-J for ");
});

test("the table sorts by crib, by hand and back", async ({ player }) => {
  await player.open(DEAL);
  await player.press("Crib");
  await expect(figures(player.rows.first()).nth(1)).toHaveText("7.21");
  await player.press("Hand");
  await expect(figures(player.rows.nth(4)).first()).toHaveText("8.20");
  await player.press("Net");
  await player.expectLink(DEAL);
});

test("other games deal five, and Expert says it does not cover them", async ({ page, player }) => {
  await player.open("?throw=4C5D6STHJD&crib=mine");
  await player.press("Options");
  for (const [game, rows, answer] of [
    ["Three players", 5, /Best throw: J .*net 14.21/],
    ["Four players", 5, /Best throw: J .*net 14.21/],
    ["Five-card", 10, /Best throw: 10-J .*net 12.25/],
  ]) {
    await player.choose(page.getByRole("combobox", { name: "Game" }), game);
    await expect(player.rows).toHaveCount(rows);
    await expect(player.readout).toHaveText(answer);
  }
  await player.settings();
  await player.toggle("Expert");
  await expect(page.locator("#settings")).toContainText("two-player, six-card game only");
  await expect(player.readout).toContainText("net 12.25");
});

test("Basic offers Expert, which adds pegging and then the score", async ({ page, player }) => {
  await player.open(DEAL);
  await expect(page.locator("#felt")).toContainText("Expert prefers 10-10");
  await player.press("Switch to Expert");
  await player.expectMarked("marked", "TH TC");
  await expect(page.getByRole("columnheader", { name: "Peg" })).toBeVisible();
  await expect(player.results).toContainText("an estimate");

  await player.settings();
  await player.write(page.getByLabel("Your score"), "94");
  await player.write(page.getByLabel("Their score"), "86");
  await expect(player.readout).toContainText(/\d\d\.\d% to win/);
  await expect(page.locator("#board")).toBeVisible();
  await player.expectLink(`${DEAL}&advice=expert&score=94-86`);

  await player.choose(page.getByLabel("Game to"), "61");
  await expect(page.locator("#settings")).toContainText("94 is outside a game to 61");
  await expect(page.getByRole("columnheader", { name: "Win %" })).toBeHidden();
  await player.write(page.getByLabel("Your score"), "50-40*");
  await player.expectLink("?throw=4C5D6STHTCJD&crib=theirs&advice=expert&to=61&score=50-40");
});

test("both scores typed in one field go to their own, and the next tap is not lost", async ({
  page,
  player,
}) => {
  await player.open(`${DEAL}&advice=expert`);
  await player.settings();
  await player.write(page.getByLabel("Your score"), "");
  await page.keyboard.type("110-103");
  await player.write(page.getByLabel("Their score"), "99");
  await expect(page.getByLabel("Your score")).toHaveValue("110");
  const { x, y } = await player.rows.first().boundingBox();
  await player.pause();
  await page.mouse.click(x + 60, y + 15, { delay: 150 });
  await expect(page).toHaveURL(/score=110-99&pick=/);
});

test("one card of a whole deal can be changed on a phone @once", async ({ player }) => {
  await player.open(DEAL);
  await player.press("Change a card");
  await player.press(player.onFelt("5D"));
  await player.pick("KS");
  await player.expectLink("?throw=4CKS6STHTCJD&crib=mine");
  await expect(player.deck).toBeHidden();
});

test("Expert and the options are remembered, but a link is as it was sent", async ({ player }) => {
  await player.open(DEAL);
  await player.settings();
  await player.toggle("Expert");
  await player.press("Options");
  await player.toggle("House rule");
  await player.open(DEAL);
  await expect(player.button("Advice: Basic advice")).toBeVisible();
  await expect(player.results).toContainText("For this link: Standard rule");
  await player.open();
  await player.tab("Throw");
  await player.expectLink("?throw=&crib=mine&advice=expert&flush=four");
});
