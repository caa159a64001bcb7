// Generated from crates/api/src/page by: UPDATE_TYPES=1 cargo test -p stepladder-api --lib

export type Colour = "black" | "white";

export type Role = "attacker" | "defender";

export type Verdict = "captured" | "escapes" | "endless" | "unknown";

/**
 * Numbers in binary, one under another, and their xor.
 */
export type Addition = {
/**
 * What the terms are named after, and what their numbers are.
 */
headings: [string, string],
/**
 * What each binary digit stands for, highest first.
 */
columns: Array<number>, terms: Array<Term>, total: Term,
/**
 * The columns in which a student went wrong.
 */
wrong: Array<number>, };

export type Advice = {
/**
 * Null for a pass.
 */
at: Point | null, sentence: string, };

export type Alternative = { line: ShownLine, caption: Array<string>, };

/**
 * Stones that are added to a puzzle.
 */
export type Answer = { black: Array<Point>, white: Array<Point>, };

export type Arrow = { from: number, to: number, wins: boolean, };

export type AttemptReply = { progress: Progress,
/**
 * The legal moves so far, and the play that follows them.
 */
line: Line,
/**
 * The reading of the last move. Like the line, it gives away what is still to be found.
 */
sentences: Array<string>,
/**
 * What rests on the file's answer or differs from it, or why the move is illegal.
 */
remark: string | null, };

export type AttemptRequest = { problem: ProblemRequest, task: Task | null,
/**
 * Both sides' moves, as far as the player's last.
 */
moves: Array<Point>, };

/**
 * Why a chain is the one that is read.
 */
export type Basis = "chosen" | "source" | "marked" | "kept" | "longest" | "netted" | "largest" | "enclosed";

export type Block = { "kind": "text", text: string, } | { "kind": "list", items: Array<string>, } | { "kind": "table", headings: Array<string>, numeric: Array<boolean>, rows: Array<Array<string>>, } | { "kind": "xor" } & Addition;

/**
 * The answers that a problem's file gives.
 */
export type BookLines = { right: Array<Array<Point>>, wrong: Array<Array<Point>>, };

export type BreakerMarks = { colour: Colour, points: Array<Point>, sentence: string, };

/**
 * A point that is ringed on the board, with a few words beside it.
 */
export type Callout = { at: Point, text: string, };

export type CaptureReply = { at: Point, target: Array<Point>, first: Role,
/**
 * After the tried move, if there is one. Where nets can't be read, it is the ladder's.
 */
verdict: Verdict,
/**
 * Whether that holds at the order that was asked for.
 */
settled: boolean,
/**
 * Whether the line says more than the ladder's, which it otherwise is.
 */
leads: boolean, technique: string | null, sentences: Array<string>,
/**
 * The moves that capture or that save, or those that answer the tried move; null if they are unknown.
 */
winning: Array<Point> | null, line: Line,
/**
 * The other natural defences, each from the start.
 */
tries: Array<Line>, };

export type CaptureRequest = {
/**
 * With no `at`, the chain is the one that `solve` would show.
 */
question: Question,
/**
 * 1 to 4, read with the whole budget; null reads up to 3 for about a second.
 */
order: number | null,
/**
 * A first move to judge.
 */
tried: Point | null, };

export type Chain = { at: Point, name: string, colour: Colour, stones: Array<Point>, verdict: Verdict, };

export type CheckReply = { goal: string,
/**
 * The whole task, in sentences.
 */
task: string,
/**
 * Why the task, though it can be judged, is not fit to set.
 */
flaw: string | null, is_stepladder: boolean,
/**
 * Who makes the first move of the ladder.
 */
starts: Colour,
/**
 * The stones to pick out.
 */
target: Array<Point>,
/**
 * Null if the budget ran out.
 */
met: boolean | null, ruling: string,
/**
 * The rule behind the ruling, if it is one that surprises people.
 */
lesson: string | null, lines: Array<TitledLine>,
/**
 * Where the attempt goes wrong, on the first line.
 */
callouts: Array<Callout>, extrapolated?: boolean, };

