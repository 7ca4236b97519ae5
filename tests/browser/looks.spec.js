import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { desktop, phone } from "../support/chromium.js";
import { holdTimers, playUntil } from "../support/game.js";
import { expect, test } from "../support/player.js";

const total = (said) => (player) => player.enter(said, player.page.getByLabel("Your total"));
const lesson =
  (...steps) =>
  async (player) => {
    for (const step of ["Learn", ...steps])
      await player.press(step.length === 2 ? player.onFelt(step) : player.button(step));
  };
const THROWN = ["Deal", "JS", "QC", "Throw to your crib", "Next", "Next", "Next"];
const MENU = (player) => player.press(player.page.getByText("Menu", { exact: true }));
const played = (label) => async (player) => {
  await holdTimers(player.page);
  await player.page.reload();
  await player.press("Play");
  await playUntil(player, label);
};
const REVIEW =
  "?play=&deals=me&from=100-105&deal1=d5DTHTCJD4C6S3H7S8S9D2HKC-tmTHTC-tt2HKC-s5S-l7S-lJD-l8S-l4C-g-g-l3H-l5D-l9D-l6S-c-c-c";
const WON = readFileSync("tests/support/whole-game.txt", "utf8").trim();
const saveCopies = (game) => {
  for (const copy of [1, 2, 3, 4])
    localStorage.setItem(`fifteen-two.game.00172804320000${copy}-0`, game);
};
const kept =
  (...steps) =>
  async (player) => {
    await player.write(player.page.getByLabel("Your name"), "Wilhelmina W");
    for (const step of ["Start", ...steps]) await player.press(player.button(step));
  };
const TO_61 = [/^More for Wil/, /^29 for/, /^More for Wil/, /^29 for/, /^4 for Wil/];
const SCREENS = [
  ["?board=", kept(/^2 for Red/, "Players and matches", /^Delete:/)],
  ["?board=&game=two", kept(/^2 for Red/, "Next deal", /^Undo 2/)],
  ["?board=&game=three", kept("More for Red")],
  ["?board=&game=four", kept()],
  ["?board=&game=five-card", kept(...TO_61)],
  ["?board=&game=four&wording=club", kept("Count a hand")],
  ["?peg=KCQD5HGG2CGG9S9D9H&game=four"],
  ["?count=4C5D5H6S&cut=9C&showing=pone&second=7C8CKDQD&third=6D6H9D9H&game=four"],
  ["?play=", (player) => player.press(player.page.getByText("More choices"))],
  ["?play=&level=expert", lesson("Deal", "JS")],
  ["?play=&level=beginner", lesson(...THROWN, "5D")],
  ["?play=&holes=61", (player) => lesson("Deal")(player).then(() => MENU(player))],
  ["?play=LOOKS&table=four", played("Next deal")],
  ["?play=LOOKS&table=three", played("Count the hands")],
  ["?play=LOOKS&from=115-80&match=club", played("See the review")],
  [
    "?play=&table=three",
    async (player) => {
      await player.press("Review another game");
      await player.press("Tap a deal in");
    },
  ],
  [
    "?play=&table=two",
    async (player) => {
      await player.page.evaluate(saveCopies, WON);
      await player.press("Your games");
      await expect(player.results).toContainText("latest 4 two-player games");
      await player.press(player.button(/^Delete:/).first());
    },
  ],
  [REVIEW, (player) => expect(player.page.locator("#deals")).toBeVisible()],
  [`${REVIEW}&muggins=yes`, (player) => player.press(player.button(/^Deal 1/))],
  ["", async (player) => player.enter("fives").then(() => player.press("Options"))],
  ["?play=DARE&level=expert&friend=121-98&rated=87&aided=yes&by=Wilhelmina"],
  ["#guide"],
  ["?peg=", (player) => player.touch && player.press(player.page.locator("#show-tabs"))],
  ["?throw=4C&crib=mine&advice=expert&score=94-86", (player) => player.settings()],
  ["?count=269J&cut=4"],
  ["?count=5C5D5HJS&cut=5S&assumed=count&as=nonsense", (player) => player.press("Count it out")],
  ["?count=4H5H6HJH"],
  ["?count=4H5H6HJH&cut=5S&showing=pone&dealer=2C3C4C5C"],
  ["?throw=TCTDTHTSQHKD&crib=theirs&pick=QHKD", (player) => player.press("Hand odds as a table")],
  ["?throw=TCTDTH5SQH5D&crib=theirs&advice=expert&score=120-2&pick=5S5D"],
  ["?throw=TCTDTH5SQH5D&crib=mine&advice=expert&score=130-2"],
  ["?throw=TCTDTH5SQH5D&crib=theirs&advice=expert&score=40-55&stakes=home"],
  ["?peg=4C&keep=8D5H2SAC&seat=dealer&start=90-120&stakes=club"],
  ["?throw=4C5D6STHTCJD&crib=mine&flush=four"],
  ["?peg=KH7C7D7HTSTC9C2D"],
  ["?peg=KC5DQHG3C3H7C8C9C"],
  ["?peg=&keep=4H5H&start=94-86"],
  ["?peg=5HKD&keep=4H5H5STH&seat=pone&start=110-112"],
  ["?practice=4C5D5H6S9C", total("12")],
  ["?practice=4C5D6STHTCJD&drill=board&for=theirs&at=94-86"],
  [
    "?practice=3H7C8DQS&drill=lay&laid=7H",
    (player) => player.press(player.onFelt("QS")).then(() => player.press("Lay it")),
  ],
];

