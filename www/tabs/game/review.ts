import { type Child, html, svg } from "../../dom.ts";
import { copy, linkTo } from "../../shell/share.ts";
import type { CostlyChoice, ReviewedDeal, ReviewView } from "../../view.d.ts";
import { board } from "../../widgets/board.ts";
import { prose } from "../../widgets/cards.ts";
import { button } from "../../widgets/controls.ts";
import type { TabParts } from "../parts.ts";
import { inGame, MAIN, on } from "./actions.ts";

export function review(view: ReviewView): TabParts {
  const { findings } = view;
  const copies = (label: string, what: string, text: () => string) =>
    html(
      "button",
      {
        type: "button",
        onclick: ({ currentTarget }) => copy(text(), what, currentTarget as HTMLElement),
      },
      label,
    );
  return {
    aboveCards: html("div", { id: "result" }, board(view.board)),
    later:
      findings.name === "working"
        ? { action: inGame({ next: findings.view.step }), milliseconds: 0 }
        : undefined,
    bar: () => [
      button("Play again", on("leave"), MAIN),
      view.has_code && button("Swap seats", on("swapSeats"), { id: "swap" }),
      button("Your games", on({ history: 0 }), { id: "games" }),
    ],
    results: () => [
      view.warning && html("p", { class: "wrong" }, view.warning),
      ...(findings.name === "working"
        ? [
            html(
              "label",
              { class: "field" },
              html("span", {}, "Going over the game…"),
              html("progress", { max: 100, value: findings.view.percent }),
            ),
          ]
        : found(findings.view)),
      html("p", { class: "quiet" }, view.about),
      html(
        "div",
        { class: "bar" },
        copies("Copy the record", "Record", () => view.text),
        copies("Copy a link to this review", "Link", () => linkTo(view.link)),
      ),
    ],
  };
}

type Found = Extract<ReviewView["findings"], { name: "ready" }>["view"];

function found({ account, deals, end, costliest }: Found): Child[] {
  return [
    html("p", { id: "account", class: "why" }, account),
    html("h2", {}, "Your chance of winning"),
    chart([...deals.map(({ chance }) => chance), end]),
    html("h2", {}, "Your costliest choices"),
    costliest.length === 0 && html("p", {}, "None of your choices cost enough to matter."),
    costliest.length > 0 && html("ol", { id: "costliest" }, ...costliest.map(costly)),
    html("h2", {}, "Replay a deal"),
    html("ol", { id: "deals", class: "lines" }, ...deals.map(deal)),
  ];
}

/** The list of deals has the same figures. */
function chart(chances: number[]): SVGElement {
  const x = (place: number) => 34 + (310 * place) / Math.max(1, chances.length - 1);
  const y = (chance: number) => 88 - 0.8 * chance;
  const points = chances.map((chance, place) => `${x(place)} ${y(chance)}`);
  const every = Math.ceil(chances.length / 14);
  const name = (place: number) =>
    place === chances.length - 1 ? "End" : place % every ? "" : `${place + 1}`;
  return svg(
    "svg",
    { id: "chances", viewBox: "0 0 360 104", "aria-hidden": true },
    ...[0, 50, 100].flatMap((chance) => [
      svg("path", { class: "grid", d: `M34 ${y(chance)}h310` }),
      svg("text", { x: 29, y: y(chance) + 3, "text-anchor": "end" }, `${chance}%`),
    ]),
    svg("path", { class: "course", d: `M${points.join("L")}` }),
    svg("path", { class: "course stops", d: points.map((point) => `M${point}h0`).join("") }),
    ...chances.map((_, place) =>
      svg("text", { x: x(place), y: 102, "text-anchor": "middle" }, name(place)),
    ),
  );
}

function costly({ words, again, study, replay }: CostlyChoice): HTMLElement {
  return html(
    "li",
    {},
    html("p", { class: "words" }, ...prose(words)),
    html(
      "div",
      { class: "bar" },
      again && button("Try again", { follow: again }),
      study && button("See why", { follow: study }),
      button("Replay", inGame({ replay })),
    ),
  );
}

function deal({ chance, score, replay }: ReviewedDeal, place: number): HTMLElement {
  const label = html(
    "span",
    { class: "what" },
    html("span", {}, `Deal ${place + 1}, at ${score} `),
    html("span", {}, `${chance}% to win`),
  );
  return html("li", {}, button(label, inGame({ replay }), { class: "line" }));
}
