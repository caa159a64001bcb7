// The page's one state, which is its address. A control edits it at once, and the views draw whatever it says.
// Replies are only drawn, so edits apply in order whether those are late or never come.

/** @import { Changes } from './types.js' */
import { changed, formatAddress, parseAddress } from './address.js';
import { recall, store } from './storage.js';

/** The states of one tab, for Undo and Redo. An id ties each to entries of the browser's history. */
/** @typedef {{ steps: { id: number, address: string }[], index: number }} Timeline */

/** Browsers ignore a page that rewrites its address many times a second, as a dragged slider would. */
const WRITE_EVERY_MS = 120;
/** So many writes in quick succession are still made at once, so that a reload just after them loses none. */
const BURST = 12;
/** WebKit refuses a write for up to 30 seconds once there have been 100. A refused one is tried this often. */
const RETRY_MS = 1000;
const MAX_STEPS = 300;

/** @type {Record<string, Timeline | undefined>} */
const timelines = recall('sessionStorage', 'timelines', {});
let current = { tab: '', params: new URLSearchParams() };
/** @type {unknown} */
let lastGesture;
let pendingWrite = 0;
/** Whether the current step still lacks an entry of its own in the browser's history. */
let owesEntry = false;
/** When the next write may be made. It lags behind the clock by up to a burst. */
let nextWrite = -Infinity;
/** @type {{ show(tab: string, params: URLSearchParams): void, damaged(error: unknown): void }} */
let listeners;

/** @param {string} tab */
const present = (tab) => timelines[tab]?.steps[timelines[tab].index];

/** Where a tab was left. @param {string} tab */
export const addressOf = (tab) => present(tab)?.address ?? `#v1/${tab}`;

/** @param {typeof listeners} given `show` throws if the address is damaged */
export function start(given) {
  listeners = given;
  addEventListener('popstate', follow);
  follow();
}

/** Takes up the address that a link, a reload, Back or Forward has brought. */
function follow() {
  clearTimeout(pendingWrite);
  [pendingWrite, owesEntry, lastGesture] = [0, false, undefined];
  const before = { ...timelines };
  try {
    current = parseAddress(location.hash || addressOf(recall('localStorage', 'last-tab', 'start')));
    const steps = timelines[current.tab]?.steps ?? [];
    const index = steps.findIndex(({ id }) => id === history.state);
    if (index < 0) append();
    else timelines[current.tab] = { steps: steps.with(index, { id: history.state, address: address() }), index };
    listeners.show(current.tab, current.params);
    write('replaceState');
  } catch (error) {
    timelines[current.tab] = before[current.tab];
    listeners.damaged(error);
  }
}

const address = () => formatAddress(current.tab, current.params);

/** Makes the current state the latest step of its tab, and says whether it is new there. */
function append() {
  if (present(current.tab)?.address === address()) return false;
  const { steps: old = [], index = 0 } = timelines[current.tab] ?? {};
  const steps = [...old.slice(0, index + 1), { id: Math.random(), address: address() }].slice(-MAX_STEPS);
  timelines[current.tab] = { steps, index: steps.length - 1 };
  return true;
}

/** Brings the address up to date. If the browser refuses, the page goes on without it meanwhile. @param {'pushState' | 'replaceState'} how */
function write(how) {
  clearTimeout(pendingWrite);
  pendingWrite = 0;
  const now = performance.now();
  nextWrite = Math.min(now, Math.max(nextWrite, now - BURST * WRITE_EVERY_MS)) + WRITE_EVERY_MS;
  store('sessionStorage', 'timelines', timelines);
  owesEntry ||= how === 'pushState';
  if (tryToWrite(owesEntry ? 'pushState' : 'replaceState')) owesEntry = false;
  else pendingWrite = setTimeout(() => write('replaceState'), RETRY_MS);
}

/** Some browsers refuse by throwing, and others by doing nothing. @param {'pushState' | 'replaceState'} how */
function tryToWrite(how) {
  try {
    history[how](present(current.tab)?.id, '', address());
  } catch {
    return false;
  }
  return location.href === new URL(address(), location.href).href;
}

function show() {
  try {
    listeners.show(current.tab, current.params);
  } catch (error) {
    listeners.damaged(error);
  }
}

/** @param {string} tab @param {URLSearchParams} params @param {unknown} [gesture] */
function go(tab, params, gesture) {
  if (pendingWrite) write('replaceState');
  const isElsewhere = tab !== current.tab;
  current = { tab, params };
  if (append() || isElsewhere) {
    lastGesture = gesture;
    write('pushState');
  }
  show();
}

/** Replaces the whole state of a tab, as one step. @param {string} tab @param {Changes} params */
export const open = (tab, params) => go(tab, changed(new URLSearchParams(), params));

/**
 * Changes the state, as one step.
 * @param {Changes} changes
 * @param {unknown} [gesture] edits in a row that name the same one, such as a stroke of the brush, share a step
 */
export function edit(changes, gesture) {
  if (gesture && gesture === lastGesture) amend(changes);
  else go(current.tab, changed(current.params, changes), gesture);
}

/** Changes the state within its step. That suits looking about, and filling in defaults. @param {Changes} changes */
export function amend(changes) {
  current.params = changed(current.params, changes);
  const step = present(current.tab);
  if (step) step.address = address();
  const wait = nextWrite - performance.now();
  if (wait <= 0) write('replaceState');
  else pendingWrite ||= setTimeout(() => write('replaceState'), wait);
  show();
}

/** @param {-1 | 1} by */
const stepBeside = (by) => timelines[current.tab]?.steps[(timelines[current.tab]?.index ?? 0) + by];

/** Whether there is a step to undo (-1) or to redo (1). @param {-1 | 1} by */
export const canTravel = (by) => stepBeside(by) !== undefined;

/** Undoes (-1) or redoes (1) a step of this tab. Back reverses that, as it does any change. @param {-1 | 1} by */
export function travel(by) {
  const [timeline, step] = [timelines[current.tab], stepBeside(by)];
  if (!timeline || !step) return;
  if (pendingWrite) write('replaceState');
  timeline.index += by;
  [current, lastGesture] = [parseAddress(step.address), undefined];
  write('pushState');
  show();
}
