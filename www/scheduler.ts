// All drawing starts here: the felt at once, and after a tap the rest once that has been seen.
import { endMoment } from "./act.ts";
import { currentView, page, writeAddress } from "./core.ts";
import { paintTable, paintTheRest, tell } from "./paint.ts";
import { askToKeepData } from "./shell/data.ts";
import { isReading, showGuideIfAsked } from "./shell/guide.ts";
import { notePlace } from "./shell/place.ts";
import { tabParts } from "./tabs/index.ts";
import type { TabParts } from "./tabs/parts.ts";
import type { View } from "./view.d.ts";

const RETRY_MS = 1000;
/** Long enough for a drawing to reach the screen. */
const SETTLE_MS = 50;

interface Change {
  /**
   * The player's actions bring a new view, and end the moment. News from outside, such as another
   * tab's move, brings a new view alone. A change of moment draws the same view again.
   */
  cause: "player" | "outside" | "moment";
  /** The control that was used. */
  source?: Element;
  /** Whether to start at the top, though the tab is the same. */
  toTop?: boolean;
}

/** The view on the screen. */
export let view: View | undefined;
let screen: string | undefined;
/** The rest of the last drawing, until it has been done. */
let unfinished: (() => void) | undefined;
let retry: number | undefined;
let timer: number | undefined;
let warmUpTimer: number | undefined;

export function schedule({ cause, source, toTop = false }: Change): void {
  const isPlayers = cause === "player";
  // What the player has already moved on from need not be drawn.
  if (!isPlayers) finish();
  clearTimeout(timer);
  clearTimeout(warmUpTimer);
  const [before, now] = [view, (cause !== "moment" && currentView()) || view];
  if (!now) return;
  const restorePlace = notePlace(source);
  // Throw's settings stay open while they are in use.
  if (isPlayers && !source?.closest("#settings")) endMoment();
  const parts = tabParts(now);
  const isElsewhere = toTop || before?.tab.name !== now.tab.name || screen !== parts.screen;
  // An answer starts at the top, and so does the deck that comes back for the next hand.
  const isTurned = now.screen.complete !== Boolean(before?.screen.complete);
  [view, screen] = [now, parts.screen];
  paintTable(now, parts);
  unfinished = () => {
    if (now !== before) keepAddress();
    paintTheRest(now, parts);
    restorePlace(isPlayers && before && (isElsewhere || isTurned));
    showGuideIfAsked(page);
    const hasNews = source || now.objection || now.notice || now.options.data;
    if (isPlayers && (hasNews || before?.screen.said !== now.screen.said)) tell(now, parts);
    if (isPlayers && before && page?.asksToKeepData()) askToKeepData();
    setTimer(parts);
    warmUpTimer = setTimeout(() => warmUp(parts), SETTLE_MS);
  };
  if (source && !isElsewhere) requestAnimationFrame(() => setTimeout(finish));
  else finish();
}

function finish(): void {
  const rest = unfinished;
  unfinished = undefined;
  rest?.();
}

/** Each step is a task of its own, so that a tap or a frame can come between any two. */
function warmUp(parts: TabParts): void {
  if (page?.warmUp()) warmUpTimer = setTimeout(() => warmUp(parts));
  else parts.prepare?.();
}

function keepAddress(): void {
  clearTimeout(retry);
  if (!writeAddress()) retry = setTimeout(keepAddress, RETRY_MS);
}

/** A game waits while its player reads the guide, or is looking at another page. */
function setTimer({ later }: TabParts): void {
  if (later && !isReading() && !document.hidden) timer = setTimeout(later.run, later.milliseconds);
}
