import { expect, test } from "../support/player.js";

test("typed cards go to the right tab, and Back undoes it", async ({ page, player }) => {
  await player.open();
  await player.enter("4♣️ 5♦️ 6♠️ 10♥️ 10♣️ J♦️ (94–86*)");
  await player.expectLink("?throw=4C5D6STHTCJD&crib=theirs&advice=expert&score=94-86");
  await expect(player.button("Advice: Expert, 94-86")).toBeVisible();
  await player.enter(`${player.url}?count=5C5D5HJS&cut=5S.`);
  await expect(page.locator("#figure")).toHaveText("29");
  await page.goBack();
  await expect(player.rows).toHaveCount(15);
});

test("a suit that could score is asked about, and the answer stays", async ({ page, player }) => {
  await player.open();
  await player.enter("TJQQ with K cut");
  await expect(page.locator("#figure")).toHaveText("10");
  await expect(page.locator("#felt .pip")).toHaveCount(0);
  await player.toggle("Is the Jack his nobs? +1");
  await expect(page.locator(".spoken")).toContainText("his nobs is eleven");
  await player.press("Next hand");
  await expect(page.getByRole("radio", { name: "Pone 11" })).toBeVisible();
});

test("the rank keys are one press away, and are remembered", async ({ page, player }) => {
  await player.open();
  await player.press("No suits");
  await player.pick("5 5 J 4 6");
  await expect(page.locator("#figure")).toHaveText("16");
  await player.open("?throw=");
  await player.pick("4");
  await player.press("With suits");
  await player.pick("5H");
  await player.expectLink("?throw=45H&crib=mine");
});

test("a score and a crib are said back, and swapped with one press", async ({ page, player }) => {
  await player.open();
  await player.enter("456TTJ 94-86*");
  await expect(page.locator("#read-back")).toContainText("You have 94, they 86.");
  await player.press("Swap the scores");
  await player.press("Swap the crib");
  await player.expectLink("?throw=456TTJ&crib=mine&advice=expert&score=86-94");
});

test("a play with no gos can be laid the other way", async ({ player }) => {
  await player.open("?peg=");
  await player.enter("9 K 6 4 A A");
  await player.toggle("Pone: 9 6 A A. Dealer: K 4.");
  await player.expectLink("?peg=9K64AGA");
});

test("doubtful text stays in the field with its cause selected", async ({ page, player }) => {
  await player.open("?count=AC");
  for (const [text, cause, message] of [
    ["🂡 2 3 x", "x", "could be a 10, J, Q or K"],
    ["fives", "fives", "List each card"],
    ["<b>5H</b>", "b", "is not a card"],
    ["5H 6C 5h", "5h", "5 of hearts is there twice"],
  ]) {
    await player.enter(text);
    await expect(player.field).toHaveValue(text);
    await expect(player.field).toHaveAccessibleDescription(new RegExp(message));
    const selected = (field) => field.value.slice(field.selectionStart, field.selectionEnd);
    expect(await player.field.evaluate(selected)).toBe(cause);
  }
  await expect(page.locator("#complaint")).toBeInViewport();
  await player.expectLink("?count=AC");
});

test("a pasted hand counts at once, in view @once", async ({ context, page, player }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  await page.evaluate(() => navigator.clipboard.writeText("6 6 7 8 with 8 on the cut 😀"));
  await player.field.focus();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.locator("#figure")).toHaveText("20");
  await page.evaluate(() => navigator.clipboard.writeText("456TTJ"));
  await player.field.focus();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(player.rows).toHaveCount(15);
  await player.drawn();
  await expect(player.readout).toBeInViewport({ ratio: 1 });
});
