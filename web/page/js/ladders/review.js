// The mistakes of an opened game.

/** @import { MistakeMark, ReviewReply } from '../types.js' */
/** @import { Send } from '../requests.js' */
/** @import { Flag } from './mistake.js' */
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

  draw() {
    const { reply, failure } = this.query;
    if (failure) this.#summary.fail(failure, 'The game cannot be reviewed');
    else this.#summary.say('plain', '', ...(reply ? summary(reply) : ['Looking for mistakes…']));
    if (reply !== this.#listed) this.#buttons.replaceChildren(...this.mistakes.map((mistake) => this.#button(mistake)));
    this.#listed = reply;
  }

  /** The mistake that is about to be made after this move, or else the move itself if that was one. @param {number} move @returns {Flag | null} */
  flagAt(move) {
    const mistake = this.mistakes.findLast((each) => each.move === move || each.move === move + 1);
    return mistake ? { mistake, isMade: mistake.move === move } : null;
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
