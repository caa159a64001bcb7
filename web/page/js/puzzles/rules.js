// The rules of a puzzle, for somebody who has seen neither game.

import { card, note } from '../controls.js';
import { capitalised, html } from '../dom.js';

const RUNNING_OFF = 'If it leaves the picture it runs off, and an arrow shows which way.';
const PERFECT_PLAY = 'The numbers are the moves. Both sides play perfectly, and a tie between equally good moves goes against you.';

/** @param {string} first who starts */
const inSquares = (first) => [
  `You colour squares first, and then Black and White play on alone. They take turns to colour an empty square, and ${first} starts. ` +
    'Squares that are joined by their sides, and touch no empty one, are caught.',
  'Black must catch the white ring, and White the black squares inside it. She needs two spare turns for that, ' +
    'so he keeps leaving the ring just one empty neighbour, and she keeps colouring it.',
  `That zigzag chase is the ladder. ${RUNNING_OFF}`,
];

/** @param {string} first who starts */
const inStones = (first) => [
  `You add stones first, and then the ladder on the ringed chain is played out by the rules of Go. ${first} starts.`,
  `A ladder is a chase in which every attacking move leaves the chain just one liberty. ${RUNNING_OFF}`,
];

export class RulesCard {
  #text = html('div', { class: 'stack' });
  credit = html('small', { class: 'note' });
  element = card('Rules', this.#text, this.credit);

  /** @param {import('../types.js').CheckReply | undefined} check a reply about this puzzle, once there is one */
  draw(check) {
    const paragraphs = check ? [...(check.is_stepladder ? inSquares : inStones)(capitalised(check.starts)), PERFECT_PLAY] : [];
    if (this.#text.textContent !== paragraphs.join('')) this.#text.replaceChildren(...paragraphs.map((text) => note(text)));
  }
}
