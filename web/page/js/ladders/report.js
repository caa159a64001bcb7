// What is said about the ladder in hand, and what can be done with it.

/** @import { Chain, LadderReply, Question, Shape, Tone, Verdict } from '../types.js' */
import { diagramParams } from '../address.js';
import { post } from '../api.js';
import { isSame } from '../board/grid.js';
import { button, card, enable, Message, note, row } from '../controls.js';
import { capitalised, html } from '../dom.js';
import { go, open } from '../router.js';

/** How each verdict is put, and how its chains are marked. @type {Record<Verdict, { headline: string, tone: Tone, shape: Shape, meaning: string }>} */
const VERDICTS = {
  captured: { headline: 'Caught', tone: 'good', shape: 'triangle', meaning: 'caught in a ladder' },
  escapes: { headline: 'Not caught', tone: 'bad', shape: 'circle', meaning: 'escapes a ladder' },
  endless: { headline: 'Play is endless', tone: 'unsure', shape: 'square', meaning: 'in an endless ladder' },
  unknown: { headline: 'Unknown', tone: 'unsure', shape: 'square', meaning: 'in a ladder too hard to read at once' },
};
/** The board marks every chain. Buttons for more than these would bury the other controls. */
const MAX_LISTED = 24;

/** @param {Chain[]} chains */
export const marksOf = (chains) =>
  Object.entries(VERDICTS).map(([verdict, { shape, meaning }]) => ({
    shape,
    meaning,
    points: chains.filter((chain) => chain.verdict === verdict).flatMap((chain) => chain.stones),
  }));

/** @param {string} symbol @param {string} meaning */
const key = (symbol, meaning) => html('li', {}, html('span', { class: `key ${symbol}` }), meaning);

export class Report {
  /** @type {Question | null} */
  #question = null;
  #listed = '';
  message = new Message('Ladder');
  #chains = html('div', { class: 'row chains', role: 'group', 'aria-label': 'Chains in a ladder' });
  #actions = [
    button('Play the attacker', () => this.#play('attacker')),
    button('Play the defender', () => this.#play('defender')),
  ];
  #downloads = ['SGF', 'SVG', 'PNG'].map((format) => button(format, () => this.#download(format.toLowerCase())));
  cards = [
    card('Reading', this.message.element, row(...this.#actions)),
    card(
      'Chains',
      this.#chains,
      html('ul', { class: 'legend' }, key('triangle', 'caught'), key('circle', 'escapes'), key('square', 'endless or unknown'), key('diamond', 'breakers')),
      note('Point at a marked chain to see its ladder, and add stones to see it change. The arrow keys walk the line.'),
    ),
  ];
  saving = html(
    'div',
    { class: 'stack' },
    html('div', { class: 'row', role: 'group', 'aria-label': 'Download' }, html('span', { class: 'note' }, 'Download'), ...this.#downloads),
    button('Make a puzzle of it', () => this.#makePuzzle()),
  );

  /** @param {Question} question @param {LadderReply} reply */
  show(question, { chains, reading, notice }) {
    this.#question = { ...question, at: reading?.at ?? null };
    for (const each of this.#actions) enable(each, Boolean(reading?.line.moves.length));
    if (reading) {
      const [verdict, ...remarks] = reading.sentences;
      const [, headline = VERDICTS[reading.verdict].headline, rest = verdict] = /^([^:]{1,40}): (.*)/.exec(verdict) ?? [];
      this.message.say(VERDICTS[reading.verdict].tone, headline, capitalised(rest), reading.breakers?.sentence ?? '', ...remarks);
    } else {
      this.message.say('plain', 'No ladder to read', notice ?? '');
    }
    this.#list(chains.slice(0, MAX_LISTED), reading);
  }

  /** @param {Chain[]} chains @param {Chain | null} chosen */
  #list(chains, chosen) {
    const listed = JSON.stringify(chains);
    // Buttons that stay keep the keyboard's focus.
    if (listed !== this.#listed) this.#chains.replaceChildren(...chains.map(chainButton));
    this.#listed = listed;
    chains.forEach(({ at }, index) => (this.#chains.children[index].ariaPressed = String(chosen?.stones.some((stone) => isSame(stone, at)) ?? false)));
  }

  /** @param {string} side */
  #play(side) {
    go({ side, at: this.#question?.at?.join(), step: null });
  }

  #makePuzzle() {
    if (!this.#question) return;
    const { at, rules, first, ko_rule: koRule } = this.#question;
    open('puzzles', { ...diagramParams(this.#question), at: at?.join(), rules, first, 'ko-rule': koRule, goal: 'escape', edit: 1 });
  }

  /** @param {string} format */
  async #download(format) {
    try {
      const url = URL.createObjectURL(await (await post('export', { question: this.#question, format })).blob());
      html('a', { href: url, download: `ladder.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(url), 60_000);
    } catch (error) {
      this.message.fail(error, 'That cannot be downloaded');
    }
  }
}

/** @param {Chain} chain */
function chainButton({ at, name, colour, verdict }) {
  const element = button(name, () => go({ at: at.join(), step: null }), 'chain');
  element.prepend(html('span', { class: `key ${VERDICTS[verdict].shape} on-${colour}` }));
  element.ariaLabel = element.title = `${name}, ${colour}, ${VERDICTS[verdict].meaning}`;
  return element;
}
