import { expect, test } from "../support/player.js";

test("each card is called, and lights what it scored", async ({ page, player }) => {
  await player.open();
  await player.tab("Peg");
  await player.pick("4 6 5");
  await expect(player.readout).toContainText("Pone: fifteen for two, and a run of three is five");
  await expect(page.locator("#standing")).toHaveText("Count 15 Dealer to play Pone 5, dealer 0");
  await player.expectMarked("lit", "4 6 5");
  await player.pick("5");
  await expect(page.locator(".slot.lit")).toHaveText([/5/, /5/]);
  await player.press(page.locator(".line").nth(2));
  await expect(page.locator(".slot.lit")).toHaveText([/4/, /6/, /Pone.*5/]);
  await player.expectLink("?peg=4655");
});

test("past 31 is refused, a go restarts, a renege is named, and Undo steps back", async ({
  page,
  player,
}) => {
  await player.open("?peg=KHQH5S");
  await player.pick("9");
  await expect(player.notice).toContainText("would make 34");
  await player.press("Go");
  await player.press("Go");
  await expect(player.readout).toContainText("one for the go");
  await expect(page.locator("#standing")).toContainText("Count 0 Dealer leads");
  await player.pick("6");
  await expect(player.results).toContainText("This 6 fitted at 25, and should have been played");
  await player.press("Undo");
  await player.expectLink("?peg=KHQH5SGG");
});

test("a typed play explains a near run, and ends on the last card", async ({ page, player }) => {
  await player.open("?peg=");
  await player.enter("7 6 8 6");
  await expect(player.results).toContainText("No run: the repeated 6 breaks it.");
  await player.enter("K Q 9 2 K 8 9 4");
  await expect(page.locator(".line").last()).toContainText("Thirty-one for two +2");
  await expect(page.locator("#standing")).toContainText("The play is over Pone 0, dealer 4");
  await player.enter("10 10 10 5");
  await expect(player.results).toContainText("One for the go");
});

test("three players say who laid a card, and their hands follow to Count", async ({
  page,
  player,
}) => {
  await player.open("?peg=KCQD5H&game=three");
  await player.press("Second 0");
  await player.pick("6");
  await expect(player.readout).toContainText("Second: thirty-one for two");
  await expect(player.button("Dealer 0")).toHaveAttribute("aria-pressed", "true");
  await player.enter("4C 2C KC 5D 2D KD 5H 3C QC 6S 4D 7H");
  await player.press("Count these hands");
  await player.pick("9C");
  await expect(page.getByRole("radio")).toHaveCount(4);
  await expect(page.locator("#sums b")).toHaveCount(3);
});

test("my cards are ranked at each of my turns, and a card laid shows its cost", async ({
  page,
  player,
}) => {
  await player.open("?peg=");
  await player.press("My cards");
  await player.pick("4 5 5 K");
  await player.press("Done");
  await expect(player.rows).toHaveCount(3);
  await expect(player.rows.last()).toContainText("Lay 5");
  await player.press(player.rows.last().getByRole("button", { name: "5", exact: true }));
  await expect(player.results).toContainText("They can score with a 5 or a ten-card.");
  await player.press(player.button("Lay 5"));
  await expect(player.readout).toContainText(/It cost \d\.\d points/);
  await expect(page.locator("#holding li")).toHaveCount(13);
  await player.pick("K");
  await expect(player.rows).toHaveCount(3);
  await player.expectLink("?peg=5K&keep=455K&seat=pone");
});

test("a deal goes from Throw to Peg to Count with no card entered twice", async ({
  page,
  player,
}) => {
  await player.open("?throw=AC2D3H4SKCKD&crib=mine&pick=KCKD");
  await player.press("Peg this hand");
  for (const [theirs, mine] of [
    ["5", "Ace"],
    ["5", "2"],
    ["5", "3"],
    ["6", "4"],
  ]) {
    await player.pick(theirs);
    await player.press(player.button(new RegExp(`^Lay ${mine} of`)));
  }
  await player.press("Count these hands");
  await player.pick("JS");
  await expect(page.locator("#figure")).toHaveText("14");
  await player.toggle("Dealer");
  await expect(page.locator("#figure")).toHaveText("8");
});
