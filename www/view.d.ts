// Generated from the Rust structs by `cargo xtask types`.

/**
 * A card as two letters, such as "TH", or as one if it has no suit.
 */
export type Code = string;

/**
 * A message to send, and the query of its link.
 */
export type Challenge = { words: string, link: string,
/**
 * Whom it is from.
 */
name: string, is_replay: boolean, };

/**
 * As their controls show them.
 */
export type PreferencesView = { pace: Pace,
/**
 * How long one line of a count stays lit.
 */
line_milliseconds: number, coach: Coaching,
/**
 * The ways of counting that are open, and the one in force.
 */
countings: Array<[Counting, string]>, counting: Counting, muted: boolean, };

/**
 * Everyone's result for one set of cards.
 */
export type Comparison = {
/**
 * Nothing until I have played.
 */
verdict: string | null,
/**
 * A name, a result and an accuracy, mine first.
 */
rows: Array<[string, string, string]>, };

/**
 * How one card is drawn and named.
 */
export type Face = { code: Code, name: string,
/**
 * As it stands in a sentence.
 */
written: string, corner: string, suit: string | null, };

/**
 * One crib's mean count after every throw.
 */
export type CribTable = { caption: string,
/**
 * One card's corner, and a cell for each rank of the other.
 */
rows: Array<[string, Array<CribCell>]>, };

/**
 * One of the terms of the next match.
 */
export type SeatingTerm = { "game": Variant } | { "to": Target } | { "match": Format } | { "name": [number, string] };

/**
 * One place on the felt.
 */
export type Slot = { card: Code | null,
/**
 * Printed under the card.
 */
label: string,
/**
 * The name of the player who laid it, to print in place of the label.
 */
owner: string | null,
/**
 * What a tap does, to go before the card's name. Empty if it does nothing.
 */
verb: string,
/**
 * Whether it stands clear of the card before.
 */
apart: boolean,
/**
 * Whether it is marked as thrown or chosen.
 */
marked: boolean,
/**
 * Whether a card lies here face down. Which card it is, is never said.
 */
down: boolean,
/**
 * Whether it has no part in what is going on.
 */
dim: boolean, };

/**
 * Something done to the match on the board.
 */
export type ScoringAction = { "peg": [Who, number] } | { "dealer": Who } | "next" | "undo" | { "takeBack": number } | "putBack" | { "facing": boolean } | { "countHand": Who } | "checkPlay" | { "peggedFor": [number, string | null] } | { "settle": { accept: boolean, } };

/**
 * Something the player did.
 */
export type Action = { "on": TabAction } | { "open": TabName } | { "enter": string } | { "follow": string } | "undo" | "dismiss" | { "game": Variant } | { "flush": CribFlush } | { "wording": Wording } | { "stakes": Stakes } | { "keys": Keys } | { "swap": Swap } | "ownOptions" | { "load": string } | "bringBack";

/**
 * Starters of one rank that give the hand the same count.
 */
export type CutGroup = {
/**
 * As much as they have in common, which counts just what each of them does.
 */
starter: Code,
/**
 * Their suits, if others of the rank give a different count.
 */
suits: Array<string>, points: number,
/**
 * How many cards there are, and their mean crib.
 */
note: string,
/**
 * All of it in words.
 */
name: string, };

/**
 * The games that are waiting on this device.
 */
export type Welcome = {
/**
 * The score on the board.
 */
board: string | null,
/**
 * The words that offer a game against the computer, and its key.
 */
play: [string, string] | null,
/**
 * Whether to offer today's game, unless there is that.
 */
today: boolean, };

/**
 * The player's cards, ranked.
 */
export type PegChoice = { table: LayTable,
/**
 * With a score only.
 */
position: Position | null, };

/**
 * The ways in which cards that were typed without gos could have been laid.
 */
export type Ways = { question: string,
/**
 * Who laid which cards, and whether the play is shown that way.
 */
choices: Array<[string, boolean]>, };

/**
 * The whole page.
 */
