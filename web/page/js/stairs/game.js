// People being arranged, and then a game against perfect play.

/** @import { Point, StairsReply, StairsRequest } from '../types.js' */
/** @import { Flight } from './staircase.js' */
import { formatPairs } from '../address.js';
import { button, enable, Message, row, verdictCard } from '../controls.js';
import { ask, Query } from '../requests.js';
import { Scoresheet, standing } from '../scoresheet.js';
import { edit } from '../state.js';

/** The state holds both sides' moves as far as your last. The reply adds the answer to it. @typedef {Omit<StairsRequest, 'costs_from' | 'explain' | 'brisk'>} Setting */

export const NO_MOVES = { moves: null, since: null, ended: null };

export class Game {
  /** @type {Setting} */
  #setting = { people: [], passing: true, misere: false, first: null, moves: [], since: 0 };
  /** The person about to move. @type {number | null} */
  #chosen = null;
  /** What is said in place of the game's status, until the game changes. @type {{ hint?: true, advice?: string }} */
  #aside = {};
  #onChange;

  #message = new Message('Game');
  #sheet = new Scoresheet();
  #starters = [button('Play first', () => edit({ first: 'you', ...NO_MOVES }), 'primary'), button('Play second', () => edit({ first: 'computer', ...NO_MOVES }))];
  #hint = button('Hint', () => this.#say({ hint: true }));
  #rearrange = button('Rearrange', () => edit({ first: null, ...NO_MOVES }));
  element = verdictCard('Game', row(...this.#starters, this.#hint, this.#rearrange), this.#message.element, this.#sheet.element);
  /** @type {Query<Setting, StairsReply>} */
  query = new Query('stairs', () => this.#onChange(), {
    region: this.element,
    send: (body, signal) => {
      const known = this.#sheet.known([body.people, body.first, body.passing, body.misere], body.moves);
      return ask('stairs', { ...body, brisk: true, costs_from: known }, signal);
    },
  });

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Setting} setting */
  show(setting) {
    [this.#setting, this.#chosen, this.#aside] = [setting, null, {}];
    this.#sheet.element.hidden = !setting.first;
    enable(this.#rearrange, setting.first !== null);
    this.query.pose(setting);
  }

  /** Whether a game has been played to its end. */
  get isOver() {
    const { won = null, moves = [] } = this.query.reply ?? {};
    return won !== null && moves.length > 0;
  }

  /** @returns {Point[]} */
  played() {
    return this.query.reply?.moves.map(({ from, to }) => [from, to]) ?? this.#setting.moves;
  }

  /** Draws the card, and returns what the staircase is to show. @returns {Flight} */
  draw() {
    const [{ reply, failure }, { hint, advice }] = [this.query, this.#aside];
    if (failure) this.#message.fail(failure, 'That cannot be played');
    else if (reply && hint) this.#message.say('plain', 'Hint', reply.hint.sentence);
    else if (!this.#setting.first) this.#message.say('plain', 'Arrange the people', 'Press a step to add or remove a person, and then play.');
    else if (reply) this.#message.say(...standing(reply.won), advice ?? reply.status, this.#remark(reply));
    else this.#message.say('plain', 'The computer’s move');
    if (reply) this.#sheet.draw(reply.moves);
    const canMove = reply?.legal.length !== 0;
    enable(this.#hint, canMove);
    for (const each of this.#starters) enable(each, this.#setting.first ? this.isOver : canMove);

    const last = reply?.moves.at(-1);
    return {
      people: this.played().reduce((people, [from, to]) => people.map((step) => (step === from ? to : step)), this.#setting.people),
      chosen: this.#chosen,
      legal: reply?.legal,
      hint: (hint && reply?.hint.move) || null,
      last: last && !last.yours ? [last.from, last.to] : null,
    };
  }

  /** Until the computer has answered it is not your turn, and a press does nothing. @param {number} step */
  press(step) {
    const [reply, chosen] = [this.query.reply, this.#chosen];
    if (reply?.won !== null) return;
    if (reply.steps.includes(step)) {
      this.#chosen = step === chosen ? null : step;
      const canMove = reply.legal.some(([from]) => from === step);
      const advice = canMove ? `Now choose where the person on step ${step} goes.` : `The person on step ${step} cannot move.`;
      // A hint for this person stays in sight.
      this.#say(this.#aside.hint && reply.hint.move?.[0] === step ? this.#aside : { advice: this.#chosen === null ? 'Choose a person.' : advice });
    } else if (chosen === null) {
      this.#say({ advice: 'Choose a person first, and then a lower step.' });
    } else if (reply.legal.some(([from, to]) => from === chosen && to === step)) {
      edit({ moves: formatPairs([...this.played(), [chosen, step]]) });
    } else {
      this.#say({ advice: step > chosen ? 'People move only downwards.' : 'Under these rules nobody may pass another person.' });
    }
  }

  /** The earlier moves may look illegal now. @param {StairsReply} reply */
  #remark({ won }) {
    const { since } = this.#setting;
    return since > 0 && won === null ? `The rules were changed after move ${since}, and play goes on from there.` : '';
  }

  /** @param {{ hint?: true, advice?: string }} aside */
  #say(aside) {
    this.#aside = aside;
    this.#onChange();
  }
}
