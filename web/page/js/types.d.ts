// What the page passes about, beside the requests and replies. Only the type checker reads this file.

import type { Answer, Basis, Callout, Colour, LadderReply, Line, PlayedMove, Point, Question, Tone as SentTone } from './replies.js';

export * from './replies.js';

export type Diagram = Pick<Question, 'rows' | 'edges'>;
/** A move of either kind of game against the computer. */
export type Turn = Pick<PlayedMove, 'name' | 'yours' | 'cost'>;
export type Tone = SentTone | 'plain';
export type Shape = 'triangle' | 'circle' | 'square';

/** Parameters of the address to set. One that is null or empty is removed. */
export type Changes = Record<string, string | number | null | undefined>;

/** Why a request has no reply, and how to ask again. */
export interface Failure {
  error: unknown;
  retry(): void;
}

/** All that a board shows. */
export interface Scene extends Diagram {
  /** Whether it is drawn as the Stepladder Game is, and not as Go. */
  inSquares?: boolean;
  /** Moves on top of the rows: the first `step` as stones, and the rest as ghosts. */
  line?: Line;
  step?: number;
  /** Whether the view grows to hold moves beyond an unseen edge. */
  grows?: boolean;
  /** The part of the board to show, if not all. It must hold every stone. */
  window?: import('./board/backdrop.js').Bounds;
  /** Stones on top of the rows that the user has added. */
  added?: Answer;
  target?: Point[];
  /** In a race, the stones of the other side's chain. */
  rival?: Point[];
  /** By default, triangles on the target. */
  marks?: { shape: Shape; points: Point[]; meaning: string }[];
  breakers?: { colour: Colour; points: Point[] } | null;
  /** A click on one may place another stone than elsewhere. */
  callouts?: (Callout & { hand?: Colour })[];
  /** A line that was drawn by hand, through these points. */
  outline?: Point[];
  last?: Point | null;
  hint?: Point | null;
  /** The stone that a click would place. */
  hand?: Colour | null;
}

export interface View {
  element: HTMLElement;
  /** Draws what the address says. It throws if the address is damaged. */
  show(params: URLSearchParams): void;
  /** Abandons whatever it has asked. */
  hide(): void;
  /** What Clear would change; null if there is nothing to clear. */
  cleared(): Changes | null;
  /** The parameters of an address to share, and what it holds, in words. */
  link(): { params: Changes; holds: string };
  /** Takes a key that no control wanted, and says whether it did. */
  key?(key: string): boolean;
  /** Opens files that were given to the first screen. */
  receive?(files: File[]): void;
}

declare global {
  /** Only the tests define this. A reply waits for it, and fails if it does. */
  var beforeReply: ((route: string) => Promise<void>) | undefined;
}
