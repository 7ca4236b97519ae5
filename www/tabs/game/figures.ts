import { html, svg } from "../../dom.ts";
import type { AccuracyOverTime, ReviewedDeal } from "../../view.d.ts";
import { button } from "../../widgets/controls.ts";
import { inGame } from "./actions.ts";

/** The chart's own units: where its lines start and end, and its foot and height. */
const [LEFT, RIGHT, FOOT, TALL] = [26, 344, 92, 80];

/** The chances that have a line across the graph, from the top. */
const SCALE = [100, 50, 0];
const scaleMark = (chance: number) => html("span", {}, `${chance}%`);

/** Each row starts with its name. */
export function figureTable(columns: string[], rows: string[][]): HTMLElement {
  const titles = columns.map((title) => html("th", { scope: "col", class: "figure" }, title));
  const row = ([name, ...cells]: string[]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...cells.map((cell) => html("td", { class: "figure" }, cell)),
    );
  return html(
    "table",
    { class: "form" },
    html("tr", {}, html("td", {}), ...titles),
    ...rows.map(row),
  );
}

/** A column for each deal, which replays it. The line is my chance of winning, if that is known. */
export function dealsChart(deals: ReviewedDeal[], chances: number[]): HTMLElement {
  const line = `M${chances.map((chance, deal) => `${deal} ${100 - chance}`).join("L")}`;
  const column = ({ words, mark, replay }: ReviewedDeal, deal: number) =>
    button([mark && html("b", {}, mark), html("span", {}, `${deal + 1}`)], inGame({ replay }), {
      "aria-label": words,
      title: words,
    });
  return html(
    "div",
    { id: "deals" },
    html(
      "div",
      {},
      chances.length > 1 &&
        svg(
          "svg",
          { viewBox: `0 0 ${deals.length} 100`, preserveAspectRatio: "none", "aria-hidden": true },
          svg("path", { class: "lead", d: `${line}V100H0z` }),
          svg("path", { class: "grid", d: SCALE.map((it) => `M0 ${it}H${deals.length}`).join("") }),
          svg("path", { class: "course", d: line }),
        ),
      ...deals.map(column),
      chances.length > 1 &&
        html("div", { class: "scale", "aria-hidden": true }, ...SCALE.map(scaleMark)),
    ),
    html(
      "p",
      { class: "quiet" },
      "Tap a deal to replay it. A ? marks a mistake, and ?? a bad one.",
    ),
  );
}

/** The words above it have the means. */
export function accuracyChart({ games, levels }: AccuracyOverTime): SVGElement {
  const least = Math.min(...games, 45);
  const x = (place: number) =>
    LEFT + (RIGHT - LEFT) * (games.length > 1 ? place / (games.length - 1) : 1);
  const y = (accuracy: number) => FOOT - (TALL * (accuracy - least)) / (100 - least);
  const points = games.map((accuracy, place) => `${x(place)} ${y(accuracy)}`);
  return svg(
    "svg",
    { class: "over-time", viewBox: "0 0 360 104", "aria-hidden": true },
    ...levels.flatMap(([name, mean]) => [
      svg("path", { class: "grid", d: `M${LEFT} ${y(mean)}H${RIGHT}` }),
      svg("text", { x: LEFT - 5, y: y(mean) + 3, "text-anchor": "end" }, `${mean}`),
      svg("text", { x: LEFT + 4, y: y(mean) - 2 }, name),
    ]),
    svg("path", { class: "course", d: `M${points.join("L")}` }),
    svg("path", { class: "course stops", d: points.map((point) => `M${point}h0`).join("") }),
    svg("text", { x: RIGHT, y: 102, "text-anchor": "middle" }, "Latest"),
  );
}
