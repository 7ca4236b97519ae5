import { Page } from "../target/page/core.js";
import { app, endMoment } from "./act.ts";
import { announce, byId, draw, isShown, set } from "./dom.ts";
import { ignoreEchoes } from "./shell/echoes.ts";
import { complain, listenToEntry } from "./shell/entry.ts";
import { listenToLinks, showGuideIfAsked } from "./shell/guide.ts";
import { drawNav, makeNav } from "./shell/nav.ts";
import { drawNotice, notice, rules } from "./shell/notices.ts";
import { drawOptions, listenToOptions } from "./shell/options.ts";
import { keepScrollOverReload } from "./shell/scroll.ts";
import { copy, linkTo } from "./shell/share.ts";
import { tabParts } from "./tabs/index.ts";
import type { View } from "./view.d.ts";
import { spoken } from "./widgets/cards.ts";
import { drawDeck, makeDeck } from "./widgets/deck.ts";
import { drawFelt } from "./widgets/felt.ts";

const RETRY_MS = 1000;

/** Joins the page to Rust: each action goes in, and a whole new view comes out. */
export function start(): void {
  const page = new Page();
  let view: View;
  let retry: number | undefined;
  let timer: number | undefined;

  function writeAddress(): void {
    clearTimeout(retry);
    if (!page.writeAddress()) retry = setTimeout(writeAddress, RETRY_MS);
  }

  function drawTable(): void {
    const parts = tabParts(view);
    drawFelt(view.screen.felt, parts, view.hint && notice(view.hint));
    drawDeck(view.screen.picked, parts.pick);
  }

  function drawTheRest(): void {
    const { bar, results, pick, wantsDeck, later } = tabParts(view);
    const { tab, screen } = view;
    set(byId("tool"), {
      class: tab.name,
      "data-answered": (screen.complete && !wantsDeck) || null,
    });
    byId("deck").hidden = byId("entry").hidden = !pick;
    document.title = view.title;
    drawNav(tab.name);
    drawOptions(view.options);
    drawNotice(view.notice);
    draw(byId("bar"), ...bar());
    draw(byId("results"), rules(view.options), ...results());
    clearTimeout(timer);
    if (later && !document.body.classList.contains("reading")) {
      timer = setTimeout(() => app.act(later.action), later.milliseconds);
    }
  }

  /** Takes a new view. After a tap, the felt need not wait while a phone lays out the results. */
  function refresh(source: Element | null, toTop = false): void {
    const [before, focus] = [view, document.activeElement];
    const top = source?.closest("#results") ? source.getBoundingClientRect().top : null;
    view = page.view();
    const [next, isNewTab] = [view, before?.tab.name !== view.tab.name];
    const isAnswer =
      toTop ||
      isNewTab ||
      tabParts(before).room !== tabParts(view).room ||
      (view.screen.complete && !before.screen.complete);
    // A timer's step with nothing new to say should not make a listener hear it all again.
    const isRepeat = !source && !view.hint && before?.screen.said === view.screen.said;
    endMoment();
    drawTable();
    const finish = () => {
      writeAddress();
      showGuideIfAsked(page);
      drawTheRest();
      if (before && isAnswer) scrollTo(0, 0);
      else if (top !== null && isShown(source))
        scrollBy(0, source.getBoundingClientRect().top - top);
      if (view.hint) byId("notice").scrollIntoView({ block: "nearest" });
      keepFocus(focus);
      if (view === next && !isRepeat)
        announce(spoken(`${view.hint ?? view.notice ?? ""} ${view.screen.said}`.trim()));
    };
    if (isNewTab || toTop || !source) finish();
    else requestAnimationFrame(() => setTimeout(finish));
  }

  app.act = (action, source) => {
    clearTimeout(timer);
    page.act(action);
    complain(null);
    byId("by-hand").hidden = true;
    const follows = typeof action === "object" && "follow" in action;
    refresh(source ?? null, follows);
  };
  app.redraw = () => {
    const focus = document.activeElement;
    drawTable();
    drawTheRest();
    keepFocus(focus);
  };

  ignoreEchoes();
  makeNav();
  makeDeck();
  listenToLinks();
  listenToOptions(page);
  listenToEntry(page, () => refresh(null, true));
  byId("copy").addEventListener("click", () => copy(linkTo(view.link), "Link", byId("copy")));
  addEventListener("popstate", () => {
    // Going to the guide and back changes no cards, and must not cost the player their Undo.
    if (page.readAddress()) return refresh(null);
    showGuideIfAsked(page);
    app.redraw();
    writeAddress();
  });
  // Another tab of the browser has recorded an answer, or made a move.
  addEventListener("storage", () => {
    page.catchUp();
    view = page.view();
    app.redraw();
  });
  document.body.className = "started";
  refresh(null);
  keepScrollOverReload();
}

/** If the control in use has gone, focus goes to what took its place, or else to the answer. */
function keepFocus(focus: Element | null): void {
  if (
    focus === document.body ||
    (isShown(document.activeElement) && document.activeElement !== document.body)
  )
    return;
  const heir = [focus, document.querySelector("[data-heir]"), byId("readout")].find(isShown);
  heir?.focus({ preventScroll: true });
}
