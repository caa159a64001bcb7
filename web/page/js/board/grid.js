// Rows of symbols, and the names of their points.

/** @import { Colour, Point } from '../types.js' */

const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

/** @type {Record<string, string>} */
export const SYMBOL = { black: 'X', white: 'O', area: '_', erase: '.' };
/** @type {Record<string, Colour | undefined>} */
export const COLOUR = { X: 'black', O: 'white' };

/** @param {string[]} rows @param {Point} point @returns {string | undefined} undefined outside the diagram */
export const symbolAt = (rows, [col, row]) => rows[row]?.[col];

/** @param {string[]} rows @param {Point} point @param {string} symbol */
export const withSymbol = (rows, [col, row], symbol) =>
  rows.with(row, rows[row].slice(0, col) + symbol + rows[row].slice(col + 1));

/** The empty points among `points`, shaded. @param {string[]} rows @param {Point[]} points */
export const shaded = (rows, points) =>
  points.filter((point) => symbolAt(rows, point) === SYMBOL.erase).reduce((done, point) => withSymbol(done, point, SYMBOL.area), rows);

/** @param {string[]} rows @param {string} symbol */
export function pointsOf(rows, symbol) {
  /** @type {Point[]} */
  const points = [];
  rows.forEach((text, row) => {
    for (let col = text.indexOf(symbol); col >= 0; col = text.indexOf(symbol, col + 1)) points.push([col, row]);
  });
  return points;
}

/** Keeps the bottom left corner, and so the names of the points. @param {string[]} rows @param {number} width @param {number} height */
export const resized = (rows, width, height) =>
  Array.from({ length: height }, (_, row) => (rows[row + rows.length - height] ?? '').slice(0, width).padEnd(width, '.'));

/** @param {Point | null | undefined} a @param {Point | null | undefined} b */
export const isSame = (a, b) => a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** @param {Point[] | undefined} points @param {Point} point */
export const holds = (points, point) => points?.some((other) => isSame(other, point)) ?? false;

/** A point as a key of a Set or Map. @param {Point} point */
export const keyOf = ([col, row]) => col * 65536 + row;

/** @param {string[]} rows */
export const isLettered = (rows) => rows[0].length <= COLUMNS.length;

/** @param {string[]} rows @param {number} col */
export const columnName = (rows, col) => (isLettered(rows) ? COLUMNS[col] : String(col));

/** @param {string[]} rows @param {number} row */
export const rowName = (rows, row) => String(isLettered(rows) ? rows.length - row : row);

/** @param {string[]} rows @param {Point} point */
export const nameOf = (rows, point) =>
  isLettered(rows) && symbolAt(rows, point) ? columnName(rows, point[0]) + rowName(rows, point[1]) : point.join(',');

/** The points on a straight way after `from`, as far as `to`. @param {Point} from @param {Point} to @returns {Point[]} */
export function between([col, row], to) {
  const [east, south] = [to[0] - col, to[1] - row];
  const length = Math.max(Math.abs(east), Math.abs(south));
  return Array.from({ length }, (_, index) => [col + Math.round((east * (index + 1)) / length), row + Math.round((south * (index + 1)) / length)]);
}
