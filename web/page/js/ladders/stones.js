// How the address changes when a stone is played, set up or taken off.

/** @import { Changes, Colour, Edit, Point } from '../types.js' */
/** @import { Sight } from './sight.js' */
import { fightParams, FROM_THE_START } from '../address.js';
import { withEdit, withEdits } from '../board/edits.js';
import { isSame, symbolAt } from '../board/grid.js';
import { moverOf, walked } from './sight.js';
import { opponent, statedTurn } from './turn.js';

/** Why the side to move cannot play on an empty point, if it cannot. @param {Sight} sight @param {Point | null} point null for a pass */
export function refusal(sight, point) {
  if (walked(sight).some(({ at }) => at && !symbolAt(sight.rows, at))) return 'The line has left the diagram.';
  return sight.step === 0 ? sight.reply?.forbidden.find(({ at }) => isSame(at, point))?.text : undefined;
}

/** The side to move plays, after as much of the line as has been walked. @param {Sight} sight @param {Point | null} point @returns {Changes} */
export function afterMove(sight, point) {
  const mover = moverOf(sight);
  /** @type {Edit[]} */
  const stones = [...walked(sight), { at: point, colour: mover }].flatMap(({ at, colour }) => (at ? [{ at, colour }] : []));
  return { edits: withEdits(sight.question, stones), next: opponent(mover), first: null, ...following(sight, point), ...FROM_THE_START };
}

/** A stone is set up or taken off, and the turn stays as it was. @param {Sight} sight @param {Point} point @param {Colour | null} colour @returns {Changes} */
export function afterSetUp(sight, point, colour) {
  const { question, flag } = sight;
  return {
    edits: withEdit(question, point, colour),
    next: statedTurn(question),
    ...(flag && following(sight, point)),
    ...(isSame(point, question.at) && { at: null }),
    ...FROM_THE_START,
  };
}

/** What keeps the reading on the fight that is shown, once a stone is played. @param {Sight} sight @param {Point | null} point @returns {Changes} */
export function following({ reply, flag, step }, point) {
  if (flag) return { at: null, ...fightParams(flag.mistake.fight.followed) };
  if (!reply || (reply.is_provisional && !reply.reading)) return {};
  const { reading, basis } = reply;
  if (!reading || basis === 'chosen' || basis === 'source') return fightParams(null);
  // As a game is played out on the board, the longest ladder comes and goes. It is held only if the move belongs to it.
  const isFought = basis !== 'longest' || step > 0 || (point && isSame(point, reading.line.moves[0]?.at));
  return fightParams(isFought ? reading.fight : null);
}
