/** `[x, y]`, from 0 at the top left, as a vertex is in Sabaki. Beyond an unseen edge they may be negative. */
export type Point = [number, number];
/** `signMap[y][x]` is 1 for Black, -1 for White, or 0. */
export type SignMap = readonly ArrayLike<number>[];
/** The text of a game record or a diagram, a sign map, or a board that has one, such as `@sabaki/go-board`'s. */
export type Board = string | SignMap | { readonly signMap: SignMap };

export type Colour = 'black' | 'white';
export type Role = 'attacker' | 'defender';
export type Verdict = 'captured' | 'escapes' | 'endless' | 'unknown';
export type Exit = 'ne' | 'nw' | 'se' | 'sw';

/** For each reading. What is not proven by then is unknown. */
export interface Limits {
  /** 100 million by default. */
  max_nodes?: number;
  max_seconds?: number;
}

export interface PositionOptions {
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

export interface ComposeOptions extends LadderOptions {
  /** `escape`, `capture`, or exits such as `nw` and `ne,nw`. */
  goal: string;
  /** Where stones may be added. By default the diagram's target area. */
  area?: Point[];
  /** Whose choice the exit must be. */
  chooser?: Colour;
  colours?: Colour | 'both';
  max_stones?: number;
  /** Finds every smallest answer, and not just one. */
  all?: boolean;
  /** Called after each part of the search. Returning `false` ends it, with what has been proven. */
  on_progress?: (progress: { size: number; done: number; parts: number }) => unknown;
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
  /** The position as it is read, with its sign map. */
  position(this: void, board: Board, options?: PositionOptions): Position;
  /** Any other route that takes JSON, such as `batch`, `stairs` or `export`. */
  call(this: void, route: string, request: object, options?: Limits): unknown;
}

/** The message names what is wrong with the board or the options. */
export class InputError extends Error {}

/** Compiles the module. By default that is the `stepladder.wasm` beside this package's code. */
export function load(source?: URL | string | BufferSource | WebAssembly.Module): Promise<Stepladder>;
