import type { Action, GameAction, PlayAction } from "../../view.d.ts";

export const on = (play: PlayAction): Action => ({ on: { play } });
export const inGame = (game: GameAction): Action => on({ game });

/** The attributes of the screen's one main button. */
export const MAIN = { id: "main", class: "primary", "data-heir": true };
