import { face, pip } from "../cards.ts";
import { button, does, html } from "../dom.ts";
import type { CutGroup, Cuts } from "../view.d.ts";

export function cuts({ caption, groups }: Cuts, heading: "h2" | "h3"): HTMLElement {
  return html(
    "div",
    {},
    html(heading, {}, "What each cut makes"),
    html("p", { class: "quiet" }, caption),
    html("div", { class: "cuts" }, ...groups.map(group)),
  );
}

function group({ cards, split, points, note, name }: CutGroup): HTMLElement {
  const starters = cards.map(face);
  const pips = split ? starters.map(({ suit }) => pip(suit)) : [];
  return button(
    { ...does("cut", cards[0]), "aria-label": name },
    html("span", { class: "index" }, starters[0]?.corner, ...pips),
    html("b", {}, `${points}`, html("small", {}, " pts")),
    html("small", { class: "under" }, note),
  );
}