const textSize = (page, size) =>
  page.evaluate((size) => (document.documentElement.style.fontSize = size), size);

/** Runs in the page: whatever is wider than the screen, or than its own box. */
function spills() {
  const boxes = document.querySelectorAll(
    "body, #felt, #results, #bar > *, #game, #controls > *, .shown, #keys button, #tabs button",
  );
  const wide = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
  return wide.map((box) => box.id || box.textContent.slice(0, 20));
}

/** Runs in the page: the figures that are less than a third of a letter's height from the last. */
function crowded() {
  const ink = (cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getBoundingClientRect();
  };
  const isCrowded = (cell) => {
    const [before, own] = [ink(cell.previousElementSibling), ink(cell)];
    const isBeside = own.top < before.bottom && own.left > before.left;
    return isBeside && own.left - before.right < parseFloat(getComputedStyle(cell).fontSize) / 3;
  };
  const cells = [...document.querySelectorAll(".ranking > * > tr > .figure + .figure")];
  return cells
    .filter((cell) => cell.checkVisibility() && isCrowded(cell))
    .map((cell) => cell.textContent);
}

for (const [query, prepare] of SCREENS) {
  for (const [device, tag] of [
    [phone, "on a phone @once"],
    [{ ...desktop, hasTouch: false, isMobile: false }, "on a desktop @once @sweep"],
  ]) {
    test.describe(() => {
      test.use(device);
      test(`no axe violations, light or dark: ${query} ${tag}`, async ({ page, player }) => {
        await player.open(query);
        await prepare?.(player);
        // Whatever has scrolled under the felt would count as an obscured target.
        await page.evaluate(() => scrollTo(0, 0));
        for (const colorScheme of ["light", "dark"]) {
          await page.emulateMedia({ colorScheme });
          const rules = { "label-content-name-mismatch": { enabled: true } };
          // The page has no frames, so axe need not open a second page to gather its results.
          const axe = new AxeBuilder({ page }).setLegacyMode();
          const { violations } = await axe
            .options({ rules, resultTypes: ["violations"] })
            .analyze();
          expect(violations).toEqual([]);
        }
      });
    });
  }

  test(`nothing spills sideways, even with large text: ${query} @once`, async ({
    page,
    player,
  }) => {
    await player.open(query);
    await prepare?.(player);
    for (const size of ["100%", "130%", "200%"]) {
      await textSize(page, size);
      for (const [width, height] of [
        [320, 664],
        [390, 664],
        [553, 375],
        [620, 664],
        [960, 664],
        [1200, 664],
      ]) {
        await page.setViewportSize({ width, height });
        expect(await page.evaluate(spills), `${width} px at ${size}`).toEqual([]);
        expect(await page.evaluate(crowded), `${width} px at ${size}`).toEqual([]);
      }
    }
  });
}

const whole = (locator) => expect(locator).toBeInViewport({ ratio: 1 });

test("while cards are picked, the felt and the whole deck fit a phone @once", async ({
  page,
  player,
}) => {
  for (const query of [
    "",
    "?count=4C5D5H6S",
    "?throw=4C&crib=mine",
    "?peg=4C6D5H",
    "?peg=&keep=4C",
    "?peg=4C6D5H&game=four",
    "?peg=4C6D5H&game=five-card",
    "?count=&cut=9C&showing=box&game=four",
  ]) {
    await player.open(query);
    await whole(player.deck);
    await whole(page.locator("#felt"));
    const { width, height } = await player.card(query.includes("peg") ? "T" : "TH").boundingBox();
    expect(width).toBeGreaterThanOrEqual(40);
    expect(height).toBeGreaterThanOrEqual(36);
  }
});

test("the deck stays still through the wordiest plays @once", async ({ player }) => {
  const places = new Set();
  for (const play of [
    "",
    "4C6D5H",
    "AC2C3C4C5C6C7C",
    "KH7C7D7H",
    "KCQD5HGG6H",
    "7C6D8H6S",
    "KCQDJHGG",
    "AC3D2S4H5C",
    "KCQD5HG2C2D2H",
  ]) {
    await player.open(`?peg=${play}`);
    places.add((await player.deck.boundingBox()).y);
  }
  expect([...places]).toHaveLength(1);
});

