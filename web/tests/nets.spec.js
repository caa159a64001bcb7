import { downloaded, expectDrawn } from './acts.js';
import { clickPoint, drawn, drop, example, expect, message, press, test } from './fixtures.js';
import { failReplies, holdReplies } from './replies.js';

/** G7 breaks the ladder on D4, and E5 is the net. */
const NET = 'board=9x9://6w//2b/2bw/1wwbb&at=3,5';

test('the net is shown when no ladder works, and any defence can be tried against it', async ({ page }) => {
  await page.goto(`#v1/ladders?${NET}`);
  await expect(message(page, 'Ladder')).toContainText('A net at E5 captures');
  expect(await drawn(page, '.ghosts.black')).toContain('4,4');
  await expect(page.getByRole('button', { name: 'D4, white, caught', exact: true })).toBeVisible();
  // A circle is drawn in arcs.
  await expect(page.locator('.marks.white')).toHaveAttribute('d', /^(?!.*M3 5m-0.19).*M3 5m0 -.25l/);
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

test('a race shows both its chains, and nothing is said of a problem until it has been read', async ({ page }) => {
  await page.goto('#v1/stairs');
  const release = await holdReplies(page, 'nets');
  await page.goto('#v1/ladders?board=9x4:/wwwwbbbb/wbbbwwwb/w6b&player=black&mark=1,2;4,2');
  await expect(message(page, 'Ladder')).toContainText('You can play on meanwhile');
  await release();
  await expect(message(page, 'Ladder')).toContainText('It is a race');
  await expectDrawn(page, ':is(.target, .rival)', ['1,2', '2,2', '3,2', '4,2', '5,2', '6,2']);
});
