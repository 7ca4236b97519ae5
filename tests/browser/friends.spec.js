import { holdTimers, playUntil } from "../support/game.js";
import { expect, Player, test } from "../support/player.js";

const rows = ({ page }) => page.locator("#compared tr:has(th[scope=row])");
const results = (player) =>
  rows(player).evaluateAll((all) => all.map((row) => [...row.cells].map((it) => it.textContent)));

/** Each has storage of its own. */
async function device(browser, site, hasTouch) {
  const page = await (await browser.newContext({ reducedMotion: "reduce" })).newPage();
  await holdTimers(page);
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await page.clock.setFixedTime("2027-03-01T12:00Z");
  return new Player(page, site.url, hasTouch);
}

/** Plays the open game out, and returns the message that Share copies. */
async function finish(player, name) {
  await playUntil(player, "Play again");
  await player.write(player.page.getByLabel("Your name"), name);
  await player.press("Share");
  return player.page.evaluate(() => window.copied);
}

const queryOf = (message) => message.slice(message.indexOf("?play="));

/** The ways in which a friend's message reaches the page. */
const ROUTES = [
  (player, message) => player.open(queryOf(message)),
  async (player, message) => {
    await player.open();
    await player.enter(message);
  },
  async (player, message) => {
    await player.open("?play=");
    await player.press("Review another game");
    await player.write(player.page.locator("#written"), message);
    await player.press(player.page.locator("#main"));
  },
];

/** What Bob does on Ann's link, if he opens it before he has finished. */
const STARTS = {
  "after both have finished": async (bob) => {
    await bob.open("?play=");
    await bob.press("Play today’s game");
  },
  "before the second has begun": async (bob, message) => {
    await bob.open(queryOf(message));
    await expect(bob.readout).toContainText("Ann has played today’s game");
    await bob.press("Play other cards instead");
    await bob.press("Play today’s game");
  },
  "while the second is playing": async (bob, message) => {
    await bob.open("?play=");
    await bob.press("Play today’s game");
    await bob.press("Deal");
    await bob.open(queryOf(message));
    await bob.press("Resume");
  },
};

for (const [when, start] of Object.entries(STARTS)) {
  test(`two friends see one comparison, opening a result ${when} @once`, async ({
    browser,
    site,
    hasTouch,
  }) => {
    test.setTimeout(400_000);
    const [ann, bob] = [
      await device(browser, site, hasTouch),
      await device(browser, site, hasTouch),
    ];
    await ann.open("?play=");
    await ann.press("Play today’s game");
    await ann.press("Deal");
    // A hint tells her result from his.
    await ann.press("Hint");
    const hers = await finish(ann, "Ann");
    expect(hers).toMatch(
      /^Fifteen Two #1156\n(Won|Lost) [\d-]+, with help, accuracy \d+\n\W+\nhttp/,
    );

    await start(bob, hers);
    const his = await finish(bob, "Bob");
    await expect(rows(bob)).toHaveCount(when.startsWith("after") ? 0 : 2);

    const told = (message) => message.match(/\n(.*), accuracy (\d+)/).slice(1);
    for (const [player, own, name, other] of [
      [ann, hers, "Bob", his],
      [bob, his, "Ann", hers],
    ]) {
      const expected = [
        ["You", ...told(own)],
        [name, ...told(other)],
      ];
      for (const route of [
        ...ROUTES,
        () => player.open(queryOf(own)),
        () => player.open("?play="),
      ]) {
        await route(player, other);
        await expect.poll(() => results(player)).toEqual(expected);
      }
      await player.page.context().close();
    }
  });
}
