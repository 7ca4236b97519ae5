import type { Action } from "./view.d.ts";

/** What any view may ask of the page. `app.ts` fills these in, so that no view need import it. */
export const app = {
  /** Sends an action to Rust, and draws what comes of it. */
  act(_action: Action, _source?: Element): void {},
  /** Draws the same view again, after a change to `moment`. */
  redraw(): void {},
};

/** What lasts only until the next action, and so is not Rust's concern. */
export interface Moment {
  /** The line of a count that has been reached. */
  step?: number;
  /** The hand in a game's show that is being counted out again. */
  hand?: number;
  /** The points whose chance is being read, in an open row. */
  need?: number;
  /** The charts whose tables are open, by title. */
  tables?: string[];
  /** The side whose pad of counts is open, on the board. */
  pad?: number;
  /** The button whose question is waiting for an answer. */
  asking?: string;
}

export let moment: Moment = {};

export function changeMoment(change: Moment): void {
  moment = { ...moment, ...change };
  app.redraw();
}

export function endMoment(): void {
  moment = {};
}
