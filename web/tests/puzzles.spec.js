/** @import { Page } from '@playwright/test' */
import { callouts, expectDrawn } from './acts.js';
import { choose, clickPoint, drawn, drop, example, expect, message, place, press, settled, test } from './fixtures.js';
import { running } from './hosting.js';

/** @param {Page} page */
async function openPuzzle1(page) {
  await page.goto('#v1/ladders');
  await page.getByRole('link', { name: 'Puzzles' }).click();
  await expect(page.getByRole('heading', { name: 'Puzzle 1: Turning' })).toBeVisible();
  await settled(page);
}

test('Puzzle 1 is solved by clicking, and a fourth square is one too many', async ({ page }) => {
  await openPuzzle1(page);
  await clickPoint(page, 0, 0);
  await expect(page.getByText('Only the squares of the shaded area')).toBeVisible();
  await clickPoint(page, 16, 4);
  await clickPoint(page, 16, 5);
  await choose(page, 'White');
  await clickPoint(page, 16, 6);
  await expect(message(page, 'Your attempt')).toContainText('Solved with 3 squares');
  await expect(message(page, 'Whether fewer would do')).toContainText('3 squares is the minimum');
  expect(await drawn(page, '.ghosts')).toContain('12,1');

  await clickPoint(page, 18, 9);
  await expect(message(page, 'Your attempt')).toContainText('Solved with 4 squares');
  await expect(message(page, 'Whether fewer would do')).toContainText('Fewer would do');
});

test('the two-square attempt fails, and its spoiling line is shown', async ({ page }) => {
  await openPuzzle1(page);
  await clickPoint(page, 13, 6);
  await clickPoint(page, 14, 4);
  await expect(message(page, 'Your attempt')).toContainText('Not solved with 2 squares');
  await expect(message(page, 'Your attempt')).toContainText(/may equally play \w+ and go north-east/);
  await expect(message(page, 'Your attempt')).toContainText('A tie between equally good moves goes against you');
  await expect(callouts(page)).toHaveText([/north-/, /north-/]);
  expect(await drawn(page, '.ghosts')).toContain('19,2');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Another line: north-west');
  expect(await drawn(page, '.ghosts')).not.toContain('19,2');
});

test('answers stay hidden until they are asked for', async ({ page }) => {
  await openPuzzle1(page);
  await press(page, 'Search');
  await expect(message(page, 'Search')).toContainText('The minimum is 3 squares, in 33 ways', { timeout: 100_000 });
  expect(await drawn(page, '.stones.laid')).toEqual([]);
  await press(page, 'Show an answer');
  await expect(message(page, 'Your attempt')).toContainText('Solved with 3 squares');
  await expect(page.getByText('Answer 1 of 33')).toBeVisible();
  await press(page, 'Previous answer');
  await expect(page.getByText('Answer 33 of 33')).toBeVisible();
  await press(page, 'Next answer');
  await press(page, 'Next answer');
  await page.reload();
  await expect(page.getByText('Answer 2 of 33')).toBeVisible();
  await press(page, 'Undo');
  await expectDrawn(page, '.stones.laid', []);
});

test('a failed attempt is told why on the board', async ({ page }) => {
  const reasons = { 'black=18,9': 'Runs off north-east', 'black=16,4': 'White is caught here', 'white=14,8': 'White gets away here', 'white=17,8&black=16,8;18,8;17,7;17,9': 'Caught before play starts' };
  for (const [attempt, words] of Object.entries(reasons)) {
    await page.goto(`#v1/puzzles?${attempt}`);
    await expect(callouts(page)).toHaveText([words]);
  }
});

test('Puzzle 1 is the example of that name', async ({ page }) => {
  await page.goto('#v1/puzzles?board=9x9:&goal=nw&edit=1');
  await drop(page, example('puzzle1.txt'));
  await expect(message(page, 'Your puzzle')).toContainText('Ready to solve');
  await press(page, 'Done: try to solve it');
  await expect(page.getByRole('heading', { name: 'Puzzle 1: Turning' })).toBeVisible();
});

test('a goal with two exits says that both must be possible', async ({ page }) => {
  await openPuzzle1(page);
  await press(page, 'Make your own');
  await page.getByRole('checkbox', { name: 'North-east' }).check();
  await expect(page.getByText('Both must be possible')).toBeVisible();
});

test('the editor says why a puzzle is not one yet, and does not let it through', async ({ page }) => {
  /** @param {string} words */
  const expectRefused = async (words) => {
    await expect(message(page, 'Your puzzle')).toContainText(words);
    for (const name of ['Done: try to solve it', 'Search']) await expect(page.getByRole('button', { name })).toBeDisabled();
    await press(page, 'Undo');
    await expect(message(page, 'Your puzzle')).toContainText('Ready to solve');
  };
  await page.goto('#v1/puzzles?edit=1');
  await settled(page);
  await page.getByRole('combobox', { name: 'The choice is' }).selectOption('black');
  await expectRefused('A choice needs two exits');
  await press(page, 'Clear');
  await expectRefused('no target area');
  await choose(page, 'Black');
  await clickPoint(page, 8, 13);
  await expectRefused('The chain at E9 has no liberty');
  await choose(page, 'Erase');
  await clickPoint(page, 3, 13);
  await expect(page.locator('.sheet.squares')).toBeVisible();
  await expectRefused('needs a whole source');
});

test('an area is painted on a ladder of Go, and the composer solves it', async ({ page }) => {
  await page.goto('#v1/ladders?board=9x9://////1bw/2bb');
  await settled(page);
  await page.getByText('Open or save').click();
  await press(page, 'Make a puzzle of it');
  await expect(message(page, 'Your puzzle')).toContainText('no target area');
  await page.mouse.move(...(await place(page, 0, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await place(page, 4, 2)));
  await page.mouse.up();
  await settled(page);
  expect(await drawn(page, '.area')).toEqual(['0,2', '1,2', '2,2', '3,2', '4,2']);
  await press(page, 'Search');
  await expect(message(page, 'Search')).toContainText('The minimum is 1 stone');
});

for (const [how, stop] of Object.entries({
  cancelled: async (/** @type {Page} */ page) => {
    await press(page, 'Cancel');
    await expect(message(page, 'Search')).toContainText(/cancelled.*there is no answer with \d squares? or fewer/);
    const proven = (await message(page, 'Search').textContent()) ?? '';
    // Both presses come before any report can, so this search rules nothing out.
    await page.getByRole('button', { name: 'Search' }).evaluate((/** @type {HTMLElement} */ button) => [button.click(), button.click()]);
    await expect(message(page, 'Search')).toHaveText(proven);
  },
  'left for another tab': (/** @type {Page} */ page) => page.getByRole('link', { name: 'Stairs' }).click(),
  'left for another page': (/** @type {Page} */ page) => page.goto('about:blank'),
})) {
  test(`a search shows its progress, and stops when it is ${how}`, async ({ page }) => {
    await openPuzzle1(page);
    await press(page, 'Make your own');
    for (const name of ['North-east', 'South-west', 'South-east']) await page.getByRole('checkbox', { name }).check();
    await settled(page);
    await press(page, 'Search');
    await expect(page.getByText(/Trying answers of size [2-9]/)).toBeVisible();
    expect(await running(page)).toBe(1);
    await stop(page);
    await expect.poll(() => running(page)).toBe(0);
  });
}
