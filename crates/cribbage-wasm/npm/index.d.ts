import type {
  Count,
  Endings,
  ErrorCode,
  Explanation,
  Parsed,
  Peg,
  PegAdvice,
  Review,
} from "./results.js";

export type * from "./results.js";

/** Cards in any notation that players use, or an array of them. */
export type Cards = string | readonly string[];

export interface TableOptions {
  /** The form of the game. The default is "two". */
  game?: "two" | "three" | "four" | "five-card";
  /** How many cards of a suit make a flush in the crib. "four" is the house rule. */
  flush?: "five" | "four";
}

export interface StakesOptions {
  /**
   * The game points for a win, a skunk and a double skunk: 1, 1 and 1 for "win", the default; 2, 3
   * and 3 for "club"; 1, 2 and 4 for "home". Advice heeds them only with a score.
   */
  stakes?: "win" | "club" | "home";
}

export interface TotalsOptions extends TableOptions {
  /** Whether these cards are the crib. */
  crib?: boolean;
}

export interface CountOptions extends TotalsOptions {
  wording?: "full" | "club";
}

export interface AdviceOptions extends TableOptions, StakesOptions {
  /** The default is "mine". */
  crib?: "mine" | "theirs";
  /** The default is "basic", or "expert" when there is a score. */
  advice?: "basic" | "expert";
  /** Your score, then your opponent's. */
  score?: readonly [number, number];
  /** The default is 121. */
  to?: 121 | 61;
}

export interface ParseOptions extends Pick<TableOptions, "game"> {
  /**
   * In the games that deal five, whether five cards are a hand and starter, or a deal. "peg" reads
   * the text as a play, and infers its gos.
   */
  tab?: "count" | "throw" | "peg";
}

export interface PegOptions extends Pick<TableOptions, "game"> {
  /**
   * "written", the default, wants a go from each player who cannot lay, and refuses a card past 31.
   * "inferred" takes one go, a repeated go or none.
   */
  gos?: "written" | "inferred";
}

export interface PegAdviceOptions extends Pick<TableOptions, "flush">, StakesOptions {
  /** The two cards that you threw. */
  thrown?: Cards;
  starter?: Cards;
  /** Your score at this moment, then your opponent's. */
  score?: readonly [number, number];
  /** The default is 121. */
  to?: 121 | 61;
}

/** A record's own `rules:` line outranks all of these. */
export interface ReviewOptions extends TableOptions, StakesOptions {
  /** The default is 121, or 61 in five-card. */
  to?: 121 | 61;
  /** Whether the opponent pegs the points that a player fails to claim. */
  muggins?: boolean;
}

export interface Throw {
  /** From 1. Equal throws share a rank. */
  rank: number;
  discard: string[];
  keep: string[];
  /** The keep's mean count. */
  hand: number;
  /** The crib's mean count, whoever owns it. */
  crib: number;
  /** What you peg less what they peg. Expert advice only. */
  pegging?: number;
  /** Hand and pegging, plus your crib or less theirs. */
  net: number;
  /** The chance of winning, from 0 to 1. Only with a score. */
  win?: number;
  /** The chance of winning by a skunk or better. Only with a score. */
  skunk?: number;
  /** The chance of losing by one. Only with a score. */
  skunked?: number;
  /** The game points that you can expect at the stakes, less the opponent's. Only with a score. */
  value?: number;
  /** How this deal ends. Only with a score. */
  endings?: Endings;
}

/** What every function throws on bad input. */
export interface CribbageError extends Error {
  code: ErrorCode | "not-loaded" | "not-text";
}

/**
 * Loads the module. Await it once, before any other call. Where the module cannot be found beside
 * the package's scripts, pass the URL or the bytes of "fifteen-two/core.wasm".
 */
export default function init(wasm?: string | URL | ArrayBuffer | ArrayBufferView): Promise<void>;

/** Counts a hand or a crib with its starter. */
export function count(hand: Cards, starter: Cards, options?: CountOptions): Count;

/**
 * Counts many hands at once, and gives one total for each. A hand is its cards and then its starter,
 * numbered from 0 to 51 in the order AC AD AH AS 2C … KS.
 */
export function totals(cards: Uint8Array, options?: TotalsOptions): Uint8Array;

/** Ranks every throw from a deal, best first. */
export function advise(deal: Cards, options?: AdviceOptions): { throws: Throw[] };

/** The detail behind one throw. */
export function explain(deal: Cards, discard: Cards, options?: AdviceOptions): Explanation;

/** Reads a hand, a deal, a play or a link as a player might type it, with or without suits. */
export function parse(text: string, options?: ParseOptions): Parsed;

/** Scores a play: the cards in the order laid, with G or "go" for a go. */
export function peg(moves: Cards, options?: PegOptions): Peg;

/** Ranks the cards that the player on turn can lay, given their four cards and the play so far. */
export function advisePeg(keep: Cards, play: Cards, options?: PegAdviceOptions): PegAdvice;

/** Splits the result of a game, written one line a deal, into luck and each player's errors. */
export function review(record: string, options?: ReviewOptions): Review;
