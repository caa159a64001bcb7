import { copiedLink, downloaded, expectDrawn, SMALL } from './acts.js';
import { choose, clickPoint, expect, message, press, settled, test } from './fixtures.js';

test('a link to a puzzle has neither the attempt nor the editor, and shows the rules and the task', async ({ page }) => {
  await page.goto('#v1/puzzles?board=9x9://6a////1bw/2bb&goal=escape&white=6,2&edit=1');
  await page.goto(await copiedLink(page));
  await expect(message(page, 'Your attempt')).toContainText('Nothing is added yet');
  await expect(page.getByText('so that White saves the white stone at C3').first()).toBeVisible();
  await expect(page.getByText('You add stones first')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Area' })).toBeHidden();
});

test('a link to a drill has no answer', async ({ page }) => {
  await page.goto('#v1/drill?level=straight&board=9x9://6w////1bw/2bb&at=2,6&answer=no');
  expect(new URL(await copiedLink(page)).hash).toBe('#v1/drill?level=straight&board=9x9://6w////1bw/2bb&at=2,6');
});

test('a link to a position has its edits made, and names the chain being read', async ({ page }) => {
  await page.goto(SMALL);
  await choose(page, 'Add white');
  await clickPoint(page, 6, 2);
  await expectDrawn(page, '.stones.white', ['2,6', '6,2']);
  expect(new URL(await copiedLink(page)).hash).toBe('#v1/ladders?board=9x9://6w////1bw/2bb&at=2,6');
});

test('a download has the breakers that the board has', async ({ page }) => {
  await page.goto(SMALL);
  await settled(page);
  await page.getByText('Open or save').click();
  expect(await downloaded(page, 'SGF')).toContain('[gc:*]');
  expect(await downloaded(page, 'SVG')).toContain('breaks the ladder');
});

test('a played game downloads as it was played', async ({ page }) => {
  await page.goto(SMALL);
  await press(page, 'Play the defender');
  await settled(page);
  await press(page, 'Pass');
  await expect(message(page, 'Game')).toContainText('You lose');
  expect(await downloaded(page, 'SGF')).toMatch(/C\[You lose.*\]\n;B\[cf\];W\[\];B\[dg\]\)/s);
});

test('an attempt downloads with its ruling', async ({ page }) => {
  await page.goto('#v1/puzzles?board=9x9://6a////1bw/2bb&goal=escape&white=6,2');
  await settled(page);
  const sgf = await downloaded(page, 'SGF');
  expect(sgf).toContain('LB[gc:+]');
  expect(sgf).toContain('Solved with 1 stone');
});
