// How far a board is magnified, and which part of it is then in view.

/** @import { Point } from '../types.js' */
/** @import { Bounds } from './backdrop.js' */
import { iconButton } from '../controls.js';
import { html } from '../dom.js';
import { boundsOf, RIM } from './backdrop.js';
import { isSame, pointsOf, SYMBOL } from './grid.js';
import { Layout } from './layout.js';

/** Zooming stops when a point is this many pixels wide. */
const MAX_POINT_PIXELS = 56;
const STEP = 1.6;

export class Zoom {
  #factor = 1;
  /** The place on the board that is in the middle of the frame. @type {Point} */
  #middle = [0, 0];
  /** Where `centreOn` left the frame. An edge may have stopped it short of the middle, which the next zoom still aims for. @type {Point} */
  #scrolledTo = [0, 0];
  #layout = new Layout({ rows: ['.'], edges: 'shown' });
  #bounds = boundsOf(this.#layout.scene);
  #frame;
  #sheet;
  #onChange;
  buttons = html(
    'div',
    { class: 'zoom' },
    iconButton('minus', 'Zoom out', () => this.#multiply(1 / STEP)),
    iconButton('plus', 'Zoom in', () => this.#multiply(STEP)),
  );

  /** @param {HTMLElement} frame @param {HTMLElement} sheet scrolls within it @param {() => void} onChange the size of a point has changed */
  constructor(frame, sheet, onChange) {
    this.#frame = frame;
    this.#sheet = sheet;
    this.#onChange = onChange;
    frame.addEventListener('scroll', () => this.#noteMiddle());
    // A frame that leaves the page with its tab forgets how far it was scrolled. Coming back counts as a change of size.
    new ResizeObserver(() => {
      this.centreOn(this.#middle);
      onChange();
    }).observe(frame);
  }

  get isIn() {
    return this.#factor > 1;
  }

  /** The width of a point, in pixels. */
  pitch() {
    return this.#sheet.clientWidth / (this.#bounds.east - this.#bounds.west + 2 * RIM);
  }

  reset() {
    this.#set(1);
  }

  /** Takes note of what is drawn. If another position leaves the view empty, the view moves to it. @param {Layout} layout @param {Bounds} bounds */
  follow(layout, bounds) {
    const before = this.#layout;
    [this.#layout, this.#bounds] = [layout, bounds];
    if (!this.isIn || isSame(layout.heart(), before.heart())) return;
    if (this.#showsNothing()) this.centreOn(layout.heart());
  }

  /** @param {Point} point */
  centreOn([col, row]) {
    this.#middle = [col, row];
    if (!this.isIn) return;
    const [frame, pitch] = [this.#frame, this.pitch()];
    frame.scrollTo((col - this.#bounds.west + RIM) * pitch - frame.clientWidth / 2, (row - this.#bounds.north + RIM) * pitch - frame.clientHeight / 2);
    this.#scrolledTo = [frame.scrollLeft, frame.scrollTop];
  }

  #noteMiddle() {
    const [frame, pitch] = [this.#frame, this.pitch()];
    if (!pitch || isSame(this.#scrolledTo, [frame.scrollLeft, frame.scrollTop])) return;
    const [x, y] = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
    this.#middle = [x / pitch + this.#bounds.west - RIM, y / pitch + this.#bounds.north - RIM];
  }

  #showsNothing() {
    const [across, down] = [this.#frame.clientWidth, this.#frame.clientHeight].map((pixels) => pixels / 2 / this.pitch());
    const things = [SYMBOL.black, SYMBOL.white, SYMBOL.area].flatMap((symbol) => pointsOf(this.#layout.scene.rows, symbol));
    return !things.some(([col, row]) => Math.abs(col - this.#middle[0]) < across && Math.abs(row - this.#middle[1]) < down);
  }

  /** The first step closes in on what matters, and later ones keep the middle where it is. @param {number} by */
  #multiply(by) {
    const middle = this.isIn ? this.#middle : this.#layout.heart();
    this.#set(Math.max(1, this.#factor * Math.min(by, MAX_POINT_PIXELS / this.pitch())));
    this.centreOn(middle);
    this.#onChange();
  }

  /** @param {number} factor */
  #set(factor) {
    this.#factor = factor;
    this.#frame.style.setProperty('--zoom', String(factor));
    this.#frame.classList.toggle('zoomed', this.isIn);
  }
}
