/** `[x, y]`, from 0 at the top left, as a vertex is in Sabaki. Beyond an unseen edge they may be negative. */
export type Point = [number, number];
/** `signMap[y][x]` is 1 for Black, -1 for White, or 0. */
export type SignMap = readonly ArrayLike<number>[];
/** A game record, a collection or a diagram. Bytes are decoded as the command decodes a file. */
export type Contents = string | ArrayBuffer | ArrayBufferView;
/** A file, a sign map, a board that has one, such as `@sabaki/go-board`'s, or a game that is being followed. */
export type Board = Contents | SignMap | { readonly signMap: SignMap } | Game;

export type Colour = 'black' | 'white';
export type Role = 'attacker' | 'defender';
export type Verdict = 'captured' | 'escapes' | 'endless' | 'unknown';
export type Exit = 'ne' | 'nw' | 'se' | 'sw';

/** For each reading. What is not proven by then is unknown. */
export interface Limits {
  /** 100 million by default. */
  max_nodes?: number;
  /** In seconds. */
  max_time?: number;
  /** The same as `max_time`. */
  max_seconds?: number;
}

export interface Decoding {
  /** Such as `euc-kr`. It overrides the one that bytes declare or seem to be in. */
  encoding?: string;
}

export interface PositionOptions extends Decoding {
  /** Of a collection, from 1. */
  game?: number;
  /** From 1. */
  variation?: number;
  /** The position after this many moves. By default the end, or the start of a problem. */
  move?: number;
  /** `shown`, `unseen`, or the unseen sides, such as `n,e`. */
  edges?: string;
  /** Who may not retake a ko, and where. A game record says so itself. */
  ko_ban?: { player: Colour; point: Point };
}

export interface ListOptions extends PositionOptions, Limits {
  /** By default a problem's side to play, in `solve` and `capture`; otherwise the defender if in atari, or else the attacker. */
  to_move?: Role | Colour;
  ko_rule?: 'simple' | 'none';
}

export interface LadderOptions extends ListOptions {
  /** A stone of the chain, or its name, such as `D4`. By default the source, the marked chain, or the longest ladder. */
  at?: Point | string;
  rules?: 'go' | 'stepladder';
}

export interface CaptureOptions extends LadderOptions {
  /** 1 for ladders, 2 for nets, 3 or 4 for slower attacks. By default up to 3, with a small allowance. */
  order?: 1 | 2 | 3 | 4;
  /** Stones of further chains, any of which may be captured in place of the one at `at`. */
  or?: (Point | string)[];
  /** A first move to judge. */
  try?: Point | string;
}

export interface LifeOptions extends Omit<CaptureOptions, 'order'> {
  /** The region that play is confined to. By default it is found from the stones. */
  area?: Point[];
}

export interface PuzzleOptions extends LadderOptions {
  /** `escape`, `capture`, `longest`, or exits such as `nw` and `ne,nw`. */
  goal: string;
  /** Where stones may be added. By default the diagram's target area. */
  area?: Point[];
  /** Whose choice the exit must be. */
  chooser?: Colour;
  colours?: Colour | 'both';
  max_stones?: number;
  /** With the goal `capture`, the points that every optimal line must pass, in order. */
  via?: (Point | string)[];
  /** Where the chain is captured. */
  ends_at?: Point | string;
  /** Traces the line that is drawn with `_`, in place of taking it for the target area. */
  outline?: boolean;
}

export interface ComposeOptions extends PuzzleOptions {
  /** Finds every smallest answer, and not just one. */
  all?: boolean;
  /** Called after each part of the search. Returning `false` ends it, with what has been proven. */
  on_progress?: (progress: { size: number; done: number; parts: number }) => unknown;
}

export interface CheckOptions extends Omit<ComposeOptions, 'all'> {
  /** The stones, or words such as `black R19 R18 white R17`. */
  answer: { black?: (Point | string)[]; white?: (Point | string)[] } | string;
}

export interface DesignOptions extends PuzzleOptions {
  /** The same seed and rounds give the same result. */
  seed?: number;
  rounds?: number;
  /** Called as the search goes on. Returning `false` ends it, with the best that it has. */
  on_progress?: (progress: { rounds: number }) => unknown;
}

export interface ProposeOptions extends DesignOptions {
  /** The most stones to place to set each puzzle: 2 by default, and up to 8. */
  given?: number;
}

export interface FileOptions extends Decoding, Limits {
  /** What the result calls the file. */
  name?: string;
}

export interface ReviewOptions extends FileOptions {
  /** Whose moves to judge: a name, whole words of one, or a colour. */
  player?: string;
  /** Lists every mistake, and not only the few that a teacher would mention. */
  all?: boolean;
}

