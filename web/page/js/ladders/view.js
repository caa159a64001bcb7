// The Ladders tab: set up a position, and read or play its ladders.

/** @import { Changes, Colour, LadderReply, LadderRequest, Point, Question } from '../types.js' */
/** @import { Sight } from './sight.js' */
import { fightParams, formatBoard, formatEdits, FROM_THE_START, getMoves, getNumbers, getQuestion } from '../address.js';
import { chainAt } from '../board/chains.js';
import { editedRows } from '../board/edits.js';
import { COLOUR, holds, isSame, resized, SYMBOL, symbolAt } from '../board/grid.js';
import { Layout } from '../board/layout.js';
import { Setup } from '../board/setup.js';
import { Board } from '../board/widget.js';
import { button, card, choice, columns, drawer, enable, field, menu } from '../controls.js';
import { html } from '../dom.js';
import { downloads } from '../downloads.js';
import { fileControls } from '../files.js';
import { notice } from '../notice.js';
import { Query } from '../requests.js';
import { amend, edit, open } from '../state.js';
import { Stepper } from '../stepper.js';
import { betterPoint, MistakeCard } from './mistake.js';
import { Net } from './net.js';
import { PlayCard } from './play.js';
import { RecordCard } from './record.js';
import { ReportCards } from './report.js';
import { describeMistake, describeReading, linkParams, puzzleParams } from './sharing.js';
import { markedBy, moverOf, sceneOf } from './sight.js';
import { afterMove, afterSetUp, following, refusal } from './stones.js';
import { inTurn, opponent, statedTurn, TurnButton } from './turn.js';

const OPENING = '19x19:///15b///11b/11b/11w////13ww/12wb//2bw/3bb11b';
/** The choices of the rules, by their names in the address. The first of each leaves it to Rust. */
const RULES = {
  rules: { label: 'Rules', options: { '': 'As the position suggests', go: 'Go', stepladder: 'The Stepladder Game' } },
  first: { label: 'First move', options: { '': 'As the liberties suggest', attacker: 'The attacker', defender: 'The defender' } },
  'ko-rule': { label: 'A ko', options: { '': 'As the rules have it', simple: 'Cannot be retaken at once', none: 'Can be retaken at once' } },
};
/** What means nothing on another board. */
const OF_THIS_BOARD = [
  'at', 'mark', 'fight', 'group', 'player', 'turn', 'ko', 'edits', 'step', 'line', 'file', 'game', 'variation', 'move', 'mistake', 'branches', 'branch-turns',
];
/** What a board of another size keeps, and a cleared one does not. */
const SETTINGS = ['edges', 'next', ...Object.keys(RULES)];
const TOOLS = { play: 'Play', black: 'Add black', white: 'Add white', erase: 'Erase' };

export class LaddersView {
  #params = new URLSearchParams({ board: OPENING });
  /** @type {Question} */
  #question = getQuestion(this.#params);

  /** The reading that is on the board, unless another is pointed at. @type {LadderReply | null} */
  #shown = null;

