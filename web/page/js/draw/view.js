// Drag a line on an empty board, and get a ladder that traces it.

/** @import { DesignRequest, DesignResult, Point } from '../types.js' */
import { formatPairs, getNumbers, getPairs, getQuestion } from '../address.js';
import { search } from '../api.js';
import { holds, isSame, symbolAt } from '../board/grid.js';
import { Board } from '../board/widget.js';
import { button, card, columns, enable, field, menu, Message, note, row, verdictCard } from '../controls.js';
import { html } from '../dom.js';
import { downloads } from '../downloads.js';
import { notice } from '../notice.js';
import { Query } from '../requests.js';
import { addressOf, amend, edit } from '../state.js';
import { Stepper } from '../stepper.js';

const SIZES = Object.fromEntries([13, 19, 25, 41].map((side) => [`${side}x${side}:`, `${side}x${side}`]));
const START = { board: '19x19:' };
const BLANK = { stroke: null, seed: null };
const HEART = { ...START, stroke: '9,15;1,7;5,3;9,7;13,3;17,7;9,15', seed: 0 };

export class DrawView {
  #params = new URLSearchParams(START);
  #question = getQuestion(this.#params);
  /** @type {Point[]} */
  #stroke = [];
  /** The drag in progress, which is one step to undo. */
  #gesture = {};
  #progress = '';
  /** The reply whose line has been started. @type {DesignResult | null} */
  #played = null;

  #board = new Board({ press: (point) => this.#press(point), drag: (point) => this.#extend(point) });
  #stepper = new Stepper('Move of the ladder', () => this.#draw());
  #message = new Message('Your drawing');
  #trace = button('', () => edit({ seed: (getNumbers(this.#params, 'seed')[0] ?? -1) + 1 }), 'primary');
  #untrace = button('', () => edit({ seed: null }));
  #size = menu(SIZES, (board) => this.#resize(board));
  #downloads = downloads(() => this.#describe());
  #card = verdictCard('Draw a ladder', html('div', { class: 'steady' }, this.#trace, this.#untrace), this.#message.element);
  element = columns(
    [html('div', { class: 'toolbar' }, this.#board.zoomButtons), this.#board.element, this.#stepper.element],
    [
      this.#card,
      card(
        'Tips',
        note('A ladder is up to four points wide. Keep parts of the line five points apart, and never cross it.'),
        note('End where you began for a closed figure.'),
        field('Board', this.#size),
      ),
      card('More', row(button('Draw a heart', () => this.#drawHeart()), button('Back to the puzzles', () => location.assign(addressOf('puzzles')))), this.#downloads),
    ],
    'drawing',
  );
  /** @type {Query<DesignRequest, DesignResult>} */
  #query = new Query('design', () => this.#draw(), {
    region: this.#card,
    send: (body, signal) => search(body, (/** @type {string} */ progress) => this.#onProgress(progress), signal, 'design'),
  });

  /** @param {URLSearchParams} params */
  show(params) {
    if (!params.has('board')) return amend(START);
    const [question, stroke, [seed]] = [getQuestion(params), getPairs(params, 'stroke'), getNumbers(params, 'seed')];
    if (stroke.some((point) => !symbolAt(question.rows, point))) throw new Error('its stroke leaves its board');
    [this.#params, this.#question, this.#stroke, this.#progress] = [params, question, stroke, ''];
    this.#size.value = params.get('board') ?? '';
    this.#query.pose(seed === undefined ? null : { puzzle: { question, goal: 'capture', chooser: null, colours: null }, stroke, seed });
    this.#draw();
  }

  hide() {
    this.#query.pose(null);
    this.#stepper.stop();
  }

  /** @param {string} key */
  key(key) {
    return this.#stepper.key(key);
  }

  cleared() {
    return this.#stroke.length > 0 ? BLANK : null;
  }

  link() {
    return { params: Object.fromEntries(this.#params), holds: 'your drawing' };
  }

  /** A press goes on from the end of the line. A traced one is safe from stray presses. @param {Point} point */
  #press(point) {
    this.#gesture = {};
    if (this.#isFixed) notice.say('plain', '', `To draw more, press ${this.#untrace.textContent}. For a new drawing, press Clear.`);
    else this.#extend(point);
  }

  /** @param {Point} point */
  #extend(point) {
    if (!symbolAt(this.#question.rows, point) || isSame(point, this.#stroke.at(-1))) return;
    // Going back over the last points rubs them out.
    const isRetraced = holds(this.#stroke.slice(-2, -1), point);
    edit({ stroke: formatPairs(isRetraced ? this.#stroke.slice(0, -1) : [...this.#stroke, point]), seed: null }, this.#gesture);
  }

  get #isBusy() {
    return this.#params.has('seed') && !this.#query.reply && !this.#query.failure;
  }

  get #isFixed() {
    return this.#isBusy || Boolean(this.#query.reply?.line);
  }

  /** On a phone its button is far below the board. */
  #drawHeart() {
    edit(HEART);
    scrollTo(0, 0);
  }

  /** The drawing is stretched to the new board. @param {string} board */
  #resize(board) {
    const [from, to] = [this.#question.rows, getQuestion(new URLSearchParams({ board })).rows];
    const scales = [(to[0].length - 1) / (from[0].length - 1 || 1), (to.length - 1) / (from.length - 1 || 1)];
    /** @type {Point[]} */
    const stroke = this.#stroke.map((point) => [Math.round(point[0] * scales[0]), Math.round(point[1] * scales[1])]);
    edit({ board, stroke: formatPairs(stroke.filter((point, index) => !isSame(point, stroke[index - 1]))), seed: null });
  }

  /** @param {string} progress */
  #onProgress(progress) {
    this.#progress = progress;
    this.#draw();
  }

  #describe() {
    const reply = this.#query.reply;
    const shown = reply?.line ? { line: reply.line, caption: reply.sentences } : {};
    return { name: 'drawing', question: { ...this.#question, ...(reply ? { rows: reply.rows, at: reply.target } : {}) }, shown };
  }

  #draw() {
    const { reply, failure } = this.#query;
    if (failure) this.#message.fail(failure, 'That cannot be traced');
    else if (reply) this.#message.say(reply.tone, reply.sentences[0], ...reply.sentences.slice(1));
    else if (this.#isBusy) this.#message.say('plain', 'Tracing…', this.#progress);
    else this.#message.say('plain', '', 'Drag one line on the board, or press its corners in turn. With a finger, hold first.');
    this.#trace.textContent = reply ? 'Try another way' : 'Trace it';
    this.#untrace.textContent = this.#isBusy ? 'Cancel' : 'Change the line';
    enable(this.#trace, this.#stroke.length > 1 && !this.#isBusy);
    enable(this.#untrace, this.#params.has('seed'));
    this.#board.isPainting = !this.#isFixed;

    const line = reply?.line ?? undefined;
    this.#stepper.element.hidden = this.#downloads.hidden = !line;
    this.#stepper.loadLine(line, reply === this.#played ? undefined : line?.moves.length);
    this.#played = reply;
    const rows = line && reply ? reply.rows : this.#question.rows;
    // The last move would take the whole drawing off the board.
    const kept = line && { ...line, moves: line.moves.map((move, index) => (index === line.moves.length - 1 ? { ...move, captures: [] } : move)) };
    this.#board.draw({ rows, edges: this.#question.edges, line: kept, step: this.#stepper.step, target: line && reply ? [reply.target] : [], outline: this.#stroke });
  }
}
