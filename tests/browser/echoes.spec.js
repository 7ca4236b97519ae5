import { expect, test } from "../support/player.js";

const HAND = "?practice=4C5D5H6S9C&for=hand";

test("a double tap on Check leaves the verdict in view @once", async ({ page, player }) => {
  await player.open(HAND);
  await player.write(page.getByLabel("Your total"), "12");
  await player.doubleTap(player.button("Check"));
  await expect(player.readout).toContainText("You said 12");
});

test("so does Enter pressed twice", async ({ page, player }) => {
  await player.open(HAND);
  await player.enter("12", page.getByLabel("Your total"));
  await expect(player.button("Next problem")).toBeFocused();
  await page.keyboard.press("Enter");
  await player.drawn();
  await expect(player.readout).toContainText("You said 12");
});

for (const [query, control, after] of [
  ["?peg=KHQH5S", "#go", "?peg=KHQH5SG"],
  ["?peg=KH", '#ranks [value="5"]', "?peg=KH55"],
  ["?count=4C", '#deck [value="5S"]', "?count=4C5S"],
  ["?throw=4C5D6STHTC&crib=mine", '#deck [value="JD"]', "?throw=4C5D6STHTCJD&crib=mine"],
  [
    "?peg=&keep=4H5H5SKH&seat=pone",
    ".lay:has-text('5 of hearts')",
    "?peg=5H&keep=4H5H5SKH&seat=pone",
  ],
  ["#guide", ".example[href='?peg=7C8D']", "?peg=7C8D"],
  ["?count=4C5D5H", "#undo", "?count=4C"],
]) {
  test(`a double tap on ${control} at ${query} leads to ${after} @once`, async ({
    page,
    player,
  }) => {
    await player.open(query);
    await player.doubleTap(page.locator(control));
    expect(page.url()).toBe(player.url + after);
  });
}

test("a quick second tap counts if it lands elsewhere, or is a step @once", async ({
  page,
  player,
}) => {
  await player.open("?count=4C5D5H");
  await player.pause();
  await player.card("7S").tap();
  await player.onFelt("7S").tap();
  await player.expectLink("?count=4C5D5H");
  await player.open("?count=4C5D5H6S&cut=9C");
  await player.doubleTap(player.button("Count it out"));
  await expect(page.locator("#figure")).toHaveText("4");
  await player.open("?board=");
  await player.press("Start");
  await player.press("More for Blue");
  await player.button("29 for Blue").tap();
  await expect(page.locator(".gain")).toHaveText("+29");
});

test("quick taps on different cards all count @once", async ({ player }) => {
  await player.open();
  await player.pause();
  for (const card of ["4C", "5C", "6C"]) await player.card(card).tap();
  await player.expectLink("?count=4C5C6C");
});
