// Takes a position from a file that is chosen or dropped, or from text that is pasted.

/** @import { Attributes } from './dom.js' */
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

/** Text that is typed or pasted comes as a file of this name. */
export const PASTED = 'Pasted text';
/** In a folder, only these files are looked at. */
const IN_FOLDER = /\.(sgf|txt)$/i;

/**
 * The controls for opening a position. While they are on the page, a file may be dropped anywhere.
 * @param {(file: Blob) => void} onFile
 * @param {boolean} takesAnyPaste whether text may be pasted anywhere too
 */
export function fileControls(onFile, takesAnyPaste) {
  /** @param {File[]} files */
  const onFiles = ([file]) => file && onFile(file);
  const invitation = 'Drop a game (SGF, GIB, NGF or UGF) anywhere on this page, or paste a diagram here.';
  return controls(invitation, chooser('Choose a file…', {}, onFiles), onFiles, takesAnyPaste);
}

/** The same for many files at once. @param {(files: File[]) => void} onFiles */
export function folderControls(onFiles) {
  const choosers = [
    ...chooser('Choose files…', { multiple: true }, onFiles),
    ...chooser('Choose a folder…', { webkitdirectory: true }, (files) => onFiles(files.filter(({ name }) => IN_FOLDER.test(name)))),
  ];
  return controls('Drop SGF files or a folder anywhere on this page, or paste a diagram here.', choosers, onFiles, true);
}

/** A button, and the hidden field that it works. @param {string} label @param {Attributes} attributes @param {(files: File[]) => void} onFiles */
export function chooser(label, attributes, onFiles) {
  const input = html('input', { type: 'file', hidden: true, ...attributes });
  input.addEventListener('change', () => {
    if (input.files?.length) onFiles([...input.files]);
    input.value = '';
  });
  return [button(label, () => input.click()), input];
}

/** @param {string} invitation @param {Node[]} choosers @param {(files: File[]) => void} onFiles @param {boolean} takesAnyPaste */
function controls(invitation, choosers, onFiles, takesAnyPaste) {
  const text = html('textarea', { rows: 3, wrap: 'off', spellcheck: 'false', 'aria-label': 'Diagram or SGF', placeholder: '. . X . .\n. X O . .\n. . X X .' });
  const element = html('div', { class: 'stack' }, note(invitation), text, row(button('Read this text', () => onFiles(typed(text.value))), ...choosers));
  acceptDrops(element, onFiles, takesAnyPaste);
  return element;
}

/** @param {string} words */
const typed = (words) => [new File([words], PASTED)];

/** Takes what is dropped anywhere while `element` is on the page. @param {Element} element @param {(files: File[]) => void} onFiles @param {boolean} takesAnyPaste */
export function acceptDrops(element, onFiles, takesAnyPaste) {
  /** @param {Event} event @param {DataTransfer | null} data */
  const receive = (event, data) => {
    const isTyping = event.target instanceof Element && event.target.matches('textarea, input[type=number]');
    const words = takesAnyPaste && !isTyping && data?.getData('text');
    if (!element.isConnected || !data || !(data.files.length > 0 || words)) return;
    event.preventDefault();
    if (data.files.length > 0) filesOf(data).then(onFiles);
    else if (words) onFiles(typed(words));
  };
  if (takesAnyPaste) addEventListener('paste', (event) => receive(event, event.clipboardData));
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('dragover', (event) => element.isConnected && event.preventDefault());
}

/** What was dropped, with each folder replaced by its files. @param {DataTransfer} data @returns {Promise<File[]>} */
async function filesOf(data) {
  const dropped = [...data.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(dropped)).flat();
}

/** @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return IN_FOLDER.test(entry.name) ? [await new Promise((resolve, reject) => file.file(resolve, reject))] : [];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A folder is listed a part at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const part = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (part.length === 0) return files;
    files.push(...(await Promise.all(part.map(filesUnder))).flat());
  }
}
