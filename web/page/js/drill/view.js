// The Drill tab: say whether a stone is caught or find the move, and then watch why.

/** @import { Changes, DrillReply, DrillRequest, Line, Point, Question, SetProblem } from '../types.js' */
import { diagramParams, getQuestion } from '../address.js';
import { COLOUR, nameOf, shaded, SYMBOL, symbolAt } from '../board/grid.js';
import { Board } from '../board/widget.js';
import { button, card, choice, columns, enable, Message, row, verdictCard } from '../controls.js';
import { assign, capitalised, html } from '../dom.js';
import { downloads } from '../downloads.js';
import { problemParams } from '../problems/trial.js';
import { ask, Query } from '../requests.js';
import { amend, edit, open } from '../state.js';
import { Stepper } from '../stepper.js';
import { LadderJudge, NetJudge, ProblemJudge } from './judges.js';
import { Score } from './score.js';

/** The name of each level, and the route that deals it. @type {Record<string, { name: string, dealer: string, isLife?: boolean }>} */
const LEVELS = {
  straight: { name: 'Straight', dealer: 'drill' },
  'near-misses': { name: 'Near misses', dealer: 'drill' },
  bends: { name: 'Bends', dealer: 'drill' },
  crowded: { name: 'Crowded', dealer: 'drill' },
  net: { name: 'Nets', dealer: 'net-drill' },
  double: { name: 'Double threats', dealer: 'problem-drill' },
  race: { name: 'Races', dealer: 'problem-drill', isLife: true },
  life: { name: 'Life and death', dealer: 'problem-drill', isLife: true },
};
/** The parameters that set a drill. */
const OF_THE_DRILL = ['board', 'edges', 'at', 'mark', 'player', 'life'];

export class DrillView {
  #params = new URLSearchParams();
  /** Null until one has been dealt. @type {Question | null} */
  #question = null;
  /** The line that has been played. @type {Line | null} */
  #revealed = null;

