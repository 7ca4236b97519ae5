import { type Child, html } from "../../dom.ts";
import type { Action, Expert, Ranked, ThrowAction, ThrowView } from "../../view.d.ts";
import { board } from "../../widgets/board.ts";
import { prose } from "../../widgets/cards.ts";
import { button, checkbox, MAIN, prompt, switcher, undo } from "../../widgets/controls.ts";
import { questions } from "../../widgets/questions.ts";
import { ranking } from "../../widgets/ranking.ts";
import { position, scoreFields } from "../../widgets/scores.ts";
import type { TabParts } from "../parts.ts";
import { detail } from "./detail.ts";

const on = (action: ThrowAction): Action => ({ on: { throw: action } });

const CRIBS: [string, string][] = [
  ["mine", "My crib"],
  ["theirs", "Their crib"],
];

export function throwTab(view: ThrowView, undoable: boolean): TabParts {
  const { stage, expert } = view;
  const ranked = stage.name === "ranked" ? stage.view : null;
  return {
    touch: (touch) => on({ touch }),
    pick: (pick) => on({ pick }),
    wantsDeck: ranked?.changing,
    onFelt: ranked && footer(ranked),
    onward: ranked && button("Next hand", on("clear"), { id: "next-hand", ...MAIN }),
    bar: () => [
      switcher("Whose crib", CRIBS, view.crib, (crib) => on({ crib })),
      undo(undoable),
      button("Deal", on("deal"), { id: "deal" }),
      button("Clear", on("clear"), { id: "clear" }),
    ],
    results: () => [
      ranked && html("p", { id: "why", class: "why" }, ...prose(ranked.ranking.why)),
      advice(expert),
      view.position && position(view.position),
      ranked && table(ranked),
      expert.name === "on" && expert.view.board && board(expert.view.board),
      stage.name === "picking" && prompt(stage.view),
    ],
  };
}

/** Expert's other opinion, and the ways on from here. */
function footer({ dissent, unheeded, changing, to_peg }: Ranked): Child {
  const offer = button("Switch to Expert", on({ advice: "expert" }), { class: "link" });
  return html(
    "div",
    { id: "footer" },
    dissent && !changing && html("p", { id: "dissent" }, ...prose(dissent), " ", offer),
    unheeded && !changing && html("p", { id: "dissent" }, unheeded),
    button(changing ? "Keep these cards" : "Change a card", on("change"), { id: "change" }),
    to_peg && !changing && button("Peg this hand", on({ peg: to_peg }), { id: "to-peg" }),
  );
}

function advice(expert: Expert): HTMLElement {
  return html(
    "div",
    { id: "advice", class: "fields" },
    checkbox("Expert", expert.name !== "off", (isOn) => on({ advice: isOn ? "expert" : "basic" })),
    expert.name === "off" && html("span", { class: "quiet" }, expert.view),
    expert.name === "absent" && html("p", { class: "quiet" }, expert.view),
    ...(expert.name === "on" ? scoreFields(expert.view, (score) => on({ score })) : []),
  );
}

function table(view: Ranked): HTMLElement {
  const asked = questions(view.question ? [view.question] : [], (_, flush) => on({ flush }));
  return ranking(view.ranking, {
    sort: (sort) => on({ sort }),
    open: (row) => on({ row }),
    opened: view.detail && detail(view.detail, view.ranking.why, asked, (cut) => on({ cut })),
  });
}
