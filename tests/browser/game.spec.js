import { expect, Player, pause, test } from "../support/player.js";

const main = (page) => page.locator("#main");

/** Does the next thing at the table, with the first card that will do. */
async function playOn({ page }, press) {
  const label = await main(page).textContent();
  const isReady = !(await main(page).getAttribute("aria-disabled"));
  await press(
    isReady ? main(page) : page.locator("#hand .slot:not([aria-disabled], .marked)").first(),
  );
  return label;
}

/** The computer then waits for a tap, however slow this machine is. */
const holdTimers = (page) =>
  page.addInitScript(() => {
    const later = setTimeout;
    window.setTimeout = (task, wait) => (wait > 300 ? 0 : later(task, wait));
  });

test("a whole game is played without scrolling, and reviewed", async ({ page, player }) => {
  test.setTimeout(400_000);
  await holdTimers(page);
  await player.open("?play=WHOLE&holes=61&level=beginner");
  await player.press("Play");
  const said = new Set();
  while (await page.locator("#across").count()) {
    for (const part of ["#board", "#hand", "#main"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    said.add(await page.getByRole("status").textContent());
    await playOn(player, (control) => player.press(control));
  }
  for (const call of [
    /You hold the/,
    /They lay the/,
    /one for the go/,
    /Their hand/,
    /win the game/,
  ]) {
    expect([...said].join()).toMatch(call);
  }
  await expect(player.readout).toContainText(/win, 61 to \d+/);
  await expect(page.locator("#account")).toContainText(/the cards (cost|gave) you \d+%/);

  await player.press(player.button(/^Deal 1/));
  await expect(page.locator("#slots .card:not(.down)")).toHaveCount(6);
  await player.press("Forward");
  await expect(page.locator("#tip")).toContainText("You threw");
  await player.press("Review");
  await player.press(player.button("Try again").first());
  await expect(page.getByRole("tab", { selected: true })).toContainText("Practice");
  await expect(page.locator("#record li").first()).toBeVisible();
  await page.goBack();
  await expect(page.locator("#account")).toBeVisible();
  await player.press("Your games");
  await expect(player.results).toContainText(/(Won|Lost) \d+-\d+/);
});

test("the computer moves by itself, and a reload in the show changes nothing @once", async ({
  page,
  player,
}) => {
  await player.open("?play=LEARN5");
  await player.press("Play");
  await player.choose(page.getByLabel("Pace"), "Quick");
  for (const step of ["Deal", player.onFelt("JS"), player.onFelt("QC"), "Throw to your crib"])
    await player.press(step);
  for (let card = 0; card < 4; card++) {
    await expect(main(page)).toHaveText("Tap a card to lay");
    await player.press(page.locator("#hand .slot:not([aria-disabled])").first());
  }
  await player.press("Count the hands");
  await player.doubleTap(main(page));
  await expect(player.readout).toContainText("14Your hand");
  // A side's two pegs are alike, so only their holes need be the same.
  const drawn = () =>
    page.locator("#felt").evaluate((felt) => {
      const copy = felt.cloneNode(true);
      const pegs = [...copy.querySelectorAll(".in-hole")].map((peg) => {
        peg.remove();
        return [peg.firstChild.dataset.side, peg.dataset.hole, peg.dataset.peg].join();
      });
      return [copy.innerHTML, ...pegs.sort()];
    });
  const felt = await drawn();
  await page.reload();
  await expect(player.readout).toContainText("14Your hand");
  expect(await drawn()).toEqual(felt);
});

test("the computer's cards are nowhere in the page until they are shown @once", async ({
  page,
  player,
}) => {
  await holdTimers(page);
  await player.open("?play=LEARN5");
  const theirs = {
    "4S": "4 of spades",
    "5S": "5 of spades",
    "7H": "7 of hearts",
    "8H": "8 of hearts",
    QH: "Queen of hearts",
    KD: "King of diamonds",
  };
  for (const step of [
    "Play",
    "Deal",
    player.onFelt("JS"),
    player.onFelt("QC"),
    "Throw to your crib",
    "Turn the starter",
    "Their turn…",
  ]) {
    await player.press(step);
    const all = await page.evaluate(
      () =>
        document.title +
        ["#felt", "#bar", "#results", "#announcer"].map(
          (part) => document.querySelector(part).outerHTML,
        ),
    );
    const shown = Object.entries(theirs).filter(
      ([code, name]) => all.includes(`"${code}"`) || all.includes(name),
    );
    expect(shown).toHaveLength(step === "Their turn…" ? 1 : 0);
  }
});

test("after Deal, the keyboard is on the cards to throw @once", async ({ page, player }) => {
  await player.open("?play=LEARN5");
  await player.press("Play");
  await page.evaluate(pause);
  await page.keyboard.press("Tab");
  await page.locator("#main").press("Enter");
  await expect(page.locator("#hand button").first()).toBeFocused();
});

test("a player counts their own hand, with muggins", async ({ page, player }) => {
  await holdTimers(page);
  await player.open("?play=LEARN5");
  await player.press(page.getByText("More choices"));
  await player.choose(page.getByLabel("My hands"), "I count, with muggins");
  for (const step of ["Play", "Deal", player.onFelt("JS"), player.onFelt("QC")])
    await player.press(step);
  while ((await playOn(player, (control) => player.press(control))) !== "Count your hand");
  await player.enter("12", page.getByLabel("Your total"));
  await expect(player.readout).toContainText("muggins takes 2 points");
});

test("a second tab follows the game @once", async ({ context, player }) => {
  await player.open("?play=LEARN5");
  await player.press("Play");
  const other = new Player(await context.newPage(), player.url, true);
  await other.open("?play=");
  await other.press("Resume at 0-0");
  await other.press("Deal");
  await expect(player.onFelt("JS")).toBeVisible();
});

test("a pasted record is reviewed, and a bad one keeps its text @once", async ({
  page,
  player,
}) => {
  await player.open("?play=");
  await player.press(page.getByText("More choices"));
  const field = page.getByLabel("Its link, or its record");
  await field.fill("0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H 5D)");
  await player.press("Review it");
  await expect(player.notice).toContainText("Line 1: ");
  await expect(player.notice).toBeInViewport();
  await field.fill(
    `${(await field.inputValue()).replace("2H 5D", "2H KC")} | 5S | 7 10 8 5 3 10 9 J`,
  );
  await player.press("Review it");
  await expect(player.readout).toContainText("Unfinished at 25-8");
  await expect(page.locator("#account")).toBeVisible();
});

test("a tap on my card while they think hurries them and lays nothing @once", async ({
  page,
  player,
}) => {
  await holdTimers(page);
  await player.open("?play=LEARN5");
  for (const step of ["Play", "Deal", player.onFelt("JS"), player.onFelt("QC")])
    await player.press(step);
  await player.press("Throw to your crib");
  await player.press("Turn the starter");
  await player.pause();
  await player.onFelt("5D").tap({ force: true });
  await expect(main(page)).toHaveText("Tap a card to lay");
  await expect(page.locator("#hand .slot")).toHaveCount(4);

  // Nor does a finger that is still down when their card arrives.
  await player.press(player.onFelt("5D"));
  await player.pause();
  await player.onFelt("3C").hover({ force: true });
  await page.mouse.down();
  await main(page).evaluate((button) => button.click());
  await expect(main(page)).toHaveText("Tap a card to lay");
  await player.pause();
  await page.mouse.up();
  await player.drawn();
  await expect(page.locator("#hand .slot")).toHaveCount(3);
});

test("a game is deleted after a question in the page", async ({ page, player }) => {
  await player.open("?play=LEARN5");
  for (const step of ["Play", "Leave the game for now", "Your games"]) await player.press(step);
  await expect(player.results).toContainText("may delete your games");
  for (const answer of ["Cancel", "Delete it"]) {
    await expect(page.locator("#saved-games li")).toHaveCount(1);
    await player.press(player.button(/^Delete: Unfinished/));
    await player.press(answer);
  }
  await expect(player.readout).toContainText("0 games saved");
});
