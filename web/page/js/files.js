// Takes a position from a file that is chosen or dropped, or from text that is pasted.

/** @import { GameRecord } from './types.js' */
import { diagramParams, formatPairs } from './address.js';
import { withSymbol } from './board/grid.js';
import { button, note, row } from './controls.js';
import { html } from './dom.js';

/** The position after a move, as parameters of the address. @param {GameRecord} record @param {number} move */
export function positionAt(record, move) {
  const changes = record.frames.slice(0, move + 1).flatMap((frame) => frame.changes);
  const rows = changes.reduce((before, [x, y, symbol]) => withSymbol(before, [x, y], symbol), record.rows);
  const { ko, marked, other_marks: others, first, player, turn } = record.frames[move];
  return { ...diagramParams({ rows, edges: record.edges }), ko: ko?.join(), mark: marked && formatPairs([marked, ...others]), first, player, turn };
}

/**
 * The controls for opening a position. While they are on the page, a file may be dropped anywhere.
 * @param {(file: Blob) => void} onFile
 * @param {boolean} takesAnyPaste whether text may be pasted anywhere too
 */
export function fileControls(onFile, takesAnyPaste) {
  const chooser = html('input', { type: 'file', hidden: true });
  chooser.addEventListener('change', () => {
    if (chooser.files?.[0]) onFile(chooser.files[0]);
    chooser.value = '';
  });
  const text = html('textarea', { rows: 3, wrap: 'off', spellcheck: 'false', 'aria-label': 'Diagram or SGF', placeholder: '. . X . .\n. X O . .\n. . X X .' });
  const element = html(
    'div',
    { class: 'stack' },
    note('Drop a game (SGF, GIB, NGF or UGF) anywhere on this page, or paste a diagram here.'),
    text,
    row(button('Read this text', () => onFile(new Blob([text.value]))), button('Choose a file…', () => chooser.click()), chooser),
  );

  /** @param {Event} event @param {DataTransfer | null} data */
  const receive = (event, data) => {
    const isTyping = event.target instanceof Element && event.target.matches('textarea, input[type=number]');
    const words = takesAnyPaste && !isTyping && data?.getData('text');
    const file = data?.files[0] ?? (words && new Blob([words]));
    if (!element.isConnected || !file) return;
    event.preventDefault();
    onFile(file);
  };
  if (takesAnyPaste) addEventListener('paste', (event) => receive(event, event.clipboardData));
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('dragover', (event) => element.isConnected && event.preventDefault());
  return element;
}
