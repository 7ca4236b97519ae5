import { type Child, classes, html } from "../dom.ts";
import type { Action, Code, Column, Ranking, Row, Sort } from "../view.d.ts";
import { inline } from "./cards.ts";
import { button, sends } from "./controls.ts";

/** What makes a ranking one that can be sorted and opened. */
interface Live {
  sort: (word: Sort) => Action;
  open: (discard: Code[]) => Action;
  /** Goes under the chosen row. */
  opened: Child;
}

export function ranking({ columns, rows, basis }: Ranking, live?: Live): HTMLElement {
  const fixed = ["#", "Throw", "Keep"].map((title) =>
    html("th", { scope: "col", class: classes(title === "Keep" && "keep") }, title),
  );
  const figures = headings(columns, live);
  const colspan = fixed.length + figures.length;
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
      { class: classes("ranking", columns.length > 3 && "many-figures") },
      html("caption", { class: "unseen" }, "Every throw, ranked"),
      html("thead", {}, html("tr", {}, ...fixed, ...figures)),
      html("tbody", {}, ...body),
    ),
    html("p", { class: "quiet" }, basis),
  );
}

export function headings(columns: Column[], live?: Live): HTMLElement[] {
  const shown = columns.filter(({ folded }) => !folded);
  return shown.map(({ title, sort, order }) => {
    const sorter = live && sort && button(title, live.sort(sort));
    return html("th", { scope: "col", class: "figure", "aria-sort": order }, sorter || title);
  });
}

/** A throw, and if it is the chosen one, the figures that may have no column. */
function row(
  { rank, discard, keep, figures, chances, chosen }: Row,
  columns: Column[],
  live?: Live,
): Child[] {
  const opener =
    live && html("button", { type: "button", "aria-expanded": chosen }, inline(discard));
  const look = {
    id: `row-${discard.join("")}`,
    class: classes(Boolean(live) && "choosable", rank === 1 && "best"),
    "aria-current": chosen || null,
    // The whole row stands for its button.
    onclick: live && sends(() => live.open(discard)),
  };
  const cells = figureCells(columns, figures);
  const all = labelled(columns, figures);
  const about = html("p", {}, "Keep ", inline(keep), `. ${all} `, chances && `${chances}.`);
  return [
    html(
      "tr",
      look,
      html("td", {}, `${rank}`),
      html("th", { scope: "row" }, opener ?? inline(discard)),
      html("td", { class: "keep" }, inline(keep)),
      ...cells,
    ),
    chosen && html("tr", { class: "about" }, html("td", { colspan: cells.length + 3 }, about)),
  ];
}

/** "Hand 9.96, Win 85.9%." */
export function labelled(columns: Column[], figures: string[]): string {
  const each = columns.map(({ title }, column) =>
    title.replace(/ ?(%?)$/, `\u00a0${figures[column]}$1`),
  );
  return `${each.join(", ")}.`;
}

export function figureCells(columns: Column[], figures: string[]): HTMLElement[] {
  const shown = figures.filter((_, column) => !columns[column]?.folded);
  return shown.map((figure) => html("td", { class: "figure" }, figure));
}
