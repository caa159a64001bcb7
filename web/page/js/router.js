// The address is the page's state: a control changes the address, and a view draws whatever it says.

import { formatAddress, parseAddress } from './address.js';

/** Parameters to set. One that is null or empty is removed. @typedef {Record<string, string | number | null | undefined>} Changes */

/** Browsers ignore a page that rewrites its address many times a second, as a dragged slider would. */
const WRITE_EVERY_MS = 120;

let current = { tab: '', params: new URLSearchParams() };
let pendingWrite = 0;
let lastWrite = -Infinity;
/** @type {(tab: string, params: URLSearchParams) => void} */
let onShow = () => {};
/** @type {(tab: string, address: string) => void} */
let onAddress = () => {};

/**
 * @param {object} listeners
 * @param {typeof onShow} listeners.show
 * @param {typeof onAddress} listeners.addressed
 * @param {(error: unknown) => void} listeners.damaged
 */
export function start({ show, addressed, damaged }) {
  onAddress = addressed;
  onShow = (tab, params) => {
    try {
      show(tab, params);
    } catch (error) {
      damaged(error);
    }
  };
  const follow = () => {
    clearTimeout(pendingWrite);
    pendingWrite = 0;
    try {
      current = parseAddress(location.hash);
      show(current.tab, current.params);
      onAddress(current.tab, formatAddress(current.tab, current.params));
    } catch (error) {
      damaged(error);
    }
  };
  addEventListener('popstate', follow);
  follow();
}

/** @param {URLSearchParams} params @param {Changes} changes */
function changed(params, changes) {
  const next = new URLSearchParams(params);
  for (const [name, value] of Object.entries(changes)) {
    if ((value ?? '') === '') next.delete(name);
    else next.set(name, String(value));
  }
  return next;
}

function write() {
  clearTimeout(pendingWrite);
  pendingWrite = 0;
  lastWrite = performance.now();
  history.replaceState(null, '', formatAddress(current.tab, current.params));
}

/** @param {string} tab @param {URLSearchParams} params */
function push(tab, params) {
  if (pendingWrite) write();
  current = { tab, params };
  const address = formatAddress(tab, params);
  if (address !== location.hash) history.pushState(null, '', address);
  onAddress(tab, address);
}

/** Goes to a new address, which Back undoes. @param {string} tab @param {Changes} params */
export function open(tab, params) {
  push(tab, changed(new URLSearchParams(), params));
  onShow(current.tab, current.params);
}

/** Changes the address, in a way that Back undoes. @param {Changes} changes */
export function go(changes) {
  advance(changes);
  onShow(current.tab, current.params);
}

/** Notes in the address what the view already shows, in a way that Back undoes. @param {Changes} changes */
export const advance = (changes) => push(current.tab, changed(current.params, changes));

/** Notes in the address what the view already shows, and adds nothing to the history. @param {Changes} changes */
export function amend(changes) {
  current.params = changed(current.params, changes);
  onAddress(current.tab, formatAddress(current.tab, current.params));
  // A lone change is written at once, so that a reload just after it keeps it.
  const wait = lastWrite + WRITE_EVERY_MS - performance.now();
  if (wait <= 0) write();
  else pendingWrite ||= setTimeout(write, wait);
}

/** Changes the address, and adds nothing to the history. @param {Changes} changes */
export function replace(changes) {
  amend(changes);
  onShow(current.tab, current.params);
}
