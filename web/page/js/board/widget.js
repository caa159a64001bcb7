// A Go board that shows a scene, and reports which point is meant by pointer or keyboard. It knows no rules.

/** @import { Point, Scene } from '../types.js' */
import { iconButton } from '../controls.js';
import { assign, html, svg } from '../dom.js';
import { backdrop, boundsOf, isWithin, RIM } from './backdrop.js';
import { isSame } from './grid.js';
import { Layers, RADIUS, shading } from './layers.js';
import { Layout } from './layout.js';
import { discs, squares } from './shapes.js';

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Zooming stops when a point is this many pixels wide. */
const MAX_POINT_PIXELS = 56;

/**
 * @typedef {object} Listeners
 * @property {(point: Point) => void} [press] a click, a tap, Enter or Space
 * @property {(point: Point) => void} [erase] a right click, Delete or Backspace
 * @property {(point: Point | null) => void} [hover] the pointer or the keyboard's cursor has moved
 * @property {(point: Point) => void} [drag] while painting, the pointer has moved on from a press
 */

export class Board {
  #backdrop = svg('g');
  #layers = new Layers();
  #hand = svg('path', { class: 'hand' });
  #cursorPath = svg('path', { class: 'cursor' });
  /** The browser paints each apart, so that neither a step of the line nor the pointer repaints a large board. */
  #panes = [[shading(), this.#backdrop, this.#layers.still], [this.#layers.moving], [this.#hand, this.#cursorPath]].map(
    (parts) => svg('svg', { 'aria-hidden': 'true' }, ...parts),
  );
  #sheet = html('div', { class: 'sheet' }, ...this.#panes);
  #frame = html('div', { class: 'frame', tabindex: 0, role: 'application', 'aria-roledescription': 'Go board' }, this.#sheet);
  #voice = html('div', { class: 'unseen', role: 'status', 'aria-label': 'Point' });
  #layout = new Layout({ rows: ['.'], edges: 'shown' });
  #bounds = boundsOf(this.#layout.scene);
  #shape = '';
  #zoom = 1;
  /** @type {Point} */
  #cursor = [0, 0];
  /** @type {Point | null} */
  #pointed = null;
  #listeners;

  element = html('div', { class: 'board' }, this.#frame, this.#voice);
  zoomButtons = html(
    'div',
    { class: 'zoom' },
    iconButton('minus', 'Zoom out', () => this.#zoomBy(1 / 1.6)),
    iconButton('plus', 'Zoom in', () => this.#zoomBy(1.6)),
  );

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    this.#listenToPointer();
    this.#frame.addEventListener('keydown', (event) => this.#onKey(event));
    this.#frame.addEventListener('focus', () => this.#moveCursor(this.#cursor));
    this.#frame.addEventListener('blur', () => this.#point(null));
  }

  /** Whether a press acts at once and may be dragged, rather than scroll the page. */
  get isPainting() {
    return this.#sheet.classList.contains('painting');
  }

  set isPainting(isPainting) {
    this.#sheet.classList.toggle('painting', isPainting);
  }

  focus() {
    this.#frame.focus();
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#layout = new Layout(scene);
    this.#bounds = boundsOf(scene);
    const shape = JSON.stringify([this.#bounds, scene.edges]);
    if (shape !== this.#shape) this.#reshape(scene);
    this.#shape = shape;
    this.#layers.draw(this.#layout, this.#bounds);
    this.#drawHand();
    if (document.activeElement === this.#frame) this.#announce();
  }

  /** @param {Scene} scene */
  #reshape(scene) {
    const { west, north, east, south } = this.#bounds;
    const [width, height] = [east - west + 2 * RIM, south - north + 2 * RIM];
    for (const each of this.#panes) assign(each, { viewBox: `${west - RIM} ${north - RIM} ${width} ${height}` });
    this.element.style.setProperty('--aspect', String(width / height));
    this.#backdrop.replaceChildren(...backdrop(scene, this.#bounds));
    const [columns, rows] = [scene.rows[0].length, scene.rows.length];
    this.#frame.ariaLabel = `Board of ${columns} by ${rows}. The arrow keys move about it, and Enter acts on a point.`;
    if (!this.#shape || !isWithin(this.#bounds, this.#cursor)) this.#cursor = [columns >> 1, rows >> 1];
    if (!scene.grows) this.#zoomBy(0);
  }

  /** The first step closes in on what matters, and later ones keep the middle where it is. @param {number} factor */
  #zoomBy(factor) {
    const [frame, sheet] = [this.#frame, this.#sheet];
    const pixels = sheet.clientWidth / (this.#bounds.east - this.#bounds.west + 2 * RIM);
    const zoom = Math.max(1, this.#zoom * Math.min(factor, MAX_POINT_PIXELS / pixels));
    const middle = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
    const [col, row] = this.#layout.heart();
    const heart = [col - this.#bounds.west, row - this.#bounds.north].map((points) => (points + RIM) * pixels);
    const [x, y] = (this.#zoom === 1 ? heart : middle).map((at) => (at * zoom) / this.#zoom);
    this.#zoom = zoom;
    this.element.style.setProperty('--zoom', String(zoom));
    frame.classList.toggle('zoomed', zoom > 1);
    frame.scrollTo(x - frame.clientWidth / 2, y - frame.clientHeight / 2);
  }

  #listenToPointer() {
    const sheet = this.#sheet;
    let isDragging = false;
    /** @param {MouseEvent} event @param {((point: Point) => void) | undefined} listener */
    const report = (event, listener) => {
      const point = this.#pointOf(event);
      if (point) listener?.((this.#cursor = point));
    };
    // A click leaves the board unfocused, so that the arrow keys go on walking the line.
    sheet.addEventListener('mousedown', (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    sheet.addEventListener('click', (event) => this.isPainting || report(event, this.#listeners.press));
    sheet.addEventListener('contextmenu', (event) => {
      if (!this.#listeners.erase) return;
      event.preventDefault();
      report(event, this.#listeners.erase);
    });
    sheet.addEventListener('pointerdown', (event) => {
      isDragging = this.isPainting && event.button === 0;
      if (isDragging) report(event, this.#listeners.press);
    });
    sheet.addEventListener('pointermove', (event) => {
      const point = this.#pointOf(event);
      isDragging &&= event.buttons > 0;
      if (isDragging && point) this.#dragTo(point);
      if (event.pointerType !== 'touch') this.#point(point);
    });
    sheet.addEventListener('pointerleave', () => this.#point(null));
  }

  /** A quick stroke skips points, so each one on the way is reported. @param {Point} point */
  #dragTo([col, row]) {
    const [east, south] = [col - this.#cursor[0], row - this.#cursor[1]];
    const steps = Math.max(Math.abs(east), Math.abs(south));
    for (let left = steps - 1; left >= 0; left--) {
      this.#cursor = [col - Math.round((east * left) / steps), row - Math.round((south * left) / steps)];
      this.#listeners.drag?.(this.#cursor);
    }
  }

  /** @param {MouseEvent} event */
  #pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#panes[0].getScreenCTM()?.inverse());
    /** @type {Point} */
    const point = [Math.round(x) + 0, Math.round(y) + 0];
    return isWithin(this.#bounds, point) ? point : null;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [arrow, stride] = [ARROWS[event.key], event.shiftKey ? 5 : 1];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) this.#moveCursor([this.#cursor[0] + stride * arrow[0], this.#cursor[1] + stride * arrow[1]]);
    else if (event.key === 'Enter' || event.key === ' ') this.#listeners.press?.(this.#cursor);
    else if (event.key === 'Delete' || event.key === 'Backspace') this.#listeners.erase?.(this.#cursor);
    else if (event.key === 'Escape') this.#frame.blur();
    else return;
    event.preventDefault();
  }

  /** @param {Point} point */
  #moveCursor([col, row]) {
    const { west, north, east, south } = this.#bounds;
    this.#cursor = [Math.max(west, Math.min(east, col)), Math.max(north, Math.min(south, row))];
    assign(this.#cursorPath, { d: squares([this.#cursor], 0.52) });
    if (this.#zoom > 1) this.#cursorPath.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    this.#point(this.#cursor);
    this.#announce();
  }

  #announce() {
    const words = this.#layout.describe(this.#cursor);
    if (this.#voice.textContent !== words) this.#voice.textContent = words;
  }

  /** @param {Point | null} point */
  #point(point) {
    if (isSame(point, this.#pointed)) return;
    this.#pointed = point;
    this.#drawHand();
    this.#listeners.hover?.(point);
  }

  #drawHand() {
    const [point, { hand }] = [this.#pointed, this.#layout.scene];
    const isShown = point && hand && !this.#layout.stoneAt(point);
    assign(this.#hand, { class: `hand ${hand ?? ''}`, d: discs(isShown ? [point] : [], RADIUS) });
  }
}
