// Practice: a position is dealt, and the student gives its value or a winning move.

/** @import { PracticeReply, PracticeRequest } from '../types.js' */
/** @import { Flight } from './staircase.js' */
import { getNumbers } from '../address.js';
import { button, choice, enable, field, Message, numberInput, row, verdictCard } from '../controls.js';
import { assign, html } from '../dom.js';
import { Score } from '../drill/score.js';
import { Query } from '../requests.js';
import { amend, edit } from '../state.js';
import { typeset } from './blocks.js';

const USUAL_COUNT = 4;
/** The address has room for nine digits. */
const SEEDS = 1e9;

export const NO_ANSWER = { answer: null, part: null };
export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] % 1e6;

export class Practice {
  /** @type {PracticeRequest | null} */
  #request = null;
  /** The position, the rules and the question, without the answer. */
  #subject = '';
  #isDealt = false;
  /** @type {number | null} */
  #chosen = null;
  #onChange;

  #prompt = html('p', { class: 'goal', role: 'status', tabindex: -1 });
  #value = html('input', { type: 'number', min: 0, max: 999, required: true });
  #worths = html('input', { type: 'text', pattern: '[ ,]*(\\d{1,3}([ ,]+|$))*', title: 'Numbers with spaces between, such as 7 3 12', autocomplete: 'off' });
  #worthsName = html('span');
  #form = html('form', { class: 'row' }, field('Value', this.#value), html('label', { class: 'field' }, this.#worthsName, this.#worths), html('button', { class: 'primary' }, 'Check'));
  #resign = button('No move wins', () => this.#answer('none'));
  #message = new Message('Answer');
  #next = button('Next position', () => this.#deal());
  #again = button('Try again', () => this.#change(NO_ANSWER));
  #onward = html('div', { class: 'steady onward' }, this.#again, this.#next);
  element = verdictCard('Question', this.#onward, this.#prompt, html('div', { class: 'stack answer' }, this.#form, row(this.#resign), this.#message.element));

  #ask = choice('Question', { value: 'Find the value', move: 'Find the move' }, (ask) => edit({ ask: ask === 'move' ? ask : null, ...this.restarted() }));
  #count = numberInput(1, 63, (count) => edit({ count, ...NO_ANSWER, people: null }));
  #score = new Score('stair-score', 'Only your first answer to a question counts. Learn to win explains values, worths and gaps.');
  /** What is shown with it, each in a place of its own. */
  extras = { ask: this.#ask.element, count: field('People', this.#count), score: this.#score.element };
  /** @type {Query<PracticeRequest, PracticeReply>} */
  query = new Query('stair-practice', () => this.#receive(), { region: this.element });

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#answer([this.#value.valueAsNumber, ...(this.#worths.value.match(/\d+/g) ?? [])].join());
    });
  }

  /** @param {URLSearchParams} params @param {Pick<PracticeRequest, 'steps' | 'height' | 'passing' | 'misere'>} setting */
  show(params, setting) {
    const ask = params.get('ask') ?? 'value';
    if (ask !== 'value' && ask !== 'move') throw new Error(`there is no question called "${ask}"`);
    const answer = !params.has('answer') ? null : params.get('answer') === 'none' ? [] : getNumbers(params, 'answer');
    const count = Math.min(getNumbers(params, 'count')[0] ?? (setting.steps.length || USUAL_COUNT), setting.height - 1);
    const [seed] = getNumbers(params, 'seed');
    const subject = JSON.stringify([setting.steps, setting.passing, setting.misere, ask]);
    if (subject !== this.#subject) this.#form.reset();
    if (ask === 'value' && answer) [this.#value.value, this.#worths.value] = [String(answer[0] ?? ''), answer.slice(1).join(' ')];
    [this.#subject, this.#isDealt, this.#chosen, this.#ask.value] = [subject, seed !== undefined, null, ask];
    Object.assign(this.#count, { max: setting.height - 1, value: count });
    this.#worthsName.textContent = `${setting.passing ? 'Worths' : 'Gaps'} (optional)`;
    this.#request = { ...setting, count, seed: seed ?? 0, ask, answer };
    this.query.pose(this.#request);
  }

  /** What changes with the rules or the question. A position that somebody set by hand stays. */
  restarted() {
    return this.#isDealt ? { ...NO_ANSWER, people: null, count: this.#request?.count } : NO_ANSWER;
  }

  /** Draws the card, and returns what the staircase is to show. @returns {Flight} */
  draw() {
    const [{ reply, failure, latest }, { ask, answer, steps = [] }] = [this.query, this.#request ?? {}];
    const marking = reply?.marking;
    const isOpen = steps.length > 0 && (!answer || marking?.right === null);
    if (failure) this.#message.fail(failure, 'That cannot be marked');
    else if (!marking) this.#message.say('plain', answer ? 'Marking…' : '');
    else if (marking.right === null) this.#message.say('unsure', 'Not a move', ...marking.sentences.map(typeset));
    else this.#message.say(marking.right ? 'good' : 'bad', marking.right ? 'Right' : 'Wrong', ...marking.sentences.map(typeset));
    if (marking && marking.right !== null) this.#score.count(this.#subject, marking.right);

    const prompt = steps.length && latest && latest.body.ask === ask ? latest.reply.prompt : failure ? '' : 'Dealing…';
    if (this.#prompt.textContent !== prompt) this.#prompt.textContent = prompt;
    this.#form.hidden = !isOpen || ask !== 'value';
    this.#resign.hidden = !isOpen || ask !== 'move';
    enable(this.#again, !isOpen && Boolean(answer));
    enable(assign(this.#next, { class: marking && !isOpen ? 'primary' : '' }), steps.length > 0);
    return { people: steps, chosen: this.#chosen, legal: reply?.legal, isFixed: this.#resign.hidden };
  }

  /** Whether the move is allowed is for the marking to say. @param {number} step */
  press(step) {
    if (this.#request?.steps.includes(step)) this.#chosen = step === this.#chosen ? null : step;
    else if (this.#chosen !== null) return edit({ ...NO_ANSWER, answer: `${this.#chosen},${step}` });
    this.#onChange();
  }

  /** A seed may deal another position in a later release, so the address holds the position too. */
  #receive() {
    const { reply } = this.query;
    if (reply && !this.#request?.steps.length) amend({ people: reply.steps.join() });
    else this.#onChange();
  }

  /** @param {string} answer */
  #answer(answer) {
    this.#change({ ...NO_ANSWER, answer });
  }

  /** Seeds follow one another, so that everyone who opens a link is dealt the same series. */
  #deal() {
    const { seed = 0, count } = this.#request ?? {};
    this.#change({ ...NO_ANSWER, people: null, count, seed: this.#isDealt ? (seed + 1) % SEEDS : randomSeed() });
  }

  /** The control that was used is about to go, or to be of no more use. @param {import('../types.js').Changes} changes */
  #change(changes) {
    this.#prompt.focus({ preventScroll: true });
    edit(changes);
  }
}
