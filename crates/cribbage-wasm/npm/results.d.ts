// Generated from the Rust structs by `cargo xtask types`.

export type Call = {
/**
 * Null for a go, and for the point that a go or the last card earns.
 */
card: string | null, player: "pone" | "dealer", count: number, points: number, phrase: string,
/**
 * The cards that made the points.
 */
scoring: Array<string>,
/**
 * Why something that looks like a pair or a run is not one.
 */
nearMiss: string | null,
/**
 * That this card should have been played when its holder said go.
 */
renege: string | null, };

export type Count = { total: number,
/**
 * The whole count as a sentence.
 */
spoken: string,
/**
 * In the order they are said.
 */
lines: Array<Line>, };

export type Cut = { card: string,
/**
 * The keep's count with this starter.
 */
hand: number,
/**
 * The crib's mean count with this starter.
 */
crib: number, };

export type Explanation = { keep: Array<string>,
/**
 * What the keep is worth before any starter.
 */
inHand: number,
/**
 * One for each possible starter.
 */
cuts: Array<Cut>, hand: Odds, crib: Odds,
/**
 * Hand plus crib, as the dealer counts them.
 */
together: Odds, };

export type Line = { kind: "fifteen" | "pair" | "run" | "flush" | "nobs", cards: Array<string>, points: number,
/**
 * The total so far, this line included.
 */
running: number, phrase: string, };

export type Odds = { lowest: number, mean: number, highest: number,
/**
 * `exactly[n]` is the chance of n points, for n from 0 to `highest`.
 */
exactly: Array<number>,
/**
 * `atLeast[n]` is the chance of n points or more, for n from 0 to `highest`.
 */
atLeast: Array<number>, };

export type Parsed = {
/**
 * The hand without its starter, or the deal.
 */
cards: Array<string>, starter: string | null,
/**
 * Whether any suit was chosen for the writer.
 */
suitsAssumed: boolean,
/**
 * The writer's score, then the opponent's, if the text gave them.
 */
score: [number, number] | null, };

export type Peg = { calls: Array<Call>,
/**
 * What pone has pegged.
 */
pone: number,
/**
 * What the dealer has pegged.
 */
dealer: number,
/**
 * Who plays next, or null when all eight cards are down.
 */
turn: "pone" | "dealer" | null,
/**
 * Whether any suit was chosen for the writer. Suits never score in the play.
 */
suitsAssumed: boolean, };
