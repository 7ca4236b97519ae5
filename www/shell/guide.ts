import type { Page } from "../../target/page/core.js";
import { app } from "../act.ts";
import { byId, html } from "../dom.ts";
import type { CribTable } from "../view.d.ts";
import { slot } from "../widgets/felt.ts";

/** The example that the reader left the guide by, and how far down the screen it was. */
let left: { link: HTMLElement; top: number } | undefined;

/** Sends the page's own links to Rust, so that the other tabs and the options are kept. */
export function listenToLinks(): void {
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLElement>("a[href]");
    if (link?.matches('[href^="#"]')) left = undefined;
    if (!link?.matches('[href^="?"]') || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (isReading()) left = { link, top: link.getBoundingClientRect().top };
    app.act({ follow: link.getAttribute("href") ?? "" });
    leaveGuide();
    scrollTo(0, 0);
    byId("readout").focus();
  });
  byId("close-guide").addEventListener("click", (event) => {
    event.preventDefault();
    leaveGuide();
    scrollTo(0, 0);
    byId("readout").focus();
  });
}

/** The guide has an entry in the history, so that Back returns to it, or from it. */
export function leaveGuide(): void {
  if (!isReading()) return;
  history.pushState(history.state, "", location.pathname + location.search);
  document.body.classList.remove("reading");
  app.redraw();
}

export function isReading(): boolean {
  return location.hash.startsWith("#guide");
}

export function showGuideIfAsked(page: Page | undefined): void {
  const opens = isReading() && !document.body.classList.contains("reading");
  document.body.classList.toggle("reading", isReading());
  if (page && isReading()) illustrate(page);
  if (!opens) return;
  if (!left) {
    document.getElementById(location.hash.slice(1))?.focus();
    return;
  }
  const { link, top } = left;
  // After Back the browser goes to the address's heading, so this waits until it has.
  requestAnimationFrame(() => {
    link.focus({ preventScroll: true });
    scrollBy(0, link.getBoundingClientRect().top - top);
  });
}

/** Adds the examples' cards and the tables of cribs, the first time. */
function illustrate(page: Page): void {
  for (const link of byId("guide").querySelectorAll("a.example:not(:has(.slots))")) {
    const slots = page.example(link.getAttribute("href") ?? "").map((each) => slot(each));
    link.prepend(html("span", { class: "slots", "data-places": 8, "aria-hidden": true }, ...slots));
  }
  if (!byId("cribs").hasChildNodes()) byId("cribs").append(...page.cribTables().map(cribTable));
}

/** Large text can make it wider than the screen, so it is a region that scrolls by itself. */
function cribTable({ caption, rows }: CribTable): HTMLElement {
  const titles = rows.map(([corner]) => html("th", { scope: "col" }, corner));
  const body = rows.map(([corner, cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, corner),
      ...cells.map(({ figure, rich }) => html("td", { class: rich ? "rich" : null }, figure)),
    ),
  );
  return html(
    "section",
    { "aria-label": caption, tabindex: 0 },
    html(
      "table",
      {},
      html("caption", {}, caption),
      html("thead", {}, html("tr", {}, html("td"), ...titles)),
      html("tbody", {}, ...body),
    ),
  );
}
