import { expect, message, test } from './fixtures.js';

const SOURCE = '3bbbbb/3bwwwwwb/3bwbbbwb/3bwb1bwb/3bwb1bwb/3bwbbbwb/3bwwwwwb/3bbbbbbb';
const PUZZLE_1 = `20x23:///${'13aaaaaa/'.repeat(7)}///${SOURCE}`;

/** Somebody has bookmarked each of these. Add to them, and never change or remove one. */
const BOOKMARKS = [
  ['#v1/ladders?board=9x9://////1bw/2bb', 'Ladder', 'Black captures the white stone at C3'],
  ['#v1/ladders?board=9x9://////1bw/2bb&at=1,6&step=2&move=7', 'Ladder', 'black stone at B3 is in no ladder'],
  ['#v1/ladders?board=9x9://////1bw/2bb&edges=n,e', 'Ladder', 'north-east'],
  ['#v1/ladders?board=9x9%3A%2F%2F%2F%2F%2F%2F1bw%2F2bb&at=2%2C6&first=defender', 'Ladder', "it is White's move"],
  ['#v1/ladders?board=5x4:1bw/b1bw/1bw&at=2,1&first=attacker&ko=1,1', 'Ladder', 'must play a ko threat before retaking'],
  ['#v1/ladders?board=5x4:1bw/b1bw/1bw&at=2,1&first=attacker&ko=1,1&ko-rule=none', 'Ladder', 'White can take'],
  [`#v1/ladders?board=14x12:///${SOURCE}&edges=unseen`, 'Ladder', 'Black wins after many moves'],
  [`#v1/ladders?board=14x12:///${SOURCE}&edges=unseen&rules=go`, 'Ladder', 'The ladder works'],
  ['#v1/ladders?board=9x9://////1bw/2bb&at=2,6&side=defender&moves=2,5;3,6;4,6;pass', 'Game', 'You lose'],
  [`#v1/puzzles?board=${PUZZLE_1}&edges=unseen&at=8,14&goal=nw&black=16,4;16,5&white=16,6`, 'Your attempt', 'Solved with 3'],
  [`#v1/puzzles?board=${PUZZLE_1}&edges=unseen&goal=nw,ne&chooser=black&colours=black&edit=1&black=13,6;14,4`, 'Your attempt', 'Solved with 2'],
  ['#v1/puzzles?board=9x9://6a////1bw/2bb&goal=escape&white=6,2', 'Your attempt', 'Solved with 1'],
  ['#v1/drill?level=near-misses&board=9x9://6w////1bw/2bb&at=2,6&answer=yes', 'Answer', 'Wrong'],
  ['#v1/ladders?board=9x9://////1bw/2bb&edits=w6,2;b0,0;e0,0&mark=1,6&file=gone&game=2&move=7&branches=3:b1,1', 'Ladder', 'black stone at B3 is in no ladder'],
  ['#v1/ladders?board=9x9://////1bw/2bb&edits=w6,2;b0,0;e0,0&mark=2,6', 'Ladder', 'The ladder fails'],
  ['#v1/ladders?board=9x9://////1bw/2bb&turn=white&edits=b0,0', 'Ladder', 'Black captures the white stone at C3'],
  ['#v1/ladders?board=9x9://////1bw/2bb&turn=white&side=attacker&moves=3,6', 'Game', 'You lose'],
  ['#v1/ladders?board=9x9://////1bw/2bb&edits=b2,5&next=black&fight=2,6', 'Ladder', 'at once, playing D3'],
  ['#v1/intro?lesson=1&edits=b2,1;b1,2;b3,2;b2,3', 'Lesson', 'Well done'],
  ['#v1/stairs?height=6&people=1,4&passing=no&first=you&moves=4,0&since=1', 'Game', 'You win'],
  ['#v1/stairs?height=6&people=1,4&first=you&moves=4,0', 'Game', 'You win'],
  ['#v1/stairs?height=6&people=0,2&passing=no&misere=yes&first=computer', 'Game', 'You win'],
  ['#v1/stairs?mode=practice&seed=7&count=6&height=15&people=1,4,6,9,11,14&answer=14,7,7,14', 'Answer', 'Right'],
  ['#v1/stairs?mode=practice&ask=move&people=1,4,6,9,11,14&misere=yes&answer=14,8&part=reply', 'Answer', 'Wrong'],
  ['#v1/stairs?mode=practice&ask=move&people=2,3&answer=none', 'Answer', 'Right'],
  ['#v1/stairs?people=1,4&misere=yes&first=you&moves=4,0&ended=yes,no&question=people:2,3/ask:move', 'Game', 'You win'],
];

test('bookmarks of version 1 open', async ({ page }) => {
  for (const [address, name, words] of BOOKMARKS) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(message(page, name), address).toContainText(words);
  }
});

test('a damaged address says what is wrong, and the tabs still work', async ({ page }) => {
  const damaged = {
    '#v2/ladders': 'later release',
    '#v1/chess': 'no tab called "chess"',
    '#v1/ladders?board=<b>': 'not written like',
    '#v1/ladders?board=99999x99999:': 'from 1 to 4096',
    '#v1/ladders?board=3x3:99999999999b': 'more points than fit 3x3',
    '#v1/ladders?board=3x3:&at=x': '"x" is not two numbers',
    '#v1/ladders?board=3x3:&edits=b3,0': 'off its board',
    '#v1/intro?lesson=9': 'from 1 to 5',
    '#v1/drill?board=3x3:': 'names no stone',
    '#v1/stairs?people=999999999': 'at most 64',
    '#v1/stairs?mode=chess': 'no mode called',
    '#v1/stairs?mode=practice&people=3&answer=x': 'whole numbers',
  };
  for (const [address, words] of Object.entries(damaged)) {
    await page.goto(address);
    await expect(message(page, 'Address'), address).toContainText(words);
  }
  await page.getByRole('link', { name: 'Ladders' }).click();
  await expect(message(page, 'Ladder')).toContainText('The ladder works');
});

test('each tab comes back as it was left', async ({ page }) => {
  await page.goto('#v1/ladders?board=9x9://6w////1bw/2bb');
  await page.getByRole('link', { name: 'Stairs' }).click();
  await page.getByRole('link', { name: 'Ladders' }).click();
  await expect(message(page, 'Ladder')).toContainText('The ladder fails');
});
