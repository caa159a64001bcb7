import { clickPoint, drawn, expect, message, place, press, test } from './fixtures.js';

test('a dragged line is traced by a ladder, which outlasts a stray click and a reload', async ({ page }) => {
  await page.goto('#v1/puzzles');
  await press(page, 'Draw a ladder');
  await page.mouse.move(...(await place(page, 3, 14)));
  await page.mouse.down();
  for (const [col, row] of [[9, 8], [14, 13]]) await page.mouse.move(...(await place(page, col, row)));
  await page.mouse.up();
  await expect(page).toHaveURL(/stroke=3,14;4,13;.*9,8;.*14,13$/);
  await press(page, 'Trace it');
  await expect(message(page, 'Your drawing')).toContainText('the ladder follows the drawing');
  await expect(message(page, 'Your drawing')).toContainText('the chain and the drawing is 1 point');
  const stones = await drawn(page, '.white');
  expect(stones.length).toBeGreaterThan(15);
  expect(stones.some((point) => /^(8|9|10),[789]$/.test(point))).toBe(true);

  await clickPoint(page, 1, 1);
  await expect(message(page, 'Notice')).toContainText('press Change the line');
  await page.reload();
  await expect(message(page, 'Your drawing')).toContainText('the ladder follows the drawing');
  expect(await drawn(page, '.white')).toEqual(stones);
  await expect(page.locator('.sheet .outline')).toHaveAttribute('d', /^M3,14L.* 9,8 .* 14,13$/);

  await press(page, 'Change the line');
  await clickPoint(page, 18, 9);
  await page.getByRole('combobox', { name: 'Board' }).selectOption('25x25');
  await expect(page).toHaveURL(/stroke=4,19;.*;19,17;24,12$/);
});

test('a line that is too short is refused', async ({ page }) => {
  await page.goto('#v1/draw?board=19x19:&stroke=5,5;6,6&seed=0');
  await expect(message(page, 'Your drawing')).toContainText('too short');
});

test('a line that crosses itself is warned of', async ({ page }) => {
  await page.goto('#v1/draw?board=19x19:&stroke=3,15;15,3;15,15;3,3&seed=0');
  await expect(message(page, 'Your drawing')).toContainText('crosses itself at K10');
});
