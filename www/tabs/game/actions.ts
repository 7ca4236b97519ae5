import { app } from "../../act.ts";
import type { Action, GameAction, PlayAction } from "../../view.d.ts";
import { MAIN as ANY_MAIN } from "../../widgets/controls.ts";
import type { Later } from "../parts.ts";

export const on = (play: PlayAction): Action => ({ on: { play } });
export const inGame = (game: GameAction): Action => on({ game });

export const sendAfter = (milliseconds: number, action: Action): Later => ({
  milliseconds,
  run: () => app.act(action),
});

/** It keeps one id, and so the keyboard's focus, through a whole game. */
export const MAIN = { ...ANY_MAIN, id: "main" };
