import type { Action, BoardAction, ScoringAction, SeatingChoice } from "../../view.d.ts";

export const on = (board: BoardAction): Action => ({ on: { board } });
export const choose = (choose: SeatingChoice): Action => on({ choose });
export const score = (score: ScoringAction): Action => on({ score });
