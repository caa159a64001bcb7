// Words beside points of the board. They are not part of the picture, so that they stay legible however small it is.

/** @import { Point } from '../types.js' */
/** @import { Bounds } from './backdrop.js' */
/** @import { Layout } from './layout.js' */
import { html } from '../dom.js';
import { isWithin, RIM } from './backdrop.js';
import { between, keyOf, SYMBOL, symbolAt } from './grid.js';

/** About the size of a letter of a label, in pixels. */
const LETTER = { width: 8, height: 20 };
/** A label may be this many of its own heights from its point. */
const REACH = 5;
/** A label this short stands on its point, as a book's letters do. */
const SHORT = 2;

/**
 * Puts each label where it hides least, with a line to its point.
 * @param {Layout} layout
 * @param {Bounds} bounds
 * @param {number} pitch the width of a point, in pixels
 */
export function placeCallouts(layout, bounds, pitch) {
  const callouts = (layout.scene.callouts ?? []).filter(({ at }) => isWithin(bounds, at));
  const taken = new Set(callouts.map(({ at }) => keyOf(at)));
  /** @param {Point} point */
  const worth = (point) => {
    if (taken.has(keyOf(point)) || !isWithin(bounds, point)) return 40;
    return layout.stoneAt(point) ? 8 : layout.laid.has(keyOf(point)) ? 3 : Number(symbolAt(layout.scene.rows, point) === SYMBOL.area);
  };
  /** @param {number} at @param {number} first @param {number} last */
  const share = (at, first, last) => `${(100 * (at - first + RIM)) / (last - first + 2 * RIM)}%`;
  /** @param {string} text @param {Point} middle */
  const labelAt = (text, [col, row]) => {
    const label = html('span', {}, text);
    Object.assign(label.style, { left: share(col, bounds.west, bounds.east), top: share(row, bounds.north, bounds.south) });
    return label;
  };

  // The longest has the fewest places that fit, and so goes first.
  const worded = callouts.filter(({ text }) => text).sort((a, b) => b.text.length - a.text.length);
  const placed = worded.map(({ at: [col, row], text }) => {
    if (text.length <= SHORT) return { label: labelAt(text, [col, row]), leader: '' };
    const [wide, high] = [(text.length + 2) * LETTER.width, LETTER.height].map((pixels) => pixels / 2 / pitch);
    const stride = Math.max(1, Math.round(2 * high));
    const places = grid([col, row], REACH + Math.ceil(wide / stride), REACH, stride).map((middle) => {
      const hidden = grid(middle, Math.round(wide), Math.round(high), 1);
      const [east, south] = [[col, middle[0], wide], [row, middle[1], high]].map(([at, centre, half]) => Math.min(Math.max(at, centre - half), centre + half) - at);
      // A line through another ring would seem to point at that.
      const crossed = between([col, row], [Math.round(col + east), Math.round(row + south)]).filter((point) => taken.has(keyOf(point)));
      const cost = [...hidden, ...crossed].reduce((sum, point) => sum + worth(point), (2 * Math.hypot(east, south)) / stride);
      return { middle, hidden, east, south, cost };
    });
    const { middle, hidden, east, south } = places.reduce((best, place) => (place.cost < best.cost ? place : best));
    hidden.forEach((point) => taken.add(keyOf(point)));
    const ring = 0.64 / Math.max(0.64, Math.hypot(east, south));
    return { label: labelAt(text, middle), leader: `M${col + east * ring} ${row + south * ring}L${col + east} ${row + south}L${middle.join(' ')}` };
  });
  return { labels: placed.map(({ label }) => label), leaders: placed.map(({ leader }) => leader).join('') };
}

/** Points a stride apart, as many as these each way from the middle. @param {Point} middle @param {number} across @param {number} down @param {number} stride @returns {Point[]} */
const grid = ([col, row], across, down, stride) =>
  Array.from({ length: (2 * across + 1) * (2 * down + 1) }, (_, index) => [
    col + stride * ((index % (2 * across + 1)) - across),
    row + stride * (Math.floor(index / (2 * across + 1)) - down),
  ]);