export interface ScanOptions extends FileOptions {
  kind?: Finding['kind'] | Finding['kind'][];
  min_steps?: number;
  min_length?: number;
  min_distance?: number;
  unheeded?: boolean;
  winner?: Colour | Role;
  /** Also sets the findings as problems. */
  problems?: boolean;
}

export interface WorksheetOptions extends FileOptions, Pick<ReviewOptions, 'player'> {
  /** Makes up more problems if the file holds too few. */
  fill?: boolean;
  /** Up to 100. By default 12, or all of your own. */
  count?: number;
  kind?: string | string[];
  grade?: Problem['grade'] | Problem['grade'][];
  /** Of the board, from 9 to 19. */
  size?: number;
  /** 1 by default. */
  seed?: number;
}

export interface FormulaOptions extends Decoding, Limits {
  /** With `false` it only builds the board. */
  solve?: boolean;
}

export interface Position {
  signMap: (0 | 1 | -1)[][];
  rows: string[];
  to_move: Colour | null;
  move_number: number;
  edges: string;
  ko_point: Point | null;
  marked: Point[];
  area: Point[];
}

/** A position that moves are played on. Every function that takes a board takes it, with its turn and its ko. */
export interface Game {
  readonly position: Position;
  readonly signMap: Position['signMap'];
  /** Plays on an empty point, or passes with null, by default for the side to move. As in a game record, a ko may be
   * retaken and a suicide is removed. */
  play(point: Point | string | null, player?: Colour): Position;
  /** Takes back the last move that was played here, and says whether there was one. */
  undo(): boolean;
}

export interface Chain {
  target: Point;
  /** The target's name. */
  at: string;
  colour: Colour;
  to_move: Role;
  verdict: Verdict;
}

export interface Ladder extends Chain {
  /** The length of optimal play: `many` if it runs off the diagram, and null if it is endless or unproven. */
  moves: number | 'many' | null;
  /** Every optimal first move. */
  best: Point[];
  /** It rests on two larger boards agreeing, and is no proof. */
  extrapolated?: true;
}

/** What a result says for the side whose turn it is. */
export interface Turn {
  /** The answer, if the position is a problem. `aim` is null if nothing was found. */
  play?: { player: Colour; aim: 'capture' | 'save' | null; targets: Point[]; move: Point | null; moves: Point[] };
  /** In a game, the other answer, if the side that moves first here is not the side to move. */
  in_turn?: Pick<Solution, 'to_move' | 'verdict' | 'moves' | 'best' | 'line' | 'ending' | 'exits' | 'ko' | 'nodes'>;
}

export interface Solution extends Ladder, Turn {
  /** If nothing singled the chain out, the ladders that it was chosen from. */
  ladders?: Ladder[];
  line: Point[];
  ending: 'captured' | 'helpless' | 'free' | 'no_atari' | 'inner_caught' | 'runs_off' | 'repeats' | null;
  exits: Exit[];
  /** Whether the verdict depends on the ko rule. */
  ko: boolean | null;
  nodes: number;
  summary: string;
  rows: string[];
  rules: 'go' | 'stepladder';
  ko_rule: 'simple' | 'none';
  ko_point: Point | null;
  edges: 'shown' | 'unseen' | ('n' | 'e' | 's' | 'w')[];
}

export interface Breakers extends Solution {
  /** Where a stone of `breaker_colour` turns the verdict round. Null unless every point is settled. */
  breakers: Point[] | null;
  /** The breakers that were found, even if there may be more. */
  points: Point[];
  breaker_colour: Colour | null;
  unknown: Point[];
}

export interface Capture extends Chain, Turn {
  /** A stone of each chain that was read. To capture any of them counts. */
  targets: Point[];
  tried: Point | null;
  /** The order that the verdict holds for, or null if it is one of life and death. */
  order: number | null;
  /** The details, if it is. */
  life?: Group;
  /** False if the budget ran out below the order that was wanted. */
  settled: boolean;
  lowest_order: number | null;
  /** Such as `ladder` or `net`. */
  technique: string | null;
  winning: Point[] | null;
  line: Point[];
  /** The first move that is no atari. In a net, it is the net. */
  quiet_move: Point | null;
  /** A line for each other natural defence. */
  tries: Point[][];
  /** The board that a diagram with unseen edges was read on. */
  board_size: [number, number] | null;
  nodes: number;
  summary: string;
}

export interface Status {
  verdict: 'captured' | 'ko' | 'safe' | 'unknown';
  /** In a ko, those that the defender needs or, if negative, the attacker. */
  threats: number | null;
}

