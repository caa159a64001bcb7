// Path data, in units of one point. Many shapes make one path, so that a large board has few elements.

/** @import { Point } from '../types.js' */
import { keyOf } from './grid.js';

/** @param {Point[]} points @param {string} outline drawn relative to each point */
const stamped = (points, outline) => points.map(([col, row]) => `M${col} ${row}${outline}`).join('');

/** @param {Point[]} points @param {number} r */
export const discs = (points, r) => stamped(points, `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`);

/** @param {Point[]} points @param {number} r */
export const squares = (points, r) => stamped(points, `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`);

/** @param {Point[]} points @param {number} r */
export const diamonds = (points, r) => stamped(points, `m0 ${-r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`);

/** @param {Point[]} points */
export const triangles = (points) => stamped(points, 'm0 -.25l.23 .4h-.46z');

/** The border of a set of squares. @param {Point[]} points */
export function border(points) {
  const inside = new Set(points.map(keyOf));
  /** @type {[number, number, string][]} */
  const sides = [[0, -1, 'm-.5 -.5h1'], [0, 1, 'm-.5 .5h1'], [-1, 0, 'm-.5 -.5v1'], [1, 0, 'm.5 -.5v1']];
  /** @param {number} east @param {number} south */
  const facingOut = (east, south) => points.filter(([col, row]) => !inside.has(keyOf([col + east, row + south])));
  return sides.map(([east, south, side]) => stamped(facingOut(east, south), side)).join('');
}

/** An arrow that leaves `point` along a diagonal, such as `ne`. @param {Point} point @param {string} exit */
export function arrow([col, row], exit) {
  const [east, south] = [exit.includes('e') ? 1 : -1, exit.includes('s') ? 1 : -1];
  const head = `m${-0.55 * east} 0h${0.55 * east}v${-0.55 * south}`;
  return `M${col + 0.6 * east} ${row + 0.6 * south}l${east} ${south}${head}`;
}
