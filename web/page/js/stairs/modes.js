// Going from one mode to another. A game and a practice question both need the staircase, so one waits in the address
// while the other is shown.

/** @import { Changes } from '../types.js' */
import { randomSeed } from './practice.js';

const GAME = ['height', 'people', 'passing', 'misere', 'first', 'moves', 'since', 'ended'];
const QUESTION = ['height', 'people', 'passing', 'misere', 'ask', 'seed', 'count', 'answer'];
const NEITHER = Object.fromEntries([...GAME, ...QUESTION].map((name) => [name, null]));

/** Several parameters as the value of one. @param {URLSearchParams} params @param {string[]} names */
const pack = (params, names) => names.flatMap((name) => (params.has(name) ? [`${name}:${params.get(name)}`] : [])).join('/');

/** @param {string} packed @returns {Changes} */
const unpack = (packed) => ({ ...NEITHER, ...Object.fromEntries(packed.split('/').map((pair) => pair.split(':'))) });

/**
 * Play and Practice each come back as they were left. The lessons are about whichever position was last in sight.
 * @param {URLSearchParams} params
 * @param {string} mode
 * @param {number} height of the stairs that are shown
 * @returns {Changes}
 */
export function changeOfMode(params, mode, height) {
  const isFromPractice = params.get('mode') === 'practice';
  // Moving people in a lesson drops the seed. That arrangement takes the place of one that was waiting, but not of a game.
  const game = isFromPractice || params.has('seed') || params.get('game')?.includes('first:') ? params.get('game') : null;
  const question = isFromPractice ? pack(params, QUESTION) : params.get('question');
  const arrival = { mode: mode === 'play' ? null : mode, part: null, example: null };
  if (mode === 'play' && game) return { ...unpack(game), ...arrival, game: null, question };
  if (mode !== 'practice') return { ...arrival, game, question };

  const fresh = { ...NEITHER, height, passing: params.get('passing'), misere: params.get('misere'), seed: randomSeed() };
  return { ...(question ? unpack(question) : fresh), ...arrival, game: game ?? pack(params, GAME), question: null };
}
