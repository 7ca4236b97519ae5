import type { Action, CountAction, CountStage, CountView } from "../../view.d.ts";
import { button, checkbox, prompt, switcher, undo } from "../../widgets/controls.ts";
import { counted, stepReadout } from "../../widgets/counted.ts";
import { cuts } from "../../widgets/cuts.ts";
import { guesses } from "../../widgets/guesses.ts";
import type { TabParts } from "../parts.ts";

const on = (count: CountAction): Action => ({ on: { count } });

const HANDS: [string, string][] = [
  ["pone", "Pone"],
  ["dealer", "Dealer"],
  ["box", "Crib"],
];

export function countTab(view: CountView, undoable: boolean): TabParts {
  const { stage } = view;
  return {
    touch: (takeBack) => on({ takeBack }),
    pick: (pick) => on({ pick }),
    readout: stage.name === "counted" ? stepReadout(stage.view) : undefined,
    bar: () => [
      view.showing
        ? switcher("Whose cards", HANDS, view.showing, (show) => on({ show }))
        : checkbox("This is the crib", view.crib, (crib) => on({ as: crib ? "crib" : "hand" })),
      undo(undoable),
      !view.showing && button("Deal", on("deal"), { id: "deal" }),
      button("Clear", on("clear"), { id: "clear" }),
    ],
    results: () => [results(stage), guesses(view.guesses, (...settle) => on({ settle }))],
  };
}

function results(stage: CountStage): HTMLElement {
  switch (stage.name) {
    case "picking":
      return prompt(stage.view);
    case "cutting":
      return cuts(stage.view, "h2", (cut) => on({ cut }));
    case "counted":
      return counted(stage.view);
  }
}
