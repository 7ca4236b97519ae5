import { changeMoment, moment } from "../../act.ts";
import { announce, type Child, html, svg } from "../../dom.ts";
import type { Action, Bar, Chart, Code, Detail } from "../../view.d.ts";
import { prose } from "../../widgets/cards.ts";
import { cuts } from "../../widgets/cuts.ts";

/** The open row of the ranking. It repeats `why`, which may have scrolled away. */
export function detail(
  view: Detail,
  why: string,
  asked: Child,
  cut: (card: Code) => Action,
): HTMLElement {
  return html(
    "div",
    { class: "detail" },
    html("h2", {}, view.summary),
    asked,
    html("p", {}, ...prose(why)),
    view.estimates && html("p", { class: "quiet" }, view.estimates),
    html("div", { class: "charts" }, ...view.charts.map(chart)),
    goingOut(view),
    cuts(view.cuts, "h3", cut),
  );
}

function chart({ title, range, bars }: Chart): HTMLElement {
  const across = (points: number) => `${((points + 0.5) / bars.length) * 100}%`;
  const d = bars
    .map(({ height }, points) => `M${points + 0.5} 100v-${height && height + 1}`)
    .join("");
  const ticks = bars.map(
    (_, points) => points % 4 === 0 && svg("text", { x: across(points), y: "98%" }, `${points}`),
  );
  const columns = { viewBox: `0 0 ${bars.length} 100`, preserveAspectRatio: "none", height: "76%" };
  const others = moment.tables?.filter((other) => other !== title) ?? [];
  const isOpen = Boolean(moment.tables?.includes(title));
  const onclick = () => changeMoment({ tables: isOpen ? others : [...others, title] });
  return html(
    "div",
    {},
    html("p", {}, html("b", {}, title), ` ${range}`),
    svg(
      "svg",
      { class: "chart", "aria-hidden": true },
      svg("svg", columns, svg("path", { d })),
      ...ticks,
    ),
    html(
      "button",
      { type: "button", class: "link", "aria-expanded": isOpen, onclick },
      `${title} odds as a table`,
    ),
    isOpen && table(bars),
  );
}

function table(bars: Bar[]): HTMLElement {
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
  const chosen = (moment.need ?? need) - 1;
  const options = needs.map((_, place) =>
    html("option", { selected: place === chosen || null }, `${place + 1}`),
  );
  const onchange = ({ target }: Event) => {
    const { selectedIndex } = target as HTMLSelectElement;
    changeMoment({ need: selectedIndex + 1 });
    announce(needs[selectedIndex] ?? "");
  };
  const label = html("label", {}, "Chance of at least ", html("select", { onchange }, ...options));
  return html("p", { class: "need" }, label, " ", html("b", {}, needs[chosen]));
}
