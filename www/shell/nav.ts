import { app } from "../act.ts";
import { byId, html, set } from "../dom.ts";
import { TAB_TITLES } from "../tabs/index.ts";
import { arrowKeys, tabStop } from "../widgets/arrows.ts";
import { leaveGuide } from "./guide.ts";

export function makeNav(): void {
  for (const [name, [verb, object]] of Object.entries(TAB_TITLES)) {
    const onclick = () => {
      leaveGuide();
      app.act({ open: name });
    };
    const tab = { type: "button", role: "tab", id: `tab-${name}`, onclick };
    byId("tabs").append(html("button", tab, `${verb} `, html("small", {}, object)));
  }
  arrowKeys(byId("tabs"), (tab) => tab.click());
}

export function drawNav(open: string): void {
  const selected = byId(`tab-${open}`);
  for (const tab of byId("tabs").children) set(tab, { "aria-selected": tab === selected });
  tabStop(byId("tabs"), selected);
  set(byId("tool"), { "aria-labelledby": selected.id });
}
