// Draws the stones and marks of a scene, as a fixed stack of paths.

/** @import { Point, Scene } from '../types.js' */
/** @import { Bounds } from './backdrop.js' */
/** @import { Layout } from './layout.js' */
import { assign, svg } from '../dom.js';
import { isWithin } from './backdrop.js';
import { keyOf, pointsOf, SYMBOL } from './grid.js';
import { arrow, border, diamonds, discs, squares, triangles } from './shapes.js';

const RADIUS = 0.475;
const COLOURS = /** @type {const} */ (['black', 'white']);
/** A longer line has numbers only near the move in hand. */
const MAX_NUMBERED = 240;
/** The classes of each path, bottom first: those that follow the rows, and those that change as a line is walked. */
const STILL = ['area', 'area-border', 'shadow', 'stones black', 'stones white'];
const MOVING = [
  'band', 'band-border', 'shadow laid', 'stones black laid', 'stones white laid', 'ghosts black', 'ghosts white',
  'breakers black', 'breakers white', 'target', 'rival', 'marks black', 'marks white', 'dots black', 'dots white',
  'latest', 'hint', 'exit', 'callouts', 'outline',
];
const MARKS = {
  triangle: triangles,
  circle: (/** @type {Point[]} */ points) => discs(points, 0.19),
  square: (/** @type {Point[]} */ points) => squares(points, 0.17),
};

/** Stones, or the squares of the Stepladder Game. @param {Scene} scene @param {Point[]} points */
export const pieces = ({ inSquares }, points, radius = RADIUS) => (inSquares ? squares : discs)(points, radius);

/** Tiles that shade every stone of a path alike. */
export const shading = () =>
  svg(
    'defs',
    {},
    ...COLOURS.flatMap((colour) => [
      svg('radialGradient', { id: `${colour}-light`, cx: 0.36, cy: 0.3, r: 0.7 }, svg('stop', { offset: 0 }), svg('stop', { offset: 1 })),
      svg(
        'pattern',
        { id: `${colour}-shell`, x: -0.5, y: -0.5, width: 1, height: 1, patternUnits: 'userSpaceOnUse' },
        svg('rect', { width: 1, height: 1, fill: `url(#${colour}-light)` }),
      ),
    ]),
  );

export class Layers {
  #paths = new Map([...STILL, ...MOVING].map((name) => [name, svg('path', { class: name })]));
  #numbers = svg('g', { class: 'numbers' });
  /** What the stones of the rows were last drawn from. @type {{ rows?: string[], gone?: string }} */
  #drawn = {};
  still = svg('g', {}, ...[...this.#paths.values()].slice(0, STILL.length));
  moving = svg('g', {}, ...[...this.#paths.values()].slice(STILL.length), this.#numbers);

  /** @param {Layout} layout @param {Bounds} bounds */
  draw(layout, bounds) {
    this.#drawRows(layout);
    this.#drawLine(layout, bounds);
    this.#drawMarks(layout);
  }

  /** @param {string} name @param {string} d */
  #set(name, d) {
    const path = this.#paths.get(name);
    if (path) assign(path, { d });
  }

  /** @param {Layout} layout */
  #drawRows({ scene, gone }) {
    const [{ rows }, goneKey] = [scene, [scene.inSquares, ...gone].join()];
    if (this.#drawn.rows === rows && this.#drawn.gone === goneKey) return;
    this.#drawn = { rows, gone: goneKey };
    const [black, white] = COLOURS.map((colour) =>
      pieces(scene, pointsOf(rows, SYMBOL[colour]).filter((point) => !gone.has(keyOf(point)))));
    this.#set('stones black', black);
    this.#set('stones white', white);
    this.#set('shadow', black + white);
    const area = pointsOf(rows, SYMBOL.area);
    this.#set('area', squares(area, 0.5));
    this.#set('area-border', border(area));
  }

  /** @param {Layout} layout @param {Bounds} bounds */
  #drawLine({ scene, laid }, bounds) {
    const { line, step = 0 } = scene;
    const shown = [...laid.values()].filter(({ at }) => isWithin(bounds, at));
    /** @param {(stone: (typeof shown)[0]) => boolean} isWanted */
    const where = (isWanted) => shown.filter(isWanted).map(({ at }) => at);
    this.#set('shadow laid', pieces(scene, where((stone) => !stone.isGhost)));
    for (const colour of COLOURS) {
      this.#set(`stones ${colour} laid`, pieces(scene, where((stone) => stone.colour === colour && !stone.isGhost)));
      this.#set(`ghosts ${colour}`, pieces(scene, where((stone) => stone.colour === colour && stone.isGhost), scene.inSquares ? 0.35 : 0.39));
    }
    this.#set('latest', pieces(scene, where(({ number }) => number > 0 && number === step)));
    const numbered = shown.filter(({ number }) => number > 0).sort((a, b) => a.number - b.number);
    const tip = numbered.at(-1);
    this.#set('exit', tip && line?.exit ? arrow(tip.at, line.exit) : '');
    this.moving.classList.toggle('crowded', numbered.length > MAX_NUMBERED);
    const near = numbered.filter(({ number }) => numbered.length <= MAX_NUMBERED || Math.abs(number - step) < 20);
    this.#numbers.replaceChildren(
      ...near.map(({ at: [x, y], colour, number, isGhost }) =>
        svg('text', { x, y, class: `${colour}${isGhost ? ' ghost' : ''}${number > 99 ? ' long' : ''}` }, String(number))),
    );
  }

  /** @param {Layout} layout */
  #drawMarks(layout) {
    const { scene } = layout;
    const { target = [], marks = scene.inSquares ? [] : [{ shape: 'triangle', points: target }], breakers, added, last, hint, callouts = [] } = scene;
    /** @param {Point} point */
    const isBare = (point) => !layout.laid.has(keyOf(point));
    this.#set('band', squares(breakers?.points ?? [], 0.5));
    this.#set('band-border', border(breakers?.points ?? []));
    /** @param {Point[]} stones */
    const rings = (stones) => pieces(scene, stones.filter((point) => isBare(point) && layout.stoneAt(point)));
    this.#set('target', rings(target));
    this.#set('rival', rings(scene.rival ?? []));
    this.#set('callouts', discs(callouts.map(({ at }) => at), 0.64));
    // It starts with a line of no length, which shows a single point as a dot.
    this.#set('outline', scene.outline?.length ? `M${scene.outline[0]}L${scene.outline.join(' ')}` : '');
    this.#set('hint', pieces(scene, hint ? [hint] : [], 0.36));
    for (const colour of COLOURS) {
      /** @param {Point} point */
      const isOwn = (point) => layout.stoneAt(point) === colour && !layout.laid.get(keyOf(point))?.number;
      this.#set(`breakers ${colour}`, diamonds(breakers?.colour === colour ? breakers.points.filter(isBare) : [], 0.2));
      this.#set(`marks ${colour}`, marks.map(({ shape, points }) => MARKS[shape](points.filter(isOwn))).join(''));
      this.#set(`dots ${colour}`, discs([...(added?.[colour] ?? []), ...(last ? [last] : [])].filter(isOwn), 0.12));
    }
  }
}
