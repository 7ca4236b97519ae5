// Generated from the Rust structs by `cargo xtask types`.

/**
 * How one card is drawn and named.
 */
export type Face = { code: string, name: string, corner: string, suit: string, };

/**
 * Starters of one rank that give the hand the same count.
 */
export type CutGroup = { cards: Array<string>,
/**
 * Whether other suits of this rank give a different count.
 */
split: boolean, points: number,
/**
 * How many cards there are, and their mean crib.
 */
note: string,
/**
 * All of it in words.
 */
name: string, };

/**
 * The results, of which one tab's are present.
 */
export type Panel = {
/**
 * What to do next, while there is nothing to show.
 */
prompt: Prompt | null, counted: Counted | null, cuts: Cuts | null, ranking: Ranking | null, position: Position | null, play: Play | null, practice: Practice | null, };

/**
 * The scores, under Expert advice.
 */
export type Position = {
/**
 * Whether Expert advice covers this game.
 */
covered: boolean,
/**
 * As entered: mine, then theirs.
 */
score: [number, number] | null,
/**
 * The length of the board to draw, if the scores are on it.
 */
holes: number | null,
/**
 * Who needs what, or what is wrong.
 */
words: string, wrong: boolean, };

/**
 * What is wrong with typed text, and the part to select, as JavaScript counts characters.
 */
export type Complaint = { message: string, start: number, end: number, };

export type Bar = {
/**
 * From 0 to 100, the tallest being 100. Only an impossible score has 0.
 */
height: number, exactly: string, atLeast: string, };

export type Chart = { title: string, range: string,
/**
 * One for each score from zero to the highest.
 */
bars: Array<Bar>, };

export type Column = { title: string,
/**
 * The `sort` word, if the table can be sorted by it.
 */
sort: string | null,
/**
 * The value of `aria-sort`, if the table is.
 */
order: string | null, };

export type CountLine = { cards: Array<string>, points: number, running: number, phrase: string,
/**
 * The sentence as far as this line.
 */
said: string,
/**
 * How a fifteen adds up, and which line this is.
 */
step: string, };

export type Counted = { spoken: string, lines: Array<CountLine>, notes: Array<string>, };

export type Cuts = { caption: string, groups: Array<CutGroup>, };

export type Detail = { summary: string,
/**
 * The pegging, under Expert advice.
 */
estimates: string | null, charts: Array<Chart>,
/**
 * The chance of going out, for a player who needs 1, 2, … points.
 */
needs: Array<string>,
/**
 * The need to show first.
 */
need: number, cuts: Cuts, };

export type Felt = { slots: Array<Slot>,
/**
 * The one big number, or nothing.
 */
figure: string, headline: string, detail: string,
/**
 * The cards that are lit when nothing is pointed at.
 */
lit: Array<string>, };

export type Mistake = { task: string, cards: Array<string>, link: string, };

export type Play = { calls: Array<PlayLine>, totals: string, };

export type PlayLine = { player: string, card: string | null, count: number, points: number, phrase: string,
/**
 * The cards to light.
 */
scoring: Array<string>,
/**
 * A near miss or a renege, or nothing.
 */
note: string,
/**
 * Whether the count went back to zero just before.
 */
restarts: boolean, };

export type Practice = {
/**
 * Whether a total is being waited for.
 */
asking: boolean, answered: boolean,
/**
 * A line for each skill tried.
 */
record: Array<string>, mistakes: Array<Mistake>,
/**
 * Why progress is not being saved.
 */
trouble: string | null, };

export type Prompt = { text: string, example: string, link: string, };

export type Ranking = {
/**
 * Why the best throw beats the chosen one, or else the next of other ranks.
 */
why: string,
/**
 * That Expert advice would throw something else.
 */
nudge: string | null, columns: Array<Column>, rows: Array<Row>,
/**
 * Goes under the chosen row.
 */
detail: Detail | null,
/**
 * What the figures are and what they assume.
 */
basis: string, };

export type Row = { rank: number, discard: Array<string>, keep: Array<string>,
/**
 * One for each column.
 */
figures: Array<string>, chosen: boolean, };

export type Slot = { card: string | null,
/**
 * Printed under the card.
 */
label: string,
/**
 * What a tap does, to go before the card's name. Empty if it does nothing.
 */
verb: string,
/**
 * Whether it stands clear of the card before.
 */
apart: boolean,
/**
 * Whether it is marked as thrown.
 */
thrown: boolean, };

export type View = { tab: string, title: string,
/**
 * The query to share.
 */
link: string,
/**
 * For the live region.
 */
announcement: string,
/**
 * A hint, or what was wrong with a link.
 */
notice: string | null,
/**
 * The name and value of each control.
 */
settings: Array<[string, string]>,
/**
 * Any game or rule in force that is not the standard one.
 */
rules: string,
/**
 * The deck's pressed cards.
 */
picked: Array<string>,
/**
 * Says that suits were chosen for the player, if they were.
 */
assumed: string | null, felt: Felt, panel: Panel, };
