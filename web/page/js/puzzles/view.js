// The Puzzles tab: colour squares to meet a goal, or set a puzzle and have it solved.

/** @import { Changes, PuzzleSetting } from '../types.js' */
import { formatBoard, getAnswer, getPuzzle, questionParams } from '../address.js';
import { COLOUR, SYMBOL } from '../board/grid.js';
import { Board } from '../board/widget.js';
import { button, card, choice, columns, enable, row } from '../controls.js';
import { html } from '../dom.js';
import { downloads } from '../downloads.js';
import { addressOf, amend, edit, open } from '../state.js';
import { Attempt, sizeOf } from './attempt.js';
import { Composer } from './composer.js';
import { Editor, NO_ATTEMPT } from './editor.js';
import { Picker } from './picker.js';
import { keyInSeries, OWN, Progress } from './progress.js';
import { RulesCard } from './rules.js';
import { findInSeries, SERIES } from './series.js';

export class PuzzlesView {
  #params = new URLSearchParams(SERIES[0].params);
  /** @type {PuzzleSetting} */
  #puzzle = getPuzzle(this.#params);

  #board = new Board({
    press: (point) => (this.#isEditing ? this.#editor.press(point) : this.#attempt.press(point, COLOUR[SYMBOL[this.#hand.value]])),
    drag: (point) => this.#editor.drag(point),
    erase: (point) => (this.#isEditing ? this.#editor.press(point, 'erase') : this.#attempt.press(point, undefined)),
    isHarmless: (point) => this.#editor.chooses(point),
  });
  #hand = choice('Colour to place', { black: 'Black', white: 'White' }, () => this.#draw());
  #attempt = new Attempt(() => this.#draw());
  #editor = new Editor(() => this.#draw());
  #composer = new Composer();
  #title = html('h2');
  #task = html('p', { class: 'goal' });
  #learn = button('Learn the game', () => location.assign(addressOf('intro')), 'link');
  #done = button('Done: try to solve it', () => edit({ edit: null }), 'primary');
  #rules = new RulesCard();
  #change = button('', () => edit({ edit: 1, ...NO_ATTEMPT, ...(findInSeries(this.#params) ? { at: null } : {}) }));
  #progress = new Progress();
  #picker = new Picker((key) => this.#pick(key));
  #next = button('', () => this.#goOn(), 'primary');
  /** What is offered once this puzzle is solved. @type {(typeof SERIES)[0] | undefined} */
  #upcoming;
  element = columns(
    [
      html('div', { class: 'toolbar' }, this.#hand.element, this.#editor.brush.element, this.#board.zoomButtons),
      this.#board.element,
      this.#attempt.stepper.element,
    ],
    [
      this.#picker.element,
      html('section', { class: 'card brief' }, row(this.#title, this.#learn, this.#done), this.#task),
      this.#attempt.element,
      this.#editor.element,
      this.#rules.element,
      this.#composer.element,
      card('More', row(this.#change, button('Draw a ladder', () => location.assign(addressOf('draw')))), downloads(() => this.#describe())),
    ],
    'briefed puzzles',
  );

  constructor() {
    this.#attempt.buttons.append(this.#next);
  }

  get #isEditing() {
    return this.#params.has('edit');
  }

  /** @param {URLSearchParams} params */
  show(params) {
    if (!params.has('board')) return amend(params.toString() ? SERIES[0].params : this.#progress.paramsOf());
    const [puzzle, attempt, known] = [getPuzzle(params), getAnswer(params), findInSeries(params)];
    const kept = this.#progress.follow(params);
    if (kept) return amend(kept);
    const isSwitched = this.#isEditing !== params.has('edit');
    const losesFocus = isSwitched && this.element.querySelector(':focus-visible');
    if (isSwitched) scrollTo(0, 0);
    [this.#params, this.#puzzle] = [params, puzzle];
    const isEditing = (this.#board.isPainting = this.#isEditing);
    this.#title.textContent = isEditing ? 'Your puzzle' : (known?.title ?? 'A puzzle');
    this.#setBrowsing(params.has('revealed'));
    this.#rules.credit.textContent = known?.credit ?? '';
    this.#change.textContent = known ? 'Make your own' : 'Change it';
    for (const each of [this.#hand.element, this.#task, this.#rules.element, this.#change]) each.hidden = isEditing;
    this.#done.hidden = !isEditing;
    if (losesFocus) this.#board.focus();
    if (puzzle.colours) this.#hand.value = puzzle.colours;

    // Only an address from an earlier release has an attempt in the editor.
    this.#attempt.show(isEditing && sizeOf(attempt) === 0 ? null : { puzzle, attempt }, !params.has('revealed'));
    this.#editor.show(isEditing ? puzzle : null);
    this.#composer.show(puzzle, attempt);
    this.#draw();
  }

  hide() {
    this.#attempt.show(null);
    this.#editor.hide();
    this.#composer.hide();
    this.#progress.leave();
  }

  /** @param {string} key */
  key(key) {
    return !this.#isEditing && this.#attempt.stepper.key(key);
  }

  /** @returns {Changes | null} */
  cleared() {
    if (sizeOf(getAnswer(this.#params)) > 0) return NO_ATTEMPT;
    const board = formatBoard(this.#puzzle.question.rows.map((each) => each.replaceAll(SYMBOL.area, SYMBOL.erase)));
    return this.#isEditing && board !== this.#params.get('board') ? { board } : null;
  }

  link() {
    const { question, goal, chooser, colours } = this.#puzzle;
    return { params: { ...questionParams(question), goal, chooser, colours }, holds: 'the bare puzzle, without your attempt' };
  }

  /** With no puzzle of one's own yet, that is begun from this one. @param {string} key */
  #pick(key) {
    if (key === OWN && !this.#progress.entries[OWN]) this.#change.click();
    else open('puzzles', this.#progress.paramsOf(key));
  }

  /** The button is about to go, and so passes the keyboard's focus on. */
  #goOn() {
    if (this.#next.matches(':focus-visible')) this.#board.focus();
    if (this.#upcoming) this.#pick(keyInSeries(this.#upcoming));
  }

  /** While the composer's answers are browsed the ruling keeps its height, so that the buttons below it stay put. @param {boolean} isBrowsing */
  #setBrowsing(isBrowsing) {
    const { element } = this.#attempt;
    element.style.minHeight = isBrowsing ? `${element.getBoundingClientRect().height}px` : '';
    this.element.classList.toggle('browsing', isBrowsing);
  }

  #drawSeries() {
    const known = this.#isEditing ? undefined : findInSeries(this.#params);
    const isAnswered = known && this.#attempt.query.reply?.met;
    const isSolved = isAnswered && !this.#params.has('revealed');
    if (isSolved) this.#progress.markSolved(sizeOf(getAnswer(this.#params)), this.#attempt.isMinimum);
    this.#picker.draw(this.#progress.entries, known ? keyInSeries(known) : this.#isEditing || this.#progress.isAtOwn ? OWN : null);
    this.#upcoming = isAnswered ? this.#progress.nextAfter(known) : undefined;
    this.#next.hidden = !this.#upcoming;
    this.#next.textContent = `On to ${this.#upcoming?.title}`;
  }

  #describe() {
    return { name: 'puzzle', question: this.#puzzle.question, shown: this.#attempt.element.hidden ? {} : this.#attempt.shown() };
  }

  #draw() {
    if (this.#attempt.query.isImminent || this.#editor.isImminent) return;
    const { latest } = this.#attempt.query;
    const check = JSON.stringify(latest?.body.puzzle) === JSON.stringify(this.#puzzle) ? latest?.reply : undefined;
    this.#task.textContent = check?.task ?? '';
    this.#rules.draw(check);
    this.#attempt.draw();
    if (this.#isEditing) this.#editor.draw();
    this.#drawSeries();
    enable(this.#done, this.#editor.isSound);
    this.#composer.allow(this.#editor.isSound);
    this.#learn.hidden = this.#isEditing || !this.#attempt.inSquares;
    this.#board.draw({
      ...this.#puzzle.question,
      hand: COLOUR[SYMBOL[this.#hand.value]],
      ...(this.#isEditing ? this.#editor.scene() : {}),
      ...(this.#attempt.element.hidden ? {} : this.#attempt.scene()),
    });
  }
}
