import { choose, drawn, expect, message, press, settled, test } from './fixtures.js';

test('an answer is judged, and only then is the line shown and played', async ({ page }) => {
  await page.goto('#v1/drill?level=straight&board=9x9://6w////1bw/2bb&at=2,6');
  await expect(page.getByText('Black to play. Is the white stone at C3 caught')).toBeVisible();
  expect(await drawn(page, '.ghosts')).toEqual([]);
  await page.keyboard.press('n');
  await expect(message(page, 'Answer')).toContainText('RightThe ladder fails');
  await expect.poll(() => drawn(page, '.stones.laid')).toContain('3,6');
  await expect(page.getByText('1 right out of 1')).toBeVisible();
});

test('every level deals new positions, which a reload keeps', async ({ page }) => {
  await page.goto('#v1/drill');
  for (const level of ['Straight', 'Near misses', 'Bends', 'Crowded']) {
    await settled(page);
    await choose(page, level);
    await settled(page);
    const stones = await drawn(page, '.stones');
    await page.reload();
    await expect.poll(() => drawn(page, '.stones')).toEqual(stones);
    await press(page, 'Yes, it is caught');
    await expect(message(page, 'Answer')).toContainText(/RightThe ladder works|WrongThe ladder fails/);
    await press(page, 'Next ladder');
    await expect(message(page, 'Answer')).toBeEmpty();
    expect(await drawn(page, '.stones')).not.toEqual(stones);
  }
});