export type View = { title: string,
/**
 * The query to share.
 */
link: string,
/**
 * What was wrong with a link, or what has become of some cards.
 */
notice: string | null,
/**
 * Why the last action did nothing.
 */
objection: string | null, read_back: Array<ReadBack>,
/**
 * Whether the open tab has work to save, and the browser is not saving.
 */
unsaved: boolean, undoable: boolean,
/**
 * The words for a way back to Play, if that sent the player here.
 */
way_back: string | null, options: Options,
/**
 * The ways in, while Count has no answer to show.
 */
welcome: Welcome | null,
/**
 * What can be pegged, while a dispute on the board is being settled.
 */
dispute: Offer | null, screen: Screen, tab: TabView, };

/**
 * What every tab shows, besides its own view.
 */
export type Screen = { felt: Felt,
/**
 * The deck's pressed cards.
 */
picked: Array<Code>, keys: Keys,
/**
 * Whether the player can turn to the other keys.
 */
has_other_keys: boolean,
/**
 * Whether no card is wanted, so that on a phone the deck gives way to the answer.
 */
complete: boolean,
/**
 * The answer in a sentence, for a listener.
 */
said: string, };

/**
 * What has just happened, for the cards to move and sound by.
 */
export type Cue = { event: CueEvent,
/**
 * Each peg's side and points.
 */
pegs: Array<[number, number]>,
/**
 * Whether they are for a 29.
 */
is_perfect: boolean, };

/**
 * What is wrong with typed text, and the part to select, as JavaScript counts characters.
 */
export type Complaint = { message: string, start: number, end: number, };

/**
 * What the opponent is likely to hold.
 */
export type Holding = { caption: string,
/**
 * Each rank's corner, and the chance in 100 that they have one at least: to draw, and to read.
 */
ranks: Array<[string, number, string]>, };

/**
 * What the play is waiting for.
 */
export type PegNext = { "name": "card" } | { "name": "choice", "view": PegChoice } | { "name": "go", "view": string } | { "name": "show" };

/**
 * What to do next while there is nothing to show, and a link that shows it done.
 */
export type Prompt = { text: string, example: string, link: string, };

export type About = "flush" | "starter" | "allFive" | "nobs";

export type AccuracyOverTime = {
/**
 * The oldest first.
 */
games: Array<number>,
/**
 * Each level's name and mean.
 */
levels: [[string, number], [string, number], [string, number]], words: string, };

export type Advice = "basic" | "expert";

export type Bar = {
/**
 * From 0 to 100, the tallest being 100. Only an impossible score has 0.
 */
height: number, exactly: string, atLeast: string, };

export type BoardAction = "lobby" | { "choose": SeatingTerm } | "start" | "return" | { "resume": string } | { "delete": string } | "allGames" | { "score": ScoringAction };

export type BoardEntry = {
/**
 * Its place in the game. One that has just been taken back has none.
 */
place: number | null,
/**
 * Who pegged, unless this is a new deal.
 */
side: number | null, words: string,
/**
 * Where that left their peg.
 */
score: number | null, };

export type BoardLobby = { board: Pegboard, game: Variant, to: Target, format: [Array<[Format, string]>, Format], rule: string, seats: Array<NameField>, longestName: number,
/**
 * The words of the button that returns to the match on the board, if there is one.
 */
back: string | null,
/**
 * Why that match cannot take these terms.
 */
obstacle: string | null, matches: Array<KeptMatch>, warning: string | null, };

export type BoardView = { "name": "lobby", "view": BoardLobby } | { "name": "scoring", "view": Scoreboard };

export type Caveats = {
/**
 * Each score that the cards do not come to, and then what to do about it.
 */
miscounts: Array<string>, unknowns: Array<string>, };

export type Chart = { title: string, range: string,
/**
 * One for each score from zero to the highest.
 */
bars: Array<Bar>, };

export type Coaching = "off" | "after" | "before";

export type Column = { title: string,
/**
 * Whether it shows only in an open row.
 */
folded: boolean,
/**
 * The `sort` word, if the table can be sorted by it.
 */
sort: Sort | null,
/**
 * The value of `aria-sort`, if the table is.
 */
order: string | null, };

