import { type Action, Page } from "../target/page/core.js";
import { type Act, drawControls, listenToControls } from "./controls.ts";
import { drawDeck, makeDeck } from "./deck.ts";
import { afterPaint, announce, byId, say } from "./dom.ts";
import { drawFelt } from "./felt.ts";
import { complain, listenToFields } from "./fields.ts";
import { drawResults } from "./results/index.ts";
import { copyLink } from "./share.ts";
import type { View } from "./view.d.ts";

const RETRY_MS = 1000;
/** The felt answers these taps, and need not wait while a slow phone lays out the results. */
const FELT_FIRST: Action[] = ["deck", "felt", "row"];

/** Joins the page to Rust: each action goes in, and a whole new view comes out. */
export function start(): void {
  const page = new Page();
  let view: View;
  let retry: number | undefined;

  function writeAddress(): void {
    clearTimeout(retry);
    if (!page.writeAddress()) retry = setTimeout(writeAddress, RETRY_MS);
  }

  function drawTable(): void {
    view = page.view();
    drawDeck(view.picked);
    drawFelt(view.felt);
    say(byId("notice"), view.notice);
  }

  function drawTheRest(): void {
    writeAddress();
    document.title = view.title;
    drawControls(view);
    drawResults(view, () => {
      page.resetProgress();
      keepingPlace(draw);
    });
    byId("by-hand").hidden = true;
    announce(view.announcement);
  }

  function draw(): void {
    drawTable();
    drawTheRest();
  }

  const act: Act = (action, value, source) => {
    page.act(action, value);
    complain(null);
    if (FELT_FIRST.includes(action)) {
      drawTable();
      const tapped = view;
      afterPaint(() => view === tapped && keepingPlace(drawTheRest, source));
    } else {
      keepingPlace(draw, source);
    }
    if (action === "open" || action === "cut") {
      scrollTo(0, 0);
      byId("readout").focus();
    }
  };

  makeDeck();
  listenToControls(act);
  listenToFields(page, act, draw);
  byId("copy").addEventListener("click", () => copyLink(view.link));
  byId("notice").addEventListener("click", () => say(byId("notice"), null));
  addEventListener("popstate", () => {
    page.readAddress();
    keepingPlace(draw);
  });
  // Another tab has recorded an answer.
  addEventListener("storage", () => keepingPlace(draw));
  draw();
  byId("tool").hidden = byId("tabs").hidden = false;
}

/** Results are redrawn whole. This keeps the control in use focused, and under the finger. */
function keepingPlace(draw: () => void, source = document.activeElement): void {
  const top = source?.getBoundingClientRect().top ?? 0;
  draw();
  if (!source || source === document.body || source.getClientRects().length > 0) return;
  const again = document.getElementById(source.id);
  if (again?.getClientRects().length) {
    again.focus({ preventScroll: true });
    scrollBy(0, again.getBoundingClientRect().top - top);
  } else {
    byId("readout").focus({ preventScroll: true });
  }
}
