// Tests the package as it is installed. scripts/check_npm.sh runs this outside the checkout, which is at CHECKOUT.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { InputError, load } from 'stepladder';

const read = (path) => readFileSync(join(process.env.CHECKOUT, path), 'utf8');
const [ladder, net, puzzle1, club] = ['ladder.txt', 'net.txt', 'puzzle1.txt', 'club.sgf'].map((name) => read(`examples/${name}`));
const { solve, ladders, breakers, capture, compose, position, call, follow, ...more } = await load();
const { design, check, propose, review, scan, proofread, worksheet, formula } = more;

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

test('moves are played and taken back, and questions see the turn and the ko', () => {
  const game = follow('(;SZ[9])');
  for (const point of ['B9', 'C9', 'A8', 'B8', 'B7', 'D8', 'A7', [2, 2], 'C8']) game.play(point);
  const record = '(;SZ[9];B[ba];W[ca];B[ab];W[bb];B[bc];W[db];B[ac];W[cc];B[cb])';
  assert.deepEqual([game.position, game.position.ko_point], [position(record), [1, 1]]);
  assert.deepEqual(capture(game, { at: 'C8' }), capture(record, { at: 'C8' }));
  assert.throws(() => game.play('B9'), /move 10 at B9: there is a stone there already/);
  assert.throws(() => solve(game, { move: 2 }), /give it to follow/);
  assert.equal(follow(game).play(null).ko_point, null);
  assert.equal(game.play('J1', 'black').signMap[8][8], 1);
  assert.ok(game.undo() && game.undo());
  assert.deepEqual(game.position, position(record, { move: 8 }));

  const midway = follow(club, { game: 3, move: 7 });
  assert.deepEqual([midway.undo(), solve(midway, { at: 'D4' }).verdict], [false, 'captured']);
  assert.deepEqual(midway.play('K10'), position(club, { game: 3, move: 8 }));
});

test('bytes are decoded as a file is, and a string is not decoded again', () => {
  const record = (name, declared) => `(;CA[${declared}]SZ[9]PB[${name}];B[ee])`;
  const korean = (declared) => Buffer.from(record('\xc0\xcc\xbc\xbc\xb5\xb9', declared), 'latin1');
  const black = (file, options) => review(file, options).games[0].black;
  const inner = Uint8Array.from([0, ...korean('EUC-KR'), 1]).subarray(1, -1);
  for (const file of [korean('EUC-KR'), inner, inner.slice().buffer, record('이세돌', 'EUC-KR')]) assert.equal(black(file), '이세돌');
  assert.equal(black(korean('Shift_JIS'), { encoding: 'euc-kr' }), '이세돌');
  assert.equal(solve(Buffer.from(ladder, 'utf16le'), { encoding: 'utf-16le' }).moves, 35);
});

test('a review has the mistakes, the game and the page', () => {
  const { games, habits, html } = review(club, { player: 'Player C', name: '<club>' });
  const [{ file, move, kind }] = games.flatMap((game) => game.mistakes);
  assert.deepEqual([file, move, kind], ['<club>', 7, 'broken']);
  assert.ok(html.includes(habits[0].title) && !html.includes('<club>'));
  assert.match(games.find((game) => game.mistakes.length).sgf, /stepladder: /);
  assert.equal(review(club, { max_nodes: 1 }).notices[0].kind, 'unknown');
});

test('what is not proven within a limit is unknown', () => {
  assert.equal(solve(puzzle1, { max_nodes: 1 }).verdict, 'unknown');
  assert.equal(solve(ladder, { max_time: 100, max_nodes: Infinity }).moves, 35);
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
    [() => solve(ladder, { max_time: -1 }), /max_time must be/],
    [() => solve(ladder, { max_seconds: -1 }), /max_time must be/],
    [() => solve(Buffer.from(ladder), { encoding: 'elvish' }), /encoding="elvish"/],
    [() => solve(new Blob([ladder])), /await its arrayBuffer/],
    [() => call('batch', { rows: ['X.'] }), /`to_move` is missing/],
    [() => review(club, { player: 'Nobody' }), /the players are Player A/],
    [() => review(club, { playr: 'black' }), /unknown field `playr`/],
    [() => review(new Uint8Array()), /empty/],
    [() => scan(club, { kind: 'lost' }), /not a kind of finding/],
    [() => worksheet(null, { count: 101 }), /from 1 to 100/],
    [() => design(puzzle1, { goal: 'nw' }), /give `via`/],
    [() => check(puzzle1, { goal: 'nw', answer: { blak: [] } }), /an answer must be/],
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
    ['Judgement', check(puzzle1, { goal: 'nw', answer: { black: ['R19', 'R18'], white: ['R17'] } })],
    ['Design', design(read('examples/corner.txt'), { goal: 'capture', via: ['K10'], rounds: 1 })],
    ['Proposals', propose(puzzle1, { goal: 'nw', rounds: 2 })],
    ['Formula', formula('forall x exists y (x | y) & (!x | !y)')],
    ['Review', review(club, { max_nodes: 100 })],
    ['Scan', scan(club, { problems: true })],
    ['Proofreading', proofread(read('examples/answers-faulty.sgf'))],
    ['Worksheet', worksheet(club, { count: 2, fill: true })],
  ];
  const lines = replies.map(([type, reply]) => `(${JSON.stringify(reply)}) satisfies import('stepladder').${type};`);
  writeFileSync('replies.mts', lines.join('\n'));
  execFileSync('node_modules/.bin/tsc', ['--noEmit', '--strict', '--module', 'nodenext', 'replies.mts'], { stdio: 'inherit' });
});

test('the examples of the manual and of the released one print what their comments say', () => {
  for (const page of [read('docs/javascript.md'), read('npm/README.md'), readFileSync('released.md', 'utf8')]) {
    const example = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join('');
    writeFileSync('example.mjs', example);
    const promised = [...example.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
    assert.equal(execFileSync(process.execPath, [resolve('example.mjs')], { encoding: 'utf8', cwd: process.env.CHECKOUT }), promised);
  }
});
