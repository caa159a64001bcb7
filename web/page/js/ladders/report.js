// What is said about the ladder in hand, and what can be done with it.

/** @import { Changes, Failure, LadderReply, Point, Tone, Verdict } from '../types.js' */
import { Chains } from '../board/chains.js';
import { button, card, enable, Message, note, row, verdictCard } from '../controls.js';
import { capitalised, html } from '../dom.js';

/** @type {Record<Verdict, { headline: string, tone: Tone }>} */
const VERDICTS = {
  captured: { headline: 'Caught', tone: 'good' },
  escapes: { headline: 'Not caught', tone: 'bad' },
  endless: { headline: 'Play is endless', tone: 'unsure' },
  unknown: { headline: 'Unknown', tone: 'unsure' },
};

/** @param {string} symbol @param {string} meaning */
const key = (symbol, meaning) => html('li', {}, html('span', { class: `key ${symbol}` }), meaning);

export class ReportCards {
  #message = new Message('Ladder');
  /** What a game would be played for, besides a ladder. @type {Changes} */
  #stake = {};
  #actions = ['attacker', 'defender'].map((side) => button('', () => this.#onPlay({ side, ...this.#stake })));
  #chains;
  #onPlay;

  /** @param {(stones: Point[] | null) => void} onChoose @param {(game: Changes) => void} onPlay @param {HTMLElement} above the verdict @param {HTMLElement} below */
  constructor(onChoose, onPlay, above, below) {
    this.#onPlay = onPlay;
    this.#chains = new Chains(onChoose);
    this.verdict = verdictCard('Reading', above, this.#chains.subject, this.#message.element, below, row(...this.#actions));
    this.chains = card(
      'Chains',
      this.#chains.element,
      html('ul', { class: 'legend' }, key('triangle', 'caught'), key('circle', 'escapes its ladder'), key('square', 'endless or unknown'), key('diamond', 'breakers')),
      note('Press a stone to read its chain, or an empty point to play there. The arrow keys walk the line.'),
    );
  }

  /**
   * While a reply is awaited the last one stays, dimmed.
   * @param {LadderReply | null} reply
   * @param {Failure | null} failure
   * @param {{ isPreview: boolean, isHeld: boolean }} chain whether it is only pointed at, and whether the address keeps the reading on it
   */
  show(reply, failure, { isPreview, isHeld }) {
    const isNet = reply?.reading?.is_net;
    this.#stake = isNet || reply?.basis === 'largest' ? { net: isNet ? 1 : null, at: reply?.reading?.is_joint ? null : reply?.reading?.at.join() } : {};
    this.#actions[0].textContent = 'Play the attacker';
    this.#actions[1].textContent = isNet ? 'Try any defence' : 'Play the defender';
    for (const each of this.#actions) enable(each, Boolean(reply?.reading?.line.moves.length));
    if (reply || failure) this.#chains.show(reply, isPreview, isHeld);
    if (failure) return this.#message.fail(failure, 'This cannot be read');
    if (!reply) return this.#message.await('Reading…');
    const { reading, notice } = reply;
    if (!reading && !notice) return this.#message.say('plain', 'Reading…', 'This can take a few seconds. You can play on meanwhile.');
    if (!reading) return this.#message.say('plain', 'No ladder to read', notice ?? '');
    const [verdict, ...remarks] = reading.sentences;
    const way = reading.technique ?? 'slower attack';
    const alone = reading.ladder_fails ? `The ladder fails, but a ${way} works` : `Caught by a ${way}`;
    const caught = reading.is_joint ? 'One of them is caught' : alone;
    const fought = reading.region ? { captured: 'Dead', escapes: 'Safe' } : { captured: caught };
    /** @type {Partial<Record<Verdict, string>>} */
    const beyondLadder = reading.is_net ? { ...fought, endless: 'It comes to a ko' } : {};
    const usual = beyondLadder[reading.verdict] ?? VERDICTS[reading.verdict].headline;
    const [, headline = usual, rest = verdict] = /^([^:]{1,40}): (.*)/.exec(verdict) ?? [];
    this.#message.say(VERDICTS[reading.verdict].tone, headline, capitalised(rest), ...remarks, reading.breakers?.sentence ?? '');
  }
}
