import { expect, test } from "../support/player.js";

const scores = (page) =>
  page
    .locator(".side-panel")
    .evaluateAll((sides) =>
      sides
        .sort((one, other) => one.dataset.side - other.dataset.side)
        .map((side) => Number(side.querySelector(".seat-score").textContent)),
    );

async function start(player, { game, names = [], match, to }) {
  const { page } = player;
  await player.open(`?board=&game=${game}`);
  for (const [place, name] of names.entries()) {
    await player.write(page.locator(`#name-${place}`), name);
  }
  if (match) await player.choose(page.getByLabel(/^Match/), match);
  if (to) await player.choose(page.getByLabel("Game to"), to);
  await player.press("Start");
}

async function peg(player, name, ...counts) {
  for (const points of counts) {
    if (points > 4) await player.press(`More for ${name}`);
    await player.press(`${points} for ${name}`);
  }
}

test("a family keeps a whole match for three, and loses nothing by closing the page", async ({
  page,
  player,
}) => {
  const names = ["Ann", "Bob", "Cy"];
  await start(player, { game: "three", names, match: "Best of three", to: "61" });
  await player.press(player.button(/^Cy 0/));
  await peg(player, "Ann", 2);
  await expect(player.readout).toHaveText("Deal 1: Cy’s crib Ann leads, and counts first.");
  await peg(player, "Bob", 1, 29);
  await peg(player, "Cy", 16, 15);
  await player.press("Next deal");
  await peg(player, "Ann", 29);

  await player.open();
  await player.press("Resume board Ann 31, Bob 30, Cy 31");
  await expect(player.readout).toContainText("Deal 2: Ann’s crib");
  await peg(player, "Ann", 28, 2);
  await expect(player.readout).toHaveText("Ann wins Bob is skunked. Ann leads 1-0-0.");

  await player.press("Next game");
  await peg(player, "Bob", 12);
  await peg(player, "Ann", 29, 29);
  await player.press("Undo 12 for Bob");
  expect(await scores(page)).toEqual([58, 0, 0]);
  await player.press("Put back 12 for Bob");
  await peg(player, "Ann", 3);
  await expect(player.readout).toContainText("Ann takes the match 2-0-0.");
  await expect(page.locator("#match-card tbody tr")).toHaveText(["Game 1613031", "Game 261120"]);
  await player.press("New match");
  expect(await scores(page)).toEqual([0, 0, 0]);
});

test("a disputed hand and a disputed play are each pegged with one tap", async ({
  page,
  player,
}) => {
  await start(player, { game: "two", names: ["Ann", "Bob"] });
  await player.press("Check a play");
  await player.pick("4 6 5");
  await player.press("Peg 5 for Bob");
  await player.press("Count a hand");
  await player.pick("4C 5D 5H 6S 9C");
  await player.press("Peg 14 for Bob");
  await player.press("More for Ann");
  await player.press("Count the cards");
  await player.pick("7C 8C KD QD");
  await player.tab("Keep score");
  await player.press("Peg 5 for Ann");
  expect(await scores(page)).toEqual([5, 19]);
});

test("a dispute offers the difference, and can be declined or undone", async ({ page, player }) => {
  await start(player, { game: "two", names: ["Ann", "Bob"] });
  await peg(player, "Bob", 12);
  for (const [button, score] of [
    ["Leave the board as it is", 12],
    ["Peg 4 more", 16],
  ]) {
    await player.press("Count a hand");
    await player.enter("T J Q Q cut 5");
    await expect(player.results).toContainText("Bob pegged 12. It is 16: peg 4 more.");
    await player.press(button);
    expect(await scores(page)).toEqual([0, score]);
  }
  await player.press("Undo");
  expect(await scores(page)).toEqual([0, 12]);
});

