// Turns arguments into requests for the routes of crates/api. index.d.ts describes them.

import { Host } from './host.js';

/** @typedef {import('./index.js').Limits & Pick<import('./index.js').ComposeOptions, 'on_progress'>} CallOptions */

/** By a stone's sign, plus 1. */
const SYMBOLS = 'O.X';

export class InputError extends Error {
  name = 'InputError';
}

/** @type {typeof import('./index.js').load} */
export async function load(source = new URL('./stepladder.wasm', import.meta.url)) {
  const bytes = source instanceof URL || typeof source === 'string' ? await fetched(source) : source;
  const host = new Host(bytes instanceof WebAssembly.Module ? bytes : await WebAssembly.compile(bytes));

  /** @param {string} route @param {object} request @param {CallOptions} options */
  function call(route, request, { max_nodes, max_seconds, on_progress } = {}) {
    const limits = { maxNodes: positive('max_nodes', max_nodes), maxSeconds: positive('max_seconds', max_seconds) };
    const reply = host.call(route, JSON.stringify(request), limits, (report) => on_progress?.(JSON.parse(report).progress));
    const text = new TextDecoder().decode(reply.body);
    if (reply.status !== 200) throw new InputError(JSON.parse(text).error);
    return reply.mediaType === 'application/json' ? JSON.parse(text) : text;
  }

  /** @param {string} question @returns {(board: import('./index.js').Board, options?: CallOptions) => any} */
  const asking = (question) => (board, options = {}) => {
    const { max_nodes, max_seconds, on_progress, ...keys } = options;
    return call(`file/${question}`, { ...keys, text: textOf(board) }, { max_nodes, max_seconds, on_progress });
  };

  /** @type {import('./index.js').Stepladder['position']} */
  function position(board, options) {
    const facts = asking('position')(board, /** @type {CallOptions} */ (options));
    return { ...facts, signMap: facts.rows.map((/** @type {string} */ row) => [...row].map((symbol) => SYMBOLS.indexOf(symbol) - 1)) };
  }

  const [solve, ladders, breakers, capture, life, compose] = ['solve', 'ladders', 'breakers', 'capture', 'life', 'compose'].map(asking);
  return { solve, ladders, breakers, capture, life, compose, position, call };
}

/** @param {URL | string} url */
async function fetched(url) {
  // An import of `node:fs` would trouble bundlers.
  const files = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  if (files && String(url).startsWith('file:')) return files.readFile(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}; tell load() where stepladder.wasm is`);
  return response.arrayBuffer();
}

/** @param {string} name @param {number | undefined} limit */
function positive(name, limit) {
  if (limit === undefined || (typeof limit === 'number' && limit > 0)) return limit;
  throw new InputError(`${name} must be a number above 0`);
}

/** A sign map becomes the JSON that the readers take as a file. @param {any} board */
function textOf(board) {
  if (typeof board === 'string') return board;
  const signMap = board?.signMap ?? board;
  if (!Array.isArray(signMap) || !signMap.every((row) => Array.isArray(row) || ArrayBuffer.isView(row))) {
    throw new InputError('a board must be a string of SGF or a diagram, a sign map, or an object with a signMap');
  }
  const symbol = (/** @type {number} */ sign, /** @type {number} */ x, /** @type {number} */ y) => {
    if (![-1, 0, 1].includes(sign)) throw new InputError(`signMap[${y}][${x}] is ${JSON.stringify(sign)}, but must be 1, -1 or 0`);
    return SYMBOLS[sign + 1];
  };
  return JSON.stringify({ rows: signMap.map((/** @type {any} */ row, y) => Array.from(row, (sign, x) => symbol(sign, x, y)).join('')) });
}
