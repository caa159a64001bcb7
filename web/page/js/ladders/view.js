// The Ladders tab: set up a position, and read or play its ladders.

/** @import { Changes, Colour, LadderReply, LadderRequest, Point, Question } from '../types.js' */
import { formatBoard, FROM_THE_START, getMoves, getNumbers, getQuestion, questionParams } from '../address.js';
import { chainAt, marksOf } from '../board/chains.js';
import { editedRows, withEdit } from '../board/edits.js';
import { COLOUR, holds, isSame, resized, shaded, SYMBOL, symbolAt } from '../board/grid.js';
import { Setup } from '../board/setup.js';
import { Board } from '../board/widget.js';
import { button, card, choice, columns, drawer, enable, field, menu } from '../controls.js';
import { html } from '../dom.js';
import { downloads } from '../downloads.js';
import { fileControls } from '../files.js';
import { Query } from '../requests.js';
import { amend, edit, open } from '../state.js';
import { Stepper } from '../stepper.js';
import { Net } from './net.js';
import { PlayCard } from './play.js';
import { RecordCard } from './record.js';
import { ReportCards } from './report.js';

const OPENING = '19x19:///15b///11b/11b/11w////13ww/12wb//2bw/3bb11b';
/** The choices of the rules, by their names in the address. The first of each leaves it to Rust. */
const RULES = {
  rules: { label: 'Rules', options: { '': 'As the position suggests', go: 'Go', stepladder: 'The Stepladder Game' } },
  first: { label: 'First move', options: { '': 'As the liberties suggest', attacker: 'The attacker', defender: 'The defender' } },
  'ko-rule': { label: 'A ko', options: { '': 'As the rules have it', simple: 'Cannot be retaken at once', none: 'Can be retaken at once' } },
};
/** What means nothing on another board. */
const OF_THIS_BOARD = ['at', 'mark', 'player', 'turn', 'ko', 'edits', 'step', 'line', 'file', 'game', 'variation', 'move', 'branches'];

export class LaddersView {
  #params = new URLSearchParams({ board: OPENING });
  /** @type {Question} */
  #question = getQuestion(this.#params);

  /** The reading that is on the board, unless another is pointed at. @type {LadderReply | null} */
  #shown = null;

