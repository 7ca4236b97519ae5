import { inline } from "../cards.ts";
import { button, does, html } from "../dom.ts";
import type { Column, Ranking, Row } from "../view.d.ts";
import { detail } from "./detail.ts";

/** Its rows can be opened and sorted only if it is `live`. */
export function ranking(view: Ranking, live: boolean): HTMLElement {
  const fixed = ["#", "Throw", "Keep"].map((title) => html("th", { scope: "col" }, title));
  const opened = view.detail && detail(view.detail);
  const span = fixed.length + view.columns.length;
  const rows = view.rows.flatMap((each) => [
    row(each, live),
    each.chosen && opened && html("tr", { class: "opened" }, html("td", { colspan: span }, opened)),
  ]);
  const offer = button({ ...does("set", "advice=expert"), class: "link" }, "Switch to Expert");
  return html(
    "div",
    {},
    html("p", { class: "why" }, view.why),
    view.nudge && html("p", { class: "quiet" }, `${view.nudge} `, offer),
    html(
      "table",
      { class: `ranking columns-${span}` },
      html("caption", { class: "unseen" }, "Every throw, ranked"),
      html(
        "thead",
        {},
        html("tr", {}, ...fixed, ...view.columns.map((each) => heading(each, live))),
      ),
      html("tbody", {}, ...rows),
    ),
    html("p", { class: "note" }, view.basis),
  );
}

function heading({ title, sort, order }: Column, live: boolean): HTMLElement {
  const sorter =
    live && sort && button({ ...does("set", `sort=${sort}`), id: `sort-${sort}` }, title);
  return html("th", { scope: "col", class: "figure", "aria-sort": order }, sorter || title);
}

function row({ rank, discard, keep, figures, chosen }: Row, live: boolean): HTMLElement {
  const code = discard.join("");
  const opener = { ...does("row", code), id: `row-${code}`, "aria-expanded": chosen };
  return html(
    "tr",
    { class: `${live ? "throw" : ""} ${rank === 1 ? "best" : ""}`, "aria-current": chosen || null },
    html("td", {}, `${rank}`),
    html("th", { scope: "row" }, live ? button(opener, inline(discard)) : inline(discard)),
    html("td", { class: "keep" }, inline(keep)),
    ...figures.map((figure) => html("td", { class: "figure" }, figure)),
  );
}
