// Whose turn it is on the Ladders tab.

/** @import { Colour, Question } from '../types.js' */
import { button, enable } from '../controls.js';
import { assign, capitalised, html } from '../dom.js';

/** @param {Colour} colour @returns {Colour} */
export const opponent = (colour) => (colour === 'black' ? 'white' : 'black');

/**
 * The side to move, if the address says. Otherwise Rust gives the turn to whoever starts the ladder.
 * @param {Question} question
 * @returns {Colour | null}
 */
export function statedTurn({ first, next, edits, player, turn }) {
  // `player` and `turn` speak of the board before its edits.
  const stated = first ? null : (next ?? (edits?.length ? null : (player ?? turn)));
  return stated === 'black' || stated === 'white' ? stated : null;
}

/** The question as it is read: the side to move moves first. @param {Question} question @returns {Question} */
export const inTurn = (question) => ({ ...question, next: statedTurn(question) ?? question.next });

/** Shows the turn. Pressing it passes. */
export class TurnButton {
  #stone = html('span');
  #words = html('span', { 'aria-live': 'polite' });

  /** @param {() => void} onPass */
  constructor(onPass) {
    this.element = button('', onPass, 'turn');
    this.element.append(this.#stone, this.#words);
  }

  /** @param {Colour | null | undefined} colour null once a game is over, and undefined until it has loaded @param {boolean} mayPass */
  show(colour, mayPass) {
    assign(this.#stone, { class: `key on-${colour}`, hidden: !colour });
    const words = colour ? `${capitalised(colour)} to play` : colour === null ? 'Game over' : '…';
    if (this.#words.textContent !== words) this.#words.textContent = words;
    assign(this.element, { title: colour && mayPass ? `Give the turn to ${capitalised(opponent(colour))}` : false });
    enable(this.element, mayPass);
  }
}
