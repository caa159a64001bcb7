import axe from 'axe-core';
import { expect, message, settled, test } from './fixtures.js';

const SCREENS = [
  '#v1/ladders',
  '#v1/ladders?board=9x9://////1bw/2bb&side=attacker&moves=3,6',
  '#v1/puzzles?black=13,6;14,4&edit=1',
  '#v1/puzzles?black=13,6;14,4',
  '#v1/intro?lesson=3',
  '#v1/problems?board=9x9:/wwwwwb/bbbbb1b&life=1&moves=2,0',
  '#v1/drill?level=straight&board=9x9://////1bw/2bb&at=2,6&answer=yes',
  '#v1/stairs?people=1,4,6,9,12,14&first=computer',
  '#v1/stairs?people=1,4,6,9,11,14&mode=learn&part=sure&misere=yes&first=you',
  '#v1/stairs?people=3,11,24,30,41,49,63&mode=practice&answer=21',
  '#v1/stairs?people=1,4,6,9,11,14&mode=practice&ask=move&passing=no&answer=14,13',
];

for (const [colorScheme, width] of /** @type {const} */ ([['light', 1280], ['dark', 340]])) {
  test(`every tab fits ${width} pixels and passes axe's checks, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 740 });
    for (const address of SCREENS) {
      await page.goto(address);
      await page.locator('details').evaluateAll((all) => all.forEach((each) => each.setAttribute('open', '')));
      await expect(page.locator('.message strong:visible').first()).toBeVisible();
      await settled(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBeLessThanOrEqual(width);
      const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate(`${axe.source}; axe.run({ preload: false })`));
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), address).toEqual([]);
    }
  });
}

test('a ladder is broken by keyboard alone, and each point is described', async ({ page }) => {
  await page.goto('#v1/ladders?board=9x9://////1bw/2bb');
  await expect(message(page, 'Ladder')).toContainText('The ladder works');
  await page.getByRole('radio', { name: 'Play' }).focus();
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  const board = page.getByRole('application');
  while (!(await board.evaluate((element) => element === document.activeElement))) await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect(message(page, 'Point')).toHaveText('F5: empty, white would play move 10 here, a breaker for white');
  await page.keyboard.press('Enter');
  await expect(message(page, 'Ladder')).toContainText('The ladder fails');
  await expect(message(page, 'Point')).toHaveText('F5: white stone');
  await page.keyboard.press('Delete');
  await expect(message(page, 'Ladder')).toContainText('The ladder works');
});

test('a stair game is won by keyboard alone', async ({ page }) => {
  await page.goto('#v1/stairs?people=0,2&first=you');
  await settled(page);
  await page.getByRole('button', { name: 'Step 0' }).focus();
  for (const key of ['End', 'Enter', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(message(page, 'Game')).toContainText('You win');
});
