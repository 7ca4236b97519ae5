import { rest } from "../../core.ts";
import { type Child, html, unseen } from "../../dom.ts";
import type { Action, Crib, Ranked, ThrowAction, ThrowView } from "../../view.d.ts";
import { prose } from "../../widgets/cards.ts";
import { button, type Choices, MAIN, prompt, switcher, undo } from "../../widgets/controls.ts";
import { questions } from "../../widgets/questions.ts";
import { ranking } from "../../widgets/ranking.ts";
import { position } from "../../widgets/scores.ts";
import type { TabParts } from "../parts.ts";
import { settings } from "./settings.ts";

const on = (action: ThrowAction): Action => ({ on: { throw: action } });

const CRIBS: Choices<Crib> = [
  ["mine", "My crib"],
  ["theirs", "Their crib"],
];

export function throwTab(view: ThrowView, undoable: boolean): TabParts {
  const { stage, expert } = view;
  const ranked = stage.name === "ranked" ? stage.view : null;
  const deal = button("Deal a hand at random", on("deal"), { id: "deal", class: "link" });
  return {
    touch: (touch) => on({ touch }),
    pick: (pick) => on({ pick }),
    wantsDeck: ranked?.changing,
    onFelt: ranked && !ranked.changing && caution(ranked),
    onward: ranked && onward(ranked),
    bar: () => [
      switcher("Whose crib", CRIBS, view.crib, (crib) => on({ crib })),
      ...settings(view, undo(undoable)),
    ],
    results: () => [
      ranked && html("p", { id: "why", class: "why" }, ...prose(ranked.ranking.why)),
      ranked && table(ranked),
      view.position && position(view.position),
      expert.name === "on" && expert.view.board && rest?.board(expert.view.board),
      stage.name === "picking" &&
        prompt(stage.view, deal, undoable && button("Clear", on("clear"), CLEAR)),
    ],
  };
}

const CLEAR = { id: "clear", class: "link" };

/** Expert's other opinion, or that the score is left out. */
function caution({ dissent, unheeded }: Ranked): Child {
  const offer = button(["Switch", unseen(" to Expert")], on({ advice: "expert" }), {
    class: "link",
  });
  const words = dissent ? [...prose(dissent), " ", offer] : unheeded && [unheeded];
  return words && html("p", { id: "dissent" }, ...words);
}

function onward({ changing, to_peg }: Ranked): Child[] {
  return [
    button(changing ? "Keep these cards" : "Change a card", on("change"), { id: "change" }),
    to_peg && !changing && button("Peg this hand", on({ peg: to_peg }), { id: "to-peg" }),
    button("Next hand", on("clear"), { id: "next-hand", ...MAIN }),
  ];
}

function table(view: Ranked): HTMLElement {
  const asked = questions(view.question ? [view.question] : [], (_, flush) => on({ flush }));
  return ranking(view.ranking, {
    sort: (sort) => on({ sort }),
    open: (row) => on({ row }),
    opened: view.detail && rest?.detail(view.detail, view.ranking.why, asked, (cut) => on({ cut })),
  });
}
