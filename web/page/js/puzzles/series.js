// The puzzles that come with the page, in order. Each is the parameters of its address.
// Browsers keep progress under a puzzle's number, so a new one goes at the end.

/** The rows of a source that sends its ladder north-east, so many squares from the left. @param {number} left */
export const sourceRows = (left) =>
  ['bbbbb', 'bwwwwwb', 'bwbbbwb', 'bwb1bwb', 'bwb1bwb', 'bwbbbwb', 'bwwwwwb', 'bbbbbbb'].map((row) => left + row).join('/');

/** A puzzle on the board of the first. @param {string} title @param {string} rows those above the source @param {string} goal */
const sequel = (title, rows, goal, chooser = '') => ({
  title,
  credit: 'The game is from Puzzling Stack Exchange. This puzzle has just one smallest answer.',
  params: { board: `20x23:${rows}/${sourceRows(3)}`, edges: 'unseen', goal, ...(chooser ? { chooser } : {}) },
});

/** @type {{ title: string, credit: string, params: Record<string, string> }[]} */
export const SERIES = [
  {
    title: 'Puzzle 1: Turning',
    credit: 'The game and this puzzle are from Puzzling Stack Exchange.',
    params: { board: `20x23:///${'13aaaaaa/'.repeat(7)}///${sourceRows(3)}`, edges: 'unseen', goal: 'nw' },
  },
  sequel('Puzzle 2: Black’s choice', '///14aaaaa/14aaaaa/14aaaaa///////', 'ne,nw', 'black'),
  sequel('Puzzle 3: Turning right', '///////14aaa/14aaa/14aaa///', 'se'),
  sequel('Puzzle 4: A narrow strip', '/////16aa/16aa/16aa/16aa/16aa///', 'nw'),
  sequel('Puzzle 5: The far side', '////13aaa/13aaa/13aaa/13aaa/////', 'se'),
  sequel('Puzzle 6: A choice from below', '////15aaa/15aaa/15aaa/15aaa/15aaa/15aaa///', 'ne,nw', 'black'),
  sequel('Puzzle 7: Nine squares', '////13aaa/13aaa/13aaa//////', 'nw'),
  sequel('Puzzle 8: Three rows', '///13aaaa/13aaaa/13aaaa///////', 'nw'),
  sequel('Puzzle 9: Left or right', '////13aaa/13aaa/13baa/13aaa/13aaa////', 'nw,se'),
  sequel('Puzzle 10: White’s choice', '//////15aaaa/15aaaa/15aaaa/15aaaa///', 'ne,nw', 'white'),
  sequel('Puzzle 11: Two squares given', '////13aaw/13aaa/13baa/13aaa/13aaa/13aaa///', 'ne,nw', 'white'),
];

/** What a puzzle is made of, apart from the choice of its target. */
const DEFINING = ['board', 'edges', 'goal', 'chooser', 'colours', 'first', 'ko-rule'];

/** @param {URLSearchParams} params @param {Record<string, string | undefined>} other */
export const isSamePuzzle = (params, other) =>
  DEFINING.every((name) => params.get(name) === (other[name] ?? null)) && (params.get('rules') === 'go') === (other.rules === 'go');

/** The puzzle of the series that an address holds, if it does. @param {URLSearchParams} params */
export const findInSeries = (params) => SERIES.find((each) => isSamePuzzle(params, each.params));
