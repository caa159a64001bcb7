/** @import { Page } from '@playwright/test' */
import { copiedLink, enter } from './acts.js';
import { choose, expect, message, press, settled, test } from './fixtures.js';
import { failReplies, holdReplies } from './replies.js';

const EXAMPLE = '#v1/stairs?people=1,4,6,9,11,14';

/** @param {Page} page */
const lesson = (page) => page.getByRole('region', { name: 'Explanation' });
/** @param {Page} page @param {number} number */
const step = (page, number) => page.getByRole('button', { name: `Step ${number},` });
/** @param {Page} page @param {string} kind */
const steps = (page, kind) => page.locator(`.step.${kind} .riser`);
/** @param {Page} page */
const labels = (page) => page.locator('.overlay text');

test('the lesson is drawn on the staircase, and the sure way comes on request', async ({ page }) => {
  await page.goto(EXAMPLE);
  await choose(page, 'Learn to win');
  await expect(lesson(page)).toContainText('Whoever must move at the value 0 loses');
  await press(page, 'Next: The tool: xor');
  await expect(page.getByRole('heading', { name: 'The tool: xor' })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(labels(page)).toHaveText(['worth 7', 'worth 7', 'worth 14']);
  await expect(page.locator('.overlay .link')).toHaveCount(3);
  await expect(page.getByRole('cell', { name: 'crossed out' })).toHaveCount(6);
  await press(page, 'Next: The quick way to a move');
  await press(page, 'Next: The winning moves');
  await expect(labels(page)).toHaveText(['✓ 6→0', '✓ 11→5', '✓ 14→8']);
  await page.getByRole('combobox').selectOption('move');
  await press(page, 'Optional: The sure way to a move');
  await page.reload();
  await expect(lesson(page)).toContainText('The new step ends as 5');
});

test('the lesson follows the rules and the people', async ({ page }) => {
  await page.goto(`${EXAMPLE}&mode=learn&part=misere&misere=yes`);
  await expect(labels(page)).toHaveText(['✕ 14→8', '✓ 14→3']);
  await choose(page, 'No passing');
  await expect(steps(page, 'shaded')).toHaveText(['2', '3', '7', '8', '12', '13']);
  await step(page, 1).click();
  await expect(steps(page, 'shaded')).toHaveText(['0', '1', '2', '3', '7', '8', '12', '13']);
});

test('no part of a lesson is cut off on a narrow screen', async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  for (const address of [`${EXAMPLE}&misere=yes&mode=learn`, '#v1/stairs?people=3,11,24,30,41,49,63&passing=no&mode=learn', '#v1/stairs?people=3,11,24,30,41,49,63&mode=learn', `${EXAMPLE}&mode=couples`]) {
    await page.goto(address);
    await settled(page);
    await expect(lesson(page).getByRole('heading')).toBeVisible();
    for (let left = await page.getByRole('option').count(); left > 0; left--) {
      expect(await lesson(page).evaluate((card) => card.scrollWidth - card.clientWidth), page.url()).toBe(0);
      await page.keyboard.press('ArrowRight');
    }
  }
});

test('the method of couples is stepped through, beside the truth', async ({ page }) => {
  await page.goto(`${EXAMPLE}&mode=couples`);
  await press(page, 'Next: Game B: recursion');
  await expect(steps(page, 'occupied')).toHaveText(['0', '2', '3', '4', '5', '7']);
  await expect(step(page, 2)).toBeDisabled();
  await page.getByRole('combobox').selectOption('in-A');
  await expect(labels(page)).toHaveText(['✕ 14→3', '✓ 6→0', '✓ 11→5', '✓ 14→8']);
  await choose(page, 'No passing');
  await expect(lesson(page)).toContainText('only for the game with passing');
});

test('a late lesson leaves no stale one, and a failed one is retried', async ({ page }) => {
  await page.goto(`${EXAMPLE}&mode=learn&part=value`);
  await expect(lesson(page)).toContainText('so the value is 14');
  const release = await holdReplies(page);
  for (const number of [1, 4]) await step(page, number).click();
  await expect(message(page, 'Lesson')).toContainText('Working it out');
  await expect(labels(page)).toHaveCount(0);
  await release();
  await expect(lesson(page)).toContainText('so the value is 6');

  const mend = await failReplies(page, 'stair-lesson');
  await step(page, 6).click();
  await expect(message(page, 'Lesson')).toContainText('No answer came');
  await mend();
  await press(page, 'Retry');
  await expect(lesson(page)).toContainText('14 alone');
});

