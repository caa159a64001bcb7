// The Stairs tab: one staircase and its rules, on which to play, learn or practise.

/** @import { Changes, Lesson, LessonRequest } from '../types.js' */
/** @import { Setting } from './game.js' */
import { formatPairs, getNumbers, getPairs } from '../address.js';
import { card, choice, columns, field, note, numberInput, row } from '../controls.js';
import { html } from '../dom.js';
import { Query } from '../requests.js';
import { amend, edit } from '../state.js';
import { Game, NO_MOVES } from './game.js';
import { changeOfMode } from './modes.js';
import { NO_ANSWER, Practice, randomSeed } from './practice.js';
import { Reader } from './reader.js';
import { Staircase } from './staircase.js';

const OPENING = { height: 15, people: '1,4,6,9,12,14' };
/** More than this would be too narrow to press. */
const MAX_HEIGHT = 64;
const MODES = { play: 'Play', learn: 'Learn to win', practice: 'Practice', couples: 'Couples' };
const EXAMPLES = { '': 'Your stairs', 1: 'Example 1', 2: 'Example 2', 3: 'Example 3' };
const USUAL_RULES = { passing: true, misere: false };

export class StairsView {
  #params = new URLSearchParams();
  /** @type {Setting} */
  #setting = { people: [], passing: true, misere: false, first: null, moves: [], since: 0 };
  #height = 0;
  /** The rules that are chosen. A finished game keeps those under which it ended. */
  #chosenRules = USUAL_RULES;
  /** Which of the post's examples is shown in place of the position. @type {number | undefined} */
  #example;

