// A game that was opened: its moves, its other games and variations, and the what-ifs that branch from it.

/** @import { Changes, GameRecord, Point, Question } from '../types.js' */
import { changed, fightParams, formatBranches, FROM_THE_START, getBranches, getNumbers, getQuestion } from '../address.js';
import { Refusal } from '../api.js';
import { isSame } from '../board/grid.js';
import { button, card, field, Message, numberInput, row } from '../controls.js';
import { html } from '../dom.js';
import { positionAt } from '../files.js';
import { complain, notice } from '../notice.js';
import { ask, Asker, Query } from '../requests.js';
import { amend, edit, open } from '../state.js';
import { Stepper } from '../stepper.js';
import { recallFile, storeFile } from '../storage.js';
import { Review } from './review.js';

/** A line of play in a stored file. @typedef {{ file: string, game: number, variation: number }} Source */

/** What belongs to one move of the game, and is left behind with it. */
const AS_IN_THE_GAME = { edits: null, next: null, ...fightParams(null), mistake: null };

/** Whether the stones or the turn differ from the game's. @param {Question} question @param {string[]} edited its rows after its edits */
const isAltered = ({ rows, next, player, turn }, edited) => String(edited) !== String(rows) || Boolean(next && next !== (player ?? turn));

/** Asks a route about a stored file. @param {string} route */
const askOfStored = (route) => async (/** @type {Source} */ { file, game, variation }, /** @type {AbortSignal} */ signal) => {
  const blob = await recallFile(file);
  if (!blob) throw new Refusal('its file is not kept in this browser, so only this position is here');
  return ask(`${route}?game=${game}&variation=${variation}`, blob, signal);
};

export class RecordCard {
  /** @type {Source | null} */
  #source = null;
  #move = 0;
  /** The edits on the board now, as in the address. */
  #edits = '';
  /** Those that were made at other moves. @type {Map<number, string>} */
  #branches = new Map();
  /** Whose turn the address says it is after the edits. @type {string | null} */
  #next = null;
  /** The same for the other what-ifs. @type {Map<number, string>} */
  #branchTurns = new Map();
  #isAltered = false;

  stepper = new Stepper('Move of the game', (move) => this.goTo(move), { name: 'Game', isLine: false });
  #game = numberInput(1, 1, (game) => this.#switch({ game, variation: 1 }));
  #variation = numberInput(1, 1, (variation) => this.#switch({ variation }));
  #fields = [field('Game', this.#game), field('Variation', this.#variation)];
  #title = html('p', { class: 'title' });
  #message = new Message('Record');
  #branchButtons = row();
  #branchWords = html('b');
  /** Says that the board has left the game. */
  banner = html('div', { class: 'row what-if' }, this.#branchWords, button('Back to the game', () => this.goTo(this.#move)));
  element = card('Game record', this.#title, this.#message.element, row(...this.#fields), this.#branchButtons);
  #opener = new Asker('read', this.element);
  /** @type {Query<Source, GameRecord>} */
  #record;
  #review;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#record = new Query('read', onChange, { region: this.element, send: askOfStored('read') });
    this.#review = new Review(askOfStored('review'), onChange, ({ move }) => {
      this.goTo(move - 1);
      scrollTo(0, 0);
    });
    this.element.append(this.#review.element);
  }

  /** The game's last move. */
  get last() {
    return this.#record.reply?.frames[this.#move]?.last;
  }

  /** The mistake that the board is at, unless it shows a what-if. @param {Question} question @param {string[]} rows after its edits */
  flagOn(question, rows) {
    return this.#record.reply && !isAltered(question, rows) ? this.#review.flagAt(this.#move) : null;
  }

  /** The game's position after a move. @param {number} move */
  questionAt(move) {
    return this.#record.reply && getQuestion(changed(new URLSearchParams(), positionAt(this.#record.reply, move)));
  }

  /** The stone of a chain that was played first, by which it can be followed furthest back. @param {Point[]} stones */
  oldest(stones) {
    const frames = this.#record.reply?.frames.slice(0, this.#move + 1) ?? [];
    /** @param {Point} stone */
    const played = (stone) => frames.findLastIndex(({ last }) => isSame(last, stone));
    const moves = stones.map(played);
    return stones[moves.indexOf(moves.reduce((a, b) => Math.min(a, b)))];
  }

