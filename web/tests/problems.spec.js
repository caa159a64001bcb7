import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clickQuickly, copiedLink, downloaded, expectDrawn, paste } from './acts.js';
import { clickPoint, drawn, drop, example, expect, message, press, settled, test } from './fixtures.js';
import { holdReplies } from './replies.js';

/** @param {import('@playwright/test').Page} page */
const list = (page) => page.getByRole('combobox', { name: 'Problem' });

test('each move is answered, a wrong one is refuted, and the answer waits to be asked for', async ({ page }) => {
  await page.goto('#v1/problems');
  await drop(page, example('answers.sgf'));
  await expect(message(page, 'Task')).toHaveText('Black to play and kill the white group at D9.');
  await expect(page.getByText('The file says: “Black to play.”')).toBeVisible();
  expect(await drawn(page, '.area')).toContain('1,1');
  expect([await drawn(page, '.ghosts'), await drawn(page, '.stones.laid')]).toEqual([[], []]);

  await clickPoint(page, 2, 1);
  await expect(message(page, 'Attempt')).toContainText('WrongC8 fails: White answers at B8');
  await expect.poll(() => drawn(page, '.stones.white.laid')).toContain('1,1');
  await press(page, 'Try again');
  await clickPoint(page, 1, 1);
  await expect(message(page, 'Attempt')).toContainText('White answers at B9');
  expect(await drawn(page, '.ghosts')).toEqual([]);
  await page.reload();
  await expect(message(page, 'Attempt')).toContainText('White answers at B9');
  await clickPoint(page, 0, 1);
  await expect(message(page, 'Attempt')).toContainText('SolvedA8 works');
  expect(await downloaded(page, 'SGF')).toMatch(/B\[bb\].*W\[ba\].*B\[ab\]/s);
  expect(await copiedLink(page)).not.toContain('moves=');

  await press(page, 'Next');
  await press(page, 'Show answer');
  await expect(message(page, 'Attempt')).toContainText('The answer');
  await expect(list(page).getByRole('option')).toHaveText(['✓ 1. Six in the corner', '• 2. Five on the second line', '3. A net']);
});

test('a set is as it was left on a later visit, and opens again at the first that is unsolved', async ({ page }) => {
  await page.goto('#v1/problems');
  await drop(page, example('answers.sgf'));
  await expect(message(page, 'Problems')).toHaveText('0 of 3 problems solved.');
  for (const [col, row] of [[1, 1], [0, 1]]) await clickPoint(page, col, row);
  await page.evaluate(() => sessionStorage.clear());
  await page.goto('about:blank');
  await page.goto('');
  await expect(message(page, 'Attempt')).toContainText('Solved');
  await expect(message(page, 'Problems')).toHaveText('1 of 3 problems solved.');
  await drop(page, example('answers.sgf'));
  await expect(list(page)).toHaveValue('2');
  await paste(page, example('life.txt'));
  await expect(list(page)).toHaveValue('4');
  await expect(message(page, 'Problems')).toHaveText('1 of 4 problems solved.');
});

test('a move can be made while the problem is being read', async ({ page }) => {
  await page.goto('#v1/start');
  const release = await holdReplies(page);
  await page.getByRole('link', { name: 'Try a problem' }).click();
  await clickQuickly(page, [2, 4]);
  await expectDrawn(page, '.stones.laid', ['2,4']);
  await release();
  await expect(message(page, 'Attempt')).toContainText('Right so far');
});

test('leaving the tab while files are read says that they were not opened', async ({ page }) => {
  await page.goto('#v1/problems');
  await holdReplies(page, 'problem-file');
  await drop(page, example('answers.sgf'));
  await expect(page.locator('[aria-busy]', { hasText: 'Your problems' })).toBeVisible();
  await page.getByRole('link', { name: 'Drill' }).click();
  await expect(message(page, 'Notice')).toContainText('The files were not opened');
});

test('many files open in the order of their names, and those that are no problems are named', async ({ page }) => {
  const folder = test.info().outputPath('problems');
  mkdirSync(folder, { recursive: true });
  const files = { 'p10.txt': example('life.txt'), 'p9 <b>.txt': example('problem.txt'), 'game.sgf': example('game.sgf') };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  await page.goto('#v1/problems');
  await page.locator('input[multiple]').setInputFiles(Object.keys(files).map((name) => join(folder, name)));
  await expect(list(page).getByRole('option')).toHaveText(['1. p9 <b>', '2. p10']);
  await expect(message(page, 'Notice')).toHaveText('1 left outgame.sgf: It is a game, which the Ladders tab opens.');
});

test('every example has a proven answer', async ({ page }) => {
  await page.goto('#v1/problems');
  for (const index of [0, 1, 2, 3]) {
    await list(page).selectOption({ index });
    await settled(page);
    await expect(message(page, 'Task')).toContainText('Black to play and');
  }
});

test('a first visit is shown where to start, and a later one goes straight to its tab', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Play on the stairs' }).click();
  await page.goto('about:blank');
  await page.goto('');
  await expect(page).toHaveURL(/#v1\/stairs/);

  await page.getByRole('link', { name: 'stepladder' }).click();
  await paste(page, example('life.txt'));
  await expect(message(page, 'Task')).toContainText('Black to play and kill');
  await page.getByRole('link', { name: 'stepladder' }).click();
  await paste(page, example('game.sgf'));
  await expect(page.getByRole('slider', { name: 'Move of the game' })).toBeVisible();
});

test('a corner is shown by itself, with room for an answer that lies far from it', async ({ page }) => {
  const coordinates = page.locator('.coordinates text');
  await page.goto('#v1/problems?board=19x19:///3b');
  await expect(coordinates.getByText('J').first()).toBeVisible();
  await expect(coordinates.getByText('K')).toHaveCount(0);
  await page.goto('#v1/problems?board=19x19:///3b&lines=r10,2');
  await clickPoint(page, 10, 2);
  await expect(message(page, 'Attempt')).toContainText("SolvedL17 is the file's answer, which is not proven.");
});
