import { html, unseen } from "../dom.ts";
import type { Action, Code, CutGroup, Cuts } from "../view.d.ts";
import { face, pip } from "./cards.ts";
import { button } from "./controls.ts";

export function cuts(
  { caption, groups }: Cuts,
  heading: "h2" | "h3",
  cut: (card: Code) => Action,
): HTMLElement {
  return html(
    "div",
    { id: "cuts" },
    html(heading, {}, "What each cut makes"),
    html("p", { class: "quiet" }, caption),
    html("div", { class: "cuts" }, ...groups.map((each) => group(each, cut))),
  );
}

function group(
  { starter, suits, points, note, name }: CutGroup,
  cut: (card: Code) => Action,
): HTMLElement {
  const shown = html(
    "span",
    { "aria-hidden": true },
    html("span", { class: "index" }, face(starter).corner, ...suits.map(pip)),
    html("b", {}, `${points}`, html("small", {}, " pts")),
    html("small", { class: "under" }, note),
  );
  return button([shown, unseen(name)], cut(starter), { value: starter });
}
