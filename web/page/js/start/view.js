// The first screen of a first visit: where to begin, by what one has come for.

import { html } from '../dom.js';

const WAYS = [
  {
    title: 'The Stepladder Game',
    about: 'Black and White colour squares in a chase that zigzags across a grid. A few squares placed beforehand can turn it round.',
    links: { 'Learn the game': 'intro', 'Try Puzzle 1': 'puzzles' },
  },
  {
    title: 'The fifteen steps',
    about: 'People step down a staircase, and whoever makes the last move wins. There is a way to win, and you can learn it.',
    links: { 'Play on the stairs': 'stairs', 'Learn to win': 'stairs?mode=learn' },
  },
  {
    title: 'A game or position of Go',
    about: 'Open a record or set up stones. See which ladders and nets work, and the moves that misread them.',
    links: { 'Open the board': 'ladders' },
  },
  {
    title: 'Go problems',
    about: 'Open your own, or have them dealt. Each move is answered, and a wrong one is shown to fail.',
    links: { 'Solve problems': 'problems', 'Drill your reading': 'drill' },
  },
];

/** @param {(typeof WAYS)[0]} way */
function wayCard({ title, about, links }) {
  const anchors = Object.entries(links).map(([text, address]) => html('a', { href: `#v1/${address}` }, text));
  return html('section', { class: 'card' }, html('h2', {}, title), html('p', {}, about), html('div', { class: 'row' }, ...anchors));
}

export class StartView {
  element = html('div', { class: 'start' }, html('p', { class: 'lead' }, 'What have you come for?'), ...WAYS.map(wayCard));

  show() {}

  hide() {}

  cleared() {
    return null;
  }

  link() {
    return { params: {}, holds: 'this first screen' };
  }
}
