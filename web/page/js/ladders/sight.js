// What the Ladders tab has on its board: a position, and a reading of it or a mistake that was made in it.

/** @import { Colour, LadderReply, Line, Point, Question, Scene } from '../types.js' */
/** @import { Flag } from './mistake.js' */
import { marksOf } from '../board/chains.js';
import { shaded } from '../board/grid.js';
import { calloutsOf } from './mistake.js';
import { opponent, statedTurn } from './turn.js';

/**
 * @typedef {object} Sight
 * @property {Question} question as the address has it
 * @property {string[]} rows after its edits
 * @property {LadderReply | null} reply null while it is awaited. At a flag it has no reading
 * @property {LadderReply | undefined} earlier stands in for it meanwhile, so that marks do not flicker
 * @property {Flag | null} flag
 * @property {Line | undefined} line of the reading or of the flag
 * @property {number} step how far that has been walked
 */

/** The moves of the line that are on the board. @param {Sight} sight */
export const walked = ({ line, step }) => line?.moves.slice(0, step) ?? [];

/** Whose turn it is after them. @param {Sight} sight @returns {Colour} */
export function moverOf(sight) {
  const [{ question, reply, earlier, flag }, last] = [sight, walked(sight).at(-1)];
  if (last) return opponent(last.colour);
  if (flag) return flag.isMade ? opponent(flag.mistake.player) : flag.mistake.player;
  return statedTurn(question) ?? (reply ?? earlier)?.mover ?? 'black';
}

/** The reply whose marks are on the board. A mistake is shown without any. @param {Sight} sight */
export const markedBy = ({ reply, earlier, flag, step }) => (flag || step > 0 ? null : (reply ?? earlier));

/** @param {Sight} sight @param {Point | null} [last] the game's last move @returns {Scene} */
export function sceneOf(sight, last) {
  const { question, rows, reply, earlier, flag, line, step } = sight;
  const [reading, fight, marked] = [reply?.reading, flag?.mistake.fight, markedBy(sight)];
  // What has been read beyond its ladder wears the mark of that verdict, however many liberties it has.
  const fought = marked?.reading?.is_net ? [{ stones: marked.reading.target, verdict: marked.reading.verdict }] : [];
  const atTheStart = { breakers: reading?.breakers, last, callouts: flag ? calloutsOf(flag) : [] };
  return {
    rows: shaded(rows, (fight ?? reading)?.region ?? []),
    edges: question.edges,
    inSquares: (reply ?? earlier)?.is_stepladder,
    line,
    step,
    target: fight?.stones ?? reading?.target,
    rival: (fight ?? reading)?.rival,
    marks: marksOf([...(marked?.chains ?? []), ...fought]),
    ...(step === 0 && atTheStart),
  };
}
