import { type Child, html } from "../../dom.ts";
import type { Action, CountAction, CountStage, CountView, RoundView, View } from "../../view.d.ts";
import { button, checkbox, MAIN, prompt, switcher, undo } from "../../widgets/controls.ts";
import { counted, stepReadout } from "../../widgets/counted.ts";
import { cuts } from "../../widgets/cuts.ts";
import { findings, settleButton } from "../../widgets/dispute.ts";
import { questions } from "../../widgets/questions.ts";
import type { TabParts } from "../parts.ts";
import { introduction, waysIn } from "./welcome.ts";

const on = (count: CountAction): Action => ({ on: { count } });

export function countTab(view: CountView, { undoable, welcome, dispute }: View): TabParts {
  const { stage, round, next } = view;
  return {
    touch: (takeBack) => on({ takeBack }),
    pick: (pick) => on({ pick }),
    readout: stage.name === "counted" ? stepReadout(stage.view) : undefined,
    aboveCards: welcome && !undoable && waysIn(welcome, "brief"),
    onFelt: questions(view.questions, (...answer) => on({ answer })),
    onward:
      stage.name === "counted" &&
      button(next ?? "New deal", on(next ? "nextHand" : "clear"), {
        id: "next-hand",
        ...(!dispute?.accept && MAIN),
      }),
    bar: () => [
      round
        ? hands(round)
        : checkbox("This is the crib", view.crib, (crib) => on({ as: crib ? "crib" : "hand" })),
      dispute && settleButton(dispute),
      round?.room && button("Add a player", on("addPlayer"), { id: "add-player" }),
      undo(undoable),
      !round && button("Deal", on("deal"), { id: "deal" }),
      button("Clear", on("clear"), { id: "clear" }),
    ],
    results: () => [
      dispute ? findings(dispute) : round && sums(round),
      welcome && introduction(welcome),
      results(stage),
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
