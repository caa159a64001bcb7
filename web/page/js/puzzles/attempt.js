// An attempt at a puzzle: the squares that are coloured, the ruling on them, and the lines that show it.

/** @import { Answer, CheckReply, CheckRequest, Colour, ComposeRequest, Point, Scene, SearchResult } from '../types.js' */
import { answerParams } from '../address.js';
import { search } from '../api.js';
import { holds, isSame, SYMBOL, symbolAt } from '../board/grid.js';
import { field, menu, Message, row, verdictCard } from '../controls.js';
import { counted, html } from '../dom.js';
import { notice } from '../notice.js';
import { Query } from '../requests.js';
import { edit } from '../state.js';
import { Stepper } from '../stepper.js';

/** @param {Answer} answer */
export const sizeOf = ({ black, white }) => black.length + white.length;

export class Attempt {
  /** @type {CheckRequest | null} */
  #posed = null;
  /** The reply whose lines are on offer. @type {CheckReply | null} */
  #listed = null;
  #isCounted = false;
  #onChange;
  #ruling = new Message('Your attempt');
  #economy = new Message('Whether fewer would do');
  #lines = menu({}, () => this.#onChange());
  #linesField = field('Show', this.#lines);
  stepper = new Stepper('Move of the ladder', () => this.#onChange());
  /** For what the ruling leads on to. It comes before the words that arrive later, so that they don't move it. */
  buttons = row();
  element = verdictCard('Your attempt', this.#ruling.element, this.buttons, this.#economy.element, this.#linesField);
  /** @type {Query<CheckRequest, CheckReply>} */
  query = new Query('check', () => this.#onChange(), { region: this.element });
  /** @type {Query<Omit<ComposeRequest, 'smaller_than'> & { smaller_than: Answer }, SearchResult>} */
  #smaller = new Query('compose', () => this.#onChange(), { send: (body, signal) => search(body, () => {}, signal) });

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Unseen edges are a good guess until a reply says. */
  get inSquares() {
    return this.query.latest?.reply.is_stepladder ?? this.#posed?.puzzle.question.edges === 'unseen';
  }

  /** Whether it is proven that no fewer squares would do. */
  get isMinimum() {
    return this.#smaller.reply?.tone === 'good';
  }

  /** @param {CheckRequest | null} posed @param {boolean} [isCounted] whether a solution is told if fewer squares would do */
  show(posed, isCounted = false) {
    [this.#posed, this.#isCounted] = [posed, isCounted];
    this.element.hidden = this.stepper.element.hidden = !posed;
    this.query.pose(posed);
    if (this.query.reply) return;
    this.#smaller.pose(null);
    this.stepper.stop();
  }

  /** Colours a square of the area, or clears it. @param {Point} point @param {Colour | undefined} colour */
  press(point, colour) {
    if (!this.#posed) return;
    const { puzzle, attempt } = this.#posed;
    if (symbolAt(puzzle.question.rows, point) !== SYMBOL.area) {
      return notice.say('plain', '', this.inSquares ? 'Only the squares of the shaded area can be coloured.' : 'Stones may go only in the shaded area.');
    }
    const [black, white] = [attempt.black, attempt.white].map((points) => points.filter((other) => !isSame(other, point)));
    if (colour && !holds(attempt[colour], point)) ({ black, white })[colour].push(point);
    edit({ ...answerParams({ black, white }), revealed: null });
  }

  draw() {
    if (!this.#posed) return;
    const [{ puzzle, attempt }, { reply: check, failure }] = [this.#posed, this.query];
    if (check !== this.#listed) this.#lines.replaceChildren(...(check?.lines ?? []).map(({ title }) => html('option', {}, title)));
    this.#listed = check;
    this.#linesField.hidden = this.#lines.length < 2;
    this.stepper.loadLine(this.#line());

    const size = counted(sizeOf(attempt), this.inSquares ? 'square' : 'stone');
    if (failure) this.#ruling.fail(failure, 'This is not a puzzle yet');
    else if (!check) this.#ruling.await('Playing it out…');
    else if (check.met) this.#ruling.say('good', `Solved with ${size}`, check.ruling);
    else if (check.met === null) this.#ruling.say('unsure', 'Unknown', check.ruling);
    else if (sizeOf(attempt) > 0) this.#ruling.say('bad', `Not solved with ${size}`, check.ruling, check.lesson ?? '');
    else this.#ruling.say('plain', this.inSquares ? 'Nothing is coloured yet' : 'Nothing is added yet', check.ruling);

    const isWorthAsking = this.#isCounted && check?.met && sizeOf(attempt) > 0;
    this.#smaller.pose(isWorthAsking ? { puzzle, smaller_than: attempt } : null);
    const smaller = this.#smaller;
    if (smaller.failure) this.#economy.fail(smaller.failure, 'It is unknown whether fewer would do');
    else if (smaller.reply) this.#economy.say(smaller.reply.tone, smaller.reply.sentences.join(' '));
    else this.#economy.say('plain', '', isWorthAsking ? 'Looking for a smaller answer…' : '');
  }

  /** What goes on the puzzle's diagram. @returns {Partial<Scene>} */
  scene() {
    const [check, added] = [this.query.reply, this.#posed?.attempt];
    const isBlamed = added && sizeOf(added) > 0 && this.#lines.selectedIndex <= 0;
    return {
      added,
      inSquares: this.inSquares,
      target: check?.target,
      line: this.#line(),
      step: this.stepper.step,
      callouts: isBlamed ? check?.callouts : [],
    };
  }

  /** The attempt and its line, for a download. */
  shown() {
    const caption = [this.query.reply?.task ?? '', ...this.#ruling.sentences].filter(Boolean);
    return { added: this.#posed?.attempt, line: this.#line() ?? { moves: [], exit: null }, caption };
  }

  #line() {
    return this.query.reply?.lines[this.#lines.selectedIndex]?.line;
  }
}
