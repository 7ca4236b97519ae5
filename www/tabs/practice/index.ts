import { app } from "../../act.ts";
import { type Attributes, type Child, classes, html } from "../../dom.ts";
import type { Action, PracticeAction, PracticeStage, PracticeView, Working } from "../../view.d.ts";
import { board } from "../../widgets/board.ts";
import { claim } from "../../widgets/claim.ts";
import { button, menu } from "../../widgets/controls.ts";
import { counted, stepper, stepReadout } from "../../widgets/counted.ts";
import { slots } from "../../widgets/felt.ts";
import { lays } from "../../widgets/lays.ts";
import { ranking } from "../../widgets/ranking.ts";
import type { TabParts } from "../parts.ts";
import { record } from "./record.ts";

const on = (practice: PracticeAction): Action => ({ on: { practice } });

export function practiceTab(view: PracticeView): TabParts {
  const { stage } = view;
  const working = stage.name === "judged" ? stage.view.working : null;
  return {
    touch: (touch) => on({ touch }),
    readout: working?.name === "counted" ? stepReadout(working.view) : undefined,
    aboveCards: html(
      "div",
      { id: "setting", class: classes(stage.name === "judged" && stage.view.right && "right") },
      view.heading && html("p", {}, view.heading),
      view.board && board(view.board),
      view.laid.length > 0 && slots(view.laid, undefined, { id: "laid", "data-places": 8 }),
    ),
    onFelt: answer(stage, view.review),
    bar: () => [
      menu("What to practise", view.drills, view.drill, (drill) => on({ drill })),
      stage.name !== "judged" &&
        (view.review ? back(view.review) : button("Skip", on("next"), { id: "skip" })),
      button("Deal of the day", on("daily"), { id: "daily" }),
    ],
    results: () => [
      working && shown(working),
      record(view.record, on("moreMistakes"), on("reset")),
    ],
  };
}

/** A saved game is opened by its key, since Play forgets it when the page is closed. */
function back(review: string, more: Attributes = {}): HTMLElement {
  const onclick = () => {
    app.act({ open: "play" });
    if (review !== "yes") app.act({ on: { play: { open: review } } });
  };
  return html("button", { type: "button", onclick, ...more }, "Back to the review");
}

/** The one thing to do next. */
function answer(stage: PracticeStage, review: string): Child {
  const main = { class: "primary", "data-heir": true };
  switch (stage.name) {
    case "counting":
      return claim(stage.view, (claim) => app.act(on({ claim })));
    case "choosing": {
      const confirm = { ...main, id: "confirm", "aria-disabled": !stage.view.ready || null };
      return html("div", { class: "answer" }, button(stage.view.button, on("confirm"), confirm));
    }
    case "judged":
      return html(
        "div",
        { class: "answer" },
        review && back(review, main),
        button("Next problem", on("next"), { ...(review ? {} : main), id: "next" }),
      );
  }
}

function shown(working: Working): HTMLElement {
  switch (working.name) {
    case "counted":
      return html(
        "div",
        {},
        working.view.lines.length > 0 && stepper(working.view, false),
        counted(working.view),
      );
    case "ranked":
      return ranking(working.view);
    case "laid":
      return lays(working.view);
  }
}
