import { expect, test } from "../support/player.js";

test("each card is called, and lights what it scored", async ({ page, player }) => {
  await player.open();
  await player.tab("Peg");
  await player.pick("4C 6D 5H");
  await expect(player.readout).toContainText("Pone: fifteen for two, and a run of three is five");
  await expect(player.readout).toContainText("Pone 5, dealer 0. Dealer to play.");
  await player.expectMarked("lit", "4C 6D 5H");
  await player.pick("5S");
  await player.expectMarked("lit", "5H 5S");
  await player.press(page.locator(".line").nth(2));
  await player.expectMarked("lit", "4C 6D 5H");
  await player.expectLink("?peg=4C6D5H5S");
});

test("past 31 is refused, a go restarts, a renege is named, and Undo steps back", async ({
  player,
}) => {
  await player.open("?peg=KHQH5S");
  await player.pick("9C");
  await expect(player.notice).toContainText("would make 34");
  await player.press("Go");
  await player.press("Go");
  await expect(player.readout).toContainText("one for the go");
  await player.pick("6H");
  await expect(player.results).toContainText("Dealer said go at 25, and should have played the 6");
  await player.press("Undo");
  await player.expectLink("?peg=KHQH5SGG");
});

test("a typed play explains a near run, and ends on the last card", async ({ page, player }) => {
  await player.open("?peg=");
  await player.enter("7 6 8 6");
  await expect(player.results).toContainText("No run: the repeated 6 breaks it.");
  await player.enter("K Q 9 2 K 8 9 4");
  await expect(page.locator(".line").last()).toContainText("Thirty-one for two +2");
  await expect(player.readout).toContainText("Pone 0, dealer 4. The play is over.");
  await expect(page.locator("#figure")).toHaveText("31");
  await player.enter("10 10 10 5");
  await expect(page.locator("#complaint")).toContainText("Type “go”");
});
