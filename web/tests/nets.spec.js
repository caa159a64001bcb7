import { callouts, downloaded, expectDrawn } from './acts.js';
import { clickPoint, drawn, drop, example, expect, message, press, test } from './fixtures.js';
import { failReplies } from './replies.js';

/** G7 breaks the ladder on D4, and E5 is the net. */
const NET = 'board=9x9://6w//2b/2bw/1wwbb&at=3,5';

test('the net is shown when no ladder works, and any defence can be tried against it', async ({ page }) => {
  await page.goto(`#v1/ladders?${NET}`);
  await expect(message(page, 'Ladder')).toContainText('A net at E5 captures');
  expect(await drawn(page, '.ghosts.black')).toContain('4,4');
  await page.getByText('Open or save').click();
  expect(await downloaded(page, 'SGF')).toContain('(;B[ee]');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('The ladder');
  await expect.poll(() => drawn(page, '.breakers')).not.toEqual([]);

  await press(page, 'Try any defence');
  await expectDrawn(page, '.stones.laid', ['4,4']);
  await clickPoint(page, 8, 8);
  await expect(page.getByRole('listitem')).toHaveText([/Computer E5/, /You J1/, /Computer/]);
  await press(page, 'Back to reading');
  await expect(message(page, 'Ladder')).toContainText('A net at E5 captures');
});

test('an enclosed group is read to its death, and its region is drawn', async ({ page }) => {
  await page.goto('#v1/ladders');
  await drop(page, example('life.txt'));
  await expect(message(page, 'Ladder')).toContainText('Black kills the white group at A3');
  expect(await drawn(page, '.area')).toContain('2,0');
});

test('the ladder stands while the net has no answer', async ({ page }) => {
  await page.goto('#v1/stairs');
  const mend = await failReplies(page, 'nets');
  await page.goto(`#v1/ladders?${NET}`);
  await expect(message(page, 'Net')).toContainText('No answer came');
  await expect(message(page, 'Ladder')).toContainText('The ladder fails');
  await mend();
  await press(page, 'Retry');
  await expect(message(page, 'Ladder')).toContainText('A net at E5 captures');
});

test('a mistake is flagged on the slider, and opens with the move that was played', async ({ page }) => {
  await page.goto('#v1/ladders');
  await drop(page, example('club.sgf'));
  await expect(page.locator('.ticks span').first()).toBeVisible();
  await press(page, 'Move 8');
  await expect(page.getByRole('slider', { name: 'Move of the game' })).toHaveValue('7');
  await expect(message(page, 'Mistake')).toContainText('White E4 ran with');
  await expect(callouts(page)).toHaveText(['Played']);
  await expectDrawn(page, '.callouts', ['4,9']);
});
