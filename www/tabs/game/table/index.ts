import { app } from "../../../act.ts";
import { type Child, html, unseen } from "../../../dom.ts";
import type { Code, Ending, TableView } from "../../../view.d.ts";
import { board, pegPicture } from "../../../widgets/board.ts";
import { prose } from "../../../widgets/cards.ts";
import { slots } from "../../../widgets/felt.ts";
import { stillToSay } from "../../../widgets/speech.ts";
import type { Later, TabParts } from "../../parts.ts";
import { inGame, sendAfter } from "../actions.ts";
import { controls } from "./controls.ts";
import { isMenuOpen, log, muteButton, tableMenu } from "./menu.ts";
import { animate } from "./motion.ts";
import { thePlay } from "./play.ts";
import { myHand, otherSeat } from "./seats.ts";
import { countingReadout, nextLine, theShow } from "./show.ts";
import { speaker } from "./sound.ts";

const CONFETTI = 28;
/** A phone with the height for a board of four streets. */
const UPRIGHT = matchMedia("(max-width: 32em) and (min-height: 40em)");
UPRIGHT.onchange = () => app.redraw();

export function table(view: TableView): TabParts {
  const { middle } = view;
  return {
    layout: (readout, lit) => layout(view, readout, lit),
    readout: middle.name === "show" ? countingReadout(middle.view) : undefined,
    animate: (paint) => animate(view, paint),
    later: isMenuOpen() ? undefined : later(view),
    prepare: view.preferences.muted ? undefined : speaker,
    aloud: true,
    bar: () => [],
    // On a phone the tip lies on the table, and the log is in its menu.
    results: () => [
      html(
        "aside",
        { id: "beside", "aria-label": "The coach and the scoring" },
        html("h2", {}, "Coach"),
        tip(view) ?? html("p", { class: "quiet" }, "Hints and each deal’s lesson appear here."),
        ...log(view),
      ),
    ],
  };
}

function later({ middle, control, preferences, step }: TableView): Later | undefined {
  const line = middle.name === "show" ? nextLine(middle.view) : undefined;
  if (line) return { run: line, milliseconds: preferences.line_milliseconds };
  if (control.name !== "wait") return undefined;
  return sendAfter(Math.max(control.view.milliseconds, stillToSay()), inGame({ wake: step }));
}

function layout(view: TableView, readout: Child, lit: Code[]): HTMLElement {
  const { middle, seats, control } = view;
  const [me, ...others] = seats;
  // While the table takes its time, a tap on it hurries it, and does nothing else.
  const hurry = ({ target }: Event) => {
    const isOwn = (target as Element).closest("#rail, #controls, #notice");
    if (control.name === "wait" && !isOwn) app.act(inGame({ next: view.step }));
  };
  return html(
    "div",
    { id: "game", "data-scene": middle.name, "data-seats": seats.length, onclick: hurry },
    html("h1", { class: "unseen" }, "A game of cribbage"),
    html("div", { id: "rail" }, scores(view), muteButton(view.preferences.muted), tableMenu(view)),
    board(view.board, { legend: false, tall: UPRIGHT.matches }),
    middle.name !== "show" && html("div", { id: "across" }, ...others.map(otherSeat)),
    html("div", { id: "middle" }, html("div", {}, inTheMiddle(view, lit))),
    html("div", { id: "words" }, readout, tip(view), view.ending && banner(view.ending)),
    middle.name === "play" && !view.ending && me && myHand(me),
    html("div", { id: "controls" }, ...controls(view)),
    (view.ending?.won || view.cue.is_perfect) && confetti(),
  );
}

function scores({ scores, seats }: TableView): HTMLElement {
  const score = ([name, points]: [string, number], side: number) =>
    html(
      "span",
      {
        "data-side": side,
        "data-turn": seats.some((seat) => seat.side === side && seat.on_turn) || null,
      },
      pegPicture(side),
      `${name} `,
      html("b", {}, `${points}`),
      unseen(". "),
    );
  return html("p", { id: "scores" }, ...scores.map(score));
}

function inTheMiddle({ middle, seats, control }: TableView, lit: Code[]): Child {
  switch (middle.name) {
    case "cut":
      return slots(middle.view, undefined, { id: "cut-for-deal" });
    case "play":
      return thePlay(middle.view, seats[0], lit);
    case "show":
      return theShow(middle.view, lit, control.name !== "wait");
  }
}

function tip({ tip }: TableView): HTMLElement | undefined {
  return tip ? html("p", { class: "tip" }, ...prose(tip)) : undefined;
}

function banner({ won, skunk, headline, detail }: Ending): HTMLElement {
  return html(
    "p",
    { id: "ending", "data-won": won, "data-skunk": skunk || null },
    html("strong", {}, headline),
    ` ${detail}`,
  );
}

/** Suits that fall down the table. The golden ratio scatters them the same way at every drawing. */
function confetti(): HTMLElement {
  const suits = ["hearts", "spades", "diamonds", "clubs"];
  const piece = (_: unknown, place: number) =>
    html("span", {
      class: `pip ${suits[place % 4]}`,
      style: `--across: ${(place * 0.618) % 1}; --late: ${(place * 0.37) % 1}`,
    });
  return html(
    "div",
    { id: "confetti", "aria-hidden": true },
    ...Array.from({ length: CONFETTI }, piece),
  );
}
