// A drawn staircase. Each step is a button.

import { assign, html, svg } from '../dom.js';

/**
 * @typedef {object} Flight
 * @property {number} height
 * @property {number[]} people
 * @property {number | null} chosen the person about to move
 * @property {number[]} open where that person may go
 * @property {[number, number] | null} hint
 * @property {[number, number] | null} last the computer's latest move
 */

const person = () =>
  svg(
    'svg',
    { class: 'person', viewBox: '0 0 20 40', 'aria-hidden': 'true' },
    svg('circle', { cx: 10, cy: 6, r: 4.6 }),
    svg('path', { d: 'M7 12.5h6a4.5 4.5 0 0 1 4.5 4.5v9.5h-2.7V39h-3.9V29H9.1v10H5.2V26.5H2.5V17A4.5 4.5 0 0 1 7 12.5z' }),
  );

export class Staircase {
  #flight = html('div', { class: 'flight', role: 'group', 'aria-label': 'Stairs, lowest step first' });
  /** @type {HTMLButtonElement[]} */
  #steps = [];
  #onPress;
  element = html('div', { class: 'staircase' }, this.#flight);

  /** @param {(step: number) => void} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
  }

  /** @param {Flight} flight */
  draw({ height, people, chosen, open, hint, last }) {
    if (height !== this.#steps.length) this.#build(height);
    this.#steps.forEach((element, step) => {
      const isOccupied = people.includes(step);
      const [tag, meaning] =
        step === hint?.[0] ? ['from', 'the hint moves this person']
        : step === hint?.[1] ? ['to', 'the hint moves here']
        : open.includes(step) ? ['▼', 'can be moved to']
        : step === last?.[1] ? ['•', 'the computer moved here']
        : ['', step === last?.[0] ? 'the computer moved from here' : ''];
      const states = { occupied: isOccupied, chosen: step === chosen, open: open.includes(step), hinted: hint?.includes(step), left: step === last?.[0] };
      assign(element, {
        class: ['step', ...Object.entries(states).flatMap(([name, isSo]) => (isSo ? [name] : []))].join(' '),
        'aria-label': [`Step ${step}`, isOccupied ? 'a person' : 'empty', step === chosen && 'chosen', meaning].filter(Boolean).join(', '),
      });
      element.children[0].textContent = tag;
    });
  }

  /** @param {number} height */
  #build(height) {
    this.#steps = Array.from({ length: height }, (_, step) => {
      const parts = [html('span', { class: 'tag' }), person(), html('span', { class: 'riser' }, String(step))];
      const element = html('button', { type: 'button', tabindex: step === 0 ? 0 : -1 }, ...parts);
      element.style.setProperty('--rise', String(step / Math.max(height - 1, 8)));
      element.addEventListener('click', () => this.#onPress(step));
      element.addEventListener('focus', () => this.#steps.forEach((each) => (each.tabIndex = each === element ? 0 : -1)));
      element.addEventListener('keydown', (event) => {
        const keys = new Map([['ArrowLeft', step - 1], ['ArrowDown', step - 1], ['ArrowRight', step + 1], ['ArrowUp', step + 1], ['Home', 0], ['End', height - 1]]);
        if (!keys.has(event.key) || event.altKey) return;
        event.preventDefault();
        this.#steps[keys.get(event.key) ?? step]?.focus();
      });
      return element;
    });
    this.#flight.replaceChildren(...this.#steps);
  }
}
