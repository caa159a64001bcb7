// Tests the package as it is installed. scripts/check_npm.sh runs this outside the checkout, which is at CHECKOUT.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { InputError, load } from 'stepladder';

const read = (path) => readFileSync(join(process.env.CHECKOUT, path), 'utf8');
const [ladder, net, puzzle1, club] = ['ladder.txt', 'net.txt', 'puzzle1.txt', 'club.sgf'].map((name) => read(`examples/${name}`));
const { solve, ladders, breakers, capture, compose, position, call } = await load();

test('a ladder is the same as a diagram, a sign map, a board and SGF', () => {
  const solution = solve(ladder);
  assert.deepEqual([solution.verdict, solution.moves], ['captured', 35]);
  const { signMap, rows } = position(ladder);
  const [x, y] = solution.target;
  assert.equal(signMap[y][x], solution.colour === 'black' ? 1 : -1);
  const sgf = call('export', { question: { rows }, format: 'sgf' });
  for (const board of [signMap, { signMap }, signMap.map((row) => Int8Array.from(row)), sgf]) {
    assert.deepEqual(solve(board, { at: [x, y] }).line, solution.line);
  }
  assert.deepEqual(ladders(signMap)[0].best, solution.best);
});

test('each breaker breaks the ladder', () => {
  const { breakers: points, breaker_colour, target } = breakers(ladder);
  assert.ok(points.length > 20);
  for (const [x, y] of points) {
    const { signMap } = position(ladder);
    signMap[y][x] = breaker_colour === 'black' ? 1 : -1;
    assert.equal(solve(signMap, { at: target, to_move: 'attacker' }).verdict, 'escapes');
  }
});

test('a net catches what no ladder does', () => {
  const found = capture(net);
  assert.deepEqual([found.verdict, found.technique, found.lowest_order], ['captured', 'net', 2]);
  assert.equal(solve(net, { at: found.at }).verdict, 'escapes');
  assert.equal(capture(net, { at: found.target, try: [0, 0] }).verdict, 'escapes');
});

test('Puzzle 1 takes 3 squares, in 33 ways', () => {
  const { minimum, proven, solutions } = compose(puzzle1, { goal: 'nw', all: true });
  assert.deepEqual([minimum, proven, solutions.length], [3, true, 33]);
});

test('a listener can end a search, ask questions of its own, or throw', () => {
  const stopped = compose(puzzle1, { goal: 'nw', on_progress: ({ size }) => solve(ladder).moves === 35 && size < 2 });
  assert.deepEqual([stopped.finished, stopped.minimum, stopped.none_below], [false, null, 2]);
  assert.throws(() => compose(puzzle1, { goal: 'nw', on_progress: () => assert.fail('mine') }), /mine/);
  assert.equal(solve(ladder).moves, 35);
});

test('a game, a move and a ko ban can be named', () => {
  const stones = (move) => position(club, { game: 2, move }).signMap.flat().filter(Boolean).length;
  assert.equal(stones(3), stones(0) + 3);
  assert.notDeepEqual(position(club, { game: 2 }).rows, position(club).rows);
  const ko = [[0, 1, -1, 0], [1, -1, 0, -1], [0, 1, -1, 0], [0, 0, 0, 0]];
  const question = { at: [1, 1], to_move: 'black' };
  assert.equal(solve(ko, question).moves, 1);
  assert.notEqual(solve(ko, { ...question, ko_ban: { player: 'black', point: [2, 1] } }).moves, 1);
});

test('what is not proven within a limit is unknown', () => {
  assert.equal(solve(puzzle1, { max_nodes: 1 }).verdict, 'unknown');
});

test('bad input is named', () => {
  const cases = [
    [() => solve([[0, 2]]), /signMap\[0\]\[1\] is 2/],
    [() => solve([[0, 1], [0]]), /row 1 has 1 points/],
    [() => solve(null), /a board must be/],
    [() => solve('hello'), /neither an SGF game nor a diagram/],
    [() => solve(ladder, { toMove: 'black' }), /unknown field `toMove`/],
    [() => solve(ladder, { at: 7 }), /a point must be/],
    [() => solve(ladder, { max_nodes: 0 }), /above 0/],
    [() => solve(club, { game: 4 }), /no game 4/],
    [() => capture(puzzle1), /only under the rules of Go/],
    [() => compose(puzzle1, {}), /`goal` is missing/],
  ];
  for (const [ask, words] of cases) assert.throws(ask, (error) => error instanceof InputError && words.test(error.message), String(ask));
});

test('the types have exactly the keys of the replies', () => {
  const replies = [
    ['Solution', solve(puzzle1)],
    ['Ladder[]', ladders(ladder)],
    ['Breakers', breakers(ladder)],
    ['Capture', capture(net)],
    ['Composition', compose(puzzle1, { goal: 'nw' })],
    ['Position', position(puzzle1)],
  ];
  const lines = replies.map(([type, reply]) => `(${JSON.stringify(reply)}) satisfies import('stepladder').${type};`);
  writeFileSync('replies.mts', lines.join('\n'));
  execFileSync('node_modules/.bin/tsc', ['--noEmit', '--strict', '--module', 'nodenext', 'replies.mts'], { stdio: 'inherit' });
});

test('the examples of the manual and of the released one print what their comments say', () => {
  for (const page of [read('docs/javascript.md'), read('npm/README.md'), readFileSync('released.md', 'utf8')]) {
    const [, example] = page.match(/```js\n(.*?)```/s);
    writeFileSync('example.mjs', example);
    const promised = [...example.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
    assert.equal(execFileSync(process.execPath, ['example.mjs'], { encoding: 'utf8' }), promised);
  }
});