export type Control = { "name": "button", "view": { label: string, ready: boolean, } } | { "name": "wait", "view": { label: string, milliseconds: number, } } | { "name": "claim" } | { "name": "query" } | { "name": "over", "view": string } | { "name": "replay", "view": { back: number | null, forward: number | null,
/**
 * The link that opens the last move in Throw or Peg.
 */
study: string | null, } };

export type CostlyHabits = { named: Array<NamedHabit>,
/**
 * What they were found in, or why there are none.
 */
basis: string, };

export type CountAction = { "pick": Code } | { "takeBack": Code } | { "cut": Code } | { "answer": [About, boolean] } | { "as": CountedAs } | { "show": Whose } | "nextHand" | "addPlayer" | "deal" | "clear";

export type CountLine = { cards: Array<Code>, points: number, running: number, phrase: string,
/**
 * The sentence as far as this line.
 */
said: string,
/**
 * How a fifteen adds up, and which line this is.
 */
step: string, };

export type CountStage = { "name": "picking", "view": Prompt } | { "name": "cutting", "view": Cuts } | { "name": "counted", "view": Counted };

export type CountView = { crib: boolean,
/**
 * The deal's hands, if there are others.
 */
round: RoundView | null,
/**
 * The words of the button that goes on to another of them, unless all are counted.
 */
next: string | null, questions: Array<Question>, stage: CountStage, };

export type Counted = { spoken: string, lines: Array<CountLine>, notes: Array<string>, };

export type CountedAs = "hand" | "crib";

export type Counting = "auto" | "self" | "muggins";

export type Crib = "mine" | "theirs";

export type CribCell = { figure: string,
/**
 * Whether it is among the throws that give the most.
 */
rich: boolean, };

export type CribFlush = "five" | "four";

export type CueEvent = "deal" | "throw" | "card" | "other";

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

export type Drill = "hands" | "tricky" | "basic" | "expert" | "board" | "lay" | "lay-board";

export type Ending = { won: boolean,
/**
 * Whether I gave one or took one.
 */
skunk: boolean, headline: string, detail: string, };

export type Expert = { "name": "off", "view": string } | { "name": "on", "view": ScoreFields } | { "name": "absent", "view": string };

export type Felt = { slots: Array<Slot>,
/**
 * The one big number. On every tab it is points that the cards have scored.
 */
figure: number | null, headline: string, detail: string,
/**
 * The cards that are lit when nothing is pointed at.
 */
lit: Array<Code>, };

export type FigureTable = { columns: Array<string>,
/**
 * Each starts with its name.
 */
rows: Array<Array<string>>,
/**
 * What it covers.
 */
basis: string, };

export type Figures = { record: FigureTable,
/**
 * Streaks, the best hand and help, each in a line.
 */
facts: Array<string>, means: FigureTable | null, accuracy: AccuracyOverTime | null, };

export type Findings = { "name": "working", "view": { step: number, percent: number, } } | { "name": "ready", "view": { report: Report, deals: Array<ReviewedDeal>,
/**
 * My chance in 100 before each deal and at the end, if it is known.
 */
chances: Array<number>,
/**
 * `None` if no choice of mine is known.
 */
costliest: Array<Lesson> | null, praise: Lesson | null, } };

export type FirstDealer = "cut" | "me" | "them" | "left" | "partner" | "right";

export type Format = "open" | "best-of-3" | "best-of-5" | "home" | "club";

export type GameAction = { "touch": Code } | { "next": number } | { "wake": number } | { "claim": string } | "hint" | "undo" | "thinkAgain" | { "replay": number | null };

export type Invitation = { button: string, comparison: Comparison | null,
/**
 * The table, the code and the level.
 */
about: string, };

export type KeptMatch = { key: string, scores: string, about: string, };

export type Keys = "deck" | "ranks";

export type Laid = { card: Code, who: Who, name: string, side: number,
/**
 * With any point that followed for the go or the last card.
 */
points: number, };

export type Lane = { front: number,
/**
 * The peg behind, in a game.
 */
back: number | null,
/**
 * Where it should stand after this deal and the next few, with a forecast.
 */
ahead: Array<number>,
/**
 * What is written by the pegs.
 */
legend: string, };

export type LayRow = { rank: number, card: Code, figures: Array<string>,
/**
 * What it scores, risks and sets up.
 */
note: string,
/**
 * Those of its chances that have no column, if any matter.
 */
chances: string, chosen: boolean, };