export type CheckRequest = { puzzle: PuzzleSetting, attempt: Answer, };

export type ComposeRequest = { puzzle: PuzzleSetting,
/**
 * Asks only whether fewer stones than these would do. The reply then gives no answer away.
 */
smaller_than: Answer | null, };

/**
 * What a move cost.
 */
export type Cost = { text: string, tone: Tone, };

export type DesignReport = { "progress": string } | { "result": DesignResult };

export type DesignRequest = { puzzle: PuzzleSetting, via?: Array<Point>, ends_at?: Point,
/**
 * A line to trace, in place of those two. On a board with no stones, the ladder is started at its first point.
 */
stroke?: Array<Point>, seed?: number, rounds?: number, max_stones?: number, };

export type DesignResult = { sentences: Array<string>, tone: Tone,
/**
 * The position with the answer on it.
 */
rows: Array<string>, target: Point,
/**
 * Null if none was found.
 */
answer: Answer | null, line: Line | null,
/**
 * The points of the route, and then its end.
 */
route: Array<Point>,
/**
 * For a stroke, how closely the line follows it.
 */
fit: Fit | null, proven: boolean, };

export type DrillReply = { rows: Array<string>, edges: string, at: Point, twist: string, };

export type DrillRequest = { level: string, seed: number, };

/**
 * A stone is put down, and captures; or a point is cleared.
 */
export type Edit = { at: Point, colour: Colour | null, };

export type ExplainedLine = { line: Line, sentence: string, };

export type ExportRequest = { question: Question, format: string,
/**
 * Whether to go on from a ladder to nets, as `solve` does.
 */
captures?: boolean, shown: ShownBesides, };

/**
 * What a reading was about, so that the question after the next move can stay with it.
 */
export type Fight = {
/**
 * A stone of each chain.
 */
chains: Array<Point>,
/**
 * Whether they live or die as one group. Otherwise the attacker needs only one of them.
 */
is_group: boolean, };

/**
 * What is drawn on the staircase.
 */
export type Figure = { people: Array<number>,
/**
 * In the order of the terms of the section's xor, if it has one.
 */
links: Array<Link>, arrows: Array<Arrow>,
/**
 * All of that, in words.
 */
caption: string, };

/**
 * How closely the chased chain follows a drawing in the line that is shown, in moves of a king.
 */
export type Fit = {
/**
 * The greater of `strays` and `misses`.
 */
distance: number, rough: boolean,
/**
 * The chain's greatest distance from the drawing, and a stone that is so far.
 */
strays: number, strays_at: Point,
/**
 * The drawing's greatest distance from the chain, and a drawn point that is so far.
 */
misses: number, misses_at: Point,
/**
 * The move that brings the chain to the drawing, or 0 if it starts there.
 */
from_move: number, };

export type Frame = {
/**
 * Column, row and new symbol.
 */
changes: Array<[number, number, string]>, last: Point | null, ko: Point | null,
/**
 * The stone that the file marks as the target.
 */
marked: Point | null,
/**
 * A stone of each further chain that it marks.
 */
other_marks: Array<Point>,
/**
 * In Go, the side to play if this is a problem.
 */
player: Colour | null,
/**
 * In Go, the side to move if this is a position of a game.
 */
turn: Colour | null, first: Role | null, };

export type GameRecord = { rows: Array<string>, edges: string, title: string, notes: Array<string>, games: number, variations: number, opens_at: number,
/**
 * One for the start, and one for each move.
 */
frames: Array<Frame>, };

export type JudgeReply = {
/**
 * Null if the budget ran out.
 */
is_caught: boolean | null, sentences: Array<string>, line: Line, callouts: Array<Callout>, };

export type JudgeRequest = { question: Question, };

