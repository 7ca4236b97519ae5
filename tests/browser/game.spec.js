import { holdTimers, NEXT, playUntil } from "../support/game.js";
import { expect, Player, pause, test } from "../support/player.js";

const main = (page) => page.locator("#main");
const myCards = (page) => page.locator("#seat-me .slot");

async function throwCourtCards(player) {
  for (const step of [
    "Play",
    "Deal",
    player.onFelt("JS"),
    player.onFelt("QC"),
    "Throw to your crib",
  ])
    await player.press(step);
}

/** Runs in the page: whether the table scrolls, or a card or a control is off the screen. */
function isOffScreen() {
  const parts = [...document.querySelectorAll("#game :is(#board, .slot, #main, .tip)")];
  const isOut = ({ top, bottom, left, right }) =>
    top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
  return (
    document.documentElement.scrollHeight > innerHeight ||
    parts.some((part) => isOut(part.getBoundingClientRect()))
  );
}

/** Plays to the end with real taps or keys, and returns all that was said. */
async function playOut(player) {
  const [{ page }, said] = [player, new Set()];
  while (await page.locator("#game").count()) {
    expect(player.touch && (await page.evaluate(isOffScreen))).toBe(false);
    said.add(await page.getByRole("status").textContent());
    await player.press(page.locator(NEXT).first());
  }
  return [...said].join(" ");
}

test("a whole game is played without scrolling, and reviewed", async ({ page, player }) => {
  test.setTimeout(400_000);
  await holdTimers(page);
  await player.open("?play=WHOLE&holes=61&level=beginner");
  await player.press("Play");
  const said = await playOut(player);
  for (const call of [
    /You hold the/,
    /Beginner lays the/,
    /one for the go/,
    /Their hand/,
    /Beginner \d+/,
  ]) {
    expect(said).toMatch(call);
  }
  await expect(player.readout).toContainText(/You 61|Beginner 61/);
  await expect(page.locator("#report")).toContainText(/Accuracy\d+\/100Best throws\d of \dLuck/);
  await expect(page.locator(".lesson .why").first()).toBeInViewport({ ratio: 1 });

  await player.press(player.button(/^Deal 1, at/));
  await expect(page.locator("#seat-them .card:not(.down, .empty)")).toHaveCount(6);
  await player.press("Forward");
  await expect(page.locator(".tip:visible")).toContainText("You threw");
  await page.goBack();
  await player.press(player.button("Try again").first());
  await player.expectTab("Practice");
  await expect(page.locator("#record li").first()).toBeVisible();
  const cards = page.locator("#slots .slot:not([aria-disabled], .marked)");
  while (await page.locator("#confirm[aria-disabled]").count()) await player.press(cards.first());
  await player.press(page.locator("#confirm"));
  await player.press("Back to the review");
  await expect(page.locator("#deals")).toBeVisible();
  await player.press("Your games");
  await expect(player.results).toContainText(/(Won|Lost) \d+-\d+/);
});

for (const [table, call] of [
  ["three", /Right lays the/],
  ["four", /Your partner lays the/],
  ["five-card", /three for last/],
]) {
  test(`a whole game of ${table} is played without scrolling @once`, async ({ page, player }) => {
    test.setTimeout(400_000);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await holdTimers(page);
    await player.open(`?play=WHOLE&holes=61&table=${table}`);
    await player.press("Play");
    expect(await playOut(player)).toMatch(call);
    await expect(page.locator("#costliest")).toContainText(/cost [\d.]+ points/);
  });
}

test("the computer moves and counts by itself, and a reload changes nothing @once", async ({
  page,
  player,
}) => {
  await player.open("?play=LEARN5");
  await player.press(page.getByText("More choices"));
  await player.choose(page.getByLabel("Pace"), "Quick");
  await throwCourtCards(player);
  for (let card = 0; card < 4; card++) {
    await expect(main(page)).toHaveText(/tap a card/);
    await player.press(page.locator(NEXT).first());
  }
  await expect(main(page)).toHaveText("Next deal");
  await expect(page.locator(".shown").nth(1)).toContainText(/Your hand.*14$/);
  const table = await page.locator("#game").textContent();
  await page.reload();
  await expect(page.locator("#game")).toHaveText(table);

  await player.press(page.locator(".shown").nth(1));
  await expect(player.readout).toContainText(/Fifteen two.*fourteen\./);
  await player.doubleTap(main(page));
  await expect(player.readout).toContainText("Deal 2");
});

