// The buttons, choices and cards that every tab is made of.

/** @import { Failure, Tone } from './types.js' */
import { Refusal } from './api.js';
import { assign, capitalised, html, svg } from './dom.js';
import './double-tap.js';

let groups = 0;

/** @param {string} label @param {() => void} act */
export function button(label, act, kind = '') {
  const element = html('button', { type: 'button', class: kind }, label);
  element.addEventListener('click', () => {
    if (element.ariaDisabled !== 'true') act();
  });
  return element;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLButtonElement} element
 * @param {boolean} isEnabled
 */
export function enable(element, isEnabled) {
  element.ariaDisabled = String(!isEnabled);
}

const ICONS = {
  first: 'M4 3v10M12 3 7 8l5 5',
  back: 'M10.5 3l-5 5 5 5',
  forward: 'M5.5 3l5 5-5 5',
  jump: 'M3 3l5 5-5 5M8.5 3l5 5-5 5',
  last: 'M12 3v10M4 3l5 5-5 5',
  up: 'M3 10.5l5-5 5 5',
  down: 'M3 5.5l5 5 5-5',
  close: 'M4 4l8 8M12 4l-8 8',
  play: 'M5 3v10l8-5z',
  pause: 'M5.5 3v10M10.5 3v10',
  plus: 'M3 8h10M8 3v10',
  minus: 'M3 8h10',
};

/** @param {HTMLButtonElement} element @param {keyof ICONS} icon @param {string} label */
export function setIcon(element, icon, label) {
  element.replaceChildren(svg('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, svg('path', { d: ICONS[icon] })));
  return assign(element, { 'aria-label': label, title: label });
}

/** @param {keyof ICONS} icon @param {string} label @param {() => void} act */
export const iconButton = (icon, label, act) => setIcon(button('', act, 'icon'), icon, label);

/**
 * Radio buttons in a row.
 * @param {string} label
 * @param {Record<string, string>} options the label of each value; the first is chosen
 * @param {(value: string) => void} onChange
 */
export function choice(label, options, onChange) {
  const name = `choice-${groups++}`;
  const element = html('div', { class: 'choice', role: 'radiogroup', 'aria-label': label });
  const inputs = Object.entries(options).map(([value, text], index) => {
    const input = html('input', { type: 'radio', name, value, checked: index === 0 });
    input.addEventListener('change', () => onChange(value));
    // A click must not take the arrow keys away from the line. From the keyboard, `detail` is 0.
    input.addEventListener('click', (event) => event.detail > 0 && input.blur());
    element.append(html('label', { 'data-value': value }, input, text));
    return input;
  });
  return {
    element,
    get value() {
      return inputs.find((input) => input.checked)?.value ?? '';
    },
    set value(value) {
      for (const input of inputs) input.checked = input.value === value;
    },
  };
}

/** @param {Record<string, string>} options @param {(value: string) => void} onChange */
export function menu(options, onChange) {
  const element = html('select', {}, ...Object.entries(options).map(([value, text]) => html('option', { value }, text)));
  element.addEventListener('change', () => onChange(element.value));
  return element;
}

/** @param {number} min @param {number} max @param {(value: number) => void} onChange */
export function numberInput(min, max, onChange) {
  const element = html('input', { type: 'number', min, max, required: true });
  element.addEventListener('change', () => element.reportValidity() && onChange(element.valueAsNumber));
  return element;
}

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => html('label', { class: 'field' }, html('span', {}, label), control);

/** @param {(Node | string)[]} children */
export const row = (...children) => html('div', { class: 'row' }, ...children);

/** @param {(Node | string)[]} children */
export const note = (...children) => html('p', { class: 'note' }, ...children);

/** @param {string} title @param {Node[]} children */
export const card = (title, ...children) => html('section', { class: 'card' }, html('h2', {}, title), ...children);

/** The card that stays on a phone's screen with the board. @param {string} title @param {Node[]} children */
export const verdictCard = (title, ...children) => assign(card(title, ...children), { class: 'card verdict' });

/** A card that opens on request. @param {string} title @param {Node[]} children */
export const drawer = (title, ...children) =>
  html('details', { class: 'card' }, html('summary', {}, title), html('div', { class: 'stack' }, ...children));

/** A tab: the board or staircase, and the cards beside it. @param {Node[]} stage @param {Node[]} side */
export const columns = (stage, side, kind = '') =>
  html('div', { class: `columns ${kind}` }, html('div', { class: 'stage' }, ...stage), html('div', { class: 'side' }, ...side));

/** An outcome that is read aloud as it changes. Its tone shows as a symbol as well as a colour. */
export class Message {
  /** @param {string} label */
  constructor(label) {
    this.element = html('div', { class: 'message', role: 'status', 'aria-label': label });
  }

  /** @param {Tone} tone @param {string} headline @param {string[]} sentences */
  say(tone, headline, ...sentences) {
    const parts = sentences.filter(Boolean).map((sentence) => html('p', {}, sentence));
    this.element.dataset.tone = tone;
    if (this.element.textContent === headline + sentences.join('') && !this.element.querySelector('input')) return;
    this.element.replaceChildren(...(headline ? [html('strong', {}, headline)] : []), ...parts);
  }

  /** What it says, for a caption. */
  get sentences() {
    return [...this.element.querySelectorAll('strong, p')].map((part) => part.textContent ?? '');
  }

  /** Says this while a reply is awaited, unless an earlier outcome can stay until then. @param {string} headline */
  await(headline) {
    if (!this.element.hasChildNodes() || this.element.querySelector('button')) this.say('plain', headline);
  }

  /** @param {unknown} error @param {string} headline */
  explain(error, headline) {
    const text = error instanceof Error ? error.message : String(error);
    this.say('bad', headline, capitalised(text).replace(/[^.?]$/, '$&.'));
  }

  /** The headline is for a request that was refused. One that merely failed can be tried again. @param {Failure} failure @param {string} headline */
  fail({ error, retry }, headline) {
    if (error instanceof Refusal) return this.explain(error, headline);
    this.explain(error, 'No answer came');
    this.element.append(
      button('Retry', () => {
        this.clear();
        retry();
      }),
    );
  }

  clear() {
    this.element.replaceChildren();
  }
}
