// Shows the tab that the address names.

/** @import { View } from './types.js' */
import { Actions } from './actions.js';
import { Message, note } from './controls.js';
import { assign, capitalised, html } from './dom.js';
import { DrawView } from './draw/view.js';
import { DrillView } from './drill/view.js';
import { IntroView } from './intro/view.js';
import { LaddersView } from './ladders/view.js';
import { noticeElement } from './notice.js';
import { ProblemsView } from './problems/view.js';
import { PuzzlesView } from './puzzles/view.js';
import { StairsView } from './stairs/view.js';
import { StartView } from './start/view.js';
import { addressOf, start } from './state.js';
import { store } from './storage.js';

/** @type {Map<string, View>} */
const views = new Map(
  /** @type {[string, View][]} */ ([
    ['start', new StartView((tab, files) => views.get(tab)?.receive?.(files))],
    ['ladders', new LaddersView()],
    ['problems', new ProblemsView()],
    ['puzzles', new PuzzlesView()],
    ['intro', new IntroView()],
    ['draw', new DrawView()],
    ['drill', new DrillView()],
    ['stairs', new StairsView()],
  ]),
);
const actions = new Actions();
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
  scrollTo(0, 0);
}

/** Each tab comes back as it was left. @param {string} [tab] */
function drawLinks(tab) {
  for (const link of links) {
    assign(link, { href: addressOf(link.dataset.tab ?? ''), 'aria-current': link.dataset.tab === tab && 'page' });
  }
}

document.querySelector('.masthead')?.append(actions.element);
document.body.append(noticeElement);
start({
  show(tab, params) {
    const view = views.get(tab);
    if (!view) throw new Error(`there is no tab called "${tab}"`);
    present(view, view.element);
    document.title = `${capitalised(tab)} · stepladder`;
    view.show(params);
    // The bare address leads back to this tab.
    if (tab !== 'start') store('localStorage', 'last-tab', tab);
    drawLinks(['intro', 'draw'].includes(tab) ? 'puzzles' : tab);
    actions.show({ tab, view });
  },
  damaged(error) {
    const message = new Message('Address');
    message.explain(error, 'This address cannot be opened');
    present(undefined, html('div', { class: 'card alone' }, message.element, note('Choose a tab above to go on.')));
    drawLinks();
    actions.show(null);
  },
});

addEventListener('keydown', (event) => {
  const isTaken = event.target instanceof Element && event.target.matches('input:not([type=checkbox]), select, textarea');
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTaken) return;
  if (shown?.key?.(event.shiftKey && event.key.startsWith('Arrow') ? `Shift+${event.key}` : event.key)) event.preventDefault();
});