test('a wrong value is traced to its pair and its column, and only the first answer counts', async ({ page }) => {
  await page.goto(`${EXAMPLE}&mode=practice`);
  await page.getByRole('textbox', { name: 'Worths' }).fill('7 7 15');
  await expect(labels(page)).toHaveCount(0);
  await enter(page, 'Value', 15);
  await expect(message(page, 'Answer')).toContainText(/Wrong.*15 should not be there.*4 and 11 are worth 14.*wrong in column 1/);
  await expect(page.getByRole('columnheader', { name: 'wrong' })).toHaveText('1, wrong');
  expect(await copiedLink(page)).not.toContain('answer');
  await press(page, 'Try again');
  await page.getByRole('textbox', { name: 'Worths' }).fill('');
  await enter(page, 'Value', 14);
  await expect(message(page, 'Answer')).toContainText('Right');
  await expect(page.getByText('0 right out of 1')).toBeVisible();
});

test('a move is given by keyboard, and a wrong one is punished', async ({ page }) => {
  await page.goto(`${EXAMPLE}&mode=practice&ask=move`);
  await settled(page);
  await step(page, 0).focus();
  const mend = await failReplies(page, 'stair-practice');
  for (const key of ['End', 'Enter', 'ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(message(page, 'Answer')).toContainText('No answer came');
  await mend();
  await press(page, 'Retry');
  await expect(message(page, 'Answer')).toContainText(/Wrong.*leaves the value 12.*The opponent replies/);
  await press(page, 'Next: The reply');
  await expect(labels(page)).toHaveText(['✕ 14→12', '✓ 4→0']);
  await press(page, 'Try again');
  for (const number of [4, 5]) await step(page, number).click();
  await expect(message(page, 'Answer')).toContainText('Not a move');
  for (const number of [11, 5]) await step(page, number).click();
  await expect(message(page, 'Answer')).toContainText('Right');
});

test('a seed deals the same series to everyone, and a dealt position can be studied', async ({ page }) => {
  const series = async () => {
    await page.goto('#v1/stairs?mode=practice&seed=7&count=5');
    await expect(page).toHaveURL(/people=/);
    const first = page.url();
    await press(page, 'Next position');
    await expect(page).toHaveURL(/seed=8.*people=/);
    await expect(steps(page, 'occupied')).toHaveCount(5);
    return [first, page.url()];
  };
  const dealt = await series();
  expect(await series()).toEqual(dealt);
  const people = await steps(page, 'occupied').allInnerTexts();
  await choose(page, 'Learn to win');
  await expect(lesson(page)).toContainText('Here the value is');
  await choose(page, 'Practice');
  await expect(message(page, 'Answer')).toBeEmpty();
  await expect(steps(page, 'occupied')).toHaveText(people);
});

test('the post’s examples are offered, each with what the post makes of it', async ({ page }) => {
  await page.goto(`${EXAMPLE}&mode=couples&passing=no`);
  await choose(page, 'Example 3');
  await expect(steps(page, 'occupied')).toHaveText(['5', '25', '33', '43', '61', '63', '96', '101']);
  await page.getByRole('combobox').selectOption('post');
  await expect(lesson(page)).toContainText('takes 5 to 1 instead of 2');
  await choose(page, 'Your stairs');
  await expect(steps(page, 'occupied')).toHaveText(['1', '4', '6', '9', '11', '14']);
});

test('on a phone everyone in Practice is in sight, and Next keeps its place', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#v1/stairs?mode=practice&ask=move&people=3,17,30,47');
  const next = page.getByRole('button', { name: 'Next position' });
  await settled(page);
  const place = await next.boundingBox();
  const expectInSight = async () => {
    await settled(page);
    for (const person of await page.locator('.occupied .person').all()) await expect(person).toBeInViewport({ ratio: 0.99 });
    expect(await next.boundingBox()).toEqual(place);
  };
  await expectInSight();
  for (const number of [47, 46]) await step(page, number).click();
  await expect(message(page, 'Answer')).toContainText('Wrong');
  await expectInSight();
  await next.click();
  await expect(page).toHaveURL(/seed=.*people=/);
  await expectInSight();
});