export type LadderReply = {
/**
 * The stones after any edits.
 */
rows: Array<string> | null,
/**
 * The ko ban that stands after them.
 */
ko: Point | null, is_stepladder: boolean,
/**
 * Whose turn it is. That side moves first in the reading.
 */
mover: Colour,
/**
 * The points that it may not play though they are empty, and why.
 */
forbidden: Array<Callout>, chains: Array<Chain>, reading: Reading | null, basis: Basis | null,
/**
 * Where the same request with `nets` may find more. Its reply takes the place of this one.
 */
nets: NetScope | null,
/**
 * Whether the position asks more than a ladder can answer, so that the reading had better wait for that reply.
 */
is_provisional: boolean,
/**
 * Why there is no reading.
 */
notice: string | null, };

export type LadderRequest = { question: Question,
/**
 * Whether to read on to nets, as `solve` does. That can take a second or two.
 */
nets?: boolean, };

/**
 * Sections to be read in order.
 */
export type Lesson = { sections: Array<Section>, };

export type LessonRequest = { steps: Array<number>, passing: boolean, misere: boolean,
/**
 * Whether to teach the method of couples instead.
 */
couples: boolean,
/**
 * One of the post's examples of that method, from 1, in place of `steps`.
 */
example?: number, };

export type Line = { moves: Array<Move>,
/**
 * The numbers of the moves on which a jump lands.
 */
stops: Array<number>,
/**
 * The diagonal along which it runs off, such as `ne`.
 */
exit: string | null, };

/**
 * Two steps that belong together, or one that stands alone.
 */
export type Link = { lower: number | null, upper: number, label: string,
/**
 * Whether what counts is the steps between them, or below the one.
 */
shaded: boolean, };

export type MarkedLine = { title: string, line: Line,
/**
 * Null unless the line is a ladder whose verdict is known.
 */
breakers: BreakerMarks | null, };

/**
 * Whether an answer is right and why, with the working.
 */
export type Marking = {
/**
 * Null for a move that the rules forbid.
 */
right: boolean | null, sentences: Array<string>, working: Lesson, };

/**
 * All that the board shows of a mistake.
 */
export type MistakeFight = {
/**
 * What this sort of mistake is called.
 */
title: string,
/**
 * The chain, the group, or both chains of a double atari.
 */
stones: Array<Point>,
/**
 * The same, as a question names its `fight`.
 */
followed: Fight,
/**
 * In a race, the stones of the other side's chain.
 */
rival: Array<Point>,
/**
 * The points in which a group was read.
 */
region: Array<Point>,
/**
 * The move that was played, and what shows it to be wrong.
 */
played: ExplainedLine,
/**
 * It has no moves if there is none to recommend.
 */
better: ExplainedLine, };

export type MistakeMark = {
/**
 * From 1. Both lines start from the frame before it.
 */
move: number, kind: string, player: Colour, target: Point, stake: number, happened: string, right: string,
/**
 * Why a teacher would pass over it, if one would.
 */
aside: string | null, better: Array<Point>, line: Array<Point>, refutation: Array<Point>, fight: MistakeFight, };

export type Move = {
/**
 * Null for a pass.
 */
at: Point | null, name: string, colour: Colour, captures: Array<Point>, };

export type NamedAnswer = { name: string, black: Array<Point>, white: Array<Point>, };

/**
 * Black is to play. The route `capture` judges any move, and may accept a slower one that is not among `answers`.
 */
export type NetDrillReply = { rows: Array<string>, edges: string, at: Point, target: Array<Point>, answers: Array<Point>, technique: string | null, line: Line, };

export type NetDrillRequest = {
/**
 * `net` or `deep-net`.
 */
level: string, seed: number, };

export type NetScope = "chain" | "board";

export type PlayReply = {
/**
 * The stones before the first move.
 */
rows: Array<string>, is_stepladder: boolean, target: Array<Point>, you: Colour, moves: Array<PlayedMove>, may_pass: boolean,
/**
 * Whether you won; null while the game is on.
 */
won: boolean | null, status: string, hint: Advice | null,
/**
 * What was amiss with your last move, if it was no part of a ladder.
 */
lesson: string | null,
/**
 * The points that you may not play though they are empty, and why.
 */
forbidden: Array<Callout>, };

