// The problems that were opened together, and how far the user has got with each.

/** @import { Callout, Changes, ProblemFile } from '../types.js' */
import { Refusal } from '../api.js';
import { button, card, enable, iconButton, menu, Message } from '../controls.js';
import { counted, html } from '../dom.js';
import { folderControls, PASTED } from '../files.js';
import { complain, notice } from '../notice.js';
import { ask, Asker, Query } from '../requests.js';
import { open } from '../state.js';
import { recall, recallFile, store, storeFile } from '../storage.js';
import { EXAMPLES } from './examples.js';
import { problemParams } from './trial.js';

/**
 * A problem is stored as the parameters of its address, which every later release can open, and the words of its file.
 * @typedef {{ title: string, params: Changes, comment?: string | null, labels?: Callout[] }} Entry
 */
/** @typedef {'tried' | 'solved'} Mark */

export const EXAMPLE_SET = 'examples';
const MAX_PROBLEMS = 2000;
/** Past this many marks, the oldest go. */
const MAX_MARKS = 10_000;
const MAX_REASONS = 3;
const SIGNS = { solved: '✓ ', tried: '• ', none: '' };
const byName = new Intl.Collator(undefined, { numeric: true });

/** @param {File} file */
const pathOf = (file) => file.webkitRelativePath || file.name;
/** Marks go by the position, so they come back whenever its file is opened again. @param {Changes} params */
const keyOf = ({ board, player, mark }) => [board, player ?? 'black', mark].join(' ');
/** @returns {Record<string, Mark | undefined>} */
const storedMarks = () => recall('localStorage', 'problem-marks', {});