export type LayTable = {
/**
 * Why the best card beats the chosen one, or else the next.
 */
why: string, columns: Array<Column>, rows: Array<LayRow>,
/**
 * What the figures are.
 */
basis: string, };

export type Lesson = { title: string, cost: string,
/**
 * The score, the crib or the cards on the table, and what the cost is taken from.
 */
setting: string,
/**
 * What I did, and then the other way. A miscount has neither.
 */
ways: Array<Way>, reason: string,
/**
 * The link to Practice, if it can set the same problem.
 */
again: string | null, replay: number, };

export type Level = "beginner" | "intermediate" | "expert";

export type Listed = { key: string,
/**
 * Milliseconds since 1970.
 */
began: number, words: string,
/**
 * What to ask before deleting it.
 */
question: string,
/**
 * How its match stands, if it is the latest game of one. The others come next.
 */
standing: string | null, is_in_match: boolean, };

export type Lobby = {
/**
 * The words that offer each thing in progress, and its key: the last game, and a match.
 */
resumes: Array<[string, string]>,
/**
 * Whether the first is the main thing to do, as it is unless other cards have been asked for.
 */
resumes_first: boolean, start: string, today: Today | null,
/**
 * What is wrong with the saved game.
 */
warning: string | null, level: [Array<[Level, string]>, Level],
/**
 * How strong that level is.
 */
strength: string, table: [Array<[Variant, string]>, Variant],
/**
 * Five-card has but one length.
 */
to: Target | null, series: [Array<[Format, string]>, Format],
/**
 * What the match is played for.
 */
stakes: string, code: string, swapped: boolean,
/**
 * The label and text of each side's field.
 */
from: Array<[string, string]>, fault: string | null, dealer: [Array<[FirstDealer, string]>, FirstDealer], preferences: PreferencesView, };

export type LogLine = { words: string,
/**
 * The side that pegged and how much, unless this is a whole deal.
 */
peg: [number, number] | null, };

export type MatchCard = { title: string, rule: string,
/**
 * Each side's name.
 */
sides: Array<string>,
/**
 * A heading, and a figure for each side.
 */
games: Array<[string, Array<string>]>,
/**
 * Whether earlier games are left out.
 */
has_earlier: boolean, totals: Array<[string, Array<string>]>, };

export type Middle = { "name": "cut", "view": Array<Slot> } | { "name": "play", "view": ThePlay } | { "name": "show", "view": TheShow };

export type Mistake = {
/**
 * The drill, whose crib it was, and the score.
 */
setting: string, cards: Array<Code>, link: string, };

export type NameField = { label: string, side: number, name: string, standIn: string, };

export type NamedHabit = { title: string, evidence: string, advice: string,
/**
 * Each in words, with the link that shows why.
 */
examples: Array<[string, string | null]>, drill: string, };

export type Naming = { part: Part, seat: Player, scores: ScoreFields, };

export type NewGameAction = { "level": Level } | { "table": Variant } | { "to": Target } | { "match": Format } | { "dealer": FirstDealer } | { "code": string } | { "swapped": boolean } | { "from": [number, string] };

export type Offer = {
/**
 * What each side has pegged, and should have. There are none until something is scored.
 */
findings: Array<string>,
/**
 * The words of the button that puts the board right, unless it is.
 */
accept: string | null,
/**
 * For each thing scored, the entries that could have been for it.
 */
pegged: Array<PeggedFor>, };

export type Options = { game: Variant, flush: CribFlush, wording: Wording,
/**
 * The game and rule in force, unless they are both standard and the player's own.
 */
rules: string,
/**
 * Whether they are a link's, and not the player's own.
 */
borrowed: boolean,
/**
 * What came of loading a file, or else what is wrong with the stored options.
 */
data: string | null,
/**
 * Whether that names something deleted, which can be brought back.
 */
has_deleted: boolean, };

export type Pace = "slow" | "steady" | "quick";

export type Part = "keep" | "thrown" | "starter";

