import type { Action } from "../target/page/core.js";
import { arrowKeys, tabStop } from "./arrows.ts";
import { byId, set } from "./dom.ts";
import type { View } from "./view.d.ts";

export type Act = (action: Action, value: string, source?: HTMLElement) => void;

/** Sends every button, named control and link of our own to Rust, as an action. */
export function listenToControls(act: Act): void {
  document.addEventListener("click", (event) => {
    const target = event.target as Element;
    const link = target.closest<HTMLElement>('a[href^="?"]');
    // A whole row of the ranking stands for its button.
    const control =
      target.closest<HTMLButtonElement>("button[data-action]") ??
      target.closest("tr.throw")?.querySelector("button");
    if (control) {
      act(control.dataset.action as Action, control.value, control);
    } else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      act("open", link.getAttribute("href") ?? "");
    }
  });

  document.addEventListener("change", (event) => {
    const control = event.target as HTMLInputElement;
    const word =
      control.type === "checkbox" && !control.checked ? control.dataset.off : control.value;
    if (control.name === "drill" || control.name === "suit")
      act(control.name, control.value, control);
    else if (control.name) act("set", `${control.name}=${word}`, control);
  });

  arrowKeys(byId("tabs"), (tab) => tab.click());

  byId("show-options").addEventListener("click", () => {
    const options = byId("options");
    options.hidden = !options.hidden;
    set(byId("show-options"), { "aria-expanded": !options.hidden });
    options.scrollIntoView({ block: "nearest" });
  });
}

export function drawControls({ tab, settings }: View): void {
  for (const each of byId("tabs").querySelectorAll("button")) {
    set(each, { "aria-selected": each.value === tab });
  }
  tabStop(byId("tabs"), byId(`tab-${tab}`));
  set(byId("tool"), { "aria-labelledby": `tab-${tab}` });
  for (const part of document.querySelectorAll<HTMLElement>("[data-tabs]")) {
    part.hidden = !part.dataset.tabs?.split(" ").includes(tab);
  }
  for (const [name, word] of settings) {
    for (const control of document.getElementsByName(name)) {
      if (control instanceof HTMLInputElement) control.checked = control.value === word;
      if (control instanceof HTMLSelectElement) control.value = word;
    }
  }
}
