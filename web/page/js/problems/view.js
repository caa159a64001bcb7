// The Problems tab: each move is answered, a wrong one is refuted, and the answer waits until it is asked for.

/** @import { Changes, Colour, Line, Point, ProblemRequest, Scene, Tone } from '../types.js' */
import { formatPairs, getNumbers, getPairs } from '../address.js';
import { isWithin, windowRound } from '../board/backdrop.js';
import { shaded, symbolAt } from '../board/grid.js';
import { Layout } from '../board/layout.js';
import { Board } from '../board/widget.js';
import { button, card, choice, columns, enable, Message, note, row, verdictCard } from '../controls.js';
import { assign, capitalised, html } from '../dom.js';
import { downloads } from '../downloads.js';
import { amend, edit, open } from '../state.js';
import { Stepper } from '../stepper.js';
import { recall, store } from '../storage.js';
import { EXAMPLES } from './examples.js';
import { EXAMPLE_SET, ProblemSet } from './set.js';
import { getProblem, Trial } from './trial.js';

/** The parameters that set a problem, as against those of an attempt or a set. */
const OF_THE_PROBLEM = ['board', 'edges', 'player', 'ko', 'mark', 'lines', 'life'];
const FIRST = { ...EXAMPLES[0].params, set: EXAMPLE_SET, number: 1 };
/** @type {Record<string, [Tone, string] | undefined>} */
const ENDINGS = { solved: ['good', 'Solved'], failed: ['bad', 'Wrong'], unknown: ['unsure', 'Not settled'] };

export class ProblemsView {
  #params = new URLSearchParams({ board: '9x9:' });
  /** @type {ProblemRequest} */
  #problem = getProblem(this.#params);
  /** Both sides' moves, as far as the player's last. @type {Point[]} */
  #moves = [];
  /** The line that the stepper has been given. @type {Line | null} */
  #walked = null;

