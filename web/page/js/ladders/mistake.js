// A flagged mistake of a game: its own fight, with the move that was played and a better one.

/** @import { Line, MistakeMark, Scene } from '../types.js' */
import { button, enable, Message, row, verdictCard } from '../controls.js';
import { capitalised } from '../dom.js';
import { amend } from '../state.js';

/** A mistake that the board is at. Once it is made, the board holds its stone. @typedef {{ mistake: MistakeMark, isMade: boolean }} Flag */

/** The `line` of the address that shows the move played. Before the move, the better one is shown by default. */
const PLAYED = 1;

export class MistakeCard {
  /** @type {Flag | null} */
  flag = null;
  /** The line on the board, which begins with a move of the side whose turn it is. @type {Line | undefined} */
  line;
  #message = new Message('Mistake');
  #played = button('', () => amend({ line: PLAYED, step: null }));
  #better = button('', () => this.flag && this.#onBetter(this.flag.mistake));
  #onBetter;
  /** The played line without its first move. The stepper plays on only while it is given the same one. @type {WeakMap<Line, Line>} */
  #sequels = new WeakMap();
  element = verdictCard('Mistake', row(this.#played, this.#better), this.#message.element);

  /** @param {(mistake: MistakeMark) => void} onBetter goes to the position before it */
  constructor(onBetter) {
    this.#onBetter = onBetter;
    this.element.classList.add('mistake');
  }

  /** @param {Flag | null} flag @param {number} line as in the address */
  show(flag, line) {
    this.flag = flag;
    this.element.hidden = !flag;
    if (!flag) return this.#message.clear();
    const { mistake, isMade } = flag;
    const { played, better } = mistake.fight;
    const hasBetter = better.line.moves.length > 0;
    const isBetter = hasBetter && !isMade && line !== PLAYED;
    this.line = isBetter ? better.line : isMade ? this.#sequel(played.line) : played.line;
    this.#played.textContent = `Played: ${played.line.moves[0].name}`;
    this.#better.textContent = hasBetter ? `Better: ${better.line.moves[0].name}` : 'Better: elsewhere';
    [this.#played.ariaPressed, this.#better.ariaPressed] = [String(!isBetter), String(isBetter)];
    enable(this.#better, hasBetter);
    const sentences = isBetter ? [better.sentence] : [played.sentence, hasBetter ? '' : better.sentence];
    this.#message.say('bad', headlineOf(mistake), mistake.happened, ...sentences);
  }

  /** @param {Line} line */
  #sequel(line) {
    const sequel = this.#sequels.get(line) ?? { ...line, moves: line.moves.slice(1), stops: line.stops.map((stop) => stop - 1) };
    this.#sequels.set(line, sequel);
    return sequel;
  }
}

/** @param {MistakeMark} mistake */
export const headlineOf = ({ move, fight }) => `Move ${move}: ${fight.title}`;

/** Where the better move is, if there is one. @param {Flag} flag */
export const betterPoint = ({ mistake }) => mistake.fight.better.line.moves[0]?.at;

/** @param {Flag} flag @returns {Scene['callouts']} */
export function calloutsOf(flag) {
  const { player, fight } = flag.mistake;
  const [played, better] = [fight.played.line.moves[0].at, betterPoint(flag)];
  const text = flag.isMade ? `Better for ${capitalised(player)}` : 'Better';
  return [...(played ? [{ at: played, text: 'Played' }] : []), ...(better ? [{ at: better, text, hand: player }] : [])];
}