test("every score and button is on a phone's screen, at every table @once", async ({
  page,
  player,
}) => {
  for (const game of ["two", "three", "four"]) {
    await start(player, { game });
    for (const part of await page.locator(".seat-plate, .peg-keys button, #bar button").all()) {
      await expect(part).toBeInViewport({ ratio: 1 });
      const { width, height } = await part.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    }
    await page.evaluate(() => localStorage.clear());
  }
});

test("long names leave Undo and Next game on a small screen @once", async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const names = ["Wilhelmina W", "Maximilian M", "Bartholomew", "Gwendolyn WM"];
  await start(player, { game: "four", names, to: "61" });
  await peg(player, "Wilhelmina W and Bartholomew", 29, 29, 29);
  await page.evaluate(() => scrollTo(0, 0));
  for (const name of ["Undo", "Next game"]) {
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  }
});

test("quick taps all count, but a double tap on More pegs nothing @once", async ({
  page,
  player,
}) => {
  await start(player, { game: "two" });
  await player.doubleTap(player.button("2 for Blue"));
  await expect(page.locator(".gain")).toHaveText("+4");
  await player.doubleTap(player.button("More for Blue"));
  await expect(page.locator("#pad")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(player.button("More for Blue")).toBeFocused();
  expect(await scores(page)).toEqual([4, 0]);
});

test("the back peg leaps the front one, which stays in its hole @once", async ({
  page,
  player,
}) => {
  const holes = () =>
    page.locator("[id^=peg-0-]").evaluateAll((pegs) => pegs.map((peg) => Number(peg.dataset.hole)));
  await start(player, { game: "two" });
  await peg(player, "Blue", 2, 4);
  const before = await holes();
  await peg(player, "Blue", 3);
  expect(await holes()).toEqual(before.map((hole) => (hole === 2 ? 9 : 6)));
  await expect(page.locator('[data-peg="0"]')).toHaveAttribute("data-hole", "9");
});

test("names are text wherever they go @once", async ({ page, player }) => {
  const names = ["<img src=x>", "&amp;\"'%5♥", "<b>=&?#</b>"];
  await start(player, { game: "three", names });
  await peg(player, names[0], 2);
  await player.press("Check a play");
  await player.pick("7 8");
  await player.press(`Peg 2 for ${names[2]}`);
  await player.press("Count a hand");
  await expect(page.getByRole("radio", { name: names[0] })).toBeVisible();
  await player.press("To the board");
  await page.reload();
  await expect(page.locator(".seat-name")).toHaveText([names[1], names[2], names[0]]);
  await player.press("Players and matches");
  await expect(page.locator(".kept-match b")).toHaveText(
    `${names[0]} 2, ${names[1]} 0, ${names[2]} 2`,
  );
  await expect(page.locator("img")).toHaveCount(0);
});

test("two tabs show one board @once", async ({ context, page, player }) => {
  await start(player, { game: "two" });
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "3 for Red" }).tap();
  await expect.poll(() => scores(page)).toEqual([0, 3]);
  await peg(player, "Blue", 2);
  await expect.poll(() => scores(other)).toEqual([2, 3]);
});

test("the screen stays awake, again after the page was hidden, and not elsewhere @once", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const place = window.locks.push("held") - 1;
      return { release: () => window.locks.splice(place, 1, "released") };
    };
  });
  const expectLocks = (...locks) => expect.poll(() => page.evaluate("locks")).toEqual(locks);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await start(player, { game: "two" });
  await peg(player, "Blue", 2);
  await expectLocks("held");
  await setHidden(true);
  await setHidden(false);
  await expectLocks("released", "held");
  await player.tab("Throw");
  await expectLocks("released", "released");
});

test("a board that is not being saved says so in sight, and offers a file @once", async ({
  page,
  player,
}) => {
  await start(player, { game: "two" });
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await peg(player, "Blue", 2);
  await expect(page.getByText("This browser is not saving")).toBeInViewport({ ratio: 1 });
  await expect(player.button("Next deal")).toBeInViewport({ ratio: 1 });
  await Promise.all([page.waitForEvent("download"), player.press("Save a file")]);
});
