import type { Child } from "../dom.ts";
import type { Action, Code, Felt } from "../view.d.ts";

export type Readout = Pick<Felt, "figure" | "headline" | "detail" | "lit">;

/** What happens by itself, unless the player does something first. */
export interface Later {
  milliseconds: number;
  run: () => void;
}

/** What a tab puts in each part of the page. */
export interface TabParts {
  /** Names a screen within the tab. A new one starts at the top. */
  screen?: string;
  /** What a tap on the felt does. */
  touch?: (card: Code) => Action;
  /** What a tap in the deck does, if the tab has a deck. */
  pick?: (card: Code) => Action;
  /** Whether the deck stays, though the cards are complete. */
  wantsDeck?: boolean;
  /** Takes the place of the felt's own words, for a moment. */
  readout?: Readout;
  /** Lays the whole felt out around its words, in place of one row of cards. */
  layout?: (readout: Child, lit: Code[]) => Child;
  aboveCards?: Child;
  onFelt?: Child;
  /** The ways on from an answer, which stay under the thumb. */
  onward?: Child[] | null;
  /** Whether the screen is to stay on. */
  awake?: boolean;
  /** Is handed the painting of the felt, to move what that changes. */
  animate?: (paint: () => void) => void;
  /** Whether each new headline is said aloud, in its turn, for a player who has turned speech on. */
  aloud?: boolean;
  later?: Later;
  /** Slow work that is best done between taps. */
  prepare?: () => void;
  /** These two are drawn after the felt has been painted. */
  bar: () => Child[];
  results: () => Child[];
}