export interface Group extends Status {
  targets: Point[];
  colour: Colour;
  /** How many of the targets must be captured. */
  need: 'any' | 'all';
  region: Point[];
  to_move: Role;
  tried: Point | null;
  /** What it would come to if the other side moved first. */
  after_pass: Status;
  survival: 'eyes' | 'eyes or connection' | 'seki' | 'kos' | null;
  /** The best first moves that are known. There is none if a pass does as well. */
  winning: Point[];
  line: Point[];
  tries: Point[][];
  /** The likeliest first moves that do worse. */
  mistakes: (Status & { line: Point[] })[];
  nodes: number;
}

export interface Life extends Group, Turn {
  summary: string;
}

export interface Stones {
  black: Point[];
  white: Point[];
}

export interface Composition {
  goal: string;
  minimum: number | null;
  proven: boolean;
  solutions: Stones[];
  /** No answer has fewer stones, unless one of `unknown` is an answer. */
  none_below: number;
  /** There is no answer of any size. */
  exhausted: boolean;
  finished: boolean;
  candidates: number;
  unknown_count: number;
  unknown: Stones[];
  extrapolated?: true;
  summary: string;
}

/** The position that a result is about. */
export type Premises = Pick<Solution, 'rows' | 'target' | 'at' | 'colour' | 'to_move' | 'rules' | 'ko_rule' | 'ko_point' | 'edges'>;
export type Reading = Pick<Solution, 'verdict' | 'moves' | 'best' | 'line' | 'ending' | 'exits' | 'ko' | 'nodes' | 'extrapolated'>;

/** How far apart an outline and the chased chain are, in moves of a king. */
export interface Fit {
  distance: number;
  rough: boolean;
  strays: number;
  strays_at: Point;
  misses: number;
  misses_at: Point;
  from_move: number;
}

/** What is unknown is null. */
export interface Judgement extends Premises {
  area: Point[];
  attempt: Stones;
  inside_area: boolean;
  meets_goal: boolean | null;
  fault: { kind: string; points?: Point[]; exit?: Exit; leg?: number } | null;
  reading: Reading | null;
  exit_lines: Partial<Record<Exit, Point[]>>;
  fit?: Fit;
  /** Whether no answer has fewer stones. */
  fewest: boolean | null;
  minimum: number | null;
  extrapolated?: true;
  summary: string;
}

export interface Design {
  goal: string;
  /** The best answer, if one was found. */
  solutions: Stones[];
  moves: number | 'many' | null;
  stones: number | null;
  proven: boolean;
  /** This and the next five are only for a route. */
  via?: Point[];
  ends_at?: Point | null;
  minimum?: number | null;
  failed_leg?: { number: number; from: Point; to: Point | null } | null;
  fit?: Fit | null;
  crossing?: Point | null;
  seed: number;
  rounds: number;
  stopped: boolean;
  extrapolated?: true;
  summary: string;
}

export interface Proposals {
  goal: string;
  /** The hardest first. */
  puzzles: (Premises & { area: Point[]; given: Stones; answer: Stones; minimum: number; candidates: number; extrapolated?: true })[];
  seed: number;
  rounds: number;
}

/** The literal -2 is the second of `variables`, negated. */
export interface Formula extends Premises, Partial<Reading> {
  variables: { name: string; quantifier: 'exists' | 'forall' }[];
  clauses: number[][];
  /** Null if it is unknown. */
  truth?: boolean | null;
  assignment?: number[];
  challenged?: number | null;
  cited?: number | null;
}

/** Something that was skipped, left unknown or doubtful. */
export interface Notice {
  kind: 'skipped' | 'unknown' | 'note';
  file: string;
  game: number | null;
  message: string;
  /** All of that in words. */
  text: string;
}

/** One move of one game, and the chain that it bears on. */
export interface Remark {
  file: string;
  game: number;
  move: number;
  player: Colour;
  point: Point;
  vertex: string;
  target: Point;
  at: string;
  /** Whose chain it is. */
  colour: Colour;
  length: number | 'many';
  better: Point[];
  happened: string;
  right: string;
  /** Best play from `rows`. */
  line: Point[];
  rows: string[];
}

export interface Mistake extends Remark {
  kind: string;
  tactic: 'snapback' | 'connect_and_die' | 'race' | null;
  /** The player's. */
  name: string | null;
  others: Point[];
  stones: number;
  cutting: boolean;
  repeats: number[];
  /** Roughly how many points it cost. */
  stake: number;
  /** Why a teacher would pass over it, if one would. */
  excuse: string | null;
  aside: string | null;
  /** The move, and then the play that shows it to be wrong. */
  refutation: Point[];
}

export interface Billing {
  black: string | null;
  white: string | null;
  date: string | null;
}

export interface ReviewedGame extends Billing {
  file: string;
  game: number;
  result: string | null;
  is_reviewed: true;
  mistakes: Mistake[];
  left_out: number;
  /** The moves that may hide a mistake, because a reading ran out. */
  unknown: number[];
  /** The game with comments, marks and variations added. A diagram has none. */
  sgf: string | null;
}

