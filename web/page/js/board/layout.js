// What stands on each point of a scene, once its line has been laid over its rows.

/** @import { Colour, Point, Scene } from '../types.js' */
import { COLOUR, holds, isSame, keyOf, nameOf, pointsOf, SYMBOL, symbolAt } from './grid.js';

/** @typedef {{ at: Point, colour: Colour, number: number, isGhost: boolean }} Laid a stone over the rows; 0 is no number */

export class Layout {
  /** Stones and ghosts over the rows. @type {Map<number, Laid>} */
  laid = new Map();
  /** Stones of the rows that have been captured. @type {Set<number>} */
  gone = new Set();

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    for (const colour of /** @type {const} */ (['black', 'white'])) {
      for (const at of scene.added?.[colour] ?? []) this.laid.set(keyOf(at), { at, colour, number: 0, isGhost: false });
    }
    scene.line?.moves.forEach(({ at, colour, captures }, index) => {
      const isGhost = index >= (scene.step ?? 0);
      if (!at || (isGhost && (this.laid.has(keyOf(at)) || this.stoneAt(at)))) return;
      this.laid.set(keyOf(at), { at, colour, number: index + 1, isGhost });
      for (const taken of isGhost ? [] : captures) {
        if (!this.laid.delete(keyOf(taken))) this.gone.add(keyOf(taken));
      }
    });
  }

  /** The colour of the real stone on a point. @param {Point} point */
  stoneAt(point) {
    const laid = this.laid.get(keyOf(point));
    if (laid) return laid.isGhost ? undefined : laid.colour;
    return this.gone.has(keyOf(point)) ? undefined : COLOUR[symbolAt(this.scene.rows, point) ?? ''];
  }

  /** The middle of the target area, or else the target, or else the middle of the board. @returns {Point} */
  heart() {
    const { rows, target } = this.scene;
    const area = pointsOf(rows, SYMBOL.area);
    const [first, last] = [area.at(0), area.at(-1)];
    if (first && last) return [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2];
    return target?.[0] ?? [rows[0].length / 2, rows.length / 2];
  }

  /** Everything that is drawn on a point, in words. @param {Point} point */
  describe(point) {
    const { rows, target, rival, marks, breakers, hint, last, callouts, inSquares } = this.scene;
    const [stone, laid] = [this.stoneAt(point), this.laid.get(keyOf(point))];
    const facts = [
      stone ? `${stone} ${inSquares ? 'square' : 'stone'}` : 'empty',
      laid?.number && (laid.isGhost ? `${laid.colour} would play move ${laid.number} here` : `move ${laid.number}`),
      laid?.number === 0 && 'yours',
      stone && holds(target, point) && 'the target',
      stone && holds(rival, point) && 'in a race with the target',
      stone && marks?.find(({ points }) => holds(points, point))?.meaning,
      holds(breakers?.points, point) && `a breaker for ${breakers?.colour}`,
      symbolAt(rows, point) === '_' && 'in the target area',
      callouts?.find(({ at }) => isSame(at, point))?.text,
      isSame(last, point) && 'the last move',
      isSame(hint, point) && 'the hint',
    ];
    return `${nameOf(rows, point)}: ${facts.filter(Boolean).join(', ')}`;
  }
}
