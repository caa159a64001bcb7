// The address format, which docs/stored.md describes. Bookmarks depend on it: add to version 1, and never change it.

/** @import { Answer, BookLines, Changes, Diagram, Edit, Point, PuzzleSetting, Question } from './types.js' */

const VERSION = 'v1';
/** The library's own limit. The server may have a lower one. */
const MAX_SIDE = 4096;

/** @type {Record<string, string>} */
const SYMBOLS = { b: 'X', w: 'O', a: '_' };
/** @type {Record<string, string>} */
const LETTERS = { X: 'b', O: 'w', _: 'a' };
/** @type {Map<string, Edit['colour']>} */
const EDITS = new Map([['b', 'black'], ['w', 'white'], ['e', null]]);

/** Goes with any change that brings another line. */
export const FROM_THE_START = { line: null, step: null };

/** @param {string} hash */
export function parseAddress(hash) {
  const [, version, tab, query] = /^#?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  if (version && version !== VERSION) {
    throw new Error(/^v\d+$/.test(version) ? 'it was made by a later release of stepladder' : `it does not begin #${VERSION}/`);
  }
  return { tab: tab || 'ladders', params: new URLSearchParams(query) };
}

/** @param {string} tab @param {URLSearchParams} params */
export function formatAddress(tab, params) {
  const query = params.toString().replace(/%2[CF]|%3[AB]/g, decodeURIComponent);
  return `#${VERSION}/${tab}${query && '?'}${query}`;
}

/** @param {URLSearchParams} params @param {Changes} changes */
export function changed(params, changes) {
  const next = new URLSearchParams(params);
  for (const [name, value] of Object.entries(changes)) {
    if ((value ?? '') === '') next.delete(name);
    else next.set(name, String(value));
  }
  return next;
}

/** @param {string[]} rows */
export function formatBoard(rows) {
  const packed = rows.map((row) => row.replace(/\.+|./g, (run) => LETTERS[run] ?? run.length).replace(/\d+$/, ''));
  while (packed.at(-1) === '') packed.pop();
  return `${rows[0].length}x${rows.length}:${packed.join('/')}`;
}

/** @param {string} text */
function parseBoard(text) {
  const match = /^(\d+)x(\d+):([\dbwa/]*)$/.exec(text);
  if (!match) throw new Error('its board is not written like 9x9:/2b/1bw');
  const [width, height, packed] = [Number(match[1]), Number(match[2]), match[3].split('/')];
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
    throw new Error(`its board is ${width}x${height}, and a side must be from 1 to ${MAX_SIDE}`);
  }
  const overflow = new Error(`its board has more points than fit ${width}x${height}`);
  if (packed.length > height) throw overflow;
  return Array.from({ length: height }, (_, index) => {
    let row = '';
    for (const [run] of (packed[index] ?? '').matchAll(/\d+|./g)) {
      row += SYMBOLS[run] ?? '.'.repeat(Math.min(Number(run), width + 1));
      if (row.length > width) throw overflow;
    }
    return row.padEnd(width, '.');
  });
}

/** @param {string} text @returns {Point} */
function parsePair(text) {
  const match = /^(-?\d{1,6}),(-?\d{1,6})$/.exec(text);
  if (!match) throw new Error(`"${text}" is not two numbers, such as 3,15`);
  return [Number(match[1]), Number(match[2])];
}

/** @param {URLSearchParams} params @param {string} name */
const items = (params, name) => (params.get(name) ?? '').split(';').filter(Boolean);

/** @param {URLSearchParams} params @param {string} name */
export const getPairs = (params, name) => items(params, name).map(parsePair);

/** @param {URLSearchParams} params */
export const getMoves = (params) => items(params, 'moves').map((text) => (text === 'pass' ? null : parsePair(text)));

/** @param {(Point | null)[]} pairs */
export const formatPairs = (pairs) => pairs.map((pair) => pair?.join(',') ?? 'pass').join(';');

/** @param {URLSearchParams} params @param {string} name */
export function getNumbers(params, name) {
  const text = params.get(name) ?? '';
  if (!/^(\d{1,9}(,\d{1,9})*)?$/.test(text)) throw new Error(`its ${name} must be in whole numbers`);
  return text ? text.split(',').map(Number) : [];
}

