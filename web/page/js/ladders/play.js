// One side of a ladder, played against optimal play.

/** @import { PlayReply, Point, Question, Scene } from '../types.js' */
import { formatPairs } from '../address.js';
import { isSame } from '../board/grid.js';
import { Layout } from '../board/layout.js';
import { button, enable, Message, row, verdictCard } from '../controls.js';
import { notice } from '../notice.js';
import { ask, Query } from '../requests.js';
import { Scoresheet, standing } from '../scoresheet.js';
import { edit } from '../state.js';
import { opponent } from './turn.js';

/** @typedef {{ question: Question, side: string | null, moves: (Point | null)[], isNet?: boolean }} Game a net may be fought with any moves */

export class PlayCard {
  /** @type {Game | null} */
  #game = null;
  /** The reply whose hint was asked for. @type {PlayReply | null} */
  #hinted = null;
  #onChange;
  #message = new Message('Game');
  #sheet = new Scoresheet();
  #hint = button('Hint', () => {
    this.#hinted = this.query.reply;
    this.#onChange();
  });
  #pass = button('Pass', () => this.move(null));
  buttons = row(this.#hint, this.#pass);
  element = verdictCard('', this.#message.element, this.buttons, this.#sheet.element);
  /** @type {Query<Game, PlayReply>} */
  query = new Query('play', () => this.#onChange(), {
    region: this.element,
    send: (game, signal) => ask(game.isNet ? 'capture-play' : 'play', { ...game, costs_from: this.#sheet.known([game.question, game.side, game.isNet], game.moves) }, signal),
  });

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The state holds both sides' moves as far as your last. The reply adds the answer to it. @param {Game | null} game */
  show(game) {
    this.#game = game;
    this.element.hidden = !game;
    this.element.children[0].textContent = game?.isNet ? 'Against the proof' : 'Against optimal play';
    this.query.pose(game);
  }

  /** Until the computer has answered it is not your turn, and a press does nothing. @param {Point | null} point */
  move(point) {
    const reply = this.query.reply;
    if (reply?.won !== null) return;
    const isTaken = point && new Layout(this.scene()).stoneAt(point);
    const refusal = isTaken ? 'It is not empty.' : reply.forbidden.find(({ at }) => isSame(at, point))?.text;
    if (refusal) notice.say('bad', 'You cannot play there', refusal);
    else edit({ moves: formatPairs([...reply.moves.map(({ at }) => at), point]) });
  }

  draw() {
    const { reply, failure } = this.query;
    if (failure) this.#message.fail(failure, 'That cannot be played');
    else if (!reply) this.#message.say('plain', 'The computer’s move');
    else if (reply === this.#hinted) this.#message.say('plain', 'Your move', reply.hint?.sentence ?? '');
    else this.#message.say(...standing(reply.won), reply.lesson ?? '', reply.status);
    enable(this.#hint, Boolean(reply?.hint));
    enable(this.#pass, reply?.won === null);
    this.#pass.hidden = !this.query.latest?.reply.may_pass;
    if (reply) this.#sheet.draw(reply.moves);
  }

  /** Whose turn it is, which is the computer's while its answer is awaited. It is nobody's once the game is over. */
  mover() {
    const { reply, latest } = this.query;
    if (reply) return reply.won === null ? reply.you : null;
    return latest && latest.body.side === this.#game?.side ? opponent(latest.reply.you) : undefined;
  }

  /** @returns {Scene} */
  scene() {
    const { reply, latest } = this.query;
    const { question, moves: made } = this.#game ?? { question: { rows: ['.'], edges: 'shown' }, moves: [] };
    const known = JSON.stringify(latest?.body.question) === JSON.stringify(question) ? latest?.reply : null;
    if (!known) return question;
    const parting = made.findIndex((at, index) => index >= known.moves.length || !isSame(at, known.moves[index].at));
    // Your last move shows at once, and what it captures with the answer.
    const awaited = parting < 0 ? [] : [{ at: made[parting], name: '', colour: known.you, captures: [] }];
    const moves = reply?.moves ?? [...known.moves.slice(0, parting < 0 ? made.length : parting), ...awaited];
    return {
      rows: known.rows,
      edges: question.edges,
      inSquares: known.is_stepladder,
      line: { moves, stops: [], exit: null },
      step: moves.length,
      grows: true,
      target: known.target,
      hint: reply && reply === this.#hinted ? reply.hint?.at : null,
      hand: reply?.won === null ? reply.you : null,
    };
  }

  /** The game so far, for a download. */
  shown() {
    return { line: this.scene().line, caption: this.#message.sentences };
  }
}