export type PlayRequest = { question: Question,
/**
 * The person's side.
 */
side: string,
/**
 * Both sides' moves; null is a pass.
 */
moves: Array<Point | null>,
/**
 * The page has the costs of this many moves already.
 */
costs_from: number, };

export type PlayedMove = { yours: boolean,
/**
 * Only your moves have one, and only from the move that was asked for.
 */
cost: Cost | null,
/**
 * Null for a pass.
 */
at: Point | null, name: string, colour: Colour, captures: Array<Point>, };

/**
 * Column and row, from 0 at the top left. Beyond an unseen edge they may be negative.
 */
export type Point = [number, number];

export type PracticeReply = { steps: Array<number>, legal: Array<[number, number]>, rules: string, prompt: string, marking: Marking | null, };

export type PracticeRequest = {
/**
 * If there are none, `count` people are dealt on `height` steps, from `seed`.
 */
steps: Array<number>, count: number, height: number, seed: number, passing: boolean, misere: boolean,
/**
 * `value` or `move`.
 */
ask: string,
/**
 * The value and then any worths or gaps; or the two steps of a move, or nothing if no move wins.
 */
answer: Array<number> | null, };

export type ProblemFile = { problems: Array<SetProblem>,
/**
 * Why each other game of the file is left out.
 */
left_out: Array<string>, };

export type ProblemReply = {
/**
 * Null if no aim is proven. Only the file's lines can then say what is right.
 */
task: Task | null,
/**
 * The task in words, and anything that it supposes.
 */
prompt: Array<string>,
/**
 * The answer, which is null if there is none.
 */
line: Line | null,
/**
 * The answer in words.
 */
sentences: Array<string>, };

export type ProblemRequest = {
/**
 * With its `player`.
 */
question: Question, lines: BookLines,
/**
 * Whether to read life and death first, and not ladders and nets.
 */
is_life: boolean, };

/**
 * How an attempt stands.
 */
export type Progress = "open" | "solved" | "failed" | "unknown" | "illegal";

export type PuzzleSetting = { question: Question, goal: string, chooser: string | null, colours: string | null, };

/**
 * A diagram, and which of its ladders is meant. What is null is chosen for the caller.
 */
export type Question = {
/**
 * Strings of `.`, `X`, `O`, and `_` for a target area.
 */
rows: Array<string>,
/**
 * `shown`, `unseen`, or the unseen sides, such as `n,e`.
 */
edges: string, at: Point | null,
/**
 * Where a ko has just been taken.
 */
ko: Point | null, ko_rule: string | null, rules: string | null, first: string | null,
/**
 * A stone of the chain that the file marks.
 */
marked?: Point | null,
/**
 * A stone of each further one.
 */
other_marks?: Array<Point>,
/**
 * The side to play, if `rows` are a problem.
 */
player?: string | null,
/**
 * The side to move, if `rows` come from a game.
 */
turn?: string | null,
/**
 * Changes to `rows`, in order.
 */
edits?: Array<Edit>,
/**
 * The side to move after them. Unlike `turn`, it always moves first in the reading.
 */
next?: string | null,
/**
 * The fight that is being played out. It is read unless `at` names a chain.
 */
fight?: Fight | null, };

export type Reading = {
/**
 * The stones to pick out.
 */
target: Array<Point>,
/**
 * In a race, the stones of the other side's chain.
 */
rival: Array<Point>,
/**
 * What a later question must name as its `fight`, to stay with this reading.
 */
fight: Fight,
/**
 * The points that play is confined to, if the answer is life and death.
 */
region: Array<Point> | null, sentences: Array<string>,
/**
 * Whether that line is no ladder, so that a game over the chain must allow any move.
 */
is_net: boolean,
/**
 * Whether it is about several chains, so that to name the first would ask another question.
 */
is_joint: boolean, technique: string | null,
/**
 * Whether a ladder was played out, and the chain got away.
 */
ladder_fails: boolean,
/**
 * The other natural defences against a net, and the ladder.
 */
others: Array<MarkedLine>, extrapolated?: boolean, at: Point, name: string, colour: Colour, stones: Array<Point>, verdict: Verdict, title: string, line: Line,
/**
 * Null unless the line is a ladder whose verdict is known.
 */
breakers: BreakerMarks | null, };

