// What a Count or Throw link does not need, and so does not wait for.
import "./styles/rest.css";
import { boardTab } from "./tabs/board/index.ts";
import { playTab } from "./tabs/game/index.ts";
import type { TabParts } from "./tabs/parts.ts";
import { pegTab } from "./tabs/peg/index.ts";
import { practiceTab } from "./tabs/practice/index.ts";
import type { TabView, View } from "./view.d.ts";

export { default as loadModule, Page } from "../target/page/core.js";
export { detail } from "./tabs/throw/detail.ts";
export { board } from "./widgets/board.ts";
export { findings, settleButton } from "./widgets/dispute.ts";

export function tabParts(tab: Exclude<TabView, { name: "count" | "throw" }>, page: View): TabParts {
  switch (tab.name) {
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
