// The introduction: a few lessons, each with something to do on the board.

/** @import { Changes, LadderReply, LadderRequest, Point, PuzzleSetting, Scene } from '../types.js' */
import { changed, getAnswer, getMoves, getNumbers, getPuzzle } from '../address.js';
import { editedRows, withEdit } from '../board/edits.js';
import { COLOUR, holds, nameOf, pointsOf, SYMBOL, symbolAt } from '../board/grid.js';
import { Board } from '../board/widget.js';
import { button, columns, enable, Message, verdictCard } from '../controls.js';
import { html } from '../dom.js';
import { PlayCard } from '../ladders/play.js';
import { Attempt } from '../puzzles/attempt.js';
import { SERIES } from '../puzzles/series.js';
import { Query } from '../requests.js';
import { addressOf, amend, edit, open } from '../state.js';
import { LESSONS } from './lessons.js';

export class IntroView {
  /** From 1. */
  #number = 1;
  /** @type {PuzzleSetting} */
  #setting = getPuzzle(new URLSearchParams(SERIES[0].params));
  #params = new URLSearchParams();

  #board = new Board({ press: (point) => this.#press(point) });
  #play = new PlayCard(() => this.#draw());
  #attempt = new Attempt(() => this.#draw());
  #title = html('h2');
  #text = html('p');
  #task = html('p', { class: 'goal' });
  #outcome = new Message('Lesson');
  #previous = button('Previous', () => this.#turnTo(this.#number - 1));
  #again = button('Try again', () => edit(this.cleared() ?? {}));
  #next = button('', () => this.#turnTo(this.#number + 1));
  #card = verdictCard('Your task', this.#outcome.element);
  element = columns(
    [html('div', { class: 'toolbar' }, html('div', { class: 'steady' }, this.#previous, this.#again, this.#next)), this.#board.element, this.#attempt.stepper.element],
    [html('section', { class: 'card brief' }, this.#title, this.#text, this.#task), this.#card, this.#play.element, this.#attempt.element],
    'briefed lesson',
  );
  /** @type {Query<LadderRequest, LadderReply>} */
  #catching = new Query('ladder', () => this.#draw(), { region: this.#card });

  get #lesson() {
    return LESSONS[this.#number - 1];
  }

  /** @param {URLSearchParams} params */
  show(params) {
    const [number] = getNumbers(params, 'lesson');
    if (number === undefined) return amend({ lesson: 1 });
    if (!LESSONS[number - 1]) throw new Error(`the lessons go from 1 to ${LESSONS.length}`);
    if (number !== this.#number) scrollTo(0, 0);
    [this.#number, this.#params] = [number, params];
    const { kind, title, text, task, setting } = this.#lesson;
    const puzzle = (this.#setting = getPuzzle(changed(params, setting)));
    this.#title.textContent = `${number} of ${LESSONS.length}: ${title}`;
    this.#text.textContent = text;
    this.#task.textContent = task;
    this.#next.textContent = number < LESSONS.length ? 'Next' : 'To the puzzle';
    enable(this.#previous, number > 1);
    enable(this.#again, this.cleared() !== null);
    this.#catching.pose(kind === 'catch' ? { question: puzzle.question } : null);
    this.#play.show(kind === 'play' ? { question: puzzle.question, side: 'attacker', moves: getMoves(params) } : null);
    this.#attempt.show(kind === 'puzzle' ? { puzzle, attempt: getAnswer(params) } : null);
    this.#draw();
  }

  hide() {
    this.#catching.pose(null);
    this.#play.show(null);
    this.#attempt.show(null);
  }

  /** @param {string} key */
  key(key) {
    return this.#lesson.kind === 'puzzle' && this.#attempt.stepper.key(key);
  }

  /** @returns {Changes | null} */
  cleared() {
    const start = { edits: null, moves: null, black: null, white: null, ...this.#lesson.start };
    return Object.entries(start).some(([name, value]) => this.#params.get(name) !== value) ? start : null;
  }

  link() {
    return { params: { lesson: this.#number, ...this.#lesson.start }, holds: 'this lesson' };
  }

  /** After the last lesson comes whichever puzzle the user was at. @param {number} number */
  #turnTo(number) {
    if (number > LESSONS.length) location.hash = addressOf('puzzles');
    else open('intro', { lesson: number, ...LESSONS[number - 1].start });
  }

  /** @param {Point} point */
  #press(point) {
    const { question } = this.#setting;
    if (this.#lesson.kind === 'play') return this.#play.move(point);
    const isMoved = this.#lesson.isSingle && symbolAt(question.rows, point) === SYMBOL.area && !holds(getAnswer(this.#params).white, point);
    if (isMoved) return edit({ white: point.join() });
    if (this.#lesson.kind === 'puzzle') return this.#attempt.press(point, this.#hand());
    const old = symbolAt(editedRows(question, this.#catching), point);
    if (old && old !== SYMBOL.white) edit({ edits: withEdit(question, point, old === SYMBOL.black ? null : 'black') });
  }

  #hand() {
    return COLOUR[SYMBOL[this.#setting.colours ?? 'black']];
  }

  #draw() {
    if ([this.#catching, this.#play.query, this.#attempt.query].some((query) => query.isImminent)) return;
    const { isDone, isAstray, remark = '', scene } = this.#progress();
    if (this.#catching.failure) this.#outcome.fail(this.#catching.failure, 'That cannot be coloured');
    else if (isDone) this.#outcome.say('good', 'Well done', this.#lesson.moral);
    else this.#outcome.say('plain', '', remark);
    this.#again.className = isAstray && this.cleared() ? 'primary' : '';
    this.#next.className = isDone ? 'primary' : '';
    this.#board.draw({ ...this.#setting.question, hand: this.#hand(), ...scene, inSquares: true, target: [] });
  }

  /** Draws the lesson's own card. @returns {{ isDone: unknown, isAstray?: unknown, remark?: string, scene: Partial<Scene> }} */
  #progress() {
    if (this.#lesson.kind === 'play') {
      this.#play.draw();
      const { won, lesson } = this.#play.query.reply ?? {};
      return { isDone: won, isAstray: won === false || lesson, scene: this.#play.scene() };
    }
    if (this.#lesson.kind === 'puzzle') {
      this.#attempt.draw();
      const met = this.#attempt.query.reply?.met;
      return { isDone: met, isAstray: met === false, scene: this.#attempt.scene() };
    }
    const rows = editedRows(this.#setting.question, this.#catching);
    const white = pointsOf(rows, SYMBOL.white);
    const last = this.#setting.question.edits?.at(-1);
    const isAstray = last?.colour && !white.some((square) => areNeighbours(square, last.at));
    const remark = isAstray ? `${nameOf(rows, last.at)} shares no side with a white square, so it does nothing to catch one.` : '';
    return { isDone: white.length === 0, remark, scene: { rows } };
  }
}

/** @param {Point} a @param {Point} b */
const areNeighbours = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
