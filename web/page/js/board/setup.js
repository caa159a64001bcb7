// The controls for a board's size and edges.

/** @import { Diagram } from '../types.js' */
import { formatBoard } from '../address.js';
import { field, menu, numberInput, row } from '../controls.js';
import { html } from '../dom.js';
import { go } from '../router.js';
import { resized } from './grid.js';

export class Setup {
  #rows = ['.'];
  #width = numberInput(2, 4096, () => this.#resize());
  #height = numberInput(2, 4096, () => this.#resize());
  #edges = menu({ shown: 'Shown: the board ends', unseen: 'Unseen: it goes on' }, (edges) => go({ edges, step: null }));
  #someEdges = html('option');
  #pointParams;
  element = html('div', { class: 'stack' }, row(field('Columns', this.#width), field('Rows', this.#height)), field('Edges', this.#edges));

  /** @param {string[]} pointParams what in the address loses its meaning when the rows shift */
  constructor(pointParams) {
    this.#pointParams = Object.fromEntries(pointParams.map((name) => [name, null]));
  }

  /** @param {Diagram} diagram */
  show({ rows, edges }) {
    this.#rows = rows;
    this.#width.valueAsNumber = rows[0].length;
    this.#height.valueAsNumber = rows.length;
    if (edges !== 'shown' && edges !== 'unseen') {
      Object.assign(this.#someEdges, { value: edges, text: `Unseen on some sides: ${edges}` });
      this.#edges.append(this.#someEdges);
    }
    this.#edges.value = edges;
  }

  #resize() {
    if (!this.#width.checkValidity() || !this.#height.checkValidity()) return;
    const rows = resized(this.#rows, this.#width.valueAsNumber, this.#height.valueAsNumber);
    go({ board: formatBoard(rows), ...this.#pointParams });
  }
}
