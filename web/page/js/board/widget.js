// A board that shows a scene, and reports which point is meant by pointer or keyboard. It knows no rules.

/** @import { Point, Scene } from '../types.js' */
import { button, iconButton } from '../controls.js';
import { assign, html, svg } from '../dom.js';
import { backdrop, boundsOf, isWithin, RIM } from './backdrop.js';
import { placeCallouts } from './callouts.js';
import { isSame, nameOf } from './grid.js';
import { Layers, pieces, shading } from './layers.js';
import { Layout } from './layout.js';
import { listenToPointer } from './pointer.js';
import { squares } from './shapes.js';
import { Zoom } from './zoom.js';

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A finger can be trusted to hit a point this wide. */
const MIN_TAP_PIXELS = 24;
const NUDGES = /** @type {const} */ ([['back', 'Left'], ['up', 'Up'], ['down', 'Down'], ['forward', 'Right']]);

/**
 * @typedef {object} Listeners
 * @property {(point: Point) => void} [press] a click, a tap, Enter or Space
 * @property {(point: Point) => void} [erase] a right click, Delete or Backspace
 * @property {(point: Point | null) => void} [hover] the pointer or the keyboard's cursor has moved
 * @property {(point: Point) => void} [drag] while painting, the pointer has moved on from a press
 * @property {(point: Point) => boolean} [isHarmless] whether a press would change no stone, and so needs no confirming
 */