  #board = new Board({ press: (point) => this.#press(point), isHarmless: () => !this.#standingMoves() });
  #stepper = new Stepper('Move of the line', () => this.#draw());
  #set = new ProblemSet(() => this.#draw());
  #again = button('Try again', () => edit({ moves: null, answer: null }));
  #reveal = button('Show answer', () => edit({ answer: 1 }));
  #prompt = html('p', { class: 'goal', role: 'status', 'aria-label': 'Task' });
  #supposed = note();
  #comment = note();
  #message = new Message('Attempt');
  // The buttons come first, so that nothing moves them.
  #card = verdictCard('Problem', row(this.#again, this.#reveal, this.#set.next), this.#prompt, this.#message.element, this.#supposed, this.#comment);
  #player = choice('Side to play', { black: 'Black to play', white: 'White to play' }, (player) => edit({ player, moves: null, answer: null }));
  #study = button('Study it', () => open('ladders', { ...this.#setting(), player: this.#colour, lines: null, life: null }));
  element = columns(
    [html('div', { class: 'toolbar' }, this.#set.browser), this.#board.element, this.#stepper.element],
    [this.#card, this.#set.element, card('This problem', this.#player.element, row(this.#study), downloads(() => this.#describe()))],
    'problems',
  );
  #trial = new Trial(() => this.#draw(), this.#prompt, this.#card);

  /** @param {URLSearchParams} params */
  show(params) {
    if (!params.has('board')) return amend(recall('localStorage', 'problem-place', FIRST));
    const [problem, moves, [number = 1]] = [getProblem(params), getPairs(params, 'moves'), getNumbers(params, 'number')];
    [this.#params, this.#problem, this.#moves] = [params, problem, moves];
    if (params.has('set')) store('localStorage', 'problem-place', Object.fromEntries(params));
    this.#player.value = this.#colour;
    // The file's answer is for its own side to play.
    this.#player.element.hidden = params.has('lines');
    this.#set.show(params.get('set'), number);
    this.#trial.pose(problem, moves);
    this.#draw();
  }

  hide() {
    this.#trial.pose(null, []);
    this.#set.hide();
    this.#stepper.stop();
  }

  /** @param {string} key */
  key(key) {
    return this.#stepper.key(key) || this.#set.key(key);
  }

  /** @param {File[]} files */
  receive(files) {
    this.#set.open(files);
  }

  cleared() {
    return this.#moves.length > 0 || this.#isRevealed ? { moves: null, answer: null } : null;
  }

  link() {
    return { params: this.#setting(), holds: 'this problem, without your moves' };
  }

  get #isRevealed() {
    return this.#params.has('answer');
  }

  /** @returns {Colour} */
  get #colour() {
    return this.#problem.question.player === 'white' ? 'white' : 'black';
  }

  /** @returns {Changes} */
  #setting() {
    return Object.fromEntries(OF_THE_PROBLEM.map((name) => [name, this.#params.get(name)]));
  }

  #describe() {
    const { target, line = { moves: [], exit: null } } = this.#scene();
    const question = { ...this.#problem.question, at: target?.[0] ?? null };
    return { name: 'problem', question, shown: { line, caption: [this.#prompt.textContent ?? '', ...this.#message.sentences] } };
  }

  /** The moves that the player's next would follow; null unless it is the player's turn. */
  #standingMoves() {
    const { posed, judged } = this.#trial;
    if (this.#isRevealed || posed?.line === null) return null;
    if (this.#moves.length === 0) return [];
    if (judged?.progress === 'illegal') return judged.line.moves;
    return judged?.progress === 'open' ? judged.line.moves.slice(0, this.#moves.length + 1) : null;
  }

  /** @param {Point} point */
  #press(point) {
    const moves = this.#standingMoves();
    if (!moves || !symbolAt(this.#problem.question.rows, point) || new Layout(this.#scene()).stoneAt(point)) return;
    edit({ moves: formatPairs([...moves.map(({ at }) => at), point]) });
  }

  /** The answer or the finished attempt, if there is one to walk. */
  #finishedLine() {
    const { posed, judged } = this.#trial;
    return (this.#isRevealed ? posed?.line : judged && ENDINGS[judged.progress] && judged.line) ?? null;
  }

  /** The moves so far. One that is not yet judged shows at once, and what it captures with the answer. */
  #playedMoves() {
    const [known, colour] = [this.#trial.knownMoves(), this.#colour];
    /** @param {number} index @returns {Colour} */
    const mover = (index) => ((index % 2 === 0) === (colour === 'black') ? 'black' : 'white');
    return this.#standingMoves() ?? this.#moves.map((at, index) => known[index] ?? { at, name: '', colour: mover(index), captures: [] });
  }

  /** @returns {Scene} */
  #scene() {
    const finished = this.#finishedLine();
    const line = finished ?? { moves: this.#playedMoves(), stops: [], exit: null };
    const [{ rows, edges }, task] = [this.#problem.question, this.#trial.posed?.task];
    const played = line.moves.flatMap(({ at }) => (at ? [at] : []));
    const window = windowRound({ rows, edges }, [...played, ...this.#problem.lines.right.flat()]);
    // The region comes later than the stones, and must not move the board from under a finger.
    const region = task?.region.filter((point) => !window || isWithin(window, point)) ?? [];
    const step = finished ? this.#stepper.step : line.moves.length;
    const callouts = line.moves.length === 0 ? this.#set.current?.labels : [];
    const hand = this.#standingMoves() ? this.#colour : null;
    return { rows: shaded(rows, region), edges, window, target: task?.stones, line, step, callouts, hand };
  }

  #draw() {
    const [{ posed, judged }, finished] = [this.#trial, this.#finishedLine()];
    const isNew = finished !== this.#walked;
    this.#walked = finished;
    if (isNew) this.#stepper.loadLine(finished ?? undefined, this.#isRevealed ? 0 : this.#moves.length);

    const [prompt = `${capitalised(this.#colour)} to play.`, ...supposed] = posed?.prompt ?? [];
    if (this.#prompt.textContent !== prompt) this.#prompt.textContent = prompt;
    // A reading says for itself what it supposes.
    this.#supposed.textContent = finished ? '' : supposed.join(' ');
    const comment = this.#set.current?.comment;
    this.#comment.textContent = comment ? `The file says: “${comment}”` : '';
    this.#tell();
    enable(this.#again, this.cleared() !== null);
    enable(this.#reveal, !this.#isRevealed && posed?.line !== null);
    const isSolved = judged?.progress === 'solved';
    assign(this.#again, { class: finished && !isSolved ? 'primary' : '' });
    assign(this.#set.next, { class: isSolved ? 'primary' : '' });
    this.#board.draw(this.#scene());

    if (!isNew || !finished) return;
    this.#set.mark(this.#setting(), isSolved ? 'solved' : 'tried');
    const hasMoreToShow = (this.#isRevealed || !isSolved) && this.#stepper.step < finished.moves.length;
    if (hasMoreToShow && !matchMedia('(prefers-reduced-motion: reduce)').matches) this.#stepper.play();
  }

  #tell() {
    const { posed, judged, failure } = this.#trial;
    const [message, ending, remark] = [this.#message, judged && ENDINGS[judged.progress], judged?.remark ?? ''];
    if (failure) message.fail(failure, 'That cannot be read');
    else if (!posed) message.say('plain', '', this.cleared() ? 'Reading the problem…' : 'Finding what is at stake. You can play meanwhile.');
    else if (!posed.line) message.say('unsure', 'No answer is proven', 'So no move can be judged. Is the other side to play?');
    else if (this.#isRevealed) message.say('plain', 'The answer', ...posed.sentences);
    else if (this.#moves.length === 0) message.say('plain', '', posed.task ? '' : 'No aim is proven, so the file’s own answer decides.');
    else if (!judged) message.say('plain', '', 'Reading your move…');
    else if (ending) message.say(...ending, ...judged.sentences, remark);
    else if (judged.progress === 'illegal') message.say('plain', 'Your move', remark);
    else {
      const { colour, name } = judged.line.moves[this.#moves.length];
      message.say('plain', 'Your move', `Right so far. ${capitalised(colour)} answers at ${name}.`, remark);
    }
  }
}
