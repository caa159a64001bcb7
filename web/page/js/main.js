// Shows the tab that the address names.

/** @import { View } from './types.js' */
import { Message, note } from './controls.js';
import { assign, capitalised, html } from './dom.js';
import { DrillView } from './drill/view.js';
import { LaddersView } from './ladders/view.js';
import { PuzzlesView } from './puzzles/view.js';
import { start } from './router.js';
import { StairsView } from './stairs/view.js';

const views = new Map(
  /** @type {[string, View][]} */ ([
    ['ladders', new LaddersView()],
    ['puzzles', new PuzzlesView()],
    ['drill', new DrillView()],
    ['stairs', new StairsView()],
  ]),
);
const main = document.querySelector('main');
const links = [...document.querySelectorAll('nav a')].filter((link) => link instanceof HTMLAnchorElement);
/** @type {View | undefined} */
let shown;

/** @param {View | undefined} view @param {HTMLElement} element */
function present(view, element) {
  if (view && view === shown) return;
  shown?.hide();
  shown = view;
  main?.replaceChildren(element);
}

start({
  show(tab, params) {
    const view = views.get(tab);
    if (!view) throw new Error(`there is no tab called "${tab}"`);
    present(view, view.element);
    document.title = `${capitalised(tab)} · stepladder`;
    for (const link of links) assign(link, { 'aria-current': link.dataset.tab === tab && 'page' });
    view.show(params);
  },
  // Each tab comes back as it was left.
  addressed: (tab, address) => links.find((link) => link.dataset.tab === tab)?.setAttribute('href', address),
  damaged(error) {
    const message = new Message('Address');
    message.fail(error, 'This address cannot be opened');
    present(undefined, html('div', { class: 'card alone' }, message.element, note('Choose a tab above to go on.')));
  },
});

addEventListener('keydown', (event) => {
  const isTaken = event.target instanceof Element && event.target.matches('input:not([type=checkbox]), select, textarea, pre');
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTaken) return;
  if (shown?.key?.(event.shiftKey && event.key.startsWith('Arrow') ? `Shift+${event.key}` : event.key)) event.preventDefault();
});
