// The slower reading that goes on to nets and to life and death, and the choice among its lines.

/** @import { LadderReply, LadderRequest, Question, Reading } from '../types.js' */
import { field, menu, Message } from '../controls.js';
import { html } from '../dom.js';
import { Query } from '../requests.js';
import { amend } from '../state.js';

export class Net {
  /** The reading whose lines are in the menu. @type {Reading | null} */
  #listed = null;
  #status = new Message('Net');
  #lines = menu({}, (line) => amend({ line: line === '0' ? null : line, step: null }));
  #linesField = field('Show', this.#lines);
  element = html('div', { class: 'cards' }, this.#status.element, this.#linesField);
  /** @type {Query<LadderRequest, LadderReply>} */
  #query;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#linesField.hidden = true;
    this.#query = new Query('ladder', onChange, { region: this.element, name: 'nets' });
  }

  stop() {
    this.#query.pose(null);
  }

  /**
   * The fullest reply so far, with the chosen line as its own. The quick one stands until the slower one comes, unless it would mislead.
   * @param {Question} question
   * @param {LadderReply | null} quick
   * @param {number} line 0 for the main line, or else one of the others
   * @returns {LadderReply | null}
   */
  fullest(question, quick, line) {
    this.#query.pose(quick?.nets ? { question, nets: true } : null);
    const { reply: full, failure } = this.#query;
    const isWithheld = quick?.is_provisional && !full && !failure;
    const isAwaited = quick?.nets && !full && !isWithheld && quick.reading && quick.reading.verdict !== 'captured';
    if (failure) this.#status.fail(failure, '');
    else this.#status.say('plain', '', isAwaited ? 'Looking for a net, and at life and death…' : '');

    const reply = full ?? (isWithheld ? { ...quick, reading: null, notice: null } : quick);
    const reading = reply?.reading ?? null;
    if (reading !== this.#listed) this.#list(reading);
    const other = reading?.others[line - 1];
    this.#lines.selectedIndex = other ? line : 0;
    return reply && reading && other ? { ...reply, reading: { ...reading, ...other } } : reply;
  }

  /** @param {Reading | null} reading */
  #list(reading) {
    const lines = reading ? [reading, ...reading.others] : [];
    this.#lines.replaceChildren(...lines.map(({ title }, value) => html('option', { value }, title)));
    this.#linesField.hidden = lines.length < 2;
    this.#listed = reading;
  }
}
