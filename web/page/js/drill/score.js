// The score of a kind of drill, which the browser keeps from one visit to the next.

import { button, card, enable, note, row } from '../controls.js';
import { html } from '../dom.js';
import { recall, store } from '../storage.js';

/** A drill counts once, however often Undo or Back returns to it. This many are remembered for that. */
const MAX_REMEMBERED = 300;
/** @type {{ right: number, asked: number, run: number, counted: string[] }} */
const NOTHING = { right: 0, asked: 0, run: 0, counted: [] };

export class Score {
  #score = NOTHING;
  #tally = html('p');
  #reset = button('Start again', () => this.#startAgain(), 'link');
  #restore = button('Restore', () => this.#bringBack(), 'link');
  /** The score from before the last new start. */
  #earlier;
  #name;

  /** @param {string} name under which it is kept @param {string} remark */
  constructor(name, remark) {
    this.#name = name;
    this.#earlier = recall('localStorage', `${name}-earlier`, NOTHING);
    this.element = card('Score', this.#tally, row(this.#reset, this.#restore), note(remark));
    this.#set(this.#stored());
  }

  /** @param {string} drill @param {boolean} isRight */
  count(drill, isRight) {
    const { right, asked, run, counted } = this.#stored();
    if (counted.includes(drill)) return;
    this.#set({ right: right + Number(isRight), asked: asked + 1, run: isRight ? run + 1 : 0, counted: [...counted, drill].slice(-MAX_REMEMBERED) });
  }

  #startAgain() {
    this.#setAside(this.#stored());
    this.#set(NOTHING);
  }

  /** Whatever has been answered since is added to it. */
  #bringBack() {
    const [earlier, since] = [this.#earlier, this.#stored()];
    this.#setAside(NOTHING);
    this.#set({
      right: earlier.right + since.right,
      asked: earlier.asked + since.asked,
      run: since.run + (since.run === since.asked ? earlier.run : 0),
      counted: [...earlier.counted, ...since.counted].slice(-MAX_REMEMBERED),
    });
  }

  /** @param {typeof NOTHING} score */
  #setAside(score) {
    this.#earlier = score;
    store('localStorage', `${this.#name}-earlier`, score);
  }

  /** Another tab of the browser may have added to it. */
  #stored() {
    return recall('localStorage', this.#name, this.#score);
  }

  /** @param {typeof NOTHING} score */
  #set(score) {
    const { right, asked, run } = (this.#score = score);
    store('localStorage', this.#name, score);
    this.#tally.textContent = asked ? `${right} right out of ${asked}, and ${run} in a row.` : 'Nothing is answered yet.';
    enable(this.#reset, asked > 0);
    enable(this.#restore, this.#earlier.asked > 0);
  }
}
