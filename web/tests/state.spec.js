/** @import { Page } from '@playwright/test' */
import { clickQuickly, enter, expectDrawn, paste, SMALL } from './acts.js';
import { choose, clickPoint, drawn, drop, example, expect, message, place, press, settled, test } from './fixtures.js';
import { failReplies, holdReplies } from './replies.js';

/** @param {Page} page */
const gameSlider = (page) => page.getByRole('slider', { name: 'Move of the game' });

test('edits apply in order while their replies are late, and Undo and Redo do too', async ({ page }) => {
  await page.goto('#v1/ladders?board=5x5:wb');
  await settled(page);
  await choose(page, 'Add black');
  const release = await holdReplies(page);
  await clickQuickly(page, [0, 1], [3, 3], [4, 4], [2, 2]);
  for (const name of ['Undo', 'Undo', 'Redo']) await press(page, name);
  await expectDrawn(page, '.stones.black', ['1,0', '0,1', '3,3', '4,4']);
  await release();
  await expectDrawn(page, '.stones', ['1,0', '0,1', '3,3', '4,4']);
  await press(page, 'Clear');
  await expectDrawn(page, '.stones', []);
  await page.reload();
  for (let left = 4; left > 0; left--) await page.keyboard.press('Control+z');
  await expectDrawn(page, '.stones', ['0,0', '1,0']);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('edits outlast failed replies, and Retry reads them', async ({ page }) => {
  await page.goto('#v1/ladders?board=5x5:wb');
  await settled(page);
  await choose(page, 'Add black');
  const mend = await failReplies(page, 'ladder');
  await clickPoint(page, 0, 1);
  await clickPoint(page, 3, 3);
  await expect(message(page, 'Ladder')).toContainText('No answer cameThe connection was lost.');
  await mend();
  await press(page, 'Retry');
  await expectDrawn(page, '.stones', ['1,0', '0,1', '3,3']);
});

test('a failed check is not blamed on the puzzle', async ({ page }) => {
  await page.goto('#v1/puzzles');
  await settled(page);
  const mend = await failReplies(page, 'check');
  await clickPoint(page, 16, 4);
  await expect(message(page, 'Your attempt')).toContainText('No answer came');
  await mend();
  await press(page, 'Retry');
  await expect(message(page, 'Your attempt')).toContainText('Not solved with 1 square');
});

test('a file whose reply failed can be tried again', async ({ page }) => {
  await page.goto(SMALL);
  const mend = await failReplies(page, 'read');
  await drop(page, example('game.sgf'));
  await expect(message(page, 'Notice')).toContainText('No answer came');
  await mend();
  await press(page, 'Retry');
  await expect(gameSlider(page)).toHaveValue('15');
});

test('a what-if is a branch of the game, with a way back and a way to return', async ({ page }) => {
  await page.goto('#v1/ladders');
  await drop(page, example('game.sgf'));
  await gameSlider(page).fill('6');
  await choose(page, 'Add white');
  await clickPoint(page, 9, 3);
  await expect(message(page, 'Ladder')).toContainText('The ladder fails');
  await expect(page.getByText('What-if at move 6')).toBeVisible();
  await clickPoint(page, 9, 3);
  await expect(page.getByText('What-if at move 6')).toBeHidden();
  await expect(gameSlider(page)).toHaveValue('6');

  await clickPoint(page, 9, 3);
  await press(page, 'Back to the game');
  await expect(message(page, 'Ladder')).toContainText('The ladder works');
  await gameSlider(page).fill('15');
  await page.reload();
  await press(page, 'What-if at move 6');
  await expect(message(page, 'Ladder')).toContainText('The ladder fails');
  await expect(gameSlider(page)).toHaveValue('6');
});

test('a collection keeps its games through a reload, another file and Back', async ({ page }) => {
  const game = page.getByRole('spinbutton', { name: 'Game' });
  await page.goto('#v1/ladders');
  await drop(page, example('club.sgf'));
  await enter(page, 'Game', 3);
  await expect(page.getByText('Black: Player B · White: Player C')).toBeVisible();
  await page.reload();
  await expect(game).toHaveValue('3');
  await drop(page, example('game.sgf'));
  await expect(page.getByText('A doomed ladder')).toBeVisible();
  await page.goBack();
  await expect(game).toHaveValue('3');
  await enter(page, 'Game', 2);
  await expect(page.getByText('Black: Player C · White: Player A')).toBeVisible();
});

test('a stone elsewhere leaves a ko ban standing', async ({ page }) => {
  await page.goto('#v1/ladders?board=7x7:1bw/b1bw/1bw&at=2,1&first=attacker&ko=1,1');
  await choose(page, 'Add white');
  await clickPoint(page, 5, 5);
  await expectDrawn(page, '.stones.white', ['2,0', '3,1', '2,2', '5,5']);
  await expect(message(page, 'Ladder')).toContainText(/It comes to a ko.*must play a ko threat before retaking/);
});

test('a move against the computer outlasts a failed reply', async ({ page }) => {
  await page.goto(`${SMALL}&side=attacker`);
  await settled(page);
  const mend = await failReplies(page, 'play');
  await clickPoint(page, 2, 5);
  await expectDrawn(page, '.stones.laid', ['2,5']);
  await mend();
  await press(page, 'Retry');
  await expectDrawn(page, '.stones.laid', ['2,5', '3,6']);
});

test('in the editor a stroke is one step, a stray paste does nothing, and no attempt is carried in', async ({ page }) => {
  await page.goto('#v1/puzzles?black=16,4');
  await settled(page);
  const [area, stones] = [await drawn(page, '.area'), await drawn(page, '.stones:not(.laid)')];
  await paste(page, '. X .\nX O .');
  await press(page, 'Make your own');
  await paste(page, '. X .\nX O .');
  await settled(page);
  await expectDrawn(page, '.stones', stones);

  await clickPoint(page, 0, 0);
  // This stroke starts on a square of the source, which it spares.
  await page.mouse.move(...(await place(page, 3, 13)));
  await page.mouse.down();
  await page.mouse.move(...(await place(page, 0, 13)));
  await page.mouse.up();
  await expectDrawn(page, '.area', [...area, '0,0', '0,13', '1,13', '2,13']);
  await page.goBack();
  await expectDrawn(page, '.area', [...area, '0,0']);
  await press(page, 'Undo');
  await press(page, 'Undo');
  await expectDrawn(page, '.stones.laid', ['16,4']);
});

test('the page goes on while the browser refuses to change the address, which catches up afterwards', async ({ page }) => {
  await page.goto(SMALL);
  await settled(page);
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException('Attempt to use history.pushState() more than 100 times per 10 seconds', 'SecurityError');
    };
  });
  await clickPoint(page, 2, 5);
  await page.keyboard.press('ArrowRight');
  await expectDrawn(page, '.stones.laid', ['3,6']);
  await page.evaluate(() => ['pushState', 'replaceState'].forEach((name) => Reflect.deleteProperty(history, name)));
  await expect(page).toHaveURL(/edits=b2,5.*step=1/);
  await page.goBack();
  await expectDrawn(page, '.stones.black', ['1,6', '2,7', '3,7']);
});

test('the second half of a double click presses only what the first did', async ({ page }) => {
  await page.goto(`${SMALL}&side=attacker`);
  await settled(page);
  const forward = page.getByRole('button', { name: 'Forward one move' });
  await press(page, 'Back to reading');
  await expect(forward).toBeEnabled();
  await forward.dispatchEvent('click', { detail: 2 });
  await expect(page.getByRole('slider', { name: 'Move of the ladder' })).toHaveValue('0');
  await forward.dblclick();
  await expect(page.getByRole('slider', { name: 'Move of the ladder' })).toHaveValue('2');
});
