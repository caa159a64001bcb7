/** @import { Page } from '@playwright/test' */
import { callouts, downloaded, expectDrawn, SMALL } from './acts.js';
import { clickPoint, drawn, drop, example, expect, message, press, settled, test } from './fixtures.js';

/** Black's move 2 gives atari on C3 from the wrong side. The chain at M3 has nothing to do with it. */
const WRONG_ATARI = '(;SZ[13]AB[bk][cl][dl][lk]AW[kk][ll];W[ck];B[dk];W[cj])';

/** @param {Page} page */
const gameSlider = (page) => page.getByRole('slider', { name: 'Move of the game' });

test('a mistake shows its own chain and both its lines, whichever chain was being read', async ({ page }) => {
  await page.goto(SMALL);
  await drop(page, WRONG_ATARI);
  await expect(page.locator('.ticks span')).toHaveCount(1);
  await clickPoint(page, 11, 10);
  await expect(page.getByText('black M3, your choice')).toBeVisible();

  await gameSlider(page).fill('2');
  await expect(message(page, 'Mistake')).toContainText('After D3, White gets out of the ladder with C4.');
  await expect(message(page, 'Ladder')).toBeHidden();
  await expectDrawn(page, '.target', ['2,10']);
  await expectDrawn(page, '.ghosts.white', ['2,9']);
  await expectDrawn(page, '.callouts', ['2,9', '3,10']);

  await press(page, 'Better: C4');
  await expect(gameSlider(page)).toHaveValue('1');
  await expect(message(page, 'Mistake')).toContainText('C4 captures it in');
  expect(await drawn(page, '.ghosts.black')).toContain('2,9');
  await press(page, 'Played: D3');
  await expectDrawn(page, '.ghosts.black', ['3,10']);

  await page.getByText('Open or save').click();
  expect(await downloaded(page, 'SGF')).toMatch(/TR\[ck\].*\(;B\[dk\];W\[cj\]\)\n\(;B\[cj\]C\[Better: C4/s);
  expect(await downloaded(page, 'SVG')).toMatch(/Move 2: Atari from the wrong side.*Better: C4/s);
});

test('a click on the better move plays it for whoever went wrong, before the mistake or after it', async ({ page }) => {
  await page.goto(SMALL);
  await drop(page, WRONG_ATARI);
  for (const move of ['1', '2']) {
    await gameSlider(page).fill(move);
    await expect(callouts(page).filter({ hasText: 'Better' })).toBeVisible();
    await clickPoint(page, 2, 9);
    await expect(message(page, 'Ladder')).toContainText(/Black captures the white stone at C3.*even though White moves first/);
    expect(await drawn(page, '.stones.black')).not.toContain('3,10');
  }
  await press(page, 'Back to the game');
  await press(page, 'What-if at move 1');
  await expect(page.locator('.turn')).toHaveText('White to play');
});

test('a mistake with no better move opens from its button, and another chain can be read there', async ({ page }) => {
  await page.goto(SMALL);
  await drop(page, example('club.sgf'));
  await press(page, 'Move 8');
  await expect(gameSlider(page)).toHaveValue('7');
  await expect(message(page, 'Mistake')).toContainText('White E4 ran with');
  await expect(callouts(page)).toHaveText(['Played']);
  await expectDrawn(page, '.callouts', ['4,9']);
  await settled(page);
  await clickPoint(page, 2, 9);
  await expect(page.getByText('black C4, your choice')).toBeVisible();
});