  #board = new Board({
    press: (point) => (this.#isPlaying ? this.#play.move(point) : this.#press(point)),
    erase: (point) => this.#isPlaying || this.#put(point, null),
    hover: (point) => this.#hover(point),
    isHarmless: (point) => !this.#isPlaying && this.#chosenBy(point) !== null,
  });
  #tool = choice('A click on the board', { black: 'Black', white: 'White', erase: 'Erase', select: 'Select' }, () => this.#draw());
  #stepper = new Stepper('Move of the ladder', (step) => amend({ step: step || null }), { name: 'Line' });
  #record = new RecordCard(() => this.#draw());
  #net = new Net(() => this.#draw());
  #report = new ReportCards((stones) => this.#choose(stones), this.#record.banner, this.#net.element);
  #play = new PlayCard(() => this.#draw());
  #setup = new Setup(OF_THIS_BOARD);
  #rules = Object.entries(RULES).map(([name, { label, options }]) => ({
    name,
    label,
    control: menu(options, (value) => edit({ [name]: value, ...FROM_THE_START })),
  }));
  #makePuzzle = button('Make a puzzle of it', () => open('puzzles', { ...this.link().params, goal: 'escape', edit: 1 }));
  #cards = html(
    'div',
    { class: 'cards' },
    this.#report.verdict,
    this.#record.element,
    this.#report.chains,
    drawer(
      'Open or save',
      fileControls((file) => this.#record.open(file), true),
      downloads(() => this.#describe()),
      this.#makePuzzle,
    ),
    drawer('Board and rules', this.#setup.element, ...this.#rules.map(({ label, control }) => field(label, control))),
  );
  #saveGame = card('Save', downloads(() => ({ name: 'game', question: this.#question, shown: this.#play.shown() })));
  #steppers = html('div', { class: 'steppers' }, this.#record.stepper.element, this.#stepper.element);
  element = columns(
    [html('div', { class: 'toolbar' }, this.#tool.element, this.#board.zoomButtons), this.#board.element, this.#steppers],
    [this.#cards, this.#play.element, this.#saveGame],
  );
  /** @type {Query<LadderRequest, LadderReply>} */
  #reading = new Query('ladder', () => this.#draw(), { region: this.#report.verdict });
  /** Another chain's, while it is pointed at. @type {Query<LadderRequest, LadderReply>} */
  #preview = new Query('ladder', () => this.#draw());

  constructor() {
    // The first thing to try on the opening board is a breaker.
    this.#tool.value = 'white';
    this.#play.buttons.append(button('Back to reading', () => edit({ side: null, moves: null, net: null }), 'primary'));
  }

  get #isPlaying() {
    return this.#params.has('side');
  }

  /** @param {URLSearchParams} params */
  show(params) {
    if (!params.has('board')) return amend({ board: OPENING });
    const question = (this.#question = getQuestion(params));
    const isSwitched = this.#isPlaying !== params.has('side');
    const losesFocus = isSwitched && this.element.querySelector(':focus-visible');
    if (isSwitched) scrollTo(0, 0);
    this.#params = params;
    for (const each of [this.#cards, this.#tool.element, this.#steppers]) each.hidden = this.#isPlaying;
    this.#saveGame.hidden = !this.#isPlaying;
    if (losesFocus) this.#board.focus();
    for (const { name, control } of this.#rules) control.value = params.get(name) ?? '';

    this.#record.show(params);
    this.#play.show(this.#isPlaying ? { question, side: params.get('side'), moves: getMoves(params), isNet: params.has('net') } : null);
    this.#reading.pose(this.#isPlaying ? null : { question });
    this.#preview.pose(null);
    this.#gather();
    this.#draw();
  }

  hide() {
    this.#reading.pose(null);
    this.#preview.pose(null);
    this.#net.stop();
    this.#play.show(null);
    this.#record.hide();
    this.#stepper.stop();
  }

  /** @param {File[]} files */
  receive([file]) {
    this.#record.open(file);
  }

  /** @param {string} key */
  key(key) {
    return !this.#isPlaying && (this.#stepper.key(key) || this.#record.key(key));
  }

  /** @returns {Changes | null} */
  cleared() {
    if (this.#isPlaying) return this.#params.has('moves') ? { moves: null } : null;
    const { rows } = this.#question;
    const board = formatBoard(resized([], rows[0].length, rows.length));
    const isEmpty = board === this.#params.get('board') && !OF_THIS_BOARD.some((name) => this.#params.has(name));
    return isEmpty ? null : this.#setup.replacing(board);
  }

  link() {
    const reply = this.#shown;
    const turn = this.#question.edits?.length ? { player: null, turn: null } : {};
    const chosen = reply?.reading?.is_joint ? {} : { at: reply?.reading?.at ?? null, marked: null, other_marks: [] };
    const settled = reply && { rows: this.#rows(), ko: reply.ko, ...chosen, edits: [], ...turn };
    const params = { ...questionParams({ ...this.#question, ...settled }), side: this.#params.get('side'), net: this.#params.get('net') };
    return { params, holds: this.#isPlaying ? 'this game’s start, without your moves' : 'this position, and the chain being read' };
  }

  /** Puts together what has been read so far, and loads its line. */
  #gather() {
    const [[line = 0], [step = 0]] = ['line', 'step'].map((name) => getNumbers(this.#params, name));
    this.#shown = this.#net.fullest(this.#question, this.#reading.reply, line);
    this.#stepper.loadLine(this.#shown?.reading?.line, step);
  }

  #rows() {
    return editedRows(this.#question, this.#reading);
  }

  #describe() {
    const reading = this.#shown?.reading;
    const question = { ...this.#question, at: reading && !reading.is_joint ? reading.at : this.#question.at };
    // The main line's SGF has the proof's variations too.
    if (reading?.is_net && !this.#params.has('line')) return { name: 'net', question, captures: true, shown: {} };
    if (reading?.is_net && !reading.breakers) return { name: 'net', question, shown: { line: reading.line, caption: reading.sentences } };
    return { name: 'ladder', question, shown: { breakers: Boolean(reading?.breakers) && this.#stepper.step === 0 } };
  }

  /** The reply whose marks are on the board. They stay while the next is awaited. */
  #marked() {
    return this.#reading.failure || this.#stepper.step > 0 ? null : this.#reading.latest?.reply;
  }

  #draw() {
    if (this.#isPlaying) return this.#drawGame();
    if (this.#reading.isImminent) return;
    this.#gather();
    const [{ failure, latest }, chosen, preview, rows] = [this.#reading, this.#shown, this.#preview.reply, this.#rows()];
    const reading = (preview ?? chosen)?.reading;
    const { step } = this.#stepper;
    this.#report.show(preview ?? chosen, failure, preview !== null);
    this.#record.draw(String(rows) !== String(this.#question.rows));
    const isSettled = chosen !== null || !this.#params.has('edits');
    this.#setup.show({ rows, edges: this.#question.edges }, isSettled);
    enable(this.#makePuzzle, isSettled);
    this.#board.draw({
      rows: shaded(rows, reading?.region ?? []),
      edges: this.#question.edges,
      inSquares: latest?.reply.is_stepladder,
      line: reading?.line,
      step,
      target: reading?.target,
      breakers: step === 0 ? reading?.breakers : undefined,
      marks: marksOf(this.#marked()?.chains ?? []),
      last: step === 0 ? this.#record.last : null,
      callouts: step === 0 ? this.#record.callouts() : [],
      hand: COLOUR[SYMBOL[this.#tool.value]],
    });
  }

  #drawGame() {
    if (this.#play.query.isImminent) return;
    this.#play.draw();
    this.#board.draw(this.#play.scene());
  }

  /** @param {Point | null} point */
  #hover(point) {
    const reply = this.#reading.reply;
    const chain = this.#stepper.step === 0 ? chainAt(reply, point) : null;
    const isOther = chain && !holds(this.#shown?.reading?.stones, chain.at);
    const wasShown = this.#preview.reply;
    this.#preview.pose(isOther ? { question: { ...this.#question, at: chain.at } } : null);
    if (wasShown && !isOther) this.#draw();
  }

  /** The stones that a press would choose to read, if that is what it does. @param {Point} point */
  #chosenBy(point) {
    if (!COLOUR[symbolAt(this.#rows(), point) ?? ''] || this.#tool.value === 'erase') return null;
    return chainAt(this.#marked(), point)?.stones ?? (this.#tool.value === 'select' ? [point] : null);
  }

  /** @param {Point[] | null} stones */
  #choose(stones) {
    edit({ at: stones && this.#record.oldest(stones).join(), ...FROM_THE_START });
  }

  /** @param {Point} point */
  #press(point) {
    const [stones, colour] = [this.#chosenBy(point), COLOUR[SYMBOL[this.#tool.value]] ?? null];
    if (stones) this.#choose(stones);
    else if (this.#tool.value !== 'select') this.#put(point, colour === COLOUR[symbolAt(this.#rows(), point) ?? ''] ? null : colour);
  }

  /** @param {Point} point @param {Colour | null} colour */
  #put(point, colour) {
    const old = symbolAt(this.#rows(), point);
    if (!old || (COLOUR[old] ?? null) === colour) return;
    const choiceGoes = isSame(point, this.#question.at) ? { at: null } : {};
    edit({ edits: withEdit(this.#question, point, colour), ...FROM_THE_START, ...choiceGoes });
  }
}