test("the game waits while its menu is open, and the mute is remembered @once", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    // The game's waits are noted, and never end.
    const [later, cancel] = [setTimeout, clearTimeout];
    window.waits = new Set();
    window.setTimeout = (task, wait) => {
      const timer = later(task, wait > 100 ? 1e9 : wait);
      if (wait > 100) window.waits.add(timer);
      return timer;
    };
    window.clearTimeout = (timer) => {
      window.waits.delete(timer);
      cancel(timer);
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (at) {
      window.swishes = (window.swishes ?? 0) + 1;
      start.call(this, at);
    };
  });
  await player.open("?play=LEARN5");
  for (const step of ["Play", "Deal", "Mute"]) await player.press(step);
  expect(await page.evaluate(() => window.swishes)).toBe(6);
  await page.reload();
  for (const step of [
    player.onFelt("JS"),
    player.onFelt("QC"),
    "Throw to your crib",
    page.getByText("Menu", { exact: true }),
  ])
    await player.press(step);
  await expect(page.getByLabel("Pace")).toBeVisible();
  const waits = () => page.evaluate(() => window.waits.size);
  const whileOpen = await waits();
  await player.press("Back to the game");
  await expect.poll(waits).toBe(whileOpen + 1);
  expect(await page.evaluate(() => window.swishes)).toBeUndefined();
});

test("no hidden card is anywhere in the page, a partner's included @once", async ({
  page,
  player,
}) => {
  await holdTimers(page);
  await player.open("?play=LEARN5&table=four");
  await player.press("Play");
  const pages = [];
  while ((await main(page).textContent()) !== "Finish counting") {
    await player.press(page.locator(NEXT).first());
    pages.push(
      await page.evaluate(() => ({
        all:
          document.title +
          ["#felt", "#results", "#announcer"].map((part) => document.querySelector(part).outerHTML),
        laid: [...document.querySelectorAll("[data-who]")].map((card) => card.dataset.card),
      })),
    );
  }
  const hands = page.locator(".shown:not(:has-text('Your hand'), :last-child) [data-card]");
  const theirs = await hands.evaluateAll((cards) =>
    cards.map((card) => [card.dataset.card, card.lastChild.textContent.trim()]),
  );
  expect(theirs).toHaveLength(12);
  for (const { all, laid } of pages.slice(0, -1)) {
    for (const [code, name] of theirs) {
      expect(all.includes(`"${code}"`) || all.includes(name), code).toBe(laid.includes(code));
    }
  }
});

test("after Deal, the keyboard is on the cards to throw @once", async ({ page, player }) => {
  await player.open("?play=LEARN5");
  await player.press("Play");
  await page.evaluate(pause);
  await page.keyboard.press("Tab");
  await page.locator("#main").press("Enter");
  await expect(myCards(page).first()).toBeFocused();
});

test("a player counts their own hand, with muggins", async ({ page, player }) => {
  await holdTimers(page);
  await player.open("?play=LEARN5");
  await player.press(page.getByText("More choices"));
  await player.choose(page.getByLabel("My hands"), "I count, with muggins");
  await throwCourtCards(player);
  await playUntil(player, "Finish counting");
  await player.press("Finish counting");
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

test("a hidden tab neither sounds nor moves, and sound rests once it is muted @once", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.speakers = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.speakers.push(this);
      }
    };
    window.hide = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
  });
  const running = () => page.evaluate(() => window.speakers.some((it) => it.state === "running"));
  await player.open("?play=LEARN5");
  for (const step of ["Play", "Deal", player.onFelt("JS"), player.onFelt("QC")])
    await player.press(step);
  await page.evaluate(() => window.hide(true));
  await player.press("Throw to your crib");
  await page.waitForTimeout(1500);
  await expect(main(page)).toHaveText("Their throw…");
  expect(await running()).toBe(false);

  await page.evaluate(() => window.hide(false));
  await expect(main(page)).toHaveText(/tap a card/);
  await player.press("Mute");
  await expect.poll(running).toBe(false);
});

for (const [height, text] of [
  [553, 100],
  [664, 100],
  [664, 160],
]) {
  test(`a lesson keeps the score and the button in view at ${height} px and ${text}% @once`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width: 375, height });
    await player.open("?play=");
    await page.evaluate((text) => (document.documentElement.style.fontSize = `${text}%`), text);
    await player.press(player.button(/^Learn/));
    while ((await main(page).textContent()) !== "Next deal") {
      for (const part of ["#scores", "#main", ...(text === 100 ? ["#words .tip"] : [])])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      await player.press(page.locator(NEXT).first());
    }
  });
}

