// The mistakes of an opened game.

/** @import { Callout, GameRecord, MistakeMark, ReviewReply } from '../types.js' */
/** @import { Send } from '../requests.js' */
/** @import { Source } from './record.js' */
import { button, Message, row } from '../controls.js';
import { counted, html } from '../dom.js';
import { Query } from '../requests.js';

export class Review {
  /** @type {ReviewReply | null} */
  #listed = null;
  #onChoose;
  #summary = new Message('Review');
  #buttons = row();
  /** Tells of the mistake that is about to be made, or has just been. */
  mistake = new Message('Mistake');
  element = html('div', { class: 'stack' }, this.#summary.element, this.#buttons);
  /** @type {Query<Source, ReviewReply>} */
  query;

  /** @param {Send<Source, ReviewReply>} send @param {() => void} onChange @param {(mistake: MistakeMark) => void} onChoose */
  constructor(send, onChange, onChoose) {
    this.query = new Query('review', onChange, { region: this.element, send });
    this.#onChoose = onChoose;
  }

  get mistakes() {
    return this.query.reply?.mistakes ?? [];
  }

  /** @param {number | null} move that the board shows; null in a what-if */
  draw(move) {
    const { reply, failure } = this.query;
    if (failure) this.#summary.fail(failure, 'The game cannot be reviewed');
    else this.#summary.say('plain', '', ...(reply ? summary(reply) : ['Looking for mistakes…']));
    if (reply !== this.#listed) this.#buttons.replaceChildren(...this.mistakes.map((mistake) => this.#button(mistake)));
    this.#listed = reply;
    const near = move === null ? undefined : (this.#at(move + 1) ?? this.#at(move));
    if (near) this.mistake.say('plain', '', `Move ${near.move}: ${near.happened}`, near.right);
    else this.mistake.clear();
  }

  /** What was played next and what should have been, if that was a mistake. @param {GameRecord} record @param {number} move @returns {Callout[]} */
  callouts(record, move) {
    const [next, played] = [this.#at(move + 1), record.frames[move + 1]?.last];
    if (!next) return [];
    return [...(played ? [{ at: played, text: 'Played' }] : []), ...next.better.slice(0, 1).map((at) => ({ at, text: 'Better' }))];
  }

  /** @param {number} move */
  #at(move) {
    return this.mistakes.find((mistake) => mistake.move === move);
  }

  /** @param {MistakeMark} mistake */
  #button(mistake) {
    const element = button(`Move ${mistake.move}`, () => this.#onChoose(mistake), 'chain');
    element.prepend(html('span', { class: `key on-${mistake.player}` }));
    element.title = mistake.happened;
    return element;
  }
}

/** @param {ReviewReply} review */
const summary = ({ mistakes, left_out: leftOut, unknown, reads_nets: readsNets }) => [
  `${mistakes.length ? counted(mistakes.length, 'mistake') : 'No clear mistakes'}${readsNets ? '' : ' in ladders'}.`,
  leftOut ? `Left out as small or doubtful: ${counted(leftOut, 'move')}.` : '',
  unknown.length ? `A reading ran out at ${counted(unknown.length, 'move')}, which may hide more.` : '',
];