export type PegAction = { "pick": Code } | { "takeBack": Code } | "go" | { "turn": Player } | { "way": number } | { "name": Part } | "done" | { "seat": Player } | { "score": ScoreAction } | "countHands" | "clear";

export type PegPlayer = { word: Player, name: string, points: number, turn: boolean, };

export type PegView = { "name": "naming", "view": Naming } | { "name": "playing", "view": Playing };

export type Pegboard = { holes: number,
/**
 * A loser who has not passed this hole is skunked.
 */
skunk: number,
/**
 * One for each side, mine first.
 */
lanes: Array<Lane>,
/**
 * Who is on course, where advice is given at a score.
 */
forecast: string | null, };

export type PeggedFor = { title: string, subject: string,
/**
 * Each one's place, its words, and whether it is taken to be for this.
 */
entries: Array<[number, string, boolean]>, };

export type PlayAction = { "choose": NewGameAction } | { "preference": Preference } | "start" | "learn" | "today" | { "name": string } | "again" | "swapSeats" | { "open": string } | "write" | { "writing": WritingAction } | { "review": string } | { "yourGames": number } | "mark" | { "delete": string } | "deleteFinished" | "leave" | { "game": GameAction };

export type PlayLine = { player: string, card: Code | null, count: number, points: number, phrase: string,
/**
 * The cards to light.
 */
scoring: Array<Code>,
/**
 * A near miss or a renege, or nothing.
 */
note: string,
/**
 * What the choice of this card cost, if it was the player's.
 */
cost: string | null,
/**
 * Whether the count went back to zero just before.
 */
restarts: boolean, };

export type PlayView = { "name": "lobby", "view": Lobby } | { "name": "invitation", "view": Invitation } | { "name": "yourGames", "view": YourGamesView } | { "name": "writing", "view": WritingView } | { "name": "table", "view": TableView } | { "name": "review", "view": ReviewView };

export type Player = "pone" | "dealer" | "second" | "third";

export type Playing = { standing: Standing,
/**
 * Everyone at a table of three or four, to say whose the next card is.
 */
players: Array<PegPlayer>,
/**
 * Why there is no advice, at a table that has none.
 */
unadvised: string | null, next: PegNext, ways: Ways | null, calls: Array<PlayLine>, holding: Holding | null, board: Pegboard | null, prompt: Prompt | null, };

export type Position = { stakes: Stakes,
/**
 * What other stakes would do, and whether to play on or off. It may be empty.
 */
advice: string, };

export type PracticeAction = { "touch": Code } | "confirm" | { "claim": string } | "next" | "daily" | { "drill": Drill } | "moreMistakes" | "reset";

export type PracticeRecord = {
/**
 * One for each skill tried.
 */
lines: Array<string>, mistakes: Array<Mistake>, has_more_mistakes: boolean,
/**
 * That some of it cannot be read.
 */
warning: string | null, };

export type PracticeStage = { "name": "counting", "view": string } | { "name": "choosing", "view": { button: string, ready: boolean, } } | { "name": "judged", "view": { right: boolean, working: Working, } };

export type PracticeView = {
/**
 * The word and title of each drill.
 */
drills: Array<[Drill, string]>, drill: Drill,
/**
 * That this is the deal of the day, or the habit that it is about.
 */
heading: string | null,
/**
 * The review to go back to, if any.
 */
review: string, board: Pegboard | null,
/**
 * The cards on the table, in a pegging drill.
 */
laid: Array<Slot>, stage: PracticeStage, record: PracticeRecord, };

export type Preference = { "pace": Pace } | { "coach": Coaching } | { "counting": Counting } | { "muted": boolean };

export type Question = { about: About, words: string,
/**
 * What a yes adds.
 */
points: number, yes: boolean, };

export type Ranked = { ranking: Ranking,
/**
 * Goes under the chosen row.
 */
detail: Detail | null,
/**
 * Whether the chosen row's keep is a flush, if its cards do not say.
 */
question: Question | null,
/**
 * That Expert advice would throw something else.
 */
dissent: string | null,
/**
 * That a score has been typed, and why it is not heeded.
 */
unheeded: string | null, changing: boolean,
/**
 * The throw on the felt, if Peg can take its keep.
 */
to_peg: Array<Code> | null, };

