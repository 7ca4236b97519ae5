import { app } from "../act.ts";
import { byId, html, set, unseen } from "../dom.ts";
import { TAB_TITLES } from "../tabs/index.ts";
import type { TabName } from "../view.d.ts";
import { leaveGuide } from "./guide.ts";

/** The calculator's own tabs, which are never folded into the menu. */
const IN_VIEW: TabName[] = ["count", "throw"];

export function makeNav(): void {
  const names = Object.keys(TAB_TITLES) as TabName[];
  byId("show-tabs").before(...IN_VIEW.map(tabButton));
  byId("more-tabs").prepend(...names.filter((name) => !IN_VIEW.includes(name)).map(tabButton));
  // Any tap closes the menu, once it has done what it was for.
  addEventListener("click", ({ target }) => {
    showMenu(byId("show-tabs").contains(target as Node) && !isMenuOpen());
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && showMenu(false));
  byId("more-tabs").addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget && !byId("tabs").contains(relatedTarget as Node)) showMenu(false);
  });
}

function tabButton(name: TabName): HTMLElement {
  const [title, about] = TAB_TITLES[name];
  const onclick = () => {
    leaveGuide();
    app.act({ open: name });
  };
  const tab = { type: "button", id: `tab-${name}`, onclick };
  return html("button", tab, title, unseen(": "), html("small", {}, about));
}

function isMenuOpen(): boolean {
  return byId("show-tabs").ariaExpanded === "true";
}

function showMenu(shown: boolean): void {
  if (!shown && isMenuOpen() && byId("more-tabs").contains(document.activeElement))
    byId("show-tabs").focus();
  set(byId("show-tabs"), { "aria-expanded": shown });
}

export function drawNav(open: TabName): void {
  for (const name of Object.keys(TAB_TITLES)) {
    set(byId(`tab-${name}`), { "aria-current": name === open ? "page" : null });
  }
  const isFolded = !IN_VIEW.includes(open);
  byId("show-tabs").classList.toggle("holds-tab", isFolded);
  byId("folded-tab").textContent = isFolded ? TAB_TITLES[open][0] : "";
}
