import { type Child, classes, html } from "../dom.ts";
import type { Action, Code, Column, Ranking, Row } from "../view.d.ts";
import { inline } from "./cards.ts";
import { button, sends } from "./controls.ts";

/** What makes a ranking one that can be sorted and opened. */
interface Live {
  sort: (word: string) => Action;
  open: (discard: Code[]) => Action;
  /** Goes under the chosen row. */
  opened: Child;
}

export function ranking({ columns, rows, basis }: Ranking, live?: Live): HTMLElement {
  const fixed = ["#", "Throw", "Keep"].map((title) => html("th", { scope: "col" }, title));
  const colspan = fixed.length + columns.length;
  const body = rows.flatMap((each) => [
    ...row(each, columns, live),
    each.chosen &&
      live?.opened &&
      html("tr", { id: "opened" }, html("td", { colspan }, live.opened)),
  ]);
  return html(
    "div",
    { id: "ranking" },
    html(
      "table",
      { class: `ranking columns-${colspan}` },
      html("caption", { class: "unseen" }, "Every throw, ranked"),
      html("thead", {}, html("tr", {}, ...fixed, ...columns.map((each) => heading(each, live)))),
      html("tbody", {}, ...body),
    ),
    html("p", { class: "quiet" }, basis),
  );
}

function heading({ title, sort, order }: Column, live?: Live): HTMLElement {
  const sorter = live && sort && button(title, live.sort(sort));
  return html("th", { scope: "col", class: "figure", "aria-sort": order }, sorter || title);
}

/** A throw, and under it any chances that have no column. */
function row(
  { rank, discard, keep, figures, chances, chosen }: Row,
  columns: Column[],
  live?: Live,
): Child[] {
  const opener =
    live && html("button", { type: "button", "aria-expanded": chosen }, inline(discard));
  const look = (part: string | false) => ({
    class: classes(part, Boolean(live) && "choosable", rank === 1 && "best"),
    "aria-current": chosen || null,
    // The whole row stands for its button.
    onclick: live && sends(() => live.open(discard)),
  });
  const titles = columns.map(({ title }) => title);
  return [
    html(
      "tr",
      { id: `row-${discard.join("")}`, ...look(chances !== "" && "choice") },
      html("td", {}, `${rank}`),
      html("th", { scope: "row" }, opener ?? inline(discard)),
      html("td", { class: "keep", "data-title": "Keep" }, inline(keep)),
      ...figureCells(figures, titles),
    ),
    chances &&
      html(
        "tr",
        look("about"),
        html("td", { colspan: titles.length + 3 }, html("span", { class: "chances" }, chances)),
      ),
  ];
}

/** Each carries its column's title, to show when large text leaves no room for columns. */
export function figureCells(figures: string[], titles: string[]): HTMLElement[] {
  return figures.map((figure, place) =>
    html("td", { class: "figure", "data-title": titles[place] }, figure),
  );
}