export interface Review {
  games: ReviewedGame[];
  habits: { kind: string; title: string; count: number; games: number; stake: number; advice: string }[];
  notices: Notice[];
  summary: string;
  /** The report as one self-contained page. */
  html: string;
}

export interface Finding extends Remark, Billing {
  kind: 'played' | 'doomed' | 'broken' | 'breaker' | 'maker';
  winner: Colour | null;
  /** The `move` at which the ladder is read. */
  position: number;
  to_move: Role;
  verdict: Verdict;
  ko: boolean;
}

export interface Scan {
  games: number;
  moves: number;
  without_moves: number;
  findings: Finding[];
  /** As SGF, if they were asked for. */
  problems: string[];
  notices: Notice[];
}

/** In a line, a pass is null. */
export interface CheckedProblem {
  file: string;
  game: number;
  status: 'sound' | 'faulty' | 'unknown';
  aim: { player: Colour; aim: 'capture' | 'save'; targets: Point[]; need: 'any' | 'all'; marked: boolean } | null;
  faults: { kind: string; line: (Point | null)[]; outcome: 'lost' | 'ko' | 'seki' | 'won'; proofs: Point[][]; summary: string }[];
  unknown: { line: (Point | null)[]; summary: string }[];
  summary: string;
  /** The tree, with the proofs added as variations. */
  sgf: string | null;
}

export interface Proofreading {
  problems: CheckedProblem[];
  notices: Notice[];
  summary: string;
}

/** Its points are names, as on a printed sheet. */
export interface Problem {
  number: number;
  kind: string;
  grade: 'easy' | 'medium' | 'hard';
  choices: number;
  question: string;
  answer: string;
  board: string[];
  window: string[];
  at: string;
  others: string[];
  to_move: Colour;
  options: string[];
  right: string[];
  line: string[];
  refutation: string[];
  file: string | null;
  game: number | null;
  position: number | null;
}

export interface Worksheet {
  /** There are fewer than were asked for if no more could be found. */
  problems: Problem[];
  notices: Notice[];
}

/** Each function returns when its reading is over, and throws an {@link InputError} if it can't be asked. */
export interface Stepladder {
  /** One ladder, with optimal play. */
  solve(this: void, board: Board, options?: LadderOptions): Solution;
  /** Every ladder on the board, longest first. */
  ladders(this: void, board: Board, options?: ListOptions): Ladder[];
  /** One ladder, and the points that break it. */
  breakers(this: void, board: Board, options?: LadderOptions): Breakers;
  /** Whether a chain can be captured by a ladder, a net or a slower attack, or else killed. */
  capture(this: void, board: Board, options?: CaptureOptions): Capture;
  /** The life and death of a group. One that is not enclosed needs an `area`. */
  life(this: void, board: Board, options?: LifeOptions): Life;
  /** The fewest stones that make a ladder meet a goal. */
  compose(this: void, board: Board, options: ComposeOptions): Composition;
  /** Stones that make a ladder keep to a route, or last as long as it can. */
  design(this: void, board: Board, options: DesignOptions): Design;
  /** Whether an attempt solves a puzzle, and whether fewer stones would do. */
  check(this: void, board: Board, options: CheckOptions): Judgement;
  /** New puzzles whose smallest answer is unique. */
  propose(this: void, board: Board, options: ProposeOptions): Proposals;
  /** The mistakes of a game or a collection. By default it tries 1.2 million nodes for each. */
  review(this: void, file: Contents, options?: ReviewOptions): Review;
  /** The ladders that were played out, misread or broken in a game or a collection. */
  scan(this: void, file: Contents, options?: ScanOptions): Scan;
  /** What is amiss in the answer trees of problems. The limits are for all the lines of one. */
  proofread(this: void, file: Contents, options?: FileOptions): Proofreading;
  /** Problems from your own or from a student's games. With no file they are made up. */
  worksheet(this: void, file: Contents | null, options?: WorksheetOptions): Worksheet;
  /** The ladder that works just when a formula is true. That is typed, or in QDIMACS or DIMACS. */
  formula(this: void, file: Contents, options?: FormulaOptions): Formula;
  /** A game that starts from a position, for playing moves and taking them back. */
  follow(this: void, board: Board, options?: PositionOptions): Game;
  /** The position as it is read, with its sign map. */
  position(this: void, board: Board, options?: PositionOptions): Position;
  /** Any other route that takes JSON, such as `batch`, `stairs` or `export`. */
  call(this: void, route: string, request: object, options?: Limits): unknown;
}

/** The message names what is wrong with the board or the options. */
export class InputError extends Error {}

/** Compiles the module. By default that is the `stepladder.wasm` beside this package's code. */
export function load(source?: URL | string | BufferSource | WebAssembly.Module): Promise<Stepladder>;
