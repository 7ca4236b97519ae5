import { type Child, html } from "../../dom.ts";
import type { Action, CountAction, CountStage, CountView, RoundView, View } from "../../view.d.ts";
import { awardAll, awardLatest } from "../../widgets/awards.ts";
import { button, checkbox, MAIN, prompt, switcher, undo } from "../../widgets/controls.ts";
import { counted, stepReadout } from "../../widgets/counted.ts";
import { cuts } from "../../widgets/cuts.ts";
import { guesses } from "../../widgets/guesses.ts";
import type { TabParts } from "../parts.ts";
import { introduction, waysIn } from "./welcome.ts";

const on = (count: CountAction): Action => ({ on: { count } });

export function countTab(view: CountView, { undoable, welcome, awards }: View): TabParts {
  const { stage, round, next } = view;
  return {
    touch: (takeBack) => on({ takeBack }),
    pick: (pick) => on({ pick }),
    readout: stage.name === "counted" ? stepReadout(stage.view) : undefined,
    aboveCards: welcome && !undoable && waysIn(welcome, "brief"),
    onward:
      stage.name === "counted" &&
      button(next ?? "New deal", on(next ? "nextHand" : "clear"), {
        id: "next-hand",
        ...(!awards?.latest && MAIN),
      }),
    bar: () => [
      round
        ? hands(round)
        : checkbox("This is the crib", view.crib, (crib) => on({ as: crib ? "crib" : "hand" })),
      awards && awardLatest(awards),
      round?.room && button("Add a player", on("addPlayer"), { id: "add-player" }),
      undo(undoable),
      !round && !awards && button("Deal", on("deal"), { id: "deal" }),
      button("Clear", on("clear"), { id: "clear" }),
    ],
    results: () => [
      round && sums(round),
      awardAll(awards),
      welcome && introduction(welcome),
      results(stage),
      guesses(view.guesses, (...settle) => on({ settle })),
    ],
  };
}

function hands({ hands, showing }: RoundView): HTMLElement {
  const choice = switcher("Whose cards", hands, showing, (show) => on({ show }));
  return html("div", { id: "deal-hands" }, choice);
}

function sums({ sums }: RoundView): Child {
  const each = sums.map((sum) => html("b", {}, `${sum} `));
  return each.length > 0 && html("p", { id: "sums", class: "box" }, "This deal: ", ...each);
}

function results(stage: CountStage): HTMLElement {
  switch (stage.name) {
    case "picking":
      return prompt(stage.view);
    case "cutting":
      return cuts(stage.view, "h2", (cut) => on({ cut }));
    case "counted":
      return counted(stage.view, false);
  }
}
