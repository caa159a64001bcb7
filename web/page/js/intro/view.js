// The introduction: a few lessons, each with something to do on the board.

/** @import { Changes, LadderReply, LadderRequest, Point, PuzzleSetting, Scene } from '../types.js' */
import { changed, getAnswer, getMoves, getNumbers, getPuzzle } from '../address.js';
import { editedRows, withEdit } from '../board/edits.js';
import { COLOUR, pointsOf, SYMBOL, symbolAt } from '../board/grid.js';
import { Board } from '../board/widget.js';
import { button, columns, enable, Message, row, verdictCard } from '../controls.js';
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
  #attempt = new Attempt(() => this.#draw(), false);
  #title = html('h2');
  #text = html('p');
  #task = new Message('Lesson');
  #previous = button('Previous', () => this.#turnTo(this.#number - 1));
  #next = button('', () => this.#turnTo(this.#number + 1));
  #card = verdictCard('Try it', this.#task.element, row(this.#previous, this.#next));
  element = columns(
    [this.#board.element, this.#attempt.stepper.element],
    [html('section', { class: 'card brief' }, this.#title, this.#text), this.#card, this.#play.element, this.#attempt.element],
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
    const { kind, title, text, setting } = this.#lesson;
    const puzzle = (this.#setting = getPuzzle(changed(params, setting)));
    this.#title.textContent = `${number} of ${LESSONS.length}: ${title}`;
    this.#text.textContent = text;
    this.#next.textContent = number < LESSONS.length ? 'Next' : 'To the puzzle';
    enable(this.#previous, number > 1);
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
    if (this.#lesson.kind === 'puzzle') return this.#attempt.press(point, this.#hand());
    const old = symbolAt(editedRows(question, this.#catching), point);
    if (old && old !== SYMBOL.white) edit({ edits: withEdit(question, point, old === SYMBOL.black ? null : 'black') });
  }

  #hand() {
    return COLOUR[SYMBOL[this.#setting.colours ?? 'black']];
  }

  #draw() {
    if ([this.#catching, this.#play.query, this.#attempt.query].some((query) => query.isImminent)) return;
    const [{ isDone, scene }, { task, moral }] = [this.#progress(), this.#lesson];
    if (this.#catching.failure) this.#task.fail(this.#catching.failure, 'That cannot be coloured');
    else if (isDone) this.#task.say('good', 'Well done', moral);
    else this.#task.say('plain', '', task);
    this.#next.className = isDone ? 'primary' : '';
    this.#board.draw({ ...this.#setting.question, hand: this.#hand(), ...scene, inSquares: true, target: [] });
  }

  /** Draws the lesson's own card. @returns {{ isDone: unknown, scene: Partial<Scene> }} */
  #progress() {
    if (this.#lesson.kind === 'play') {
      this.#play.draw();
      return { isDone: this.#play.query.reply?.won, scene: this.#play.scene() };
    }
    if (this.#lesson.kind === 'puzzle') {
      this.#attempt.draw();
      return { isDone: this.#attempt.query.reply?.met, scene: this.#attempt.scene() };
    }
    const rows = editedRows(this.#setting.question, this.#catching);
    return { isDone: pointsOf(rows, SYMBOL.white).length === 0, scene: { rows } };
  }
}
