import { test as base, expect } from "@playwright/test";
import { host } from "./host.js";

const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const nameOf = ([rank, suit]) => (RANKS[rank] ?? rank) + (suit ? ` of ${SUITS[suit]}` : "");

/** Runs in the page. From then on, events happen a second later than before, and all at once. */
export function pause() {
  window.clock = (window.clock ?? performance.now()) + 1000;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get: () => window.clock,
    configurable: true,
  });
}

/** Works the page as a person would: by touch alone, or by keyboard alone. */
export class Player {
  constructor(page, url, touch) {
    Object.assign(this, { page, url, touch });
    this.readout = page.locator("#readout");
    this.results = page.getByRole("region", { name: "Results" });
    this.notice = page.locator("#notice");
    this.rows = page.locator(".ranking > tbody > tr:not(#opened, .about)");
    this.deck = page.getByRole("toolbar");
    this.field = page.getByLabel("Type or paste a hand");
  }

  async open(query = "") {
    await this.page.goto(this.url + query);
    await expect(this.page.locator("body.started[data-whole]")).toBeVisible();
  }

  card = (code) =>
    this.page.getByRole("toolbar").getByRole("button", { name: nameOf(code), exact: true });
  onFelt = (code) => this.page.locator("#felt").getByRole("button", { name: nameOf(code) });
  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });

  /** Gets to a control with Tab, and with the arrow keys inside a group that is one tab stop. */
  async reach(control) {
    for (let presses = 0; presses < 150; presses++) {
      const key = await control.evaluate((target) => {
        const at = document.activeElement;
        if (at === target) return null;
        const ahead = at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
        const group = target.closest("[role=toolbar], [role=radiogroup]");
        if (!group?.contains(at)) return ahead ? "Tab" : "Shift+Tab";
        if (at.offsetTop !== target.offsetTop) return ahead ? "ArrowDown" : "ArrowUp";
        return ahead ? "ArrowRight" : "ArrowLeft";
      });
      if (!key) return;
      await this.page.keyboard.press(key);
    }
    throw new Error(`The keyboard cannot reach ${control}`);
  }

  async press(control) {
    if (control === "Options") return this.tab("Options");
    if (typeof control === "string") return this.press(this.button(control));
    await control.waitFor();
    await this.pause();
    if (this.touch) {
      await control.tap();
    } else {
      await this.reach(control);
      const isLink = await control.evaluate((target) => target.matches("a"));
      await this.page.keyboard.press(isLink ? "Enter" : "Space");
    }
    await this.drawn();
  }

  /** Lets a second go by, as the page sees it, so that the next press is not taken for an echo. */
  pause = () => this.page.evaluate(pause);

  /** Two taps on one spot, as an unsteady thumb makes them, however slow this machine is. */
  async doubleTap(control) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    await this.pause();
    for (let tap = 0; tap < 2; tap++) {
      await this.page.touchscreen.tap(x + width / 2, y + height / 2);
      await this.drawn();
    }
  }

  /** Waits for the results, which can come a frame after the felt. */
  drawn = () =>
    this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

  async pick(cards) {
    for (const code of cards.split(" ")) await this.press(this.card(code));
  }

  /** Presses something in the header, by way of its menu if it is folded into that. */
  async tab(name) {
    const entry = this.page.locator("#tabs :is(a, button):not(#show-tabs)", { hasText: name });
    await entry.waitFor({ state: "attached" });
    if (!(await entry.isVisible())) await this.press(this.page.locator("#show-tabs"));
    await this.press(entry);
  }

  expectTab = (name) => expect(this.page.locator("#tabs [aria-current]")).toContainText(name);

  /** Opens Throw's advice and score, if they are folded. */
  async settings() {
    const line = this.button(/^Advice:/);
    if ((await line.getAttribute("aria-expanded")) === "false") await this.press(line);
  }

  toggle = (label) => this.press(this.page.getByLabel(label));

  async choose(select, label) {
    if (this.touch) return select.selectOption({ label });
    await this.reach(select);
    const labels = await select.locator("option").allTextContents();
    const steps = labels.indexOf(label) - (await select.evaluate((list) => list.selectedIndex));
    for (let step = 0; step < Math.abs(steps); step++) {
      await this.page.keyboard.press(steps > 0 ? "ArrowDown" : "ArrowUp");
    }
  }

  async write(field, text) {
    await this.pause();
    await (this.touch ? field.tap() : this.reach(field));
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.insertText(text);
  }

  async enter(text, field = this.field) {
    await this.write(field, text);
    await this.page.keyboard.press("Enter");
  }

  expectLink = (query) => expect(this.page).toHaveURL(this.url + query);

  /** The codes of the felt's cards that have a class, such as "lit" or "marked". */
  expectMarked(mark, cards) {
    const marked = this.page.locator(`.slot.${mark}`);
    const codes = () =>
      marked.evaluateAll((slots) => slots.map((slot) => slot.dataset.card).join(" "));
    return expect.poll(codes).toBe(cards);
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern.
    async ({}, use) => {
      const site = await host();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Every test also fails on a script error, a blocked resource or a request to another site. */
  player: async ({ page, site, hasTouch }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => request.url().startsWith(site.url) || faults.push(request.url()),
    );
    await use(new Player(page, site.url, hasTouch));
    expect(faults).toEqual([]);
  },
});

export { expect };
