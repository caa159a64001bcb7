// A drawn staircase. Each step is a button.

/** @import { Figure, Point } from '../types.js' */
import { assign, html, svg } from '../dom.js';
import { typeset } from './blocks.js';
import { hue, overlay } from './overlay.js';

/**
 * @typedef {object} Flight
 * @property {number[]} people
 * @property {number | null} chosen the person about to move
 * @property {Point[]} [legal] every move
 * @property {Point | null} [hint]
 * @property {Point | null} [last] the computer's latest move
 * @property {boolean} [isFixed] whether a press does nothing
 */

/** A step that is to be pressed is at least this many pixels wide. */
const MIN_TREAD = 21;
/** Under this many pixels a step has no room for its number, unless somebody is on it. */
const MIN_NUMBERED_TREAD = 10;

const person = () =>
  svg(
    'svg',
    { class: 'person', viewBox: '0 0 20 40', 'aria-hidden': 'true' },
    svg('circle', { cx: 10, cy: 6, r: 4.6 }),
    svg('path', { d: 'M7 12.5h6a4.5 4.5 0 0 1 4.5 4.5v9.5h-2.7V39h-3.9V29H9.1v10H5.2V26.5H2.5V17A4.5 4.5 0 0 1 7 12.5z' }),
  );

export class Staircase {
  #flight = html('div', { class: 'flight', role: 'group', 'aria-label': 'Stairs, lowest step first' });
  #overlay = svg('svg', { class: 'overlay', 'aria-hidden': 'true' });
  #caption = html('figcaption');
  /** @type {HTMLButtonElement[]} */
  #steps = [];
  /** @type {Figure | undefined} */
  #figure;
  #onPress;
  element = html('figure', { class: 'staircase' }, this.#flight, this.#caption);

  /** @param {(step: number) => void} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
    // Fitting changes the flight's height, which an observer may not do to what it watches.
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this.#flight);
  }

  /** @param {number} height @param {Flight} flight @param {Figure} [figure] what a lesson adds, which may be another position */
  draw(height, flight, figure) {
    const isOther = figure !== undefined && figure.people.join() !== flight.people.toSorted((a, b) => a - b).join();
    const { people, chosen, legal = [], hint, last, isFixed } = isOther ? /** @type {Flight} */ ({ people: figure.people, chosen: null, isFixed: true }) : flight;
    const { links = [], arrows = [], caption = '' } = figure ?? {};
    const needed = Math.max(height, ...people.map((step) => step + 1));
    if (needed !== this.#steps.length) this.#build(needed);
    this.#caption.textContent = typeset(caption);

    this.#steps.forEach((element, step) => {
      const [isOccupied, isOpen] = [people.includes(step), legal.some(([from, to]) => from === chosen && to === step)];
      const [tag, meaning] =
        step === hint?.[0] ? ['from', 'the hint moves this person']
        : step === hint?.[1] ? ['to', 'the hint moves here']
        : isOpen ? ['▼', 'can be moved to']
        : step === last?.[1] ? ['•', 'the computer moved here']
        : ['', step === last?.[0] ? 'the computer moved from here' : ''];
      const gap = links.findIndex(({ lower, upper, shaded }) => shaded && step > (lower ?? -1) && step < upper);
      const pair = gap >= 0 ? gap : links.findIndex(({ lower, upper }) => step === lower || step === upper);
      const states = {
        occupied: isOccupied,
        chosen: step === chosen,
        open: isOpen,
        hinted: hint?.includes(step),
        left: step === last?.[0],
        reached: arrows.some(({ to }) => to === step),
        shaded: gap >= 0,
        [`paired ${hue(pair)}`]: pair >= 0,
      };
      assign(element, {
        class: ['step', ...Object.entries(states).flatMap(([name, isSo]) => (isSo ? [name] : []))].join(' '),
        'aria-label': [`Step ${step}`, isOccupied ? 'a person' : 'empty', step === chosen && 'chosen', meaning, gap >= 0 && 'in a gap'].filter(Boolean).join(', '),
        'aria-disabled': Boolean(isFixed) && 'true',
      });
      element.children[0].textContent = tag;
    });
    // On dense stairs the numbers that are shown take three lines in turn, to keep clear of each other.
    const numbered = this.#steps.filter((element) => element.matches('.occupied, .reached'));
    numbered.forEach((element, index) => element.style.setProperty('--line', String(index % 3)));
    this.#figure = figure;
    this.#fit();
  }

  /**
   * Keeps every step in sight. Stairs that are too long for the width go on in further flights, each above the last.
   * A lesson's lines need a single flight, so its steps are made narrow instead.
   */
  #fit() {
    const [height, width] = [this.#steps.length, this.element.clientWidth];
    if (!height || !width) return;
    const needed = Math.ceil(height / Math.floor(width / MIN_TREAD));
    const flights = this.#figure ? 1 : needed;
    const each = Math.ceil(height / flights);
    const kinds = { folded: flights > 1, narrow: needed > flights, dense: width / each < MIN_NUMBERED_TREAD };
    for (const [kind, isSo] of Object.entries(kinds)) this.#flight.classList.toggle(kind, isSo);
    this.#flight.style.setProperty('--steps', String(each));
    this.#flight.style.setProperty('--flights', String(flights));
    this.#steps.forEach((element, step) => element.style.setProperty('--rise', String((step % each) / Math.max(each - 1, 8))));
    this.#drawLines();
  }

  #drawLines() {
    if (!this.#figure) return this.#overlay.replaceChildren();
    const frame = this.#flight.getBoundingClientRect();
    const spots = this.#steps.map((element) => {
      const [body, riser] = [1, 2].map((part) => element.children[part].getBoundingClientRect());
      return { x: riser.x + riser.width / 2 - frame.x, head: riser.y - body.height - frame.y };
    });
    this.#overlay.replaceChildren(...overlay(this.#figure, spots, frame.width));
  }

  /** @param {number} height */
  #build(height) {
    this.#steps = Array.from({ length: height }, (_, step) => {
      const parts = [html('span', { class: 'tag' }), person(), html('span', { class: 'riser' }, html('span', {}, String(step)))];
      const element = html('button', { type: 'button', tabindex: step === 0 ? 0 : -1 }, ...parts);
      element.addEventListener('click', () => element.ariaDisabled === 'true' || this.#onPress(step));
      element.addEventListener('focus', () => this.#steps.forEach((each) => (each.tabIndex = each === element ? 0 : -1)));
      element.addEventListener('keydown', (event) => {
        const keys = new Map([['ArrowLeft', step - 1], ['ArrowDown', step - 1], ['ArrowRight', step + 1], ['ArrowUp', step + 1], ['Home', 0], ['End', height - 1]]);
        if (!keys.has(event.key) || event.altKey) return;
        event.preventDefault();
        this.#steps[keys.get(event.key) ?? step]?.focus();
      });
      return element;
    });
    this.#flight.replaceChildren(...this.#steps, this.#overlay);
  }
}