  #board = new Board({
    press: (point) => (this.#isPlaying ? this.#play.move(point) : this.#press(point)),
    erase: (point) => this.#isPlaying || this.#setUp(point, null),
    hover: (point) => this.#hover(point),
    isHarmless: (point) => !this.#isPlaying && this.#chosenBy(point) !== null,
  });
  #tool = choice('A click on the board', TOOLS, () => this.#draw());
  #turn = new TurnButton(() => this.#move(null));
  #stepper = new Stepper('Move of the ladder', (step) => amend({ step: step || null }), { name: 'Line' });
  #record = new RecordCard(() => this.#draw());
  #net = new Net(() => this.#draw());
  #report = new ReportCards(
    (stones) => this.#choose(stones),
    (game) => edit({ ...game, next: statedTurn(this.#question), step: null }),
    this.#record.banner,
    this.#net.element,
  );
  #mistake = new MistakeCard(({ move }) => this.#record.goTo(move - 1));
  #play = new PlayCard(() => this.#draw());
  #setup = new Setup(OF_THIS_BOARD);
  #rules = Object.entries(RULES).map(([name, { label, options }]) => ({
    name,
    label,
    control: menu(options, (value) => edit({ [name]: value, ...FROM_THE_START })),
  }));
  #makePuzzle = button('Make a puzzle of it', () => open('puzzles', puzzleParams(this.#sight())));
  #cards = html(
    'div',
    { class: 'cards' },
    this.#report.verdict,
    this.#mistake.element,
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
    [html('div', { class: 'toolbar' }, this.#turn.element, this.#tool.element, this.#board.zoomButtons), this.#board.element, this.#steppers, this.#play.buttons],
    [this.#cards, this.#play.element, this.#saveGame],
    'ladders',
  );
  /** @type {Query<LadderRequest, LadderReply>} */
  #reading = new Query('ladder', () => this.#draw(), { region: this.#report.verdict });
  /** Another chain's, while it is pointed at. @type {Query<LadderRequest, LadderReply>} */
  #preview = new Query('ladder', () => this.#draw());

  constructor() {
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
    for (const each of [this.#saveGame, this.#play.buttons]) each.hidden = !this.#isPlaying;
    if (losesFocus) this.#board.focus();
    for (const { name, control } of this.#rules) control.value = params.get(name) ?? '';

    this.#record.show(params);
    this.#play.show(this.#isPlaying ? { question, side: params.get('side'), moves: getMoves(params), isNet: params.has('net') } : null);
    this.#reading.pose(this.#isPlaying ? null : { question: inTurn(question) });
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
    const isEmpty = board === this.#params.get('board') && ![...OF_THIS_BOARD, ...SETTINGS].some((name) => this.#params.has(name));
    return isEmpty ? null : { ...this.#setup.replacing(board), ...Object.fromEntries(SETTINGS.map((name) => [name, null])) };
  }

  link() {
    const params = { ...linkParams(this.#sight()), side: this.#params.get('side'), net: this.#params.get('net') };
    return { params, holds: this.#isPlaying ? 'this game’s start, without your moves' : 'this position, and the chain being read' };
  }

  /** Puts together what has been read so far, and loads its line. A flagged mistake takes the place of the reading. */
  #gather() {
    const [[line = 0], [step = 0]] = ['line', 'step'].map((name) => getNumbers(this.#params, name));
    const quick = this.#reading.reply;
    const flag = this.#isPlaying || this.#params.has('mistake') ? null : this.#record.flagOn(this.#question, this.#rows());
    if (flag && flag.mistake !== this.#mistake.flag?.mistake) this.#board.reveal(flag.mistake.target);
    this.#mistake.show(flag, line);
    const fullest = this.#net.fullest(inTurn(this.#question), flag ? null : quick, line);
    // The mistake's own chain is left out of the list, where its mark would speak of another fight.
    const chains = quick?.chains.filter(({ at }) => !holds(flag?.mistake.fight.stones, at)) ?? [];
    this.#shown = flag ? quick && { ...quick, chains, reading: null } : fullest;
    this.#stepper.loadLine(this.#sight().line, step);
  }

  #rows() {
    return editedRows(this.#question, this.#reading);
  }

  /** @returns {Sight} */
  #sight(reply = this.#shown) {
    const [{ flag }, { failure, latest }] = [this.#mistake, this.#reading];
    const line = flag ? this.#mistake.line : reply?.reading?.line;
    return { question: this.#question, rows: this.#rows(), reply, earlier: failure ? undefined : latest?.reply, flag, line, step: this.#stepper.step };
  }

  #describe() {
    const { flag } = this.#mistake;
    const before = flag && this.#record.questionAt(flag.mistake.move - 1);
    return flag && before ? describeMistake(flag, before) : describeReading(this.#sight(), !this.#params.has('line'));
  }

  #draw() {
    if (this.#isPlaying) return this.#drawGame();
    if (this.#reading.isImminent) return;
    this.#gather();
    const preview = this.#preview.reply;
    const sight = this.#sight(preview ?? this.#shown);
    const { question, rows, reply, flag } = sight;
    const isHeld = reply?.basis === 'chosen' || (reply?.basis === 'kept' && this.#params.has('fight'));
    this.#report.show(reply, this.#reading.failure, { isPreview: preview !== null, isHeld });
    this.#report.verdict.hidden = flag !== null;
    this.#record.draw(question, rows);
    const isSettled = reply !== null || !this.#params.has('edits');
    this.#setup.show({ rows, edges: question.edges }, isSettled);
    enable(this.#makePuzzle, isSettled);
    this.#turn.show(moverOf(sight), true);
    this.#board.draw({ ...sceneOf(sight, this.#record.last), hand: this.#tool.value === 'play' ? moverOf(sight) : this.#added() });
  }

  #drawGame() {
    if (this.#play.query.isImminent) return;
    this.#play.draw();
    this.#turn.show(this.#play.mover(), false);
    this.#board.draw(this.#play.scene());
  }

  /** @param {Point | null} point */
  #hover(point) {
    const chain = this.#shown && chainAt(markedBy(this.#sight()), point);
    const reading = this.#shown?.reading;
    const isOther = chain && !holds(reading?.stones, chain.at) && !holds(reading?.target, chain.at);
    const wasShown = this.#preview.reply;
    this.#preview.pose(isOther ? { question: { ...inTurn(this.#question), at: chain.at } } : null);
    if (wasShown && !isOther) this.#draw();
  }

  /** The colour that a press adds, while one is setting up. */
  #added() {
    return COLOUR[SYMBOL[this.#tool.value]] ?? null;
  }

  /** Whether a stone stands there, once the line has been walked as far as it has. @param {Point} point */
  #isTaken(point) {
    return Boolean(new Layout(sceneOf(this.#sight())).stoneAt(point));
  }

  /** The stones that a press would choose to read, if that is what it does. @param {Point} point */
  #chosenBy(point) {
    if (!COLOUR[symbolAt(this.#rows(), point) ?? ''] || !this.#isTaken(point) || this.#tool.value === 'erase') return null;
    return chainAt(markedBy(this.#sight()), point)?.stones ?? (this.#tool.value === 'play' ? [point] : null);
  }

  /** @param {Point[] | null} stones */
  #choose(stones) {
    const mistake = stones && (this.#mistake.flag || this.#params.has('mistake')) ? 'hidden' : null;
    edit({ at: stones && this.#record.oldest(stones).join(), ...fightParams(null), mistake, ...FROM_THE_START });
  }

  /** @param {Point} point */
  #press(point) {
    const [stones, colour, old] = [this.#chosenBy(point), this.#added(), symbolAt(this.#rows(), point)];
    if (stones) this.#choose(stones);
    else if (this.#tool.value !== 'play') this.#setUp(point, colour === COLOUR[old ?? ''] ? null : colour);
    else if (old && !this.#isTaken(point)) this.#move(point);
  }

  /** @param {Point | null} point null for a pass */
  #move(point) {
    const sight = this.#sight();
    const { flag, step } = sight;
    if (point && flag?.isMade && step === 0 && isSame(point, betterPoint(flag))) {
      // The better move takes the place of the one that was played.
      const { move, player } = flag.mistake;
      return this.#record.goTo(move - 1, { edits: formatEdits([{ at: point, colour: player }]), next: opponent(player), ...following(sight, point) });
    }
    const why = refusal(sight, point);
    if (why) notice.say('bad', 'You cannot play there', why);
    else edit(afterMove(sight, point));
  }

  /** @param {Point} point @param {Colour | null} colour */
  #setUp(point, colour) {
    const old = symbolAt(this.#rows(), point);
    if (old && (COLOUR[old] ?? null) !== colour) edit(afterSetUp(this.#sight(), point, colour));
  }
}
