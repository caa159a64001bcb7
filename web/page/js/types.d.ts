// What the server sends and the page passes about. Only the type checker reads this file.

/** Column and row, from 0 at the top left. Beyond an unseen edge they may be negative. */
export type Point = [number, number];
export type Colour = 'black' | 'white';
export type Role = 'attacker' | 'defender';
export type Verdict = 'captured' | 'escapes' | 'endless' | 'unknown';

export interface Diagram {
  /** Strings of `.`, `X`, `O`, and `_` for a target area. */
  rows: string[];
  /** `shown`, `unseen`, or the unseen sides, such as `n,e`. */
  edges: string;
}

/** A diagram, and which of its ladders is meant. What is null is for the server to choose. */
export interface Question extends Diagram {
  at: Point | null;
  ko: Point | null;
  ko_rule: string | null;
  rules: string | null;
  first: string | null;
}

export interface Move {
  /** Null for a pass. */
  at: Point | null;
  name: string;
  colour: Colour;
  captures: Point[];
}

export interface Line {
  moves: Move[];
  /** The numbers of the moves on which a jump lands. */
  stops: number[];
  /** The diagonal along which it runs off, such as `ne`. */
  exit: string | null;
}

export interface Chain {
  at: Point;
  name: string;
  colour: Colour;
  stones: Point[];
  verdict: Verdict;
}

export interface Reading extends Chain {
  sentences: string[];
  line: Line;
  /** The stones to pick out. */
  target: Point[];
  /** Null if the chain is in no ladder, or its verdict is unknown. */
  breakers: { colour: Colour; points: Point[]; sentence: string } | null;
}

export interface LadderReply {
  /** The stones after a newly placed one has captured. */
  rows: string[] | null;
  chains: Chain[];
  reading: Reading | null;
  /** Why there is no reading. */
  notice: string | null;
}

export interface Cost {
  text: string;
  tone: Tone;
}

/** A move of a game against the computer. Only yours have a cost, and only from the move that was asked for. */
export interface Turn {
  name: string;
  yours: boolean;
  cost: Cost | null;
}

export interface PlayReply {
  target: Point[];
  you: Colour;
  moves: (Move & Turn)[];
  may_pass: boolean;
  /** Whether you won; null while the game is on. */
  won: boolean | null;
  status: string;
  hint: { at: Point | null; sentence: string } | null;
}

export interface Frame {
  /** Column, row and new symbol. */
  changes: [number, number, string][];
  last: Point | null;
  ko: Point | null;
  /** The stone that the file marks as the target. */
  marked: Point | null;
  first: Role | null;
}

export interface GameRecord extends Diagram {
  title: string;
  notes: string[];
  games: number;
  variations: number;
  opens_at: number;
  /** One for the start, and one for each move. */
  frames: Frame[];
}

export interface CheckReply {
  goal: string;
  /** Null if the budget ran out. */
  met: boolean | null;
  ruling: string;
  lines: { title: string; line: Line }[];
}

export interface Answer {
  black: Point[];
  white: Point[];
}

export interface SearchProgress {
  size: number;
  done: number;
  parts: number;
}

export interface SearchResult {
  sentences: string[];
  tone: Tone;
  /** Empty when the search was only for whether an attempt is the smallest. */
  answers: (Answer & { name: string })[];
}

export interface DrillReply extends Diagram {
  at: Point;
  twist: string;
}

export interface StairsReply {
  steps: number[];
  moves: ({ from: number; to: number } & Turn)[];
  status: string;
  legal: [number, number][];
  won: boolean | null;
  hint: { move: [number, number] | null; sentence: string };
  explanation: string | null;
}

export type Tone = 'good' | 'bad' | 'unsure' | 'plain';
export type Shape = 'triangle' | 'circle' | 'square';

/** All that a board shows. */
export interface Scene extends Diagram {
  /** Moves on top of the rows: the first `step` as stones, and the rest as ghosts. */
  line?: Line;
  step?: number;
  /** Whether the view grows to hold moves beyond an unseen edge. */
  grows?: boolean;
  /** Stones on top of the rows that the user has added. */
  added?: Answer;
  target?: Point[];
  /** By default, triangles on the target. */
  marks?: { shape: Shape; points: Point[]; meaning: string }[];
  breakers?: { colour: Colour; points: Point[] } | null;
  last?: Point | null;
  hint?: Point | null;
  /** The stone that a click would place. */
  hand?: Colour | null;
}

export interface View {
  element: HTMLElement;
  /** Draws what the address says. It throws if the address is damaged. */
  show(params: URLSearchParams): void;
  /** Abandons whatever it has asked the server. */
  hide(): void;
  /** Takes a key that no control wanted, and says whether it did. */
  key?(key: string): boolean;
}
