// Runs the composer, and keeps its answers hidden until they are asked for.

/** @import { Answer, Failure, PuzzleSetting, SearchProgress, SearchResult } from '../types.js' */
import { answerParams } from '../address.js';
import { search } from '../api.js';
import { button, card, enable, iconButton, Message, note } from '../controls.js';
import { assign, counted, html } from '../dom.js';
import { Asker } from '../requests.js';
import { edit } from '../state.js';
import { recall, store } from '../storage.js';

/** What searches found is kept for this many puzzles, so that Undo or a reload brings it back. */
const MAX_KEPT = 8;

export class Composer {
  /** The puzzle, as JSON. */
  #key = '';
  /** @type {Answer} */
  #attempt = { black: [], white: [] };
  /** @type {[string, SearchResult][]} */
  #found = recall('sessionStorage', 'searches', []);
  /** @type {SearchProgress | null} */
  #progress = null;
  /** @type {Failure | null} */
  #failure = null;
  #asker = new Asker('compose');

  #message = new Message('Search');
  #bar = html('progress', { 'aria-label': 'Progress of the search' });
  #stage = note();
  #gauge = html('div', { class: 'stack' }, this.#bar, this.#stage);
  #start = button('', () => (this.#asker.isBusy ? this.#cancel() : this.#search()));
  #previous = iconButton('back', 'Previous answer', () => this.#browse(-1));
  #next = button('', () => this.#browse(1));
  #caption = html('p', { class: 'note', role: 'status' });
  #buttons = html('div', { class: 'steady' }, this.#start, this.#previous, this.#next);
  element = assign(card('Composer', this.#buttons, this.#caption, this.#message.element, this.#gauge), { class: 'card composer' });

  /** A search lasts as long as the puzzle stays the same. @param {PuzzleSetting} puzzle @param {Answer} attempt */
  show(puzzle, attempt) {
    const key = JSON.stringify(puzzle);
    if (key !== this.#key) {
      this.hide();
      this.#failure = null;
    }
    [this.#key, this.#attempt] = [key, attempt];
    this.#draw();
  }

  hide() {
    if (this.#asker.isBusy) this.#cancel();
  }

  /** @param {boolean} isSound whether this is a puzzle that can be searched */
  allow(isSound) {
    enable(this.#start, isSound || this.#asker.isBusy);
  }

  #result() {
    return this.#found.find(([key]) => key === this.#key)?.[1];
  }

  /** Which answer is on the board; -1 if none is. */
  #index() {
    const shown = JSON.stringify(answerParams(this.#attempt));
    return this.#result()?.answers.findIndex((answer) => JSON.stringify(answerParams(answer)) === shown) ?? -1;
  }

  #search() {
    const puzzle = JSON.parse(this.#key);
    this.#progress = this.#failure = null;
    /** @param {SearchProgress} progress */
    const onProgress = (progress) => {
      this.#progress = progress;
      this.#draw();
    };
    this.#asker.run(
      (signal) => search({ puzzle }, onProgress, signal),
      (/** @type {SearchResult} */ result) => this.#keep(result),
      (error) => {
        this.#failure = { error, retry: () => this.#search() };
        this.#draw();
      },
    );
    this.#draw();
  }

  #cancel() {
    this.#asker.abandon();
    const ruledOut = this.#progress?.so_far ?? ['It had ruled nothing out yet.'];
    this.#keep({ tone: 'unsure', sentences: ['The search was cancelled', ...ruledOut], answers: [], reach: this.#progress?.reach ?? 0 });
  }

  /** A search that was stopped sooner than an earlier one leaves that one's result. @param {SearchResult} result */
  #keep(result) {
    const old = this.#result();
    const isWeaker = old && (old.reach > result.reach || (old.answers.length > result.answers.length && result.tone !== 'good'));
    this.#found = [[this.#key, isWeaker ? old : result], ...this.#found.filter(([key]) => key !== this.#key).slice(0, MAX_KEPT - 1)];
    store('sessionStorage', 'searches', this.#found);
    this.#draw();
  }

  /** One Undo leads back from any number of answers to your own attempt. @param {1 | -1} by */
  #browse(by) {
    const answers = this.#result()?.answers ?? [];
    edit({ ...answerParams(answers[(this.#index() + by + answers.length) % answers.length]), edit: null, revealed: 1 }, this);
    this.#buttons.scrollIntoView({ block: 'nearest' });
  }

  #draw() {
    const [isBusy, progress, index] = [this.#asker.isBusy, this.#progress, this.#index()];
    const result = isBusy ? undefined : this.#result();
    if (isBusy) this.#message.say('plain', 'Searching…');
    else if (this.#failure) this.#message.fail(this.#failure, 'The search failed');
    else if (result) this.#message.say(result.tone, result.sentences[0], ...result.sentences.slice(1));
    else this.#message.say('plain', '', 'Search finds the smallest answers, with proof. They then stay hidden until you ask.');

    this.#start.textContent = isBusy ? 'Cancel' : 'Search';
    this.#gauge.hidden = !isBusy;
    if (progress) Object.assign(this.#bar, { max: progress.parts || 1, value: progress.done });
    else this.#bar.removeAttribute('value');
    this.#stage.textContent = progress && `Trying answers of size ${progress.size}: ${progress.done} of ${counted(progress.parts, 'part')} done.`;

    const answer = result?.answers[index];
    this.#next.textContent = answer ? 'Next answer' : 'Show an answer';
    this.#next.className = result?.answers.length ? 'primary' : '';
    enable(this.#next, Boolean(result?.answers.length));
    enable(this.#previous, answer !== undefined);
    this.#caption.textContent = answer ? `Answer ${index + 1} of ${result.answers.length}: ${answer.name}.` : '';
  }
}
