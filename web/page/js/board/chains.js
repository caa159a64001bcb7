// The chains that are in a ladder: their marks, a button for each, and which is being read and why.

/** @import { Basis, Chain, LadderReply, Point, Shape, Verdict } from '../types.js' */
import { button, note, row } from '../controls.js';
import { html } from '../dom.js';
import { holds } from './grid.js';

/** @type {Record<Verdict, { shape: Shape, meaning: string }>} */
const MARKS = {
  captured: { shape: 'triangle', meaning: 'caught' },
  escapes: { shape: 'circle', meaning: 'escapes a ladder' },
  endless: { shape: 'square', meaning: 'in an endless ladder' },
  unknown: { shape: 'square', meaning: 'in a ladder too hard to read at once' },
};
/** @type {Record<Basis, string>} */
const BASES = {
  chosen: 'your choice',
  marked: 'which the file marks',
  source: 'where the ladder starts',
  kept: 'as before your changes',
  longest: 'the longest ladder',
  netted: 'as the longest ladder fails',
  largest: 'chosen for the problem',
  enclosed: 'the group chosen for the problem',
};
/** The board marks every chain. Buttons for more than these would bury the other controls. */
const MAX_LISTED = 24;

/** @param {Pick<Chain, 'stones' | 'verdict'>[]} chains */
export const marksOf = (chains) =>
  Object.entries(MARKS).map(([verdict, mark]) => ({
    ...mark,
    points: chains.filter((chain) => chain.verdict === verdict).flatMap((chain) => chain.stones),
  }));

/** @param {LadderReply | null | undefined} reply @param {Point | null} point */
export const chainAt = (reply, point) => (point && reply?.chains.find(({ stones }) => holds(stones, point))) || null;

export class Chains {
  #listed = '';
  #onChoose;
  #buttons = html('div', { class: 'row chains', role: 'group', 'aria-label': 'Chains in a ladder' });
  #words = note();
  #release = button('Choose for me', () => this.#onChoose(null), 'link');
  /** Names the chain being read. */
  subject = row(html('span', { class: 'key ring' }), this.#words, this.#release);
  element = this.#buttons;

  /** @param {(stones: Point[] | null) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
    this.subject.classList.add('subject');
  }

  /** @param {LadderReply | null} reply @param {boolean} [isPreview] @param {boolean} [isHeld] whether the address keeps the reading on this chain */
  show(reply, isPreview = false, isHeld = reply?.basis === 'chosen') {
    const [chains, reading] = [reply?.chains.slice(0, MAX_LISTED) ?? [], reply?.reading];
    this.subject.hidden = !reading;
    this.#release.hidden = !isHeld || isPreview;
    if (reading && reply?.basis) {
      this.#words.replaceChildren(html('b', {}, `${reading.colour} ${reply.is_stepladder ? 'ring' : reading.name}`), `, ${isPreview ? 'until you point elsewhere' : BASES[reply.basis]}`);
    }
    const listed = JSON.stringify(chains);
    // Buttons that stay keep the keyboard's focus.
    if (listed !== this.#listed) this.#buttons.replaceChildren(...chains.map((chain) => this.#button(chain)));
    this.#listed = listed;
    chains.forEach(({ at }, index) => (this.#buttons.children[index].ariaPressed = String(holds(reading?.target, at) || holds(reading?.stones, at))));
  }

  /** @param {Chain} chain */
  #button({ stones, name, colour, verdict }) {
    const element = button(name, () => this.#onChoose(stones), 'chain');
    element.prepend(html('span', { class: `key ${MARKS[verdict].shape} on-${colour}` }));
    element.ariaLabel = element.title = `${name}, ${colour}, ${MARKS[verdict].meaning}`;
    return element;
  }
}
