// Turns arguments into requests for the routes of crates/api. index.d.ts describes them.

import { Game, InputError, boardOf, fileOf } from './boards.js';
import { Host } from './host.js';

export { InputError };

/** @typedef {import('./index.js').Limits & { on_progress?: (progress: any) => unknown }} CallOptions */
/** @typedef {import('./boards.js').Source} Source */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
/** By a stone's symbol. @type {Record<string, number>} */
const SIGNS = { X: 1, O: -1, '.': 0 };

/** @type {typeof import('./index.js').load} */
export async function load(source = besideThisCode()) {
  const bytes = source instanceof URL || typeof source === 'string' ? await fetched(source) : source;
  const host = new Host(bytes instanceof WebAssembly.Module ? bytes : await WebAssembly.compile(bytes));

  /** @param {string} route @param {Uint8Array | string} body @param {CallOptions} options */
  function send(route, body, { max_nodes, max_seconds, max_time = max_seconds, on_progress }) {
    const limits = { maxNodes: positive('max_nodes', max_nodes), maxSeconds: positive('max_time', max_time) };
    const reply = host.call(route, body, limits, (report) => on_progress?.(JSON.parse(report).progress));
    const text = decoder.decode(reply.body);
    if (reply.mediaType !== 'application/json') return text;
    const answer = JSON.parse(text);
    // The status won't do, since `batch` answers even a bad request.
    if (typeof answer?.error === 'string') throw new InputError(answer.error);
    return answer;
  }

  /** @param {string} question @param {Source} source @param {CallOptions} options */
  function ask(question, { keys, bytes }, options) {
    const { max_nodes, max_seconds, max_time, on_progress, ...flags } = options;
    const request = JSON.stringify({ ...flags, ...keys });
    return send(`file/${question}`, bytes ? joined(encoder.encode(`${request}\0`), bytes) : request, options);
  }

  /** @param {string} question @returns {(board: import('./index.js').Board, options?: object) => any} */
  const aboutBoard = (question) => (board, options = {}) => ask(question, boardOf(board, options), options);

  /** Each of these has a usual budget of its own, which only a key of the request can raise.
   * @param {string} question @returns {(file: import('./index.js').Contents | null, options?: CallOptions) => any} */
  const aboutFile = (question) => (file, options = {}) => {
    const { keys, bytes } = question === 'worksheet' && file == null ? { keys: {} } : fileOf(file);
    const nodes = positive('max_nodes', options.max_nodes);
    return ask(question, { keys: { ...keys, max_nodes: nodes && Math.ceil(Math.min(nodes, Number.MAX_SAFE_INTEGER)) }, bytes }, options);
  };

  /** @param {import('./index.js').Board} board @param {object} [options] */
  function position(board, options) {
    const facts = aboutBoard('position')(board, options);
    return { ...facts, signMap: facts.rows.map((/** @type {string} */ row) => [...row].map((symbol) => SIGNS[symbol])) };
  }

  const [solve, ladders, breakers, capture, life] = ['solve', 'ladders', 'breakers', 'capture', 'life'].map(aboutBoard);
  const [compose, design, check, propose] = ['compose', 'design', 'check', 'propose'].map(aboutBoard);
  const [review, scan, proofread, worksheet, formula] = ['review', 'scan', 'proofread', 'worksheet', 'formula'].map(aboutFile);
  return {
    ...{ solve, ladders, breakers, capture, life, compose, design, check, propose },
    ...{ review, scan, proofread, worksheet, formula, position },
    follow: (board, options = {}) => new Game(board, options, position),
    call: (route, request, options = {}) => send(route, JSON.stringify(request), options),
  };
}

function besideThisCode() {
  // Vite's dev server copies a package's code into its cache, and leaves the other files where they were installed.
  return new URL('./stepladder.wasm', import.meta.url).href.replace('/.vite/deps/', '/stepladder/');
}

/** @param {Uint8Array} first @param {Uint8Array} second */
function joined(first, second) {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** @param {URL | string} url */
async function fetched(url) {
  // An import of `node:fs` would trouble bundlers.
  const files = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  if (files && String(url).startsWith('file:')) return files.readFile(new URL(url));
  const response = await fetch(url);
  // A server may answer with its front page for a file that it lacks.
  if (!response.ok || response.headers.get('content-type')?.startsWith('text/html')) {
    throw new Error(`${url} answered ${response.ok ? 'with a web page' : response.status}; tell load() where stepladder.wasm is`);
  }
  return response.arrayBuffer();
}

/** @param {string} name @param {number | undefined} limit */
function positive(name, limit) {
  if (limit === undefined || (typeof limit === 'number' && limit > 0)) return limit;
  throw new InputError(`${name} must be a number above 0`);
}
