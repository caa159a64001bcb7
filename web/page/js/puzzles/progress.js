// The attempt at each puzzle of the series, which of them are solved, and the latest puzzle of one's own.
// The browser keeps these from one visit to the next.

/** @import { Changes } from '../types.js' */
import { recall, store } from '../storage.js';
import { findInSeries, isSamePuzzle, SERIES } from './series.js';

/**
 * @typedef {object} Entry
 * @property {Record<string, string>} params what it adds to the address: an attempt, or the whole of a puzzle of one's own
 * @property {number} [solvedWith] the fewest squares that have solved it
 * @property {boolean} [isMinimum] whether it is proven that no fewer would do
 */
/** Each entry is under its puzzle's number in the series, or under `OWN`. @typedef {{ last: string, entries: Record<string, Entry | undefined> }} Kept */

export const OWN = 'own';
const NAME = 'puzzle-progress';

/** @param {URLSearchParams} params */
const attemptIn = (params) => Object.fromEntries([...params].filter(([name]) => name === 'black' || name === 'white'));

/** @param {URLSearchParams} params */
export const hasAttempt = (params) => params.has('black') || params.has('white');

/** @param {URLSearchParams} params */
const attemptText = (params) => `${params.get('black')} ${params.get('white')}`;

/** @param {(typeof SERIES)[0]} puzzle */
export const keyInSeries = (puzzle) => String(SERIES.indexOf(puzzle) + 1);

export class Progress {
  /** @type {Kept} */
  #kept = { last: '1', entries: {} };
  /** The entry that the address is about, if any. @type {string | null} */
  #key = null;
  /** Whether the attempt on the board is the one that is kept. */
  #isKept = false;

  /** Another tab of the browser may have added to them. */
  get entries() {
    return (this.#kept = recall('localStorage', NAME, this.#kept)).entries;
  }

  get isAtOwn() {
    return this.#key === OWN;
  }

  /** The address of a puzzle as it was left; by default the last one. @param {string} [key] @returns {Changes} */
  paramsOf(key) {
    const { entries } = this;
    key ??= this.#kept.last;
    const kept = entries[key]?.params;
    return key === OWN && kept ? kept : { ...(SERIES[Number(key) - 1] ?? SERIES[0]).params, ...kept };
  }

  /**
   * Keeps what is done at a puzzle. Merely arriving at one, as by a link, replaces nothing.
   * @param {URLSearchParams} params
   * @returns {Changes | null} the attempt to put back, on arriving with none
   */
  follow(params) {
    const [before, key] = [this.#key, (this.#key = this.#keyOf(params))];
    this.#isKept = false;
    if (!key) return null;
    const kept = new URLSearchParams(this.entries[key]?.params);
    const isWork = key === before || params.has('edit') || !hasAttempt(kept);
    this.#kept.last = key;
    this.#update(key, isWork ? { params: key === OWN ? Object.fromEntries(params) : attemptIn(params) } : {});
    this.#isKept = isWork || attemptText(params) === attemptText(kept);
    return isWork || hasAttempt(params) ? null : attemptIn(kept);
  }

  leave() {
    this.#key = null;
  }

  /** The attempt on the board is a solution. @param {number} size @param {boolean} isMinimum */
  markSolved(size, isMinimum) {
    if (!this.#key || this.isAtOwn || !this.#isKept) return;
    const old = this.entries[this.#key];
    this.#update(this.#key, { solvedWith: Math.min(size, old?.solvedWith ?? size), isMinimum: isMinimum || old?.isMinimum });
  }

  /** The first puzzle after this one that is unsolved, going round to the start. @param {(typeof SERIES)[0]} puzzle */
  nextAfter(puzzle) {
    const [{ entries }, index] = [this, SERIES.indexOf(puzzle)];
    return [...SERIES.slice(index + 1), ...SERIES.slice(0, index)].find((each) => entries[keyInSeries(each)]?.solvedWith === undefined);
  }

  /** An answer that the composer gave is nobody's attempt, and a puzzle from a link is not one's own. @param {URLSearchParams} params */
  #keyOf(params) {
    const known = findInSeries(params);
    if (params.has('revealed')) return null;
    if (params.has('edit')) return known ? null : OWN;
    if (known) return keyInSeries(known);
    return isSamePuzzle(params, this.entries[OWN]?.params ?? {}) ? OWN : null;
  }

  /** @param {string} key @param {Partial<Entry>} changes */
  #update(key, changes) {
    this.#kept.entries[key] = { params: {}, ...this.#kept.entries[key], ...changes };
    store('localStorage', NAME, this.#kept);
  }
}