  #board = new Board({ press: (point) => this.#press(point), isHarmless: () => !this.#awaitsPoint() });
  #stepper = new Stepper('Move of the ladder', () => this.#draw());
  #level = choice('Level', Object.fromEntries(Object.entries(LEVELS).map(([level, { name }]) => [level, name])), (level) => this.#changeLevel(level));
  #prompt = html('p', { class: 'goal', role: 'status', tabindex: -1 });
  // The buttons stay where they are, so that the second tap of a double tap lands on nothing that acts.
  #answers = { yes: button('Yes, it is caught', () => this.#answer('yes')), no: button('No, it escapes', () => this.#answer('no')) };
  #yesOrNo = row(this.#answers.yes, this.#answers.no);
  #next = button('Next', () => this.#deal(), 'primary');
  #whyNot = button('Why mine fails', () => amend({ why: this.#params.has('why') ? null : 1 }));
  #study = button('Study it', () => open('ladders', { ...this.#position(), life: null }));
  #playOut = button('Play it out', () => open('problems', this.#asProblem()));
  #onward = row(this.#next, this.#whyNot, this.#study);
  #message = new Message('Answer');
  #card = verdictCard('Question', this.#prompt, html('div', { class: 'row answers' }, this.#yesOrNo, this.#onward), this.#message.element);
  #score = new Score('score', 'Only your first answer to a drill counts.');
  element = columns(
    [this.#board.element, this.#stepper.element],
    [this.#card, card('Level', this.#level.element), this.#score.element, card('This drill', row(this.#playOut), downloads(() => this.#describe()))],
    'drill',
  );
  /** @type {Query<Omit<DrillRequest, 'seed'>, DrillReply | SetProblem>} */
  #dealer = new Query('drill', () => this.#receive(), {
    region: this.#card,
    send: (body, signal) => ask(LEVELS[body.level].dealer, { ...body, seed: crypto.getRandomValues(new Uint32Array(1))[0] }, signal),
  });
  /** The judge of what each route deals. @type {Record<string, LadderJudge | NetJudge | ProblemJudge>} */
  #judges = {
    drill: new LadderJudge(() => this.#draw(), this.#yesOrNo),
    'net-drill': new NetJudge(() => this.#draw(), this.#onward, this.#stepper.element),
    'problem-drill': new ProblemJudge(() => this.#draw(), this.#message.element, this.#prompt),
  };

  get #judge() {
    return this.#judges[LEVELS[this.#level.value].dealer];
  }

  get #asksForMove() {
    return !(this.#judge instanceof LadderJudge);
  }

  /** @param {URLSearchParams} params */
  show(params) {
    const level = params.get('level') ?? 'straight';
    if (!Object.hasOwn(LEVELS, level)) throw new Error(`there is no level called "${level}"`);
    const question = params.has('board') ? getQuestion(params) : null;
    if (question && !colourOf(question)) throw new Error('it names no stone to be chased');
    [this.#params, this.#question, this.#level.value] = [params, question, level];
    this.#dealer.pose(question ? null : { level });
    for (const judge of Object.values(this.#judges)) judge.pose(judge === this.#judge ? question : null, params);
    this.#draw();
  }

  hide() {
    this.#dealer.pose(null);
    for (const judge of Object.values(this.#judges)) judge.pose(null, this.#params);
    this.#stepper.stop();
  }

  /** @param {string} key */
  key(key) {
    const isOnControl = document.activeElement?.matches('button:not([aria-disabled=true]), a');
    const shortcuts = new Map([['y', this.#answers.yes], ['n', this.#answers.no], [' ', isOnControl ? undefined : this.#next]]);
    const control = shortcuts.get(key.toLowerCase());
    control?.click();
    return control !== undefined || this.#stepper.key(key);
  }

  cleared() {
    return this.#params.has('answer') ? { answer: null, why: null } : null;
  }

  link() {
    return { params: { level: this.#level.value, ...this.#position() }, holds: 'the bare drill, without its answer' };
  }

  /** @returns {Changes} */
  #position() {
    return Object.fromEntries(OF_THE_DRILL.map((name) => [name, this.#params.get(name)]));
  }

  #asProblem() {
    const { at, mark, ...position } = this.#position();
    return { ...position, mark: mark ?? at, player: this.#question && moverOf(this.#question) };
  }

  /** After a wrong move the right one is played, and the failure of the wrong one on request. */
  #showing() {
    const { ruling, solution } = this.#judge.standing();
    if (ruling?.isRight !== false || !solution || this.#params.has('why')) return ruling;
    const [{ at, name }] = solution.line.moves;
    return { ...solution, sentences: [`${name} was right.`, ...solution.sentences.slice(0, 1)], callouts: at ? [{ at, text: '' }] : [] };
  }

  #describe() {
    const given = this.#question ?? getQuestion(new URLSearchParams({ board: '9x9:' }));
    const { line = { moves: [], exit: null }, sentences = [] } = this.#showing() ?? {};
    const question = { ...given, at: given.at ?? given.marked ?? null };
    return { name: 'drill', question, shown: { line, caption: [this.#prompt.textContent ?? '', ...sentences] } };
  }

  /** A seed may mean another drill in a later release, so the address holds the position itself. */
  #receive() {
    const [drill, level] = [this.#dealer.reply, this.#level.value];
    if (!drill) this.#draw();
    else if ('at' in drill) amend({ level, ...diagramParams(drill), at: drill.at.join() });
    else amend({ level, ...problemParams(drill), life: LEVELS[level].isLife ? 1 : null });
  }

  /** @param {string} answer */
  #answer(answer) {
    this.#leaveButtons();
    edit({ answer });
  }

  #awaitsPoint() {
    return this.#asksForMove && !this.#params.has('answer');
  }

  /** @param {Point} point */
  #press(point) {
    if (this.#awaitsPoint() && this.#question && symbolAt(this.#question.rows, point) === SYMBOL.erase) edit({ answer: point.join() });
  }

  /** On a phone the levels are far below the board. @param {string} level */
  #changeLevel(level) {
    open('drill', { level });
    scrollTo(0, 0);
  }

  #deal() {
    this.#leaveButtons();
    open('drill', { level: this.#level.value });
  }

  /** Space would press a button that kept the focus. */
  #leaveButtons() {
    this.#prompt.focus({ preventScroll: true });
  }

  #drawButtons() {
    const [answer, { ruling, failure }] = [this.#params.get('answer'), this.#judge.standing()];
    this.#yesOrNo.hidden = this.#asksForMove;
    this.#whyNot.hidden = !this.#asksForMove;
    for (const [value, each] of Object.entries(this.#answers)) {
      enable(each, this.#question !== null && !answer && !this.#asksForMove);
      assign(each, { class: answer ? '' : 'primary', 'aria-pressed': value === answer && 'true' });
    }
    for (const each of [this.#next, this.#study]) enable(each, Boolean(ruling ?? failure));
    enable(this.#whyNot, ruling?.isRight === false);
    assign(this.#whyNot, { 'aria-pressed': this.#params.has('why') && 'true' });
    enable(this.#playOut, this.#question !== null);
  }

  #draw() {
    const [question, showing] = [this.#question, this.#showing()];
    const { ruling, failure, target, region = [] } = this.#judge.standing();
    this.#drawButtons();
    this.#stepper.loadLine(showing?.line);

    const fault = failure ?? this.#dealer.failure;
    if (fault) this.#message.fail(fault, 'That cannot be judged');
    else if (!ruling || !showing) this.#message.clear();
    else if (ruling.isRight === null) this.#message.say('unsure', 'Unknown', ...showing.sentences);
    else this.#message.say(ruling.isRight ? 'good' : 'bad', ruling.isRight ? 'Right' : 'Wrong', ...showing.sentences);
    const at = question?.at ?? question?.marked;
    if (!question || !at) return void (this.#prompt.textContent = fault ? '' : 'Dealing…');

    const stone = `the ${colourOf(question)} stone${target && target.length > 1 ? 's' : ''} at ${nameOf(question.rows, at)}`;
    const prompt = this.#judge.prompt(capitalised(moverOf(question)), stone);
    if (this.#prompt.textContent !== prompt) this.#prompt.textContent = prompt;
    const { line, callouts } = showing ?? {};
    const hand = this.#awaitsPoint() ? moverOf(question) : null;
    this.#board.draw({ rows: shaded(question.rows, region), edges: question.edges, target: target ?? [at], line, step: this.#stepper.step, callouts, hand });
    if (!ruling || !line || line === this.#revealed) return;
    this.#revealed = line;
    if (ruling.isRight !== null) this.#score.count(this.#params.get('board') ?? '', ruling.isRight);
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.#stepper.play();
  }
}

/** That of the stones in question. @param {Question} question */
function colourOf({ rows, at, marked }) {
  const stone = at ?? marked;
  return stone && COLOUR[symbolAt(rows, stone) ?? ''];
}

/** The attacker, unless the drill names its side to play. @param {Question} question */
const moverOf = (question) => ((question.player ? question.player === 'white' : colourOf(question) === 'black') ? 'white' : 'black');
