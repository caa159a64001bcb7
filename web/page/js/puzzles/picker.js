// A button for each puzzle of the series, which shows how far it has come.

/** @import { Entry } from './progress.js' */
import { button } from '../controls.js';
import { assign, counted, html } from '../dom.js';
import { hasAttempt, keyInSeries, OWN } from './progress.js';
import { SERIES } from './series.js';

/** @param {Entry | undefined} entry @returns {[kind: string, words: string]} */
function standing(entry) {
  if (entry?.solvedWith === undefined) return hasAttempt(new URLSearchParams(entry?.params)) ? ['begun', ', begun'] : ['', ''];
  const solved = `, solved with ${counted(entry.solvedWith, 'square')}`;
  return entry.isMinimum ? ['minimum', `${solved}, the minimum`] : ['solved', solved];
}

export class Picker {
  #title = html('h2');
  /** @type {Map<string, HTMLButtonElement>} */
  #tiles = new Map();
  #strip = html('div', { class: 'tiles' });
  /** @type {string | null} */
  #current = null;
  element = html('section', { class: 'card series', 'aria-label': 'The series' }, this.#title, this.#strip);

  /** @param {(key: string) => void} onPick */
  constructor(onPick) {
    for (const key of [...SERIES.map(keyInSeries), OWN]) {
      this.#tiles.set(key, button(key === OWN ? 'Yours' : key, () => onPick(key)));
    }
    this.#strip.append(...this.#tiles.values());
  }

  /** @param {Record<string, Entry | undefined>} entries @param {string | null} current */
  draw(entries, current) {
    for (const [key, tile] of this.#tiles) {
      const [kind, words] = key === OWN ? ['', ''] : standing(entries[key]);
      const label = (SERIES[Number(key) - 1]?.title ?? 'Yours: a puzzle of your own') + words;
      assign(tile, { class: kind, title: label, 'aria-label': label, 'aria-current': key === current && 'true' });
    }
    const solved = Object.values(entries).filter((entry) => entry?.solvedWith !== undefined);
    this.#title.textContent = `The series: ${solved.length} of ${SERIES.length} solved`;
    if (current !== this.#current) this.#bringIntoSight(this.#tiles.get(current ?? ''));
    this.#current = current;
  }

  /** On a phone the strip scrolls. A tile that is in sight stays put, since a finger may be on it. @param {HTMLElement | undefined} tile */
  #bringIntoSight(tile) {
    if (!tile) return;
    const [strip, { left, right }] = [this.#strip.getBoundingClientRect(), tile.getBoundingClientRect()];
    this.#strip.scrollBy(Math.min(0, left - strip.left) + Math.max(0, right - strip.right), 0);
  }
}
