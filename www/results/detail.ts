import { announce, html } from "../dom.ts";
import type { Chart, Detail } from "../view.d.ts";
import { cuts } from "./cuts.ts";

export function detail(view: Detail): HTMLElement {
  return html(
    "div",
    { class: "detail" },
    html("h2", {}, view.summary),
    view.estimates && html("p", { class: "quiet" }, view.estimates),
    html("div", { class: "charts" }, ...view.charts.map(chart)),
    goingOut(view),
    cuts(view.cuts, "h3"),
  );
}

function chart({ title, range, bars }: Chart): HTMLElement {
  const columns = bars.map(({ height }, points) => {
    const column = html("span", { "data-tick": points % 4 === 0 ? points : null });
    column.style.height = height > 0 ? `max(1px, ${height}%)` : "0";
    return column;
  });
  const figures = html("details", {}, html("summary", {}, `${title} odds as a table`));
  // Most players never open it, and its rows would slow the tap that opens a throw.
  figures.addEventListener("toggle", () => figures.append(table(bars)), { once: true });
  return html(
    "div",
    {},
    html("p", {}, html("b", {}, title), ` ${range}`),
    html("div", { class: "chart", "aria-hidden": true }, ...columns),
    figures,
  );
}

function table(bars: Chart["bars"]): HTMLElement {
  const titles = ["Points", "Exactly", "At least"].map((title) =>
    html("th", { scope: "col" }, title),
  );
  const rows = bars.map(({ height, exactly, atLeast }, points) => {
    const cells = [`${points}`, exactly, atLeast].map((cell) => html("td", {}, cell));
    return height > 0 && html("tr", {}, ...cells);
  });
  return html("table", { class: "odds" }, html("tr", {}, ...titles), ...rows);
}

function goingOut({ needs, need }: Detail): HTMLElement {
  const select = html("select", {}, ...needs.map((_, place) => html("option", {}, `${place + 1}`)));
  select.value = `${need}`;
  const chance = html("b", {}, needs[select.selectedIndex]);
  select.addEventListener("change", () => {
    chance.textContent = needs[select.selectedIndex] ?? "";
    announce(chance.textContent);
  });
  return html(
    "p",
    { class: "need" },
    html("label", {}, "Chance of at least ", select),
    " ",
    chance,
  );
}
