import { expect, test } from "../support/player.js";

const HAND = "?count=4C5D5H6S&cut=9C";
const SPOKEN =
  "Fifteen two, fifteen four, fifteen six, a pair is eight, a run of three is eleven, and another run of three is fourteen.";

test("five picks give the count, and the deck stays still until the last", async ({
  page,
  player,
}) => {
  await player.open();
  const before = await page.getByRole("toolbar").boundingBox();
  for (const card of ["4C", "5D", "5H", "6S"]) {
    await player.pick(card);
    await expect(player.card(card)).toHaveAttribute("aria-pressed", "true");
    expect(await player.deck.boundingBox()).toEqual(before);
  }
  await player.pick("9C");
  await expect(player.readout).toContainText("14points in the hand");
  await expect(page.locator(".spoken")).toHaveText(SPOKEN);
  await expect(page.getByRole("status")).toHaveText(`14 points. ${SPOKEN}`);
  await expect(page.locator(".line")).toHaveCount(6);
  await expect(page.locator(".line").nth(3)).toHaveAccessibleName(
    "A pair is eight 5 of diamonds, 5 of hearts +2 total 8",
  );
  await expect(page).toHaveTitle("Count 4♣ 5♦ 5♥ 6♠ 9♣ · Fifteen Two");
  await player.expectLink(HAND);
  await expect(player.deck).toBeVisible({ visible: !player.touch });
  await player.press(player.onFelt("9C"));
  expect(await player.deck.boundingBox()).toEqual(before);
});

test("cards are taken back from deck or felt, and one too many gets a hint", async ({ player }) => {
  await player.open(HAND);
  if (!player.touch) {
    await player.pick("KS");
    await expect(player.notice).toContainText("Every place is taken");
    await player.expectLink(HAND);
  }
  await player.press(player.onFelt("4C"));
  await player.pick("5D");
  await player.expectLink("?count=__5H6S&cut=9C");
  await expect(player.notice).toBeHidden();
});

test("Deal gives a counted hand, Clear removes it, both can be undone, and there is an example", async ({
  page,
  player,
}) => {
  await player.open("?count=AC");
  await player.press("Deal a hand at random");
  await expect(page).toHaveURL(/\?count=\w{8}&cut=\w\w$/);
  await player.press("Clear");
  await player.expectLink("");
  for (const _ of ["Clear", "Deal"]) await player.press("Undo");
  await player.expectLink("?count=AC");
  await player.press(page.getByRole("link", { name: "Count an example" }));
  await player.expectLink(HAND);
});

test("Next hand keeps the starter, and the deal is added up", async ({ page, player }) => {
  await player.open(HAND);
  await expect(player.button("Next hand")).toBeInViewport({ ratio: 1 });
  await player.press("Next hand");
  await player.pick("7C 8C KD QD");
  await player.press("The crib");
  await player.enter("2H 4H 8H TH");
  await expect(page.locator("#sums")).toHaveText("This deal: Pone 14 Dealer 5 + Crib 5 = 10");
  await player.press("New deal");
  await player.expectLink("");
});