export type Ranking = {
/**
 * Why the best throw beats the chosen one, or else the next of other ranks.
 */
why: string, columns: Array<Column>, rows: Array<Row>,
/**
 * What the figures are and what they assume.
 */
basis: string, };

export type ReadBack = { words: string, swap: Swap,
/**
 * The name of its button, for a listener.
 */
name: string, };

export type RecordFault = { message: string,
/**
 * The line that it blames, from 1.
 */
line: number | null, };

export type Report = {
/**
 * Whatever is known of my accuracy, my throws and the luck: a name and a figure for each.
 */
tiles: Array<[string, string]>, sides: Array<string>,
/**
 * A name, and a figure for each side. There are none unless every card is known.
 */
totals: Array<Array<string>>, };

export type ReviewView = { ending: Ending | null, findings: Findings,
/**
 * The words that start another game, if this one was played here.
 */
again: string | null, can_swap: boolean,
/**
 * Whether it is the record that the player has written.
 */
can_edit: boolean, challenge: Challenge | null, comparison: Comparison | null, about: string,
/**
 * That it is not saved, or not whole.
 */
warning: string | null, caveats: Caveats,
/**
 * The record, and the query of a link that holds it.
 */
text: string, link: string, };

export type ReviewedDeal = { words: string,
/**
 * "?" or "??" if it holds a mistake of mine or a blunder, as in chess.
 */
mark: string,
/**
 * Where its replay starts.
 */
replay: number, };

export type RoundView = { showing: Whose,
/**
 * Each hand's word and title, with its points once it is counted.
 */
hands: Array<[Whose, string]>,
/**
 * Each side's hands added up, once more than one is counted.
 */
sums: Array<string>,
/**
 * Whether another player can join.
 */
room: boolean, };

export type Row = { rank: number, discard: Array<Code>, keep: Array<Code>,
/**
 * One for each column.
 */
figures: Array<string>,
/**
 * Those of its chances that have no column, if any matter.
 */
chances: string, chosen: boolean, };

export type ScoreAction = { "mine": string } | { "theirs": string } | { "to": Target };

export type ScoreFields = { mine: string, theirs: string, to: Target, fault: string | null,
/**
 * That one score is no use without the other.
 */
lacking: string | null, board: Pegboard | null, };

export type ScoreSeat = { who: Who, name: string,
/**
 * Whether the crib is theirs.
 */
deals: boolean,
/**
 * Whether they lead, and count first.
 */
leads: boolean, };

export type ScoreSide = { name: string, score: number,
/**
 * What it has pegged since anyone else did, so that a tap too many is seen.
 */
gain: number, seats: Array<ScoreSeat>,
/**
 * How its game ended.
 */
result: string | null, won: boolean,
/**
 * Its part in the match, once a game is finished.
 */
tally: string | null, };

export type Scoreboard = { board: Pegboard,
/**
 * The nearest first.
 */
sides: Array<ScoreSide>, facing: boolean,
/**
 * The most that one tap can peg.
 */
most: number,
/**
 * The seat that counts first, unless the game is over.
 */
pone: Who | null,
/**
 * Whether the first dealer can still be changed.
 */
cutting: boolean,
/**
 * The words of the button that goes on.
 */
next: string, undoable: boolean, entries: Array<BoardEntry>, card: MatchCard, };

export type ShownHand = { name: string, side: number, cards: Array<Slot>, starter: Code | null,
/**
 * Once it has been counted.
 */
total: number | null,
/**
 * What was claimed for it, if that was wrong, or that it was never pegged.
 */
note: string,
/**
 * How it adds up, once that is no secret.
 */
count: Counted | null, };

export type Sitting = { who: Who, name: string, side: number, cards: Array<Slot>,
/**
 * How many cards are in the crib, if it is theirs.
 */
crib: number | null, on_turn: boolean,
/**
 * What they have just said, or that they have said go.
 */
call: string | null, };

export type Sort = "rank" | "hand" | "crib";

export type Stakes = "win" | "club" | "home";

export type Standing = {
/**
 * The count that the next card adds to, unless the play is over.
 */
count: number | null,
/**
 * Who plays next.
 */
turn: string, totals: string, };

