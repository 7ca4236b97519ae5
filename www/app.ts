import { Page } from "../target/page/core.js";
import { app, endMoment } from "./act.ts";
import { byId } from "./dom.ts";
import { paintTable, paintTheRest, tell } from "./paint.ts";
import { askToKeepData, listenToData } from "./shell/data.ts";
import { ignoreEchoes } from "./shell/echoes.ts";
import { complain, listenToEntry } from "./shell/entry.ts";
import { isReading, listenToLinks, showGuideIfAsked } from "./shell/guide.ts";
import { makeNav } from "./shell/nav.ts";
import { listenToOptions } from "./shell/options.ts";
import { keepScrollOverReload, notePlace } from "./shell/place.ts";
import { copy, linkTo } from "./shell/share.ts";
import { tabParts } from "./tabs/index.ts";
import type { TabParts } from "./tabs/parts.ts";
import type { View } from "./view.d.ts";
import { makeDeck } from "./widgets/deck.ts";

const RETRY_MS = 1000;

/** Joins the page to Rust: each action goes in, and a whole new view comes out. */
export function start(): void {
  const page = new Page();
  let view: View | undefined;
  let room: string | undefined;
  let retry: number | undefined;
  let timer: number | undefined;

  function writeAddress(): void {
    clearTimeout(retry);
    if (!page.writeAddress()) retry = setTimeout(writeAddress, RETRY_MS);
  }

  /** A game waits while its player reads the guide. */
  function setTimer({ later }: TabParts): void {
    clearTimeout(timer);
    if (later && !isReading()) timer = setTimeout(later.run, later.milliseconds);
  }

  /** Takes a new view. After a tap, the felt need not wait while a phone lays out the results. */
  function refresh(source?: Element, isJump = false): void {
    const [before, now, restorePlace] = [view, page.view(), notePlace(source)];
    endMoment();
    const parts = tabParts(now);
    const isElsewhere = isJump || before?.tab.name !== now.tab.name || room !== parts.room;
    [view, room] = [now, parts.room];
    paintTable(now, parts);
    const finish = () => {
      if (view !== now) return;
      writeAddress();
      paintTheRest(now, parts);
      restorePlace(before && (isElsewhere || (now.screen.complete && !before.screen.complete)));
      showGuideIfAsked(page);
      const hasNews = now.objection || now.notice || now.options.data;
      if (source || hasNews || before?.screen.said !== now.screen.said) tell(now, parts);
      if (before && page.asksToKeepData()) askToKeepData();
      setTimer(parts);
    };
    if (source && !isElsewhere) requestAnimationFrame(() => setTimeout(finish));
    else finish();
  }

  app.act = (action, source) => {
    clearTimeout(timer);
    page.act(action);
    complain(null);
    byId("by-hand").hidden = true;
    refresh(source, typeof action === "object" && "follow" in action);
  };
  app.redraw = () => {
    if (!view) return;
    const [parts, restorePlace] = [tabParts(view), notePlace()];
    paintTable(view, parts);
    paintTheRest(view, parts);
    restorePlace();
    setTimer(parts);
  };

  ignoreEchoes();
  makeNav();
  makeDeck();
  listenToLinks();
  listenToOptions();
  listenToData(page);
  listenToEntry(page, () => refresh(undefined, true));
  byId("copy").addEventListener("click", () =>
    copy(linkTo(view?.link ?? ""), "Link", byId("copy")),
  );
  addEventListener("popstate", () => {
    // A field keeps what is being typed in it, but Back has the last word.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (page.readAddress()) return refresh();
    showGuideIfAsked(page);
    app.redraw();
    writeAddress();
  });
  // Another tab of the browser has recorded an answer, or made a move.
  addEventListener("storage", () => {
    page.catchUp();
    view = page.view();
    writeAddress();
    app.redraw();
  });
  document.body.className = "started";
  refresh();
  keepScrollOverReload();
}
