import { type Child, html } from "../../dom.ts";
import { copy, linkTo } from "../../shell/share.ts";
import type { Comparison, CostlyChoice, ReviewedDeal, ReviewView } from "../../view.d.ts";
import { board } from "../../widgets/board.ts";
import { prose } from "../../widgets/cards.ts";
import { button } from "../../widgets/controls.ts";
import type { TabParts } from "../parts.ts";
import { inGame, MAIN, on, sendAfter } from "./actions.ts";
import { bars, chancesChart, figureTable } from "./figures.ts";

export function review(view: ReviewView): TabParts {
  const { findings, challenge, again, caveats } = view;
  return {
    aboveCards: html(
      "div",
      { id: "result", "data-won": view.ending?.won },
      board(view.board, { legend: !view.ending }),
    ),
    later:
      findings.name === "working" ? sendAfter(0, inGame({ wake: findings.view.step })) : undefined,
    bar: () => [
      again && button(again, on("again"), MAIN),
      view.can_edit && button("Edit the record", on("write"), { id: "edit" }),
      challenge &&
        copies(challenge.button, "Message", () => `${challenge.words} ${linkTo(challenge.link)}`),
      button("Done", on("leave"), again ? { id: "leave" } : MAIN),
    ],
    results: () => [
      view.warning && html("p", { class: "wrong" }, view.warning),
      caveats.miscounts.length > 0 &&
        html("div", { id: "miscounts", class: "box" }, ...caveats.miscounts.map(paragraph)),
      ...(view.comparison ? compared(view.comparison) : []),
      ...(findings.name === "working" ? [working(findings.view.percent)] : found(findings.view)),
      html("div", { class: "quiet" }, ...[...caveats.unknowns, view.about].map(paragraph)),
      html(
        "div",
        { class: "bar" },
        button("Your games", on({ yourGames: 0 }), { id: "games" }),
        view.can_swap && button("Play their cards", on("swapSeats"), { id: "swap" }),
        copies("Copy the record", "Record", () => view.text),
        copies("Copy a link to this review", "Link", () => linkTo(view.link)),
      ),
    ],
  };
}

const paragraph = (words: string) => html("p", {}, words);

function copies(label: string, what: string, text: () => string): HTMLElement {
  const onclick = ({ currentTarget }: Event) => copy(text(), what, currentTarget as HTMLElement);
  return html("button", { type: "button", onclick }, label);
}

function working(percent: number): HTMLElement {
  return html(
    "label",
    { class: "field" },
    html("span", {}, "Going over the game…"),
    html("progress", { max: 100, value: percent }),
  );
}

function compared({ verdict, rows }: Comparison): Child[] {
  return [
    html(
      "div",
      { id: "compared", class: "box" },
      html("p", { class: "why" }, verdict),
      figureTable(["You", "Your friend"], rows),
    ),
  ];
}

type Found = Extract<ReviewView["findings"], { name: "ready" }>["view"];

function found({ account, deals, chances, costliest }: Found): Child[] {
  return [
    html("p", { id: "account", class: "why" }, account.verdict),
    bars(account.bars),
    html("p", { class: "quiet" }, account.basis),
    costliest && html("h2", {}, "Your costliest choices"),
    costliest &&
      (costliest.length > 0
        ? html("ol", { id: "costliest" }, ...costliest.map(costly))
        : paragraph("None of your choices cost enough to matter.")),
    ...(chances.length > 1
      ? [html("h2", {}, "Your chance of winning"), chancesChart(chances, deals.length)]
      : []),
    deals.length > 0 && html("h2", {}, "Replay a deal"),
    html("ol", { id: "deals", class: "lines" }, ...deals.map(deal)),
  ];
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

function deal({ words, chance, replay }: ReviewedDeal): HTMLElement {
  const label = html(
    "span",
    { class: "what" },
    html("span", {}, `${words} `),
    html("span", {}, chance),
  );
  return html("li", {}, button(label, inGame({ replay }), { class: "line" }));
}