test("a pasted record is reviewed, and a bad one keeps its text @once", async ({
  page,
  player,
}) => {
  await player.open("?play=");
  await player.press("Review another game");
  const field = page.getByLabel("Its link, or its record");
  const line = "0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H 5D)";
  await field.fill(`Club night\n${line}`);
  await player.press("Review it");
  await expect(page.locator("#record-fault")).toContainText("Line 2: The 5 of diamonds");
  const selected = (it) => it.value.slice(it.selectionStart, it.selectionEnd);
  expect(await field.evaluate(selected)).toBe(line);
  await expect(field).toBeFocused();
  await expect(page.locator("#record-fault")).toBeInViewport({ ratio: 1 });
  await player.tab("Count");
  await player.tab("Play");
  await field.fill(
    `${(await field.inputValue()).replace("2H 5D", "2H KC")} | 5S | 7 10 8 5 3 10 9 J`,
  );
  await player.press("Review it");
  await expect(player.readout).toContainText("Unfinished at 25-8");
  await expect(page.locator("#deals")).toBeVisible();

  for (const step of ["Edit the record", "Tap the next deal in", "Next"]) await player.press(step);
  await player.press(page.getByLabel("With suits"));
  await player.pick("AC 2C 3C 4C KS QS");
  for (const card of ["KS", "QS"]) await player.press(player.onFelt(card));
  await player.pick("9H AC AD 2C 2D 3C 3D 4C 4D 7C 7D");
  await player.press("Edit the record");
  await expect(field).toHaveValue(/ 9 J\n25-8\* \| AC 2C 3C 4C \(KS QS\) \| AD 2D 3D 4D \(7C 7D\)/);
});

test("a deal from memory is tapped in by its ranks @once", async ({ page, player }) => {
  await player.open("?play=");
  for (const step of ["Review another game", "Tap a deal in"]) await player.press(step);
  await page.getByLabel("You", { exact: true }).fill("94");
  await page.getByLabel("Opponent", { exact: true }).fill("86");
  for (const step of ["Next", "Opponent"]) await player.press(step);
  for (const rank of "523594") await player.press(page.locator("#ranks").getByText(rank));
  for (let thrown = 0; thrown < 2; thrown++) await player.press(player.button("Throw 5").first());
  for (const step of ["Don’t remember", "Don’t remember"]) await player.press(step);
  await expect(page.locator("#costliest")).toContainText("you threw 5-5");
});

test("a tap on my card while they think hurries them and lays nothing @once", async ({
  page,
  player,
}) => {
  await holdTimers(page);
  await player.open("?play=LEARN5");
  await throwCourtCards(player);
  await playUntil(player, "Their lead…");
  await player.pause();
  await player.onFelt("5D").tap({ force: true });
  await expect(main(page)).toHaveText(/tap a card/);
  await expect(myCards(page)).toHaveCount(4);

  // Nor does a finger that is still down when their card arrives.
  await player.press(player.onFelt("5D"));
  await player.pause();
  await player.onFelt("3C").hover({ force: true });
  await page.mouse.down();
  await main(page).evaluate((button) => button.click());
  await expect(main(page)).toHaveText(/tap a card/);
  await player.pause();
  await page.mouse.up();
  await player.drawn();
  await expect(myCards(page)).toHaveCount(3);
});

test("a game is deleted after a question in the page", async ({ page, player }) => {
  await player.open("?play=LEARN5");
  for (const step of [
    "Play",
    page.getByText("Menu", { exact: true }),
    "Leave for now",
    "Your games",
  ])
    await player.press(step);
  await expect(player.results).toContainText("may delete your games");
  for (const answer of ["Cancel", "Delete it"]) {
    await expect(page.locator("#saved-games li")).toHaveCount(1);
    await player.press(player.button(/^Delete: Unfinished/));
    await player.press(answer);
  }
  await expect(player.readout).toContainText("0 games saved");
});

test("the table's menu starts another game, and keeps the one that was left", async ({
  page,
  player,
}) => {
  await holdTimers(page);
  await player.open("?play=LEARN5");
  await player.press("Play");
  await player.press("Deal");
  await player.press(page.locator("#table-menu summary"));
  await player.press("New game");
  await expect(page.locator("#main")).toHaveText("Deal");
  await expect(page.locator("#menu-panel")).toBeHidden();
  await player.press(page.locator("#table-menu summary"));
  await player.press("Leave for now");
  await player.press("Your games");
  await expect(page.locator("#saved-games li")).toHaveCount(2);
});

test("a friend's link says what there is to beat, until other cards are asked for", async ({
  page,
  player,
}) => {
  await player.open("?play=DARE&level=expert&friend=121-98&erred=120");
  await expect(page.locator("#compared")).toContainText("Your friendWon 121-98");
  await expect(page.locator("#game-choices")).toBeHidden();
  await player.press("Play other cards instead");
  await expect(page.locator("#game-choices")).toBeVisible();
});

test("quotes, backslashes and half an emoji reach Rust as text @once", async ({ page, player }) => {
  await player.open("?play=");
  await player.press("Review another game");
  await page.locator("#written").evaluate((field) => {
    field.value = '"\\ \u0001 🂡 \ud83c';
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await player.press("Review it");
  await expect(page.locator("#record-fault")).toContainText("Line 1");
  await player.tab("Count");
  await player.tab("Play");
  await expect(page.locator("#written")).toHaveValue(/^"\\ . 🂡 /u);
});
