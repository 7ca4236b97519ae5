import type { TabView, View } from "../view.d.ts";
import { boardTab } from "./board/index.ts";
import { countTab } from "./count/index.ts";
import { playTab } from "./game/index.ts";
import type { TabParts } from "./parts.ts";
import { pegTab } from "./peg/index.ts";
import { practiceTab } from "./practice/index.ts";
import { throwTab } from "./throw/index.ts";

/** Each tab's title, in two parts that tell a stranger what it is for. */
export const TAB_TITLES: Record<TabView["name"], [string, string]> = {
  count: ["Count", "a hand"],
  throw: ["Throw", "to crib"],
  peg: ["Peg", "each card"],
  board: ["Keep", "score"],
  practice: ["Practice", "drills"],
  play: ["Play", "a game"],
};

export function tabParts(page: View): TabParts {
  const { tab, undoable } = page;
  switch (tab.name) {
    case "count":
      return countTab(tab.view, page);
    case "throw":
      return throwTab(tab.view, undoable);
    case "peg":
      return pegTab(tab.view, page);
    case "practice":
      return practiceTab(tab.view);
    case "play":
      return playTab(tab.view);
    case "board":
      return boardTab(tab.view, page);
  }
}
