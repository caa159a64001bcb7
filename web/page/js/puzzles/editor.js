// Setting a puzzle of one's own: its area, its stones, its target and its goal.

/** @import { Changes, CheckReply, CheckRequest, GameRecord, LadderReply, LadderRequest, Point, PuzzleSetting, Scene } from '../types.js' */
import { formatBoard } from '../address.js';
import { Refusal } from '../api.js';
import { chainAt, Chains, marksOf } from '../board/chains.js';
import { COLOUR, isSame, SYMBOL, symbolAt, withSymbol } from '../board/grid.js';
import { Setup } from '../board/setup.js';
import { card, choice, drawer, field, menu, Message, note, verdictCard } from '../controls.js';
import { html } from '../dom.js';
import { fileControls, positionAt } from '../files.js';
import { complain } from '../notice.js';
import { ask, Asker, Query } from '../requests.js';
import { amend, edit, open } from '../state.js';

const EXITS = { nw: '↖ North-west', ne: '↗ North-east', sw: '↙ South-west', se: '↘ South-east' };
export const NO_ATTEMPT = { black: null, white: null, revealed: null };

/** An attempt belongs to the puzzle as it was. @param {Changes} changes @param {unknown} [gesture] */
const change = (changes, gesture) => edit({ ...changes, ...NO_ATTEMPT }, gesture);

export class Editor {
  /** @type {PuzzleSetting | null} */
  #puzzle = null;
  /** What the stroke in progress paints. It is one step to undo. @type {{ symbol: string } | null} */
  #stroke = null;
  #onChange;

