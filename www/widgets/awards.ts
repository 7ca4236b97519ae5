import { type Child, html } from "../dom.ts";
import type { Action, Awards } from "../view.d.ts";
import { button, MAIN } from "./controls.ts";

const award = (all: boolean): Action => ({ on: { board: { score: { award: { all } } } } });

/** The way back to the board from a dispute, which pegs its result if there is one. */
export function awardLatest({ latest }: Awards): HTMLElement {
  return button(latest ?? "To the board", award(false), { id: "award", ...(latest && MAIN) });
}

export function awardAll(awards: Awards | null): Child {
  return awards?.all && html("div", { class: "bar" }, button(awards.all, award(true)));
}
