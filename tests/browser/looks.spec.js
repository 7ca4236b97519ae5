import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/player.js";

const openOptions = (player) => player.press("Options");
const SCREENS = [
  ["", async (player) => player.enter("two 8's").then(() => openOptions(player))],
  ["?count=5C5D5HJS&cut=5S&assumed=count&as=nonsense", (player) => player.press("Count it out")],
  ["?count=4H5H6HJH"],
  [
    "?throw=TCTDTHTSQHKD&crib=theirs&pick=QHKD",
    (player) => player.page.locator("summary").first().click(),
  ],
  ["?throw=TCTDTH5SQH5D&crib=theirs&advice=expert&score=120-2&pick=5S5D"],
  ["?throw=TCTDTH5SQH5D&crib=mine&advice=expert&score=130-2"],
  ["?peg=KH7C7D7H7SKSGG"],
  ["?peg=KH7C7D7HTSTC9C2D"],
  ["?peg=KC5DQHG3C3H7C8C9C"],
  ["?peg=KCQDJHGG"],
  ["?count=4H5H6HJH&cut=5S&as=crib"],
  ["?count=4H5H6HJH&cut=TH&assumed=count"],
  ["?practice=4C5D5H6S9C", (player) => player.enter("12", player.page.getByLabel("Your total"))],
  ["?practice=4C5D6STHTCJD&drill=board&for=theirs&at=94-86"],
];

for (const [query, prepare] of SCREENS) {
  test(`no axe violations, light or dark: ${query}`, async ({ page, player }) => {
    await player.open(query);
    await prepare?.(player);
    // Whatever has scrolled under the felt would count as an obscured target.
    await page.evaluate(() => scrollTo(0, 0));
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });

  test(`nothing spills sideways or out of the felt: ${query} @once`, async ({ page, player }) => {
    await player.open(query);
    await prepare?.(player);
    for (const width of [320, 390, 481, 620, 960, 1200]) {
      await page.setViewportSize({ width, height: 664 });
      const spill = await page.evaluate(() => {
        const [readout, table] = ["#readout", "#results"].map((id) => document.querySelector(id));
        return [
          document.body.scrollWidth,
          readout.scrollHeight - readout.clientHeight,
          table.scrollWidth - table.clientWidth,
        ];
      });
      expect(spill).toEqual([width, 0, 0]);
    }
  });
}

test("deck, felt and answer fit a phone together @once", async ({ page, player }) => {
  for (const query of ["?count=4C5D5H6S&cut=9C", "?throw=4C5D6STHTCJD&crib=mine", "?peg=4C6D5H"]) {
    await player.open(query);
    await expect(page.getByRole("toolbar")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#felt")).toBeInViewport({ ratio: 1 });
    const { width, height } = await player.card("TH").boundingBox();
    expect(width).toBeGreaterThanOrEqual(40);
    expect(height).toBeGreaterThanOrEqual(36);
  }
});

test("the deck is one tab stop, and keeps focus through a pick @once", async ({ page, player }) => {
  await player.open();
  await player.reach(player.card("5H"));
  await page.keyboard.press("Enter");
  await expect(player.card("5H")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(player.field).toBeFocused();
});