export type ReviewReply = { mistakes: Array<MistakeMark>, left_out: number,
/**
 * The moves that may hide a mistake, because a reading ran out.
 */
unknown: Array<number>, reads_nets: boolean, };

export type SearchProgress = { size: number, done: number, parts: number,
/**
 * What the search has established, should it stop here.
 */
so_far: Array<string>,
/**
 * As for a result.
 */
reach: number, };

export type SearchReport = { "progress": SearchProgress } | { "result": SearchResult };

export type SearchResult = { sentences: Array<string>, tone: Tone,
/**
 * Empty when the search was only for whether an attempt is the smallest.
 */
answers: Array<NamedAnswer>,
/**
 * Of two searches of a puzzle, the one that has established more has the greater.
 */
reach: number, extrapolated?: boolean, };

/**
 * One idea, with the picture that goes with it.
 */
export type Section = {
/**
 * Names it among the sections of its lesson.
 */
topic: string, title: string,
/**
 * Whether a reader can win without it.
 */
optional: boolean, blocks: Array<Block>, figure: Figure, };

export type SetProblem = { rows: Array<string>, edges: string,
/**
 * Null if the file does not say.
 */
player: Colour | null, ko: Point | null,
/**
 * A stone of each marked chain.
 */
marks: Array<Point>, lines: BookLines, title: string | null, comment: string | null,
/**
 * The points that the comment may speak of.
 */
labels: Array<Callout>, };

/**
 * What is on the screen besides the position.
 */
export type ShownBesides = {
/**
 * An attempt at a puzzle.
 */
added?: Answer | null,
/**
 * Whether the optimal line has its breakers marked.
 */
breakers?: boolean | null,
/**
 * A game or another line, in place of the optimal one.
 */
line?: ShownLine | null, caption?: Array<string> | null,
/**
 * The stones that such a line is about, if they are more than one chain.
 */
target?: Array<Point> | null,
/**
 * The points that it is confined to.
 */
region?: Array<Point> | null,
/**
 * A second line, to compare with it.
 */
alternative?: Alternative | null, };

export type ShownLine = { moves: Array<ShownMove>, exit: string | null, };

export type ShownMove = { at: Point | null, colour: Colour, };

export type StairAdvice = { move: [number, number] | null, sentence: string, };

export type StairMove = { from: number, to: number, name: string, yours: boolean, cost: Cost | null, };

export type StairsReply = { steps: Array<number>, moves: Array<StairMove>, legal: Array<[number, number]>, won: boolean | null, status: string, rules: string, hint: StairAdvice, explanation: string | null, };

export type StairsRequest = { people: Array<number>, passing: boolean, misere: boolean,
/**
 * `you` or `computer`; null while the people are being arranged.
 */
first: string | null, moves: Array<[number, number]>,
/**
 * The page has the costs of this many moves already.
 */
costs_from: number,
/**
 * This many moves were made before the rules last changed. They may pass, and have no cost.
 */
since: number, explain: boolean,
/**
 * Whether to do without lengths where they would be slow. The moves still win whenever any does.
 */
brisk: boolean, };

export type Task = { stones: Array<Point>, need: string,
/**
 * The points that the answer was read in, if it is life and death.
 */
region: Array<Point>, best: string, line: Array<Point>, };

export type Term = { name: string, number: number,
/**
 * The columns in which it has a 1.
 */
ones: Array<number>,
/**
 * Those of its `ones` that cancel with another term's.
 */
cancelled: Array<number>, };

export type TitledLine = { title: string, line: Line, };

export type Tone = "good" | "bad" | "unsure";
