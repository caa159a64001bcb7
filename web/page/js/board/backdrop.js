// The lines, star points and coordinates.

/** @import { Point, Scene } from '../types.js' */
import { svg } from '../dom.js';
import { columnName, isLettered, pointsOf, rowName, SYMBOL } from './grid.js';
import { discs } from './shapes.js';

/** The first and last columns and rows in view. @typedef {{ west: number, north: number, east: number, south: number }} Bounds */

/** How many lines are drawn beyond an unseen edge. */
const BEYOND = 2;
/** A window shows this many lines round its stones, and is at least this wide. */
const [MARGIN, LEAST_WINDOW] = [2, 9];
/** Room around the lines for the coordinates. */
export const RIM = 1.25;

/** @param {Scene} scene @param {string} side */
const isUnseen = ({ edges }, side) => edges === 'unseen' || edges.split(',').includes(side);

/** @param {Scene} scene @returns {Bounds} */
export function boundsOf(scene) {
  if (scene.window) return scene.window;
  const [lastCol, lastRow] = [scene.rows[0].length - 1, scene.rows.length - 1];
  const played = scene.grows ? (scene.line?.moves ?? []).flatMap(({ at }) => (at ? [at] : [])) : [];
  /** @param {string} side @param {(point: Point) => number} outBy */
  const beyond = (side, outBy) =>
    isUnseen(scene, side) ? played.reduce((most, point) => Math.max(most, outBy(point) + 1), scene.inSquares ? 1 : BEYOND) : 0;
  return {
    west: 0 - beyond('w', ([col]) => -col),
    north: 0 - beyond('n', ([, row]) => -row),
    east: lastCol + beyond('e', ([col]) => col - lastCol),
    south: lastRow + beyond('s', ([, row]) => row - lastRow),
  };
}

/**
 * A square round the stones and some moves, as a book would print a problem; none if that is most of the board.
 * @param {Scene} scene
 * @param {Point[]} moves
 */
export function windowRound({ rows, edges }, moves) {
  const points = [...pointsOf(rows, SYMBOL.black), ...pointsOf(rows, SYMBOL.white), ...moves];
  if (edges !== 'shown' || points.length === 0) return undefined;
  const spans = [rows[0].length - 1, rows.length - 1].map((last, axis) => {
    const places = [...new Set(points.map((point) => point[axis]))];
    const [low, high] = [Math.min(...places) - MARGIN, Math.max(...places) + MARGIN];
    // An edge that is nearly in view is part of the problem.
    return { low: low <= MARGIN ? 0 : low, high: high >= last - MARGIN ? last : high, last };
  });
  const side = Math.max(LEAST_WINDOW - 1, ...spans.map(({ low, high }) => high - low));
  if (spans.some(({ last }) => side >= last - MARGIN)) return undefined;
  const [west, north] = spans.map(({ low, high, last }) => Math.max(0, Math.min(last - side, Math.floor((low + high - side) / 2))));
  return { west, north, east: west + side, south: north + side };
}

/** @param {Bounds} bounds @param {Point} point */
export const isWithin = ({ west, north, east, south }, [col, row]) =>
  col >= west && col <= east && row >= north && row <= south;

/** @param {number} first @param {number} last */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** @param {Bounds} bounds @param {Bounds} ends where the lines stop */
const lines = (bounds, ends) =>
  range(bounds.west, bounds.east).map((col) => `M${col} ${ends.north}V${ends.south}`).join('') +
  range(bounds.north, bounds.south).map((row) => `M${ends.west} ${row}H${ends.east}`).join('');

/** @param {number} length */
function starLines(length) {
  if (length < 7) return [];
  const inset = length < 12 ? 2 : 3;
  return [inset, length - 1 - inset, ...(length % 2 && length > 13 ? [(length - 1) / 2] : [])];
}

/** The lines of the Stepladder Game run between its squares. @param {Bounds} bounds */
const around = ({ west, north, east, south }) => ({ west: west - 0.5, north: north - 0.5, east: east + 0.5, south: south + 0.5 });

/** @param {Scene} scene @param {Bounds} points */
export function backdrop(scene, points) {
  const { rows, inSquares } = scene;
  const own = { west: 0, north: 0, east: rows[0].length - 1, south: rows.length - 1 };
  const [diagram, bounds] = inSquares ? [around(own), around(points)] : [own, points];
  /** @param {string} side */
  const overhang = (side) => (isUnseen(scene, side) && !inSquares ? 0.5 : 0);
  const ends = {
    west: bounds.west - overhang('w'),
    north: bounds.north - overhang('n'),
    east: bounds.east + overhang('e'),
    south: bounds.south + overhang('s'),
  };
  // Where a window cuts the board, the lines run on a little and have no rim.
  const cut = {
    west: Math.max(diagram.west, bounds.west - 0.5),
    north: Math.max(diagram.north, bounds.north - 0.5),
    east: Math.min(diagram.east, bounds.east + 0.5),
    south: Math.min(diagram.south, bounds.south + 0.5),
  };
  const rim = /** @type {const} */ ([
    ['north', `M${cut.west} ${cut.north}H${cut.east}`],
    ['south', `M${cut.west} ${cut.south}H${cut.east}`],
    ['west', `M${cut.west} ${cut.north}V${cut.south}`],
    ['east', `M${cut.east} ${cut.north}V${cut.south}`],
  ]).flatMap(([side, path]) => (isUnseen(scene, side[0]) || cut[side] !== diagram[side] ? [] : [path]));
  const stars = starLines(rows[0].length).flatMap((col) => starLines(rows.length).map((row) => /** @type {Point} */ ([col, row])));

  // Numbered columns are too wide to label every one.
  const every = isLettered(rows) ? 1 : rows[0].length > 60 ? 5 : 2;
  const seen = scene.window ?? own;
  /** @param {number} first @param {number} last */
  const labelled = (first, last) => range(first, last).filter((index) => index % every === 0);
  /** @param {number} x @param {number} y @param {string} text */
  const label = (x, y, text) => svg('text', { x, y }, text);
  return [
    svg('path', { class: 'lines beyond', d: scene.edges === 'shown' ? '' : lines(bounds, ends) }),
    svg('path', { class: 'lines', d: lines(scene.window ?? diagram, cut) }),
    svg('path', { class: 'lines rim', d: rim.join('') }),
    svg('path', { class: 'stars', d: scene.edges === 'shown' && !inSquares ? discs(stars.filter((star) => isWithin(points, star)), 0.09) : '' }),
    svg(
      'g',
      { class: 'coordinates' },
      ...labelled(seen.west, seen.east).flatMap((col) =>
        [points.north - 0.86, points.south + 0.86].map((y) => label(col, y, columnName(rows, col)))),
      ...labelled(seen.north, seen.south).flatMap((row) =>
        [points.west - 0.87, points.east + 0.87].map((x) => label(x, row, rowName(rows, row)))),
    ),
  ];
}