export type Swap = "score" | "crib";

export type TabAction = { "count": CountAction } | { "throw": ThrowAction } | { "peg": PegAction } | { "practice": PracticeAction } | { "play": PlayAction } | { "board": BoardAction };

export type TabName = "count" | "throw" | "peg" | "practice" | "play" | "board";

export type TabView = { "name": "count", "view": CountView } | { "name": "throw", "view": ThrowView } | { "name": "peg", "view": PegView } | { "name": "practice", "view": PracticeView } | { "name": "play", "view": PlayView } | { "name": "board", "view": BoardView };

export type TableView = { board: Pegboard,
/**
 * Who is on course from the start of this deal or the next, in a game for two with six cards.
 */
position: Pegboard | null,
/**
 * Each side's name and score, mine first.
 */
scores: Array<[string, number]>,
/**
 * From mine round to the left.
 */
seats: Array<Sitting>, middle: Middle,
/**
 * From the coach or the guide.
 */
tip: string | null, ending: Ending | null, control: Control, step: number, cue: Cue, can_hint: boolean, can_undo: boolean, log: Array<LogLine>,
/**
 * The code, the level, the match and whether the game is helped.
 */
about: string, preferences: PreferencesView, };

export type Tap = { "numbers": string[] } | { "dealer": Who } | { "card": Code } | "go" | "forgotten";

export type TappingAsked = { "name": "numbers", "view": Array<[string, string]> } | { "name": "dealer", "view": Array<[Who, string]> } | { "name": "card", "view": { has_suits: boolean, } };

export type TappingView = { asked: TappingAsked, can_go: boolean, can_forget: boolean, can_undo: boolean, };

export type Target = "121" | "61";

export type ThePlay = { starter: Code | null,
/**
 * The side that pegged two for it.
 */
heels: number | null,
/**
 * The cards of earlier counts, and of this one, which stays until the next lead.
 */
earlier: Array<Laid>, laid: Array<Laid>, count: number | null, has_ended: boolean, };

export type TheShow = { hands: Array<ShownHand>,
/**
 * The one that is being counted.
 */
counting: number | null,
/**
 * What each side made in the play, which has left the table.
 */
pegged: string, };

export type ThrowAction = { "pick": Code } | { "touch": Code } | "change" | { "flush": boolean } | { "row": Array<Code> } | { "cut": Code } | { "crib": Crib } | { "advice": Advice } | { "sort": Sort } | { "score": ScoreAction } | { "peg": Array<Code> } | "deal" | "clear";

export type ThrowStage = { "name": "picking", "view": Prompt } | { "name": "ranked", "view": Ranked };

export type ThrowView = { crib: Crib, expert: Expert,
/**
 * Whatever shapes the advice, in a few words.
 */
summary: string,
/**
 * With a score that is heeded.
 */
position: Position | null, stage: ThrowStage, };

export type Today = { number: string,
/**
 * A moment of that day in UTC, in milliseconds since 1970.
 */
date: number,
/**
 * My result or the opponent, my streak and my record.
 */
words: string, button: string, comparison: Comparison | null, };

export type Variant = "two" | "three" | "four" | "five-card";

export type Way = { name: string, is_best: boolean, kept: Array<Code>,
/**
 * "Throw" or "Lay".
 */
verb: string, chosen: Array<Code>, };

export type Who = "me" | "them" | "left" | "partner" | "right";

export type Whose = "pone" | "second" | "third" | "dealer" | "box";

export type Wording = "full" | "club";

export type Working = { "name": "counted", "view": Counted } | { "name": "ranked", "view": Ranking } | { "name": "laid", "view": LayTable };

export type WritingAction = { "type": string } | "begin" | { "tap": Tap } | { "suits": boolean } | "undo" | "cancel";

export type WritingView = { "name": "typing", "view": { text: string, form: string, fault: RecordFault | null, } } | { "name": "tapping", "view": TappingView };

export type YourGamesView = { figures: Figures | null, habits: CostlyHabits | null,
/**
 * That some games are still being gone over. Ask for more marking while they are.
 */
unmarked: string | null, games: Array<Listed>, has_finished: boolean, newer: number | null, older: number | null, };
