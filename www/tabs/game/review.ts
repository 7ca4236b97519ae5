import { app } from "../../act.ts";
import { type Child, html, unseen } from "../../dom.ts";
import { copy, linkTo } from "../../shell/share.ts";
import type { Code, Lesson, ReviewView, Way } from "../../view.d.ts";
import { face, picture, prose } from "../../widgets/cards.ts";
import { button } from "../../widgets/controls.ts";
import type { TabParts } from "../parts.ts";
import { inGame, MAIN, on, sendAfter } from "./actions.ts";
import { dealsChart, figureTable } from "./figures.ts";
import { compared, signature } from "./friends.ts";

/** A desktop has room for the graph under the result, beside the lessons. */
const WIDE = matchMedia("(min-width: 58rem) and (min-height: 501px)");
WIDE.onchange = () => app.redraw();

export function review(view: ReviewView): TabParts {
  const { findings, challenge, again, caveats } = view;
  const story = () => findings.name === "ready" && dealByDeal(findings.view);
  return {
    onFelt: html(
      "dl",
      { id: "report", "data-won": view.ending?.won },
      ...(findings.name === "ready" ? findings.view.report.tiles.map(tile) : []),
    ),
    later:
      findings.name === "working" ? sendAfter(0, inGame({ wake: findings.view.step })) : undefined,
    bar: () => [
      again && button(again, on("again"), MAIN),
      view.can_edit && button("Edit the record", on("write"), { id: "edit" }),
      challenge
        ? copies("Share", "Message", () => `${challenge.words}\n${linkTo(challenge.link)}`)
        : !again && copies("Share", "Link", () => linkTo(view.link)),
      button("Done", on("leave"), again ? { id: "leave" } : MAIN),
      WIDE.matches && story(),
    ],
    results: () => [
      view.warning && html("p", { class: "wrong" }, view.warning),
      caveats.miscounts.length > 0 &&
        html("div", { id: "miscounts", class: "box" }, ...caveats.miscounts.map(paragraph)),
      challenge?.is_replay && paragraph("This was a replay, so only your first game counts."),
      compared(view.comparison),
      ...(findings.name === "working" ? [working(findings.view.percent)] : found(findings.view)),
      !WIDE.matches && story(),
      challenge && signature(challenge),
      html("div", { class: "quiet" }, ...[...caveats.unknowns, view.about].map(paragraph)),
      html(
        "div",
        { class: "bar" },
        button("Your games", on({ yourGames: 0 }), { id: "games" }),
        view.can_swap && button("Play their cards", on("swapSeats"), { id: "swap" }),
        copies("Copy the record", "Record", () => view.text),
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

type Found = Extract<ReviewView["findings"], { name: "ready" }>["view"];

function found({ costliest, praise }: Found): Child[] {
  return [
    costliest?.length
      ? html("h2", {}, costliest.length > 1 ? "Your costliest choices" : "Your costliest choice")
      : paragraph(
          costliest
            ? "None of your choices cost enough to matter."
            : "The record has no choice of yours to judge.",
        ),
    html("div", { id: "costliest" }, ...(costliest ?? []).map((it, place) => lesson(it, !place))),
    praise && html("h2", {}, "A hard choice, well made"),
    praise && html("div", { id: "praise" }, lesson(praise, !costliest?.length)),
  ];
}

function dealByDeal({ report, deals, chances }: Found): HTMLElement {
  return html(
    "div",
    { id: "story" },
    deals.length > 0 && html("h2", {}, chances.length > 1 ? "Your chance of winning" : "The deals"),
    deals.length > 0 && dealsChart(deals, chances),
    report.totals.length > 0 && figureTable(report.sides, report.totals),
  );
}

function tile([name, figure]: [string, string]): HTMLElement {
  return html("div", {}, html("dt", {}, name), html("dd", {}, figure));
}

function lesson(it: Lesson, isOpen: boolean): HTMLElement {
  return html(
    "details",
    { class: "lesson", open: isOpen || null },
    html("summary", {}, html("span", {}, ...prose(`${it.title} `)), html("b", {}, it.cost)),
    html("p", { class: "quiet" }, ...prose(it.setting)),
    it.ways.length > 0 && html("div", { class: "ways" }, ...it.ways.map(way)),
    it.reason && html("p", { class: "why" }, ...prose(it.reason)),
    html(
      "div",
      { class: "bar" },
      it.again && button("Try again", { follow: it.again }),
      button("Replay", inGame({ replay: it.replay })),
    ),
  );
}

function way({ name, is_best, kept, verb, chosen }: Way): HTMLElement {
  const card = (code: Code) => html("span", {}, picture(face(code)), unseen(`${face(code).name} `));
  return html(
    "div",
    { class: "way", "data-best": is_best },
    html("b", {}, `${name} `),
    ...kept.map(card),
    html("small", {}, `${verb} `),
    html("span", { class: "chosen" }, ...chosen.map(card)),
  );
}