/** The answers of a problem's file. @param {URLSearchParams} params @returns {BookLines} */
export function getLines(params) {
  const lines = (params.get('lines') ?? '').split('/').filter(Boolean);
  if (lines.some((line) => !/^[rw]/.test(line))) throw new Error('each of its lines must begin with r or w');
  const [right, wrong] = ['r', 'w'].map((kind) => lines.filter((line) => line[0] === kind).map((line) => line.slice(1).split(';').map(parsePair)));
  return { right, wrong };
}

/** @param {BookLines} lines */
export const formatLines = ({ right, wrong }) =>
  [...right.map((line) => `r${formatPairs(line)}`), ...wrong.map((line) => `w${formatPairs(line)}`)].join('/');

/** @param {string} text @returns {Edit} */
function parseEdit(text) {
  const colour = EDITS.get(text[0]);
  if (colour === undefined) throw new Error(`"${text}" is not an edit, such as b3,15`);
  return { at: parsePair(text.slice(1)), colour };
}

/** @param {Edit[]} edits */
export const formatEdits = (edits) => edits.map(({ at, colour }) => (colour?.[0] ?? 'e') + at.join()).join(';');

/** The edits or the turn of each what-if, by the move of the game that it leaves. @param {URLSearchParams} params @param {string} name */
export const getBranches = (params, name) =>
  new Map([...(params.get(name) ?? '').matchAll(/(\d+):([^/]+)/g)].map(([, move, edits]) => [Number(move), edits]));

/** @param {Map<number, string>} branches */
export const formatBranches = (branches) => [...branches].sort(([a], [b]) => a - b).map((branch) => branch.join(':')).join('/');

/** While the board stays the same so do its rows, which are then not drawn again. @type {{ board: string, rows: string[] } | undefined} */
let parsed;

/** @param {URLSearchParams} params @returns {Question} */
export function getQuestion(params) {
  const board = params.get('board') ?? '';
  if (board !== parsed?.board) parsed = { board, rows: parseBoard(board) };
  const { rows } = parsed;
  const edits = items(params, 'edits').map(parseEdit);
  if (edits.some(({ at: [col, row] }) => !rows[row]?.[col])) throw new Error('it edits a point that is off its board');
  return {
    rows,
    edits,
    edges: params.get('edges') ?? 'shown',
    at: getPairs(params, 'at')[0] ?? null,
    marked: getPairs(params, 'mark')[0] ?? null,
    other_marks: getPairs(params, 'mark').slice(1),
    player: params.get('player'),
    turn: params.get('turn'),
    next: params.get('next'),
    fight: params.has('fight') ? { chains: getPairs(params, 'fight'), is_group: params.has('group') } : null,
    ko: getPairs(params, 'ko')[0] ?? null,
    ko_rule: params.get('ko-rule'),
    rules: params.get('rules'),
    first: params.get('first'),
  };
}

/** @param {Diagram} diagram */
export const diagramParams = ({ rows, edges }) => ({ board: formatBoard(rows), edges: edges === 'shown' ? null : edges });

/** @param {Question['fight']} fight */
export const fightParams = (fight) => ({ fight: fight && formatPairs(fight.chains), group: fight?.is_group ? 1 : null });

/** @param {Question} question */
export const questionParams = ({ at, marked, other_marks: others = [], player, turn, next, fight, ko, edits = [], rules, first, ko_rule: koRule, ...diagram }) => ({
  ...diagramParams(diagram),
  edits: formatEdits(edits),
  at: at?.join(),
  mark: marked && formatPairs([marked, ...others]),
  player,
  turn,
  next,
  ...fightParams(fight),
  ko: ko?.join(),
  rules,
  first,
  'ko-rule': koRule,
});

/** @param {URLSearchParams} params @returns {PuzzleSetting} */
export const getPuzzle = (params) => ({
  // A puzzle is about a ladder, whose first mover its liberties give.
  question: { ...getQuestion(params), player: null, turn: null, next: null, fight: null },
  goal: params.get('goal') ?? 'nw',
  chooser: params.get('chooser'),
  colours: params.get('colours'),
});

/** @param {URLSearchParams} params @returns {Answer} */
export const getAnswer = (params) => ({ black: getPairs(params, 'black'), white: getPairs(params, 'white') });

/** @param {Answer} answer */
export const answerParams = ({ black, white }) => ({ black: formatPairs(black), white: formatPairs(white) });
