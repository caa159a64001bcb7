// From a board or a file, as the caller has it, to its part of a request.

/** The keys that it adds, and the bytes that follow them. @typedef {{ keys: Record<string, any>, bytes?: Uint8Array }} Source */
/** @typedef {import('./index.js').Position} Position */

/** By a stone's sign, plus 1. */
const SYMBOLS = 'O.X';
const STARTING_KEYS = ['game', 'variation', 'move', 'encoding', 'edges', 'ko_ban'];

export class InputError extends Error {
  name = 'InputError';
}

/** It knows no rules: each question sends the first position and the moves. */
export class Game {
  #start;
  #read;
  /** @type {{ point: unknown, player: unknown }[]} */
  #moves = [];
  /** Before the first move, and after each. @type {Position[]} */
  #positions;

  /** @param {unknown} board @param {object} options @param {(game: Game) => Position} read */
  constructor(board, options, read) {
    const { keys, bytes } = boardOf(board, options);
    // The caller may go on to change whatever it gave.
    this.#start = structuredClone({ keys: { ...options, ...keys }, bytes });
    this.#read = read;
    this.#positions = [read(this)];
  }

  /** @param {Game} game @returns {Source} */
  static sourceOf(game) {
    const { keys, bytes } = /** @type {Source} */ (game.#start);
    return { keys: { ...keys, moves: [...(keys.moves ?? []), ...game.#moves] }, bytes };
  }

  get position() {
    return this.#positions[this.#moves.length];
  }

  get signMap() {
    return this.position.signMap;
  }

  /** @param {unknown} point @param {unknown} [player] */
  play(point, player) {
    if (point === undefined) throw new InputError('play needs a point, or null to pass');
    this.#moves.push({ point: Array.isArray(point) ? [...point] : point, player });
    try {
      this.#positions.push(this.#read(this));
    } catch (error) {
      this.#moves.pop();
      throw error;
    }
    return this.position;
  }

  undo() {
    return Boolean(this.#moves.pop() && this.#positions.pop());
  }
}

/** @param {unknown} file @returns {Source} */
export function fileOf(file) {
  if (typeof file === 'string') return { keys: { text: file } };
  if (file instanceof ArrayBuffer) return { keys: {}, bytes: new Uint8Array(file) };
  if (ArrayBuffer.isView(file)) return { keys: {}, bytes: new Uint8Array(file.buffer, file.byteOffset, file.byteLength) };
  throw new InputError('a file must be a string or bytes; for a File or a Blob, await its arrayBuffer()');
}

/** @param {any} board @param {object} options @returns {Source} */
export function boardOf(board, options) {
  if (board instanceof Game) {
    const key = STARTING_KEYS.find((key) => key in options);
    if (key) throw new InputError(`${key} is about the start of the game, so give it to follow()`);
    return Game.sourceOf(board);
  }
  const isFile = typeof board === 'string' || board instanceof ArrayBuffer || ArrayBuffer.isView(board) || board instanceof Blob;
  return fileOf(isFile ? board : textOf(board?.signMap ?? board));
}

/** A sign map becomes the JSON that the readers take as a file. @param {unknown} signMap */
function textOf(signMap) {
  if (!Array.isArray(signMap) || !signMap.every((row) => Array.isArray(row) || ArrayBuffer.isView(row))) {
    throw new InputError('a board must be a game record or a diagram, as a string or bytes, a sign map, or an object with a signMap');
  }
  const symbol = (/** @type {number} */ sign, /** @type {number} */ x, /** @type {number} */ y) => {
    if (![-1, 0, 1].includes(sign)) throw new InputError(`signMap[${y}][${x}] is ${JSON.stringify(sign)}, but must be 1, -1 or 0`);
    return SYMBOLS[sign + 1];
  };
  return JSON.stringify({ rows: signMap.map((/** @type {any} */ row, y) => Array.from(row, (sign, x) => symbol(sign, x, y)).join('')) });
}
