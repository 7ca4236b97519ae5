import type { Action, BoardAction, ScoringAction, SeatingTerm } from "../../view.d.ts";

export const on = (board: BoardAction): Action => ({ on: { board } });
export const choose = (choose: SeatingTerm): Action => on({ choose });
export const score = (score: ScoringAction): Action => on({ score });
