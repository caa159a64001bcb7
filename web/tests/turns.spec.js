/** @import { Page } from '@playwright/test' */
import { copiedLink, expectDrawn, paste, SMALL } from './acts.js';
import { choose, clickPoint, drop, example, expect, message, press, settled, test } from './fixtures.js';

/** @param {Page} page @param {string} colour */
const expectTurn = (page, colour) => expect(page.locator('.turn')).toHaveText(`${colour} to play`);

test('clicks play for each side in turn, also from the middle of the line, and setting up keeps the turn', async ({ page }) => {
  await page.goto(SMALL);
  await settled(page);
  await expectTurn(page, 'Black');
  await clickPoint(page, 2, 5);
  await expectTurn(page, 'White');
  await expect(message(page, 'Ladder')).toContainText('even though White moves first');

  await page.keyboard.press('ArrowRight');
  await expectTurn(page, 'Black');
  await clickPoint(page, 0, 0);
  await expectDrawn(page, '.stones.black', ['0,0', '1,6', '2,5', '2,7', '3,7']);
  await expectDrawn(page, '.stones.white', ['2,6', '3,6']);
  await expect(message(page, 'Ladder')).toContainText('With Black to move instead, Black captures them');

  await choose(page, 'Add white');
  await clickPoint(page, 0, 8);
  await page.goto(await copiedLink(page));
  await expectTurn(page, 'White');
  await press(page, 'White to play');
  await expect(message(page, 'Ladder')).toContainText('The ladder works');
});

test('a diagram gives the turn, and Clear forgets it with the edges and the rules', async ({ page }) => {
  await page.goto(SMALL);
  await paste(page, '$$W\n$$ | . . . . .\n$$ | . X O . .\n$$ | . . X X .\n$$ | . . . . .\n$$ +----------');
  await expectTurn(page, 'White');
  await clickPoint(page, 2, 0);
  await expectDrawn(page, '.stones.white', ['2,0', '2,1']);

  await page.goto(`${SMALL}&edges=unseen&first=defender&next=white&rules=go`);
  await expectTurn(page, 'White');
  await press(page, 'Clear');
  await expect(page).toHaveURL(/#v1\/ladders\?board=9x9:$/);
  await expectTurn(page, 'Black');
});

test('an illegal move is refused, and the turn stays', async ({ page }) => {
  await page.goto('#v1/ladders?board=5x5:1bw/b1bw/1bw&ko=1,1&turn=white');
  await settled(page);
  await clickPoint(page, 1, 1);
  await expect(message(page, 'Notice')).toContainText('The ko cannot be retaken at once');
  await expectTurn(page, 'White');
});

test('a problem stays with its group when the recommended move is played', async ({ page }) => {
  await page.goto(SMALL);
  await drop(page, example('life.txt'));
  await expect(message(page, 'Ladder')).toContainText('Black kills the white group at A3 by playing');
  await page.keyboard.press('ArrowRight');
  await press(page, 'White to play');
  await press(page, 'Black to play');
  await expect(message(page, 'Ladder')).toContainText('The white group at A3 is dead, even though White moves first');
});
