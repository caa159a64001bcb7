/** @import { Page } from '@playwright/test' */
import { choose, expect, message, press, settled, test } from './fixtures.js';
import { holdReplies } from './replies.js';

/** @param {Page} page @param {(number | string)[]} steps */
async function pressSteps(page, ...steps) {
  for (const step of steps) {
    await page.getByRole('button', { name: `Step ${step},` }).click();
    await settled(page);
  }
}

for (const rules of [[], ['No passing', 'Misère: it loses']]) {
  test(`the hints win a stair game: ${rules.join(', ') || 'the usual rules'}`, async ({ page }) => {
    await page.goto('#v1/stairs');
    for (const rule of rules) await choose(page, rule);
    await press(page, 'Play first');
    await expect(message(page, 'Game')).toContainText('Your move');
    while ((await message(page, 'Game').innerText()).includes('Your move')) {
      await press(page, 'Hint');
      const hint = /from step (\d+) to step (\d+) wins/.exec(await message(page, 'Game').innerText());
      expect(hint).not.toBeNull();
      await pressSteps(page, ...(hint ?? []).slice(1));
    }
    await expect(message(page, 'Game')).toContainText(`You win${rules.length ? 'The computer' : 'You'} made the last move`);
  });
}

test('people are arranged, a blunder is punished, and undo takes it back', async ({ page }) => {
  await page.goto('#v1/stairs?height=6');
  await pressSteps(page, 1, 4, 5, 5);
  await expect(page).toHaveURL(/people=1,4$/);
  await press(page, 'Play first');
  await settled(page);
  await pressSteps(page, 4, 2);
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('You 4→2 throws away the win');
  await expect(message(page, 'Game')).toContainText('You lose');
  await press(page, 'Undo');
  await settled(page);
  await pressSteps(page, 4, 0);
  await expect(message(page, 'Game')).toContainText('You win');
  await expect(page.getByText('optimal')).toHaveAttribute('data-tone', 'good');
});

test('Undo twice before any reply takes back two turns, and a changed rule keeps the game', async ({ page }) => {
  const moves = page.getByRole('listitem');
  await page.goto('#v1/stairs?people=10,20,30,40,50,60&first=you');
  await settled(page);
  for (let left = 3; left > 0; left--) {
    await press(page, 'Hint');
    await pressSteps(page, ...(/step (\d+) to step (\d+)/i.exec(await message(page, 'Game').innerText()) ?? []).slice(1));
  }
  await expect(moves).toHaveCount(6);
  const release = await holdReplies(page);
  await press(page, 'Undo');
  await press(page, 'Undo');
  await release();
  await expect(moves).toHaveCount(2);

  const names = await moves.locator('b').allInnerTexts();
  for (const rule of ['No passing', 'Misère: it loses']) await choose(page, rule);
  await settled(page);
  await expect(message(page, 'Game')).toContainText('Your move');
  await expect(moves.locator('b')).toHaveText(names);
});

test('passing is refused where it is forbidden, and the lesson follows the game', async ({ page }) => {
  await page.goto('#v1/stairs?people=1,4&passing=no&first=you');
  await settled(page);
  await pressSteps(page, 4, 0);
  await expect(message(page, 'Game')).toContainText('nobody may pass');
  await expect(page).not.toHaveURL(/moves/);
  await choose(page, 'Learn to win');
  await expect(page.getByRole('region', { name: 'Explanation' })).toContainText('Here the value is 2, so the player to move wins');
  await pressSteps(page, 4, 2);
  await expect(page.getByRole('region', { name: 'Explanation' })).toContainText('Here the value is 1');
});

test('the rules on screen are those chosen, even while a reply is late', async ({ page }) => {
  const rules = page.locator('.card', { hasText: 'Misère: it loses' });
  await page.goto('#v1/stairs');
  await expect(rules).toContainText(/passing others.*last move wins\./);
  const release = await holdReplies(page);
  for (const rule of ['No passing', 'Misère: it loses']) await choose(page, rule);
  await expect(rules).not.toContainText('passing others');
  await release();
  await expect(rules).toContainText(/never passing.*last move loses\./);
});

test('a game on 50 steps does without the table of lengths', async ({ page }) => {
  await page.goto('#v1/stairs?people=3,11,24,30,41,49&first=you');
  await settled(page);
  await pressSteps(page, 30, 25);
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('You 30→25 keeps the win');
});

test('a game and a practice question each wait while the other modes are looked at', async ({ page }) => {
  const people = page.locator('.step.occupied .riser');
  await page.goto('#v1/stairs?height=9&people=1,4,8&passing=no&first=you&moves=8,7');
  await expect(page.getByRole('listitem')).toHaveCount(2);
  const played = await page.getByRole('listitem').allTextContents();
  await choose(page, 'Practice');
  await choose(page, 'Passing');
  await expect(people).toHaveCount(4);
  await settled(page);
  const dealt = await people.allInnerTexts();
  for (const mode of ['Learn to win', 'Couples', 'Example 1']) await choose(page, mode);
  await page.reload();
  await choose(page, 'Play');
  await expect(page.getByRole('listitem')).toHaveText(played);
  await expect(page.getByRole('radio', { name: 'No passing' })).toBeChecked();
  await choose(page, 'Practice');
  await expect(people).toHaveText(dealt);
});

test('a rule that is changed after the end is for the next game', async ({ page }) => {
  await page.goto('#v1/stairs?people=1,4&first=you&moves=4,0');
  await expect(message(page, 'Game')).toContainText('You win');
  for (const rule of ['Misère: it loses', 'No passing', 'Passing']) await choose(page, rule);
  await page.reload();
  await expect(message(page, 'Game')).toContainText('You win');
  await press(page, 'Play first');
  await settled(page);
  await pressSteps(page, 4, 0);
  await expect(message(page, 'Game')).toContainText('You lose');
});
