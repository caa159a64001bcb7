import { callouts, expectDrawn } from './acts.js';
import { choose, clickPoint, drawn, expect, message, press, settled, test } from './fixtures.js';
import { failReplies } from './replies.js';

const BLOCKED = '#v1/drill?level=straight&board=9x9://6w////1bw/2bb&at=2,6';

test('an answer is judged, and only then is the line shown and played', async ({ page }) => {
  await page.goto(BLOCKED);
  await expect(page.getByText('Black to play. Is the white stone at C3 caught')).toBeVisible();
  expect(await drawn(page, '.ghosts')).toEqual([]);
  await page.keyboard.press('n');
  await expect(message(page, 'Answer')).toContainText('RightThe ladder fails');
  await expect.poll(() => drawn(page, '.stones.laid')).toContain('3,6');
  await expect(page.getByText('1 right out of 1')).toBeVisible();
  await expect(callouts(page)).toHaveText(['Breaks the ladder']);
  await expectDrawn(page, '.callouts', ['6,2']);
});

test('a drill is scored once, through a failed reply, Undo and a reload', async ({ page }) => {
  await page.goto(BLOCKED);
  const mend = await failReplies(page, 'judge');
  await press(page, 'Yes, it is caught');
  await expect(message(page, 'Answer')).toContainText('No answer came');
  await mend();
  await press(page, 'Retry');
  await expect(message(page, 'Answer')).toContainText('Wrong');
  await press(page, 'Undo');
  await press(page, 'No, it escapes');
  await page.reload();
  await expect(message(page, 'Answer')).toContainText('Right');
  await expect(page.getByText('0 right out of 1')).toBeVisible();
});

test('a double click leaves the verdict, and Space never answers', async ({ page }) => {
  await page.goto(BLOCKED);
  await page.getByRole('button', { name: 'Yes, it is caught' }).dblclick({ delay: 150 });
  await expect(message(page, 'Answer')).toContainText('Wrong');
  for (let left = 3; left > 0; left--) {
    await page.keyboard.press('Space');
    await settled(page);
  }
  await expect(page.getByRole('button', { name: 'Yes, it is caught' })).toBeEnabled();
  await expect(message(page, 'Answer')).toBeEmpty();
  await expect(page.getByText('0 right out of 1')).toBeVisible();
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
    await press(page, 'Next');
    await settled(page);
    await expect(message(page, 'Answer')).toBeEmpty();
    expect(await drawn(page, '.stones')).not.toEqual(stones);
  }
});

test('after a wrong move the right one is named and played, and the failure is shown on request', async ({ page }) => {
  await page.goto('#v1/drill?level=net&board=9x9://6w//2b/2bw/1wwbb&at=3,5');
  await clickPoint(page, 4, 5);
  await expect(message(page, 'Answer')).toContainText('WrongE5 was right.');
  await expect.poll(() => drawn(page, '.stones.black.laid')).toContain('4,4');
  await press(page, 'Why mine fails');
  await expect(message(page, 'Answer')).toContainText('WrongE4 does not catch');
  await press(page, 'Undo');
  await clickPoint(page, 4, 4);
  await expect(message(page, 'Answer')).toContainText('RightE5 works');
  await expect(page.getByText('0 right out of 1')).toBeVisible();
});

test('the levels that ask for a move deal one, and life and death has its region', async ({ page }) => {
  await page.goto('#v1/drill?level=life&board=9x9:/wwwwwb/bbbbb1b&player=black&mark=0,1&life=1');
  await expect.poll(() => drawn(page, '.area')).toContain('2,0');
  await clickPoint(page, 4, 0);
  await expect(message(page, 'Answer')).toContainText('RightE9 works');
  for (const [level, prompt] of Object.entries({ Nets: /Press the point/, 'Double threats': /capture one of/, Races: /and kill/, 'Life and death': /and (kill|save)/ })) {
    await choose(page, level);
    await expect(page.locator('.goal')).toHaveText(prompt);
    await expect(message(page, 'Answer')).toBeEmpty();
  }
});

test('a score that was started again can be restored, with what was answered since', async ({ page }) => {
  await page.goto(BLOCKED);
  await press(page, 'No, it escapes');
  await press(page, 'Start again');
  await page.goto(BLOCKED.replace('6w', '5ww'));
  await page.reload();
  await press(page, 'Yes, it is caught');
  await expect(page.getByText('0 right out of 1')).toBeVisible();
  await press(page, 'Restore');
  await expect(page.getByText('1 right out of 2, and 0 in a row')).toBeVisible();
});