  #staircase = new Staircase((step) => this.#press(step));
  #game = new Game(() => this.#draw());
  #practice = new Practice(() => this.#draw());
  #reader = new Reader();
  /** @type {Query<LessonRequest, Lesson>} */
  #lesson = new Query('stair-lesson', () => this.#draw(), { region: this.#reader.element });
  #mode = choice('Mode', MODES, (mode) => edit(changeOfMode(this.#params, mode, this.#height)));
  #examples = choice('The post’s examples', EXAMPLES, (example) => edit({ example, part: null }));
  #rules = note();
  #passing = choice('Passing', { yes: 'Passing', no: 'No passing' }, (value) => this.#changeRule({ passing: value === 'no' ? 'no' : null }));
  #misere = choice('The last move', { no: 'Last move wins', yes: 'Misère: it loses' }, (value) => this.#changeRule({ misere: value === 'yes' ? 'yes' : null }));
  #heightInput = numberInput(2, MAX_HEIGHT, (height) => this.#arrange(height, this.#setting.people.filter((step) => step < height)));
  #rulesCard = card('Rules', row(this.#passing.element, this.#misere.element, field('Steps', this.#heightInput), this.#practice.extras.count), this.#rules);
  element = columns(
    [html('div', { class: 'toolbar' }, this.#mode.element, this.#practice.extras.ask, this.#examples.element), this.#staircase.element],
    [this.#game.element, this.#practice.element, this.#reader.element, this.#practice.extras.score],
    'stairs',
  );

  get #isPractice() {
    return this.#mode.value === 'practice';
  }

  /** @param {URLSearchParams} params */
  show(params) {
    const mode = params.get('mode') ?? 'play';
    if (!Object.hasOwn(MODES, mode)) throw new Error(`there is no mode called "${mode}"`);
    if (mode === 'practice' && !params.has('people') && !params.has('seed')) return amend({ seed: randomSeed() });
    if (!params.has('height') && !params.has('people')) return amend(mode === 'practice' ? { height: OPENING.height } : OPENING);
    const people = getNumbers(params, 'people');
    const lowest = Math.max(2, ...people.map((step) => step + 1));
    const height = Math.max(lowest, ...getNumbers(params, 'height'));
    if (height > MAX_HEIGHT) throw new Error(`it has ${height} steps, and this page draws at most ${MAX_HEIGHT}`);
    const rules = { passing: params.get('passing') !== 'no', misere: params.get('misere') === 'yes' };
    const ended = params.get('ended')?.split(',');
    const gameRules = ended ? { passing: ended[0] !== 'no', misere: ended[1] === 'yes' } : rules;
    this.#setting = { people, ...gameRules, first: params.get('first'), moves: getPairs(params, 'moves'), since: getNumbers(params, 'since')[0] ?? 0 };
    [this.#params, this.#height, this.#chosenRules, this.#mode.value] = [params, height, rules, mode];
    [this.#example] = mode === 'couples' ? getNumbers(params, 'example') : [];
    this.#examples.value = String(this.#example ?? '');

    Object.assign(this.#heightInput, { min: this.#setting.first ? lowest : 2, value: height });
    this.#passing.value = rules.passing ? 'yes' : 'no';
    this.#misere.value = rules.misere ? 'yes' : 'no';
    (this.#isPractice ? this.#game : this.#practice).query.pose(null);
    if (this.#isPractice) this.#practice.show(params, { steps: people, height, ...rules });
    else this.#game.show(this.#setting);
    this.#draw();
  }

  hide() {
    for (const query of [this.#game.query, this.#practice.query, this.#lesson]) query.pose(null);
  }

  /** @param {string} key */
  key(key) {
    return this.#reader.key(key);
  }

  cleared() {
    const { first, moves, people } = this.#setting;
    if (this.#isPractice) return this.#params.has('answer') ? NO_ANSWER : null;
    if (this.#example !== undefined) return null;
    if (first) return moves.length ? NO_MOVES : null;
    return people.length ? { height: this.#height, people: null, seed: null } : null;
  }

  link() {
    const kept = ['passing', 'misere', 'first', 'mode', ...(this.#isPractice ? ['ask', 'count', 'seed'] : ['part', 'example'])];
    const params = { height: this.#height, people: this.#setting.people.join(), ...Object.fromEntries(kept.map((name) => [name, this.#params.get(name)])) };
    return { params, holds: this.#isPractice ? 'the question, without its answer' : 'the start and the rules, without any moves' };
  }

  /** A game goes on from where it is, and a finished one stands. Practice is dealt afresh, under the new rules. @param {Changes} rule */
  #changeRule(rule) {
    if (this.#isPractice) return edit({ ...rule, height: this.#height, ...this.#practice.restarted() });
    const [moves, { passing, misere }] = [this.#game.played(), this.#setting];
    const ended = [passing, misere].map((isSo) => (isSo ? 'yes' : 'no')).join();
    const game = this.#game.isOver || this.#params.has('ended') ? { ended } : { moves: formatPairs(moves), since: moves.length || null };
    edit({ ...rule, ...game, answer: null, question: null });
  }

  /** @param {number} height @param {number[]} people */
  #arrange(height, people) {
    edit({ height, people: people.join(), ...(this.#isPractice ? this.#practice.restarted() : { seed: null, answer: null }) });
  }

  /** @param {number} step */
  #press(step) {
    const { first, people } = this.#setting;
    if (this.#isPractice) this.#practice.press(step);
    else if (first) this.#game.press(step);
    else this.#arrange(this.#height, people.includes(step) ? people.filter((other) => other !== step) : [...people, step].sort((a, b) => a - b));
  }

  #draw() {
    const [mode, { first, people }, { passing, misere }, example] = [this.#mode.value, this.#setting, this.#chosenRules, this.#example];
    const isExample = example !== undefined;
    const source = this.#isPractice ? this.#practice : this.#game;
    const isTeaching = mode === 'learn' || mode === 'couples';
    const steps = first ? this.#game.query.reply?.steps : people;
    if (isExample) this.#lesson.pose({ steps: [], ...USUAL_RULES, couples: true, example });
    else this.#lesson.pose(isTeaching && steps ? { steps, passing, misere, couples: mode === 'couples' } : null);
    if (source.query.isImminent || this.#lesson.isImminent) return;

    const { latest } = source.query;
    const otherwise = this.#params.has('ended') ? 'The game that has ended keeps its result. These rules are for the next one.' : '';
    this.#rules.textContent = latest?.body.passing === passing && latest.body.misere === misere ? latest.reply.rules : otherwise;
    const lesson = this.#isPractice ? this.#practice.query.reply?.marking?.working : this.#lesson.reply;
    this.#reader.draw(lesson, this.#params.get('part'));
    if (this.#lesson.failure) this.#reader.message.fail(this.#lesson.failure, 'That cannot be explained');
    else this.#reader.message.say('plain', lesson ? '' : 'Working it out…');

    this.element.classList.toggle('teaching', mode !== 'play');
    this.element.classList.toggle('practising', this.#isPractice);
    this.#examples.element.hidden = mode !== 'couples';
    this.#rulesCard.hidden = isExample;
    this.#reader.element.hidden = !isTeaching && !this.#reader.section;
    this.#game.element.hidden = this.#isPractice || isExample || (isTeaching && !first && !this.#game.query.failure);
    for (const each of [this.#practice.element, ...Object.values(this.#practice.extras)]) each.hidden = !this.#isPractice;
    // A lesson needs the whole of the second column.
    const column = this.element.children[mode === 'play' ? 1 : 0];
    if (this.#rulesCard.parentNode !== column) column.append(this.#rulesCard);
    const flight = isExample ? { people: [], chosen: null, isFixed: true } : source.draw();
    this.#staircase.draw(isExample ? OPENING.height : this.#height, flight, this.#reader.section?.figure);
  }
}
