import { rest } from "../core.ts";
import type { TabName, View } from "../view.d.ts";
import { countTab } from "./count/index.ts";
import type { TabParts } from "./parts.ts";
import { throwTab } from "./throw/index.ts";

/** Each tab's title, and a few words that tell a stranger what it is for. */
export const TAB_TITLES: Record<TabName, [string, string]> = {
  count: ["Count", "a hand"],
  throw: ["Throw", "to crib"],
  peg: ["Peg", "card by card"],
  board: ["Keep score", "for real cards"],
  practice: ["Practice", "with drills"],
  play: ["Play", "a whole game"],
};

export function tabParts(page: View): TabParts {
  const { tab, undoable } = page;
  switch (tab.name) {
    case "count":
      return countTab(tab.view, page);
    case "throw":
      return throwTab(tab.view, undoable);
    default:
      // Only the whole page has these tabs, and their code comes with it.
      return rest?.tabParts(tab, page) as TabParts;
  }
}
