// What a link, a puzzle or a download takes from the Ladders tab.

/** @import { Changes, Question } from '../types.js' */
/** @import { Flag } from './mistake.js' */
/** @import { Sight } from './sight.js' */
import { fightParams, questionParams } from '../address.js';
import { headlineOf } from './mistake.js';
import { inTurn } from './turn.js';

/** The position with its edits made, and the chain that is being read. @param {Sight} sight @returns {Changes} */
export function linkParams({ question, rows, reply, flag }) {
  const turn = question.edits?.length && !question.next ? { player: null, turn: null } : {};
  const isNamed = reply?.reading?.is_joint || question.fight;
  const chain = isNamed ? {} : { at: reply?.reading?.at ?? null, marked: null, other_marks: [] };
  const settled = reply && { rows, ko: reply.ko, ...chain, edits: [], ...turn };
  return questionParams({ ...question, ...settled, ...(flag && { at: null, fight: flag.mistake.fight.followed }) });
}

/** A puzzle has no turn: in Go the liberties give the first move, and in the Stepladder Game White has it by default. @param {Sight} sight */
export function puzzleParams(sight) {
  const { question, reply, flag } = sight;
  const first = reply?.is_stepladder && reply.mover === 'black' ? 'attacker' : question.first;
  const target = flag?.mistake.target ?? reply?.reading?.at;
  return { ...linkParams(sight), ...(target && { at: target.join() }), first, next: null, ...fightParams(null), goal: 'escape', edit: 1 };
}

/** @param {Sight} sight @param {boolean} isMainLine */
export function describeReading({ question: asked, reply, step }, isMainLine) {
  const [question, reading] = [inTurn(asked), reply?.reading];
  // The main line's SGF has the proof's variations too.
  if (reading?.is_net && isMainLine) return { name: 'net', question, captures: true, shown: {} };
  const ofChain = { ...question, at: reading?.at ?? question.at };
  if (reading?.is_net && !reading.breakers) {
    const { line, sentences: caption, target, rival, region } = reading;
    return { name: 'net', question: ofChain, shown: { line, caption, target: [...target, ...rival], region } };
  }
  return { name: 'ladder', question: ofChain, shown: { breakers: Boolean(reading?.breakers && reading.line.moves.length) && step === 0 } };
}

/** Both lines of a mistake. @param {Flag} flag @param {Question} before the position before it */
export function describeMistake({ mistake }, before) {
  const { played, better, stones, rival, region } = mistake.fight;
  const [first] = better.line.moves;
  return {
    name: `move-${mistake.move}`,
    question: { ...before, at: mistake.target, next: mistake.player },
    shown: {
      target: [...stones, ...rival],
      region,
      line: played.line,
      caption: [headlineOf(mistake), mistake.happened, played.sentence, ...(first ? [] : [better.sentence])],
      alternative: first && { line: better.line, caption: [`Better: ${first.name}`, better.sentence] },
    },
  };
}
