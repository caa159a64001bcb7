// The problems that the tab offers until others are opened. They are the positions of the folder examples/.

/** @type {import('./set.js').Entry[]} */
export const EXAMPLES = [
  { title: 'Two marked stones', params: { board: '9x9://2b/3b/3w1ww/bbwbb//1www', player: 'black', mark: '3,4;2,5' } },
  { title: 'A cutting stone', params: { board: '9x9://6w//2b/2bw/1wwbb', player: 'black', mark: '3,5' } },
  { title: 'What is at stake?', params: { board: '9x9:///3b/2bw1w/3bwwb/3wbb/2bw/3b', player: 'black' } },
  { title: 'A group in the corner', params: { board: '9x9:/wwwwwb/bbbbb1b', player: 'black', life: 1 } },
];
