/** @import { Page } from '@playwright/test' */
import { expectDrawn } from './acts.js';
import { choose, clickPoint, drawn, example, expect, message, press, settled, test } from './fixtures.js';

/** @param {Page} page @param {number} number */
const tile = (page, number) => page.getByRole('region', { name: 'The series' }).getByRole('button', { name: `Puzzle ${number}:` });

test('each puzzle of the series is its example, and its button leads to it', async ({ page }) => {
  await page.goto('#v1/puzzles');
  for (let number = 1; number <= 11; number++) {
    await tile(page, number).click();
    await expect(page.getByRole('heading', { name: `Puzzle ${number}: ` })).toBeVisible();
    await settled(page);
    const rows = example(`puzzle${number}.txt`).replaceAll(' ', '').trim().split(/\s+/);
    const packed = rows.map((row) => row.replace(/\.+$/, '').replace(/\.+/g, (run) => String(run.length)).replace(/[XO_]/g, (symbol) => 'bwa'['XO_'.indexOf(symbol)]));
    expect(page.url()).toContain(`board=20x23:${packed.join('/').replace(/\/+$/, '')}&`);
  }
});

test('a solved puzzle is marked and leads to the next, and a later visit finds every attempt', async ({ page }) => {
  await page.goto('#v1/puzzles');
  await expect(page.getByText(/White starts.*That zigzag chase is the ladder/)).toBeVisible();
  await tile(page, 2).click();
  await clickPoint(page, 14, 5);
  await clickPoint(page, 15, 3);
  await expect(tile(page, 2)).toHaveAccessibleName(/solved with 2 squares, the minimum$/);
  await press(page, 'On to Puzzle 3: Turning right');
  await clickPoint(page, 16, 9);

  await page.evaluate(() => sessionStorage.clear());
  await page.goto('about:blank');
  await page.goto('#v1/puzzles');
  await expect(page.getByRole('heading', { name: 'Puzzle 3: ' })).toBeVisible();
  await expectDrawn(page, '.stones.laid', ['16,9']);
  await expect(page.getByText('1 of 11 solved')).toBeVisible();
  await tile(page, 2).click();
  await expectDrawn(page, '.stones.laid', ['14,5', '15,3']);
  await press(page, 'Clear');
  await expectDrawn(page, '.stones.laid', []);
  await expect(tile(page, 2)).toHaveAccessibleName(/solved/);
  await expect(tile(page, 3)).toHaveAccessibleName(/begun$/);
});

test('a puzzle of your own outlasts a look at the series, and the series a look at the drawings', async ({ page }) => {
  await page.goto('#v1/puzzles');
  await press(page, 'Make your own');
  await settled(page);
  await clickPoint(page, 0, 0);
  await tile(page, 3).click();
  await choose(page, 'White');
  await clickPoint(page, 16, 9);
  await press(page, 'Draw a ladder');
  await press(page, 'Back to the puzzles');
  await expect(tile(page, 3)).toHaveAttribute('aria-current', 'true');
  await expectDrawn(page, '.stones.laid.white', ['16,9']);
  await press(page, 'Yours: a puzzle of your own');
  await expect.poll(() => drawn(page, '.area')).toContain('0,0');
});

test('on a phone an answer is seen with its board, and is neither your attempt nor your solution', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#v1/puzzles');
  await expect(tile(page, 2)).toBeInViewport({ ratio: 0.99 });
  await tile(page, 2).click();
  await clickPoint(page, 18, 5);
  await press(page, 'Search');
  await press(page, 'Show an answer');
  await expectDrawn(page, '.stones.laid', ['14,5', '15,3']);
  await expect(message(page, 'Your attempt')).toContainText('Solved with 2');
  for (const part of [page.getByRole('application'), page.getByRole('button', { name: 'Next answer' })]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(tile(page, 2)).toHaveAccessibleName(/begun$/);
  await press(page, 'Clear');
  await expectDrawn(page, '.stones.laid', ['18,5']);
});