  brush = choice('Brush', { area: 'Area', black: 'Black', white: 'White', erase: 'Erase', target: 'Target' }, () => this.#onChange());
  #game = menu({ stepladder: 'The Stepladder Game', go: 'Go' }, (rules) => change({ rules, at: null }));
  #kind = menu({ exits: 'The ladder runs off', escape: 'The target escapes', capture: 'The target is caught' }, (kind) =>
    change({ goal: kind === 'exits' ? 'nw' : kind, chooser: null }));
  #exits = Object.keys(EXITS).map((value) => html('input', { type: 'checkbox', value }));
  #chooser = menu({ '': 'Either player’s', black: 'Black’s', white: 'White’s' }, (chooser) => change({ chooser }));
  #colours = menu({ '': 'Black and white', black: 'Black only', white: 'White only' }, (colours) => change({ colours }));
  #exitFields = html(
    'div',
    { class: 'stack' },
    html(
      'div',
      { class: 'pairs', role: 'group', 'aria-label': 'Exits' },
      ...Object.values(EXITS).map((label, index) => html('label', {}, this.#exits[index], label)),
    ),
    field('The choice is', this.#chooser),
  );
  #setup = new Setup(['at', 'mark', 'ko', 'black', 'white']);
  #chains = new Chains((stones) => change({ at: stones?.[0].join() }));
  #status = new Message('Your puzzle');
  #statusCard = verdictCard('Target', this.#chains.subject, this.#status.element, this.#chains.element);
  element = html(
    'div',
    { class: 'cards' },
    this.#statusCard,
    card(
      'Goal',
      note('Paint the area by dragging. With a finger, hold first.'),
      field('Game', this.#game),
      field('Goal', this.#kind),
      this.#exitFields,
      field('Colours', this.#colours),
    ),
    drawer('Board or file', this.#setup.element, fileControls((file) => this.#open(file), false)),
  );
  #opener = new Asker('read');
  /** The target is shown even while this is no puzzle yet. @type {Query<LadderRequest, LadderReply>} */
  #reading = new Query('ladder', () => this.#onReading(), { region: this.element });
  /** @type {Query<CheckRequest, CheckReply>} */
  #check = new Query('check', () => this.#onChange(), { region: this.#statusCard });

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#exitFields.firstChild?.addEventListener('change', () => {
      const ticked = this.#exits.filter((box) => box.checked).map((box) => box.value);
      change({ goal: ticked.join() || this.#puzzle?.goal });
    });
  }

  get isImminent() {
    return this.#reading.isImminent;
  }

  /** Whether nothing is known to be wrong with the puzzle. */
  get isSound() {
    return !(this.#check.failure?.error instanceof Refusal) && !this.#check.reply?.flaw;
  }

  /** @param {PuzzleSetting | null} puzzle */
  show(puzzle) {
    this.#puzzle = puzzle;
    this.element.hidden = this.brush.element.hidden = !puzzle;
    this.#reading.pose(puzzle && { question: puzzle.question });
    this.#check.pose(puzzle && { puzzle, attempt: { black: [], white: [] } });
    if (!puzzle) return;
    const { question, goal, chooser, colours } = puzzle;
    this.#kind.value = goal === 'escape' || goal === 'capture' ? goal : 'exits';
    this.#exitFields.hidden = this.#kind.value !== 'exits';
    for (const box of this.#exits) box.checked = goal.split(',').includes(box.value);
    this.#chooser.value = chooser ?? '';
    this.#colours.value = colours ?? '';
    this.#setup.show(question, true);
  }

  hide() {
    this.show(null);
    this.#opener.abandon();
  }

  draw() {
    const [check, failure] = [this.#check.reply, this.#check.failure ?? this.#reading.failure];
    if (this.#reading.reply) this.#chains.show(this.#reading.reply);
    this.#chains.element.hidden = !this.#marked();
    this.#game.value = this.#inSquares ? 'stepladder' : 'go';
    if (failure) {
      const retry = () => [this.#check, this.#reading].forEach((query) => query.failure?.retry());
      this.#status.fail({ ...failure, retry }, 'This is not a puzzle yet');
    } else if (!check) this.#status.await('Playing it out…');
    else if (check.flaw) this.#status.say('bad', 'This is not a puzzle yet', check.flaw);
    else if (check.met) this.#status.say('unsure', 'The goal is met already', check.task);
    else this.#status.say('plain', 'Ready to solve', check.task);
  }

  /** What goes on the puzzle's diagram. @returns {Partial<Scene>} */
  scene() {
    const reading = this.#reading.reply?.reading;
    const hand = COLOUR[SYMBOL[this.brush.value]];
    const marks = marksOf(this.#marked()?.chains ?? []);
    return { inSquares: this.#inSquares, target: reading?.target, line: reading?.line, marks, hand };
  }

  /** Whether a press makes the target of a stone, and paints nothing. @param {Point} point */
  chooses(point, brush = this.brush.value) {
    if (!this.#puzzle || !COLOUR[symbolAt(this.#puzzle.question.rows, point) ?? '']) return false;
    return brush === 'target' || (brush !== 'erase' && chainAt(this.#marked(), point) !== null);
  }

  /** @param {Point} point */
  press(point, brush = this.brush.value) {
    this.#stroke = null;
    if (this.chooses(point, brush)) return change({ at: point.join() });
    if (!this.#puzzle || brush === 'target') return;
    this.#stroke = { symbol: SYMBOL[brush] === symbolAt(this.#puzzle.question.rows, point) ? SYMBOL.erase : SYMBOL[brush] };
    this.drag(point, brush);
  }

  /** @param {Point} point */
  drag(point, brush = this.brush.value) {
    if (!this.#puzzle || !this.#stroke) return;
    const [{ rows, at }, { symbol }] = [this.#puzzle.question, this.#stroke];
    const old = symbolAt(rows, point) ?? symbol;
    // The area is painted round stones, and rubbing it out leaves them too.
    if (old === symbol || (COLOUR[old] && brush === 'area')) return;
    change({ board: formatBoard(withSymbol(rows, point, symbol)), ...(isSame(point, at) ? { at: null } : {}) }, this.#stroke);
  }

  /** The reply whose chains are marked. The Stepladder Game has only its ring to read. */
  #marked() {
    return this.#inSquares ? null : this.#reading.latest?.reply;
  }

  get #inSquares() {
    const rules = this.#puzzle?.question.rules;
    return rules ? rules === 'stepladder' : this.#reading.latest?.reply.is_stepladder;
  }

  /** A source implies the Stepladder Game. That is written down, or the puzzle would turn into Go if the source lost a square. */
  #onReading() {
    if (this.#reading.reply?.is_stepladder && !this.#puzzle?.question.rules) amend({ rules: 'stepladder' });
    else this.#onChange();
  }

  /** @param {Blob} file */
  #open(file) {
    const goal = this.#puzzle?.goal ?? 'nw';
    this.#opener.run(
      (signal) => ask('read', file, signal),
      (/** @type {GameRecord} */ record) =>
        open('puzzles', { ...positionAt(record, record.opens_at), goal: record.edges === 'shown' ? 'escape' : goal, edit: 1 }),
      complain('That cannot be opened'),
    );
  }
}