export class ProblemSet {
  /** @type {string | null} */
  #name = null;
  #number = 1;
  #marks = storedMarks();
  #list = menu({}, (number) => this.#goTo(Number(number)));
  #back = iconButton('back', 'Previous problem', () => this.#goTo(this.#number - 1));
  #forward = iconButton('forward', 'Following problem', () => this.#goTo(this.#number + 1));
  #status = new Message('Problems');
  next = button('Next', () => this.#goTo(this.#number + 1));
  browser = html('div', { class: 'row browser' }, this.#back, this.#list, this.#forward);
  element = card('Your problems', this.#status.element, folderControls((files) => this.open(files)));
  #opener = new Asker('problem-file', this.element);
  /** @type {Query<{ name: string }, Entry[]>} */
  #entries;

  /** @param {() => void} onChange */
  constructor(onChange) {
    const onEntries = () => {
      this.#draw();
      onChange();
    };
    this.#entries = new Query('set', onEntries, { region: this.browser, send: ({ name }) => recallSet(name) });
    this.#list.ariaLabel = 'Problem';
  }

  /** The entry of the problem that is shown. */
  get current() {
    return this.#entries.reply?.[this.#number - 1];
  }

  /** @param {string | null} name @param {number} number from 1 */
  show(name, number) {
    [this.#name, this.#number] = [name, number];
    this.#entries.pose(name ? { name } : null);
    this.#draw();
  }

  hide() {
    this.#entries.pose(null);
    if (this.#opener.isBusy) notice.say('plain', 'The files were not opened', 'Stay on the Problems tab until they are read.');
    this.#opener.abandon();
  }

  /** @param {string} key */
  key(key) {
    const control = key === '[' ? this.#back : key === ']' ? this.#forward : null;
    control?.click();
    return control !== null;
  }

  /** Opens at the first problem that is not solved. One that is pasted joins those that are open. @param {File[]} files */
  open(files) {
    const kept = files[0]?.name === PASTED && this.#name !== EXAMPLE_SET ? (this.#entries.reply ?? []) : [];
    this.#opener.run(
      async (signal) => {
        const read = await readSet(files, signal);
        const entries = [...kept, ...read.entries];
        return { entries, leftOut: read.leftOut, name: await storeFile(new Blob([JSON.stringify(entries)])) };
      },
      ({ name, entries, leftOut }) => {
        const index = Math.max(kept.length, entries.findIndex(({ params }, place) => place >= kept.length && this.#marks[keyOf(params)] !== 'solved'));
        open('problems', { ...entries[index].params, set: name, number: index + 1 });
        scrollTo(0, 0);
        if (leftOut.length > 0) notice.say('plain', `${leftOut.length} left out`, ...leftOut.slice(0, MAX_REASONS));
        else notice.clear();
      },
      complain('That cannot be opened'),
    );
  }

  /** A problem that has been solved stays so. @param {Changes} params @param {Mark} mark */
  mark(params, mark) {
    // Another tab of the browser may have added to them.
    const [key, marks] = [keyOf(params), { ...this.#marks, ...storedMarks() }];
    if (marks[key] === 'solved' || marks[key] === mark) return;
    this.#marks = Object.fromEntries(Object.entries({ ...marks, [key]: mark }).slice(-MAX_MARKS));
    store('localStorage', 'problem-marks', this.#marks);
    this.#draw();
  }

  #draw() {
    const { reply, failure } = this.#entries;
    const marks = (reply ?? []).map(({ params }) => this.#marks[keyOf(params)]);
    const titles = reply?.map(({ title }, index) => `${SIGNS[marks[index] ?? 'none']}${index + 1}. ${title}`) ?? ['One problem'];
    if (titles.join() !== [...this.#list.options].map(({ text }) => text).join()) {
      this.#list.replaceChildren(...titles.map((title, index) => html('option', { value: index + 1 }, title)));
    }
    this.#list.selectedIndex = reply ? this.#number - 1 : 0;
    enable(this.#back, marks.length > 0 && this.#number > 1);
    for (const each of [this.#forward, this.next]) enable(each, this.#number < marks.length);

    const solved = marks.filter((mark) => mark === 'solved').length;
    const tally = `${solved} of ${counted(marks.length, this.#name === EXAMPLE_SET ? 'example' : 'problem')} solved.`;
    if (failure) this.#status.fail(failure, 'The other problems are missing');
    else this.#status.say('plain', '', reply ? tally : '');
  }

  /** @param {number} number */
  #goTo(number) {
    const entry = this.#entries.reply?.[number - 1];
    if (entry) open('problems', { ...entry.params, set: this.#name, number });
  }
}

/** @param {string} name @returns {Promise<Entry[]>} */
async function recallSet(name) {
  if (name === EXAMPLE_SET) return EXAMPLES;
  const entries = await new Response(await recallFile(name)).json().catch(() => null);
  if (!Array.isArray(entries)) throw new Refusal('their files are not kept in this browser. Open them again, and your marks will return');
  return entries;
}

/** One bad file spoils none of the rest. @param {File[]} files @param {AbortSignal} signal */
async function readSet(files, signal) {
  /** @type {Entry[]} */
  const entries = [];
  /** @type {string[]} */
  const leftOut = [];
  for (const [index, file] of files.toSorted((a, b) => byName.compare(pathOf(a), pathOf(b))).entries()) {
    if (files.length > 1) notice.say('plain', `Reading file ${index + 1} of ${files.length}…`);
    /** @type {ProblemFile} */
    const { problems, left_out: reasons } = await ask('problem-file', file, signal).catch((error) => {
      if (error instanceof Refusal) return { problems: [], left_out: [error.message] };
      throw error;
    });
    const stem = file.name.replace(/\.\w+$/, '');
    /** @param {string | null} title @param {number} place */
    const titled = (title, place) => (problems.length > 1 ? (title ?? `${stem} (${place + 1})`) : stem);
    for (const [place, problem] of problems.entries()) {
      entries.push({ title: titled(problem.title, place), params: problemParams(problem), comment: problem.comment, labels: problem.labels });
    }
    leftOut.push(...reasons.map((reason) => `${file.name}: ${reason}`));
    if (Math.max(entries.length, files.length) > MAX_PROBLEMS) throw new Refusal(`up to ${MAX_PROBLEMS} problems can be opened at once`);
  }
  if (entries.length === 0) throw new Refusal(leftOut[0] ?? 'there is no SGF file or diagram in it');
  return { entries, leftOut };
}