export class Board {
  #backdrop = svg('g');
  #layers = new Layers();
  #hand = svg('path', { class: 'hand' });
  #cursorPath = svg('path', { class: 'cursor' });
  #leaders = svg('path', { class: 'leaders' });
  #sights = svg('path', { class: 'sights' });
  /** The browser paints each apart, so that neither a step of the line nor the pointer repaints a large board. */
  #panes = [[shading(), this.#backdrop, this.#layers.still], [this.#layers.moving], [this.#leaders, this.#sights, this.#hand, this.#cursorPath]].map(
    (parts) => svg('svg', { 'aria-hidden': 'true' }, ...parts),
  );
  #labels = html('div', { class: 'labels' });
  #sheet = html('div', { class: 'sheet' }, ...this.#panes, this.#labels);
  #frame = html('div', { class: 'frame', tabindex: 0, role: 'application', 'aria-roledescription': 'board' }, this.#sheet);
  #voice = html('div', { class: 'unseen', role: 'status', 'aria-label': 'Point' });
  #confirm = button('', () => this.#press(this.#cursor), 'primary');
  #aimBar = html(
    'div',
    { class: 'aim', role: 'group', 'aria-label': 'Aim', hidden: true },
    ...NUDGES.map(([icon, way]) => iconButton(icon, way, () => this.#aim(this.#beside(`Arrow${way}`, 1)))),
    this.#confirm,
    iconButton('close', 'Cancel the tap', () => this.#stopAiming()),
  );
  #layout = new Layout({ rows: ['.'], edges: 'shown' });
  #bounds = boundsOf(this.#layout.scene);
  #shape = '';
  #zoom = new Zoom(this.#frame, this.#sheet, () => this.#drawCallouts());
  /** @type {Point} */
  #cursor = [0, 0];
  /** @type {Point | null} */
  #pointed = null;
  #listeners;

  element = html('div', { class: 'board' }, this.#frame, this.#aimBar, this.#voice);
  zoomButtons = this.#zoom.buttons;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    listenToPointer(this.#sheet, {
      locate: (event) => this.#pointOf(event),
      isPainting: () => this.isPainting,
      press: (point) => this.#press(point),
      tap: (point) => this.#tap(point),
      drag: (point) => listeners.drag?.(point),
      erase: listeners.erase,
      hover: (point) => this.#aimBar.hidden && this.#point(point),
    });
    this.#frame.addEventListener('keydown', (event) => this.#onKey(event));
    this.#frame.addEventListener('focus', () => this.#moveCursor(this.#cursor));
    this.#frame.addEventListener('blur', () => this.#point(null));
  }

  /** Whether a press may be dragged. */
  get isPainting() {
    return this.#sheet.classList.contains('painting');
  }

  set isPainting(isPainting) {
    this.#sheet.classList.toggle('painting', isPainting);
  }

  focus() {
    this.#frame.focus();
  }

  /** Scrolls a zoomed board to this point. @param {Point} point */
  reveal(point) {
    this.#zoom.centreOn(point);
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#layout = new Layout(scene);
    this.#bounds = boundsOf(scene);
    const shape = JSON.stringify([this.#bounds, scene.edges, scene.inSquares]);
    if (shape !== this.#shape) this.#reshape(scene);
    this.#shape = shape;
    this.#zoom.follow(this.#layout, this.#bounds);
    this.#layers.draw(this.#layout, this.#bounds);
    this.#drawCallouts();
    this.#drawHand();
    if (document.activeElement === this.#frame) this.#announce();
  }

  /** @param {Scene} scene */
  #reshape(scene) {
    const { west, north, east, south } = this.#bounds;
    const [width, height] = [east - west + 2 * RIM, south - north + 2 * RIM];
    for (const each of this.#panes) assign(each, { viewBox: `${west - RIM} ${north - RIM} ${width} ${height}` });
    this.element.style.setProperty('--aspect', String(width / height));
    this.#stopAiming();
    this.#sheet.classList.toggle('squares', Boolean(scene.inSquares));
    this.#backdrop.replaceChildren(...backdrop(scene, this.#bounds));
    const [columns, rows] = [scene.rows[0].length, scene.rows.length];
    this.#frame.ariaLabel = `Board of ${columns} by ${rows}. The arrow keys move about it, and Enter acts on a point.`;
    if (!this.#shape || !isWithin(this.#bounds, this.#cursor)) this.#cursor = [columns >> 1, rows >> 1];
    if (!scene.grows) this.#zoom.reset();
  }

  /** Where points are too small for a finger, a tap only aims. A second tap there acts. @param {Point} point */
  #tap(point) {
    if (!this.#listeners.press) return;
    const isConfirmed = !this.#aimBar.hidden && isSame(point, this.#cursor);
    if (isConfirmed || this.#zoom.pitch() >= MIN_TAP_PIXELS || this.#listeners.isHarmless?.(point)) this.#press(point);
    else this.#aim(point);
  }

  /** @param {Point | null} point */
  #aim(point) {
    this.#aimBar.hidden = !point;
    if (point) this.#moveCursor(point);
    const [[col, row], { west, north, east, south }] = [this.#cursor, this.#bounds];
    assign(this.#sights, { d: point ? `M${west - 1} ${row}H${col - 0.5}m1 0H${east + 1}M${col} ${north - 1}V${row - 0.5}m0 1V${south + 1}` : '' });
    this.#confirm.textContent = `Confirm ${nameOf(this.#layout.scene.rows, this.#cursor)}`;
  }

  #stopAiming() {
    if (this.#aimBar.hidden) return;
    this.#aim(null);
    this.#point(null);
  }

  /** @param {Point} point */
  #press(point) {
    this.#stopAiming();
    this.#listeners.press?.((this.#cursor = point));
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
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (ARROWS[event.key]) this.#moveCursor(this.#beside(event.key, event.shiftKey ? 5 : 1));
    else if (event.key === 'Enter' || event.key === ' ') this.#press(this.#cursor);
    else if (event.key === 'Delete' || event.key === 'Backspace') this.#listeners.erase?.(this.#cursor);
    else if (event.key === 'Escape') this.#frame.blur();
    else return;
    event.preventDefault();
  }

  /** @param {string} arrow @param {number} stride @returns {Point} */
  #beside(arrow, stride) {
    const [east, south] = ARROWS[arrow] ?? [0, 0];
    return [this.#cursor[0] + stride * east, this.#cursor[1] + stride * south];
  }

  /** @param {Point} point */
  #moveCursor([col, row]) {
    const { west, north, east, south } = this.#bounds;
    this.#cursor = [Math.max(west, Math.min(east, col)), Math.max(north, Math.min(south, row))];
    assign(this.#cursorPath, { d: squares([this.#cursor], 0.52) });
    if (this.#zoom.isIn) this.#cursorPath.scrollIntoView({ block: 'nearest', inline: 'nearest' });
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

  #drawCallouts() {
    // Measuring the sheet makes the browser lay the page out, which most scenes need not wait for.
    const pitch = this.#layout.scene.callouts?.length ? this.#zoom.pitch() : 0;
    const { labels, leaders } = pitch ? placeCallouts(this.#layout, this.#bounds, pitch) : { labels: [], leaders: '' };
    this.#labels.replaceChildren(...labels);
    assign(this.#leaders, { d: leaders });
  }

  #drawHand() {
    const [point, { scene }] = [this.#pointed, this.#layout];
    const hand = scene.hand && (scene.callouts?.find(({ at }) => isSame(at, point))?.hand ?? scene.hand);
    const isShown = point && hand && !this.#layout.stoneAt(point);
    assign(this.#hand, { class: `hand ${hand ?? ''}`, d: pieces(scene, isShown ? [point] : []) });
  }
}
