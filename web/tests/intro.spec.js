/** @import { Page } from '@playwright/test' */
import { callouts, clickQuickly } from './acts.js';
import { clickPoint, drawn, expect, message, press, settled, test } from './fixtures.js';

/** @param {Page} page */
async function expectNoGoWords(page) {
  await settled(page);
  expect(await page.locator('main').innerText()).not.toMatch(/\b(stones?|libert\w+|atari|chains?|captur\w+|ko)\b/i);
}

/** @param {Page} page */
async function finishLesson(page, onward = 'Next') {
  await expect(message(page, 'Lesson')).toContainText('Well done');
  await expectNoGoWords(page);
  await press(page, onward);
  await expectNoGoWords(page);
}

test('the introduction is played through, in squares and with no word of Go', async ({ page }) => {
  await page.goto('#v1/puzzles');
  await press(page, 'Learn the game');
  await expect(page.locator('.sheet.squares')).toBeVisible();
  await clickQuickly(page, [1, 1], [2, 1], [1, 2], [3, 2]);
  await settled(page);
  await clickPoint(page, 3, 3);
  await expect(message(page, 'Lesson')).toContainText('D2 shares no side with a white square');
  await clickPoint(page, 2, 3);
  await finishLesson(page);

  await clickQuickly(page, [3, 1], [4, 2], [2, 4]);
  await finishLesson(page);

  await clickPoint(page, 0, 0);
  await expect(message(page, 'Game')).toContainText('still touches 2 empty squares');
  await expectNoGoWords(page);
  await press(page, 'Try again');
  await settled(page);
  await clickPoint(page, 7, 3);
  await expect(message(page, 'Game')).toContainText('H9 left White one way out, but the wrong one: after G10 the ring touches 3 empty squares');
  await expectNoGoWords(page);
  await press(page, 'Try again');
  await settled(page);
  while ((await message(page, 'Game').innerText()).includes('Your move')) {
    await press(page, 'Hint');
    const [col, row] = (await drawn(page, '.hint'))[0].split(',').map(Number);
    await clickPoint(page, col, row);
  }
  await finishLesson(page);

  await clickPoint(page, 13, 4);
  await expect(message(page, 'Your attempt')).toContainText('does not change this line');
  await expect(callouts(page)).toHaveText(['Caught at the unseen edge']);
  await clickPoint(page, 10, 3);
  await expect(message(page, 'Your attempt')).toContainText('Solved with 1 square');
  await finishLesson(page);

  await expect(callouts(page)).toHaveText(['As good, but leads south-east', 'Leads north-east']);
  await clickPoint(page, 12, 6);
  await expect(message(page, 'Lesson')).toContainText('Well done');
  await press(page, 'Try again');
  await clickPoint(page, 14, 5);
  await finishLesson(page, 'To the puzzle');
  await expect(page.getByRole('heading', { name: 'Puzzle 1: Turning' })).toBeVisible();
});
