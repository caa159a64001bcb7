// The first screen of a first visit: where to begin, by what one has come for.

/** @import { ProblemFile } from '../types.js' */
import { note, row } from '../controls.js';
import { html } from '../dom.js';
import { acceptDrops, chooser } from '../files.js';
import { complain } from '../notice.js';
import { ask, Asker } from '../requests.js';

/** @param {string} text @param {string} address */
const link = (text, address) => html('a', { href: `#v1/${address}` }, text);

/** @param {string} title @param {string} about @param {Node[]} ways */
const way = (title, about, ...ways) => html('section', { class: 'card' }, html('h2', {}, title), html('p', {}, about), row(...ways));

export class StartView {
  #sorter = new Asker('problem-file');

  /** @param {(tab: string, files: File[]) => void} onFiles */
  constructor(onFiles) {
    this.element = html(
      'div',
      { class: 'start' },
      html('p', { class: 'lead' }, 'What have you come for?'),
      way(
        'The Stepladder Game',
        'Black and White colour squares in a chase that zigzags across a grid. A few squares placed beforehand can turn it round.',
        link('Learn the game', 'intro'),
        link('Try the puzzles', 'puzzles'),
      ),
      way(
        'The fifteen steps',
        'People step down a staircase, and whoever makes the last move wins. There is a way to win, and you can learn it.',
        link('Play on the stairs', 'stairs'),
        link('Learn to win', 'stairs?mode=learn'),
      ),
      way(
        'A game or position of Go',
        'See which ladders and nets work, and which moves of a game misread them.',
        link('Set up a board', 'ladders'),
        ...chooser('Open a game…', {}, (files) => onFiles('ladders', files)),
      ),
      way(
        'Go problems',
        'Each move of yours is answered, and a wrong one is shown to fail.',
        link('Try a problem', 'problems'),
        ...chooser('Open your own…', { multiple: true }, (files) => onFiles('problems', files)),
      ),
      note('You can also drop a game, a problem or a folder of problems anywhere here.'),
    );
    /** @param {File[]} files */
    const sort = (files) => this.#sorter.run((signal) => tabFor(files, signal), (tab) => onFiles(tab, files), complain('That cannot be opened'));
    acceptDrops(this.element, sort, true);
  }

  show() {}

  hide() {
    this.#sorter.abandon();
  }

  cleared() {
    return null;
  }

  link() {
    return { params: {}, holds: 'this first screen' };
  }
}

/** The Ladders tab would give a problem's answer away. @param {File[]} files @param {AbortSignal} signal */
async function tabFor(files, signal) {
  if (files.length !== 1) return 'problems';
  /** @type {ProblemFile} */
  const { problems } = await ask('problem-file', files[0], signal);
  return problems[0]?.player ? 'problems' : 'ladders';
}