test("the answer is on screen after the last tap, a link or typed text @once", async ({
  page,
  player,
}) => {
  const count = () => [
    page.locator("#figure"),
    player.button("Count it out"),
    page.locator(".line").nth(3),
    player.button(/^(Next hand|New deal)$/),
  ];
  const ranked = () => [player.readout, page.locator(".why"), player.rows.nth(2)];
  const play = () => [player.readout, page.locator("#standing")];
  for (const [query, finish, answer] of [
    ["?count=4C5D5H6S", () => player.pick("9C"), count],
    ["?count=4C5D5H6S", () => player.press(player.button(/^Cut any King/)), count],
    ["?count=JCQDKH5S&cut=5C&as=crib&flush=four&game=three", null, count],
    ["?throw=4C5D6STHTCJD&crib=mine", () => player.enter("4 5 5 6 cut 9"), count],
    ["?throw=4C5D6STHTC&crib=mine", () => player.pick("JD"), ranked],
    ["", () => player.enter("456TTJ"), ranked],
    ["?throw=KH7HTHQH6HAH&crib=mine&advice=expert&score=114-111", null, ranked],
    ["?throw=2H3H4H9HKHKS&crib=theirs&advice=expert&score=110-103", null, ranked],
    ["?peg=&keep=3H7C8DQS&seat=dealer&start=110-112", () => player.pick("7"), ranked],
    ["?peg=", () => player.enter("7 6 8 6"), play],
  ]) {
    await player.open(query);
    await finish?.();
    for (const part of answer()) await whole(part);
  }
});

for (const [width, height] of [
  [375, 553],
  [553, 375],
  [664, 320],
]) {
  test(`stepping keeps the lit cards and the words in view at ${width} × ${height} @once`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width, height });
    await player.open("?count=5C5D5HJS&cut=5S");
    for (const step of ["Count it out", ...Array(9).fill("Next")]) {
      await player.press(step);
      for (const part of ["#slots", "#readout", "#forward"]) await whole(page.locator(part));
    }
  });
}

test("the headline and the table grow with the text @once", async ({ page, player }) => {
  await page.setViewportSize({ width: 320, height: 664 });
  await player.open("?throw=4C5D6STHTCJD&crib=mine&advice=expert&score=94-86");
  const sizes = () =>
    page.evaluate(() =>
      ["#headline", "td.figure:last-child"].map((part) =>
        parseFloat(getComputedStyle(document.querySelector(part)).fontSize),
      ),
    );
  const before = await sizes();
  await textSize(page, "200%");
  for (const [part, size] of (await sizes()).entries()) {
    expect(before[part]).toBeGreaterThan(12);
    expect(size).toBeGreaterThanOrEqual(1.99 * before[part]);
  }
});

test("at 320 px the field stays wide and the tabs stay on one row @once", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 320, height: 664 });
  await player.open();
  await player.write(player.field, "4C 5D");
  expect((await player.field.boundingBox()).width).toBeGreaterThan(200);
  for (const tab of ["Peg", "Keep score", "Practice"]) {
    await player.tab(tab);
    expect((await page.locator("header").boundingBox()).height).toBeLessThanOrEqual(56);
  }
});

test("a phone shows a whole count, seven throws, and five at a score @once", async ({
  page,
  player,
}) => {
  for (const [query, card, last] of [
    ["?count=4C5D5H6S", "9C", page.locator(".line").last()],
    ["?throw=4C5D6STHTC&crib=mine", "JD", player.rows.nth(6)],
    ["?throw=TCTDTHQSQH&crib=theirs", "KD", player.rows.nth(6)],
    ["?throw=3C5C8CTDJC&crib=mine&advice=expert&score=98-78&stakes=club", "QD", player.rows.nth(4)],
    ["?throw=AC4D6STHJC&crib=theirs&advice=expert&score=117-118", "KD", player.rows.nth(4)],
  ]) {
    await player.open(query);
    await player.pick(card);
    const boxes = [page.locator("header"), last, page.locator("#onward")];
    const [header, row, onward] = await Promise.all(boxes.map((part) => part.boundingBox()));
    expect(header.height).toBeLessThanOrEqual(56);
    expect(row.y + row.height, query).toBeLessThanOrEqual(onward.y + 1);
    if (query.includes("throw")) expect(row.height).toBeLessThan(40);
  }
});

test("a notice moves and covers no card, and can be closed @once", async ({ player }) => {
  await player.open("?peg=KHQH5S");
  const deck = await player.deck.boundingBox();
  await player.pick("9");
  const [after, notice] = [await player.deck.boundingBox(), await player.notice.boundingBox()];
  await expect(player.notice.locator("p")).toBeInViewport({ ratio: 1 });
  expect(after).toEqual(deck);
  expect(notice.y + notice.height).toBeLessThanOrEqual((await player.button("Go").boundingBox()).y);
  await player.press("Close");
  await expect(player.notice).toBeHidden();
});

test("the odds are drawn in forced colours @once", async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.open("?throw=4C5D6STHTCJD&crib=mine&pick=4C6S");
  const chart = page.locator(".chart").first();
  const drawn = await chart.screenshot();
  await chart.locator("path").evaluate((bars) => bars.remove());
  expect(drawn.equals(await chart.screenshot())).toBe(false);
});

test("the deck is one tab stop, and keeps focus through a pick @once", async ({ page, player }) => {
  await player.open();
  await player.reach(player.card("5H"));
  await page.keyboard.press("Enter");
  await expect(player.card("5H")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(player.field).toBeFocused();
});