test("Next hand brings the whole deck back on screen @once", async ({ page, player }) => {
  await player.open("?count=5C5D5HJS&cut=5S");
  await page.mouse.wheel(0, 400);
  await player.press("Next hand");
  await expect(player.card("AS")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("every tab is two presses from the first screen at most, and Back returns to it", async ({
  page,
  player,
}) => {
  for (const tab of ["Throw", "Peg", "Keep score", "Practice", "Play"]) {
    await player.open();
    await player.tab(tab);
    await player.expectTab(tab);
    await page.goBack();
    await player.expectLink("");
    await player.expectTab("Count");
  }
  await player.press(player.button(/^Learn cribbage/));
  await expect(page.locator("#board")).toBeVisible();
  await player.open();
  await expect(player.button(/^Resume game/)).toBeInViewport({ ratio: 1 });
  await player.press(player.button(/^Resume game/));
  await expect(page.locator("#board")).toBeVisible();
});

test("a line lights its cards", async ({ page, player }) => {
  await player.open(HAND);
  await player.press(page.locator(".line").first());
  await player.expectMarked("lit", "6S 9C");
  if (player.touch) return;
  await page.locator(".line").nth(3).hover();
  await player.expectMarked("lit", "5D 5H");
  await page.mouse.move(0, 0);
  await player.expectMarked("lit", "6S 9C");
});

test("Count it out steps forward and back", async ({ page, player }) => {
  await player.open("?count=2C2D5HKS&cut=QC");
  await player.press("Count it out");
  await player.press("Next");
  await expect(page.locator(".spoken")).toHaveText("Fifteen two, fifteen four…");
  await expect(page.locator("#figure")).toHaveText("4");
  await expect(page.locator(".line:visible")).toHaveCount(2);
  await player.expectMarked("lit", "5H KS");
  await player.press("Back");
  await player.expectMarked("lit", "5H QC");
  for (const step of ["Next", "Next", "Done"]) await player.press(step);
  await expect(player.readout).toContainText("6points in the hand");
  await player.expectMarked("lit", "");
});

test("Count it out speaks only when asked, and only with a voice", async ({ page, player }) => {
  await page.addInitScript(() => {
    Object.assign(window, { said: [], voices: [] });
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = ({ text }) => window.said.push(text);
  });
  await player.open(HAND);
  await expect(page.getByLabel("Speak")).toBeHidden();
  await page.evaluate(() => {
    window.voices.push({});
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  });
  await player.press("Count it out");
  await player.toggle("Speak");
  await player.press("Next");
  // The empty line comes with the tap on Speak, which Safari needs.
  expect(await page.evaluate(() => window.said)).toEqual(["", "Fifteen four"]);
});

test("the crib loses a four-card flush, unless the house allows it", async ({ page, player }) => {
  await player.open("?count=2H4H6H8H&cut=QS");
  await player.toggle("This is the crib");
  await expect(page.locator(".spoken")).toHaveText("Nineteen.");
  await expect(player.results).toContainText("No hand can score 19");
  await expect(player.results).toContainText("a crib needs the starter to match too");
  await player.press("Options");
  await player.toggle("House rule");
  await expect(page.locator(".spoken")).toHaveText("A flush is four.");
  await player.expectLink("?count=2H4H6H8H&cut=QS&as=crib&flush=four");
  await page.keyboard.press("Escape");
  await expect(page.locator("#options")).toBeHidden();
});

test("heels and a hand's standing are noted @once", async ({ player }) => {
  await player.open("?count=5C5D5H5S&cut=JS");
  await expect(player.results).toContainText("his heels");
  // 76 hands score 28 and 4 score 29.
  await expect(player.results).toContainText("once in 162,435");
});

// A five makes 29, a Jack 22, another ten-card 20 and the rest 14, with 1 more for a spade: 794 in all.
test("four cards show what each cut makes", async ({ page, player }) => {
  await player.open("?count=5C5D5HJS");
  await expect(player.readout).toContainText("averages 16.54 over all 48 cuts");
  await expect(player.button(/^Cut Ace of spades: 15 points/)).toBeVisible();
  await player.press(player.button(/^Cut any 5: 29 points/));
  await expect(page.locator("#figure")).toHaveText("29");
});

test("club wording groups lines and lights all their cards", async ({ page, player }) => {
  await player.open(HAND);
  await player.press("Options");
  await player.toggle("Club wording");
  await expect(page.locator(".spoken")).toHaveText("Fifteen six, and a double run is fourteen.");
  await player.press(page.locator(".line").last());
  await player.expectMarked("lit", "4C 5D 5H 6S");
});

test("five-card cribbage counts three cards, and four in the crib", async ({ page, player }) => {
  await player.open("?game=five-card");
  await player.pick("2H 4H 8H QS");
  await expect(page.locator(".spoken")).toHaveText("A flush is three.");
  await player.toggle("This is the crib");
  await expect(player.readout).toContainText("Tap 1 more card");
});
