// Generated from the Rust structs by `cargo xtask types`.

/**
 * The chance of each way for this deal to end. The five add up to 1.
 */
export type Endings = {
/**
 * You go out in the play, or by his heels.
 */
iPegOut: number,
/**
 * The opponent does.
 */
theyPegOut: number,
/**
 * You go out with your hand or your crib.
 */
iCountOut: number,
/**
 * The opponent does.
 */
theyCountOut: number,
/**
 * Nobody goes out, and there is another deal.
 */
goesOn: number, };

/**
 * The sum of my costs, and of my opponents'.
 */
export type Errors = { me: number,
/**
 * Null if any of their cards are not known.
 */
them: number | null, };

/**
 * What kind of input was refused. "other" is for a kind that has no code of its own yet.
 */
export type ErrorCode = "ambiguous" | "bad-option" | "bad-record" | "bad-score" | "card-count" | "damaged-link" | "illegal-move" | "missing-suit" | "not-dealt" | "other" | "repeated-card" | "too-long" | "unknown-card" | "wrong-count";

export type Call = {
/**
 * Null for a go, and for the point that a go or the last card earns.
 */
card: string | null, player: "pone" | "dealer" | "second" | "third",
/**
 * That player's place in `seats`.
 */
seat: number, count: number, points: number, phrase: string,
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

export type Miscount = {
/**
 * From 1.
 */
deal: number, player: "me" | "them" | "left" | "partner" | "right",
/**
 * The score after the deal, or the claim for a hand or the crib.
 */
written: number,
/**
 * What the cards come to.
 */
counted: number, };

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
 * The page's tab for these cards.
 */
tab: "count" | "throw" | "peg" | "practice" | "play" | "board",
/**
 * The hand without its starter, the deal, or the cards of a play.
 */
cards: Array<string>, starter: string | null,
/**
 * Those of a deal's cards that were set apart as the throw.
 */
thrown: Array<string>,
/**
 * A play, as `peg` takes it, with "G" for each go. Null for anything else.
 */
moves: Array<string> | null,
/**
 * Whether any suit was chosen for the writer.
 */
suitsAssumed: boolean,
/**
 * The cards, and the starter, whose suits were chosen for the writer.
 */
guessed: Array<string>,
/**
 * The words that were passed over as saying nothing of the cards.
 */
passedOver: Array<string>,
/**
 * Whether the cards are counted as a hand or as the crib. Null for a deal or a play.
 */
as: "hand" | "crib" | null,
/**
 * Whose crib it is, if the text said.
 */
crib: "mine" | "theirs" | null,
/**
 * The writer's score, then the opponent's, if the text gave them.
 */
score: [number, number] | null,
/**
 * The hole that wins, if a link said.
 */
to: 121 | 61 | null,
/**
 * The advice asked for, if a link said.
 */
advice: "basic" | "expert" | null,
/**
 * A link's game, or else the one that the text was read for.
 */
game: "two" | "three" | "four" | "five-card", flush: "five" | "four", wording: "full" | "club", stakes: "win" | "club" | "home", };

export type Peg = { calls: Array<Call>,
/**
 * What each seat has pegged, from the dealer's left round to the dealer.
 */
seats: Array<number>,
/**
 * What pone has pegged.
 */
pone: number,
/**
 * What the dealer has pegged.
 */
dealer: number,
/**
 * Who plays next, or null when the play is over.
 */
turn: "pone" | "dealer" | "second" | "third" | null,
/**
 * Whether any suit was chosen for the writer. Suits never score in the play.
 */
suitsAssumed: boolean, };

export type PegAdvice = {
/**
 * One for each rank that can be laid, best first. There are none when the player must say go.
 */
plays: Array<PegPlay>, };

export type PegPlay = {
/**
 * From 1. Equal cards share a rank.
 */
rank: number, card: string,
/**
 * What the card scores at once.
 */
scores: number,
/**
 * What you peg from here, with this card, less what they peg.
 */
points: number,
/**
 * The chance of winning, from 0 to 1. Only with a score.
 */
win?: number,
/**
 * The chance of winning by a skunk or better. Only with a score.
 */
skunk?: number,
/**
 * The chance of losing by one. Only with a score.
 */
skunked?: number,
/**
 * The game points that you can expect at the stakes, less the opponent's. Only with a score.
 */
value?: number,
/**
 * How this deal ends. Only with a score.
 */
endings?: Endings, };

export type Review = {
/**
 * One for each side: mine, and then round to the left.
 */
score: Array<number>,
/**
 * Null when the game is unfinished. A partnership goes by "me" or "left".
 */
winner: "me" | "them" | "left" | "right" | null,
/**
 * What `start`, `luck`, `errors` and each `cost` are in: the chance of winning from 0 to 1,
 * game points at stakes that pay for a skunk, or points with three, four or five-card.
 */
measure: "chance" | "game-points" | "points",
/**
 * Where I stood before the first deal. Null if the measure is points.
 */
start: number | null,
/**
 * `start + luck - errors.me + errors.them` is the result: as a chance, 1 for a win and 0 for
 * a loss. Null if the measure is points, or a card is not known.
 */
luck: number | null, errors: Errors,
/**
 * My chance before each deal, and then at the end of the record, if that can be known. Null
 * if the measure is points.
 */
chances: Array<number> | null,
/**
 * Everyone's throws, unforced cards and miscounts, in order, as far as their cards are known.
 */
decisions: Array<ReviewedDecision>,
/**
 * Each written score or claim that its cards do not come to. It may be a card that is mistyped.
 */
miscounts: Array<Miscount>, };

export type ReviewedDecision = {
/**
 * From 1.
 */
deal: number, player: "me" | "them" | "left" | "partner" | "right", kind: "throw" | "peg" | "count",
/**
 * The cards thrown or the card laid. A miscount has none. One with no known suit is its rank
 * alone, as in "T".
 */
chosen: Array<string>, best: Array<string>,
/**
 * What was given up, from the chooser's own view. A miscount's can be negative.
 */
cost: number, };