  /** @param {Blob} blob */
  open(blob) {
    this.#arrive(async (signal) => {
      const record = await ask('read', blob, signal);
      const isGame = record.frames.length > 1 || record.games > 1 || record.variations > 1;
      return { record, params: isGame ? { file: await storeFile(blob), move: record.opens_at } : {} };
    });
  }

  /** @param {URLSearchParams} params */
  show(params) {
    const file = params.get('file');
    const [[game = 1], [variation = 1], [move = 0]] = ['game', 'variation', 'move'].map((name) => getNumbers(params, name));
    this.#source = file ? { file, game, variation } : null;
    [this.#move, this.#edits, this.#next] = [move, params.get('edits') ?? '', params.get('next')];
    [this.#branches, this.#branchTurns] = [getBranches(params, 'branches'), getBranches(params, 'branch-turns')];
    this.#record.pose(this.#source);
    this.#review.query.pose(this.#source);
  }

  /** @param {Question} question @param {string[]} rows after its edits */
  draw(question, rows) {
    const { reply: record, failure } = this.#record;
    this.#isAltered = isAltered(question, rows);
    this.element.hidden = !this.#source;
    this.stepper.element.hidden = !record;
    this.banner.hidden = !record || !this.#isAltered;
    this.#title.textContent = record?.title ?? '';
    if (failure) this.#message.fail(failure, 'The game is missing');
    else this.#message.say('plain', '', ...(record?.notes ?? []));
    [record?.games ?? 0, record?.variations ?? 0].forEach((count, index) => (this.#fields[index].hidden = count < 2));
    this.#branchButtons.replaceChildren(...[...(record ? this.#branches.keys() : [])].map((move) => this.#branchButton(move)));
    this.#review.element.hidden = !record;
    this.#review.draw();
    if (!record || !this.#source) return;
    this.#branchWords.textContent = `What-if at move ${this.#move}`;
    this.stepper.load(record, record.frames.length - 1, this.#move);
    this.stepper.mark(this.#review.mistakes.map(({ move }) => move));
    if (!this.#opener.isBusy) {
      Object.assign(this.#game, { max: record.games, value: this.#source.game });
      Object.assign(this.#variation, { max: record.variations, value: this.#source.variation });
    }
  }

  /** @param {number} move */
  #branchButton(move) {
    return button(`What-if at move ${move}`, () => this.goTo(move, { edits: this.#branches.get(move), next: this.#branchTurns.get(move) }));
  }

  hide() {
    this.#opener.abandon();
    this.#record.pose(null);
    this.#review.query.pose(null);
  }

  /** @param {string} key */
  key(key) {
    const moves = key === ']' ? 1 : key === '[' ? -1 : 0;
    if (moves === 0 || !this.#record.reply) return false;
    this.goTo(Math.max(0, Math.min(this.#record.reply.frames.length - 1, this.#move + moves)));
    return true;
  }

  /** @param {Partial<Source>} changes */
  #switch(changes) {
    if (!this.#source) return;
    const source = { ...this.#source, ...changes };
    this.#arrive(async (signal) => {
      const record = await askOfStored('read')(source, signal);
      return { record, params: { ...source, move: record.opens_at } };
    });
  }

  /** @param {(signal: AbortSignal) => Promise<{ record: GameRecord, params: Changes }>} request */
  #arrive(request) {
    notice.clear();
    this.#opener.run(
      request,
      ({ record, params }) => {
        open('ladders', { ...positionAt(record, record.opens_at), ...params });
        scrollTo(0, 0);
        if (!params.file) notice.say('plain', '', ...record.notes);
      },
      complain('That cannot be opened'),
    );
  }

  /** Goes to a move of the game. A what-if that is left is kept. @param {number} move @param {Changes} there a what-if to show at it */
  goTo(move, there = {}) {
    const record = this.#record.reply;
    if (!record?.frames[move]) return;
    /** @param {Map<number, string>} all @param {string | null} present */
    const kept = (all, present) => {
      const branches = new Map(all);
      if (there.edits) branches.delete(move);
      if (this.#isAltered && this.#edits) branches.set(this.#move, present ?? '');
      return formatBranches(new Map([...branches].filter(([, value]) => value)));
    };
    const branches = { branches: kept(this.#branches, this.#edits), 'branch-turns': kept(this.#branchTurns, this.#next) };
    const { board, ko, mark, first, player, turn } = positionAt(record, move);
    // In Go the record says nothing of who starts a ladder, so the user's setting stands.
    const starter = record.frames.some((frame) => frame.first) ? { first } : {};
    const isEdit = this.#edits || this.#isAltered || there.edits;
    (isEdit ? edit : amend)({ board, ko, mark, player, turn, ...starter, move, ...AS_IN_THE_GAME, ...there, ...branches, ...FROM_THE_START });
  }
}
