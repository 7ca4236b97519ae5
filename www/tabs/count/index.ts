import { rest } from "../../core.ts";
import { type Child, html } from "../../dom.ts";
import type { Action, CountAction, CountStage, CountView, RoundView, View } from "../../view.d.ts";
import { button, checkbox, MAIN, prompt, switcher, undo } from "../../widgets/controls.ts";
import { counted, stepper, stepReadout } from "../../widgets/counted.ts";
import { cuts } from "../../widgets/cuts.ts";
import { questions } from "../../widgets/questions.ts";
import type { TabParts } from "../parts.ts";
import { introduction, learn, resumes } from "./welcome.ts";

const on = (count: CountAction): Action => ({ on: { count } });

export function countTab(view: CountView, { undoable, welcome, dispute }: View): TabParts {
  const { stage, round, next } = view;
  const count = stage.name === "counted" ? stage.view : null;
  const waiting = welcome && !undoable ? resumes(welcome).filter(Boolean) : [];
  const crib = checkbox("This is the crib", view.crib, (is) => on({ as: is ? "crib" : "hand" }));
  return {
    touch: (takeBack) => on({ takeBack }),
    pick: (pick) => on({ pick }),
    readout: count ? stepReadout(count) : undefined,
    onFelt: questions(view.questions, (...answer) => on({ answer })),
    onward: count && [
      count.lines.length > 0 && stepper(count, false),
      button(next ?? "New deal", on(next ? "nextHand" : "clear"), {
        id: "next-hand",
        ...(!dispute?.accept && MAIN),
      }),
    ],
    bar: () => [
      round ? hands(round) : crib,
      dispute && rest?.settleButton(dispute),
      round?.room && button("Add a player", on("addPlayer"), { id: "add-player" }),
      ...(waiting.length > 0
        ? waiting
        : [undo(undoable), (!count || next) && button("Clear", on("clear"), { id: "clear" })]),
    ],
    results: () => [
      dispute ? rest?.findings(dispute) : round && sums(round),
      welcome && introduction(),
      results(stage, Boolean(welcome)),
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

function results(stage: CountStage, isLone: boolean): HTMLElement {
  switch (stage.name) {
    case "picking": {
      const deal = button("Deal a hand at random", on("deal"), { id: "deal", class: "link" });
      return prompt(stage.view, ...(isLone ? [deal, learn()] : []));
    }
    case "cutting":
      return cuts(stage.view, "h2", (cut) => on({ cut }));
    case "counted":
      return counted(stage.view);
  }
}
