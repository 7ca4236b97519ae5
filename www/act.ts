import type { Action } from "./view.d.ts";

declare global {
  interface WindowEventMap {
    act: CustomEvent<{ action: Action; source?: Element }>;
  }
}

/** What any view may ask of the page. Each is an event, so that no view need import `app.ts`. */
export const app = {
  /** Sends an action to Rust, and draws what comes of it. */
  act(action: Action, source?: Element): void {
    dispatchEvent(new CustomEvent("act", { detail: { action, source } }));
  },
  /** Draws the same view again, after a change to `moment`. */
  redraw(): void {
    dispatchEvent(new Event("redraw"));
  },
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
  /** Whether Throw's advice and score are open. */
  settings?: boolean;
  /** The card whose row is open among those that can be laid, or "" for none. */
  lay?: string;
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
