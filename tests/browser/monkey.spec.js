import { expect, pause, test } from "../support/player.js";
import { seeded } from "../support/random.js";

const KEYS =
  "Tab Tab Shift+Tab Space Enter ArrowRight ArrowLeft ArrowDown ArrowUp End Backspace 5 9 J h - *";
const TEXTS = [
  "555J5",
  "456TTJ",
  "94-86*",
  "K Q 5 go",
  "two 8's",
  "?practice=&drill=board",
  "12",
  "9",
  "2 3 7 8",
];

/** The middle of a control that a finger could reach, scrolled into view. */
function aim([kind, choice]) {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const some = shown(kind);
  const controls = some.length > 0 ? some : shown("#tabs button, #game :is(button, summary)");
  const control = controls[choice % controls.length];
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

test("5,000 random taps, keys and Back presses break nothing @once @sweep", async ({
  page,
  player,
}) => {
  test.setTimeout(1_800_000);
  const random = seeded(15);
  const any = (items) => items[random(items.length)];
  const targets = [
    ...Array(5).fill("#keys button"),
    ...Array(3).fill("#results :is(button, a, input)"),
    ".slot",
    ".slot",
    "#table :is(button, input):not(#keys *), #options input",
    "#tabs button, #guide a, #tabs a, #onward button",
  ];
  // The page's own deals are seeded too, and its native menus stay shut.
  await page.addInitScript(`{
    const next = (${seeded})(2);
    Math.random = () => next(1e9) / 1e9;
    addEventListener("keydown", (event) => event.target.matches("select") && [" ", "Enter"].includes(event.key) && event.preventDefault());
    addEventListener("mousedown", (event) => event.target.matches("select") && event.preventDefault());
  }`);
  await player.open();

  const answer = () =>
    page.evaluate(() => ({
      address: location.href,
      title: document.title,
      felt: [...document.querySelectorAll("#tool .slot")].map((slot) => slot.textContent),
      figures: [...document.querySelectorAll(".line, .why, .ranking .figure, .cuts")].map(
        (each) => each.textContent,
      ),
    }));
  const tabs = new Set();
  for (let step = 1; step <= 5000; step++) {
    const roll = random(100);
    // Now and then a step comes straight after the last.
    if (step % 10 > 0) await page.evaluate(pause);
    if (roll < 60) {
      await page.touchscreen.tap(...(await page.evaluate(aim, [any(targets), random(1000)])));
    } else if (roll < 93) {
      await page.keyboard.press(any(KEYS.split(" ")));
    } else if (roll < 97) {
      await page.evaluate(() => navigation.canGoBack && navigation.back().finished.then(() => {}));
    } else if (await player.field.isVisible()) {
      await player.field.fill(any(TEXTS));
      await page.keyboard.press("Enter");
    }
    // A game moves on by itself, and has its own tests of reloading.
    if (step % 250 === 0 && !(await page.locator("#tool.play").count())) {
      // Changing a card does not outlast a reload.
      await page.evaluate(pause);
      await page.evaluate(
        () =>
          document.querySelector("#change")?.textContent.startsWith("Keep") &&
          document.querySelector("#change").click(),
      );
      await player.drawn();
      const before = await answer();
      tabs.add(await page.locator("#tabs [aria-current]").textContent());
      await page.reload();
      await expect(page.locator("body[data-whole]")).toBeVisible();
      expect(await answer()).toEqual(before);
    }
  }
  expect(tabs.size).toBeGreaterThan(2);
});
