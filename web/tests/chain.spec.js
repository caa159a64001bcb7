import { clickQuickly, expectDrawn } from './acts.js';
import { choose, clickPoint, drop, expect, message, press, settled, test } from './fixtures.js';

/** White's D4 has the longer ladder, and Black's L12 a shorter one. */
const TWO_LADDERS = '(;SZ[13];B[dk];W[dj];B[cj];W[kc];B[ek];W[lb];B[kb];W[lc];B[aa];W[am];B[ma])';

test('the chain being read does not depend on the order of clicks', async ({ page }) => {
  /** @type {[string, number, number][]} */
  const stones = [['White', 8, 0], ['White', 2, 6], ['Black', 1, 6], ['Black', 2, 7], ['Black', 3, 7]];
  for (const order of [stones, stones.toReversed()]) {
    await page.goto('#v1/ladders?board=9x9:');
    for (const [colour, col, row] of order) {
      await choose(page, `Add ${colour.toLowerCase()}`);
      await clickPoint(page, col, row);
    }
    await expectDrawn(page, '.target', ['2,6']);
    await expect(page.getByText('white C3, the longest ladder')).toBeVisible();
  }
});

test('a breaker does not move the reading to another chain', async ({ page }) => {
  await page.goto('#v1/ladders');
  await choose(page, 'Add white');
  await clickPoint(page, 6, 12);
  await expect(message(page, 'Ladder')).toContainText('white stone at D4 escapes');
  await expect(page.getByText('white D4, as before your changes')).toBeVisible();
});

test('a chosen chain stays chosen through a game, until the choice is given back', async ({ page }) => {
  await page.goto('#v1/ladders');
  await drop(page, TWO_LADDERS);
  // The opening board has a ladder at D4 too, so only the game's moves show that the file has been read.
  await expect(page.getByText('11 / 11')).toBeVisible();
  await settled(page);
  await expect(page.getByText('white D4, the longest ladder')).toBeVisible();
  await clickQuickly(page, [10, 1]);
  await page.mouse.move(0, 0);
  for (const key of '[[[]') {
    await page.keyboard.press(key);
    await settled(page);
    await expect(page.getByText('black L12, your choice')).toBeVisible();
  }
  await press(page, 'Choose for me');
  await expectDrawn(page, '.target', ['3,9']);
});

test('a marked chain is read, in a ladder or not', async ({ page }) => {
  await page.goto('#v1/ladders');
  await drop(page, '(;SZ[9]AB[bg][ch][dh][ia]AW[cg][ha]TR[bg])');
  await expect(page.getByText('black B3, which the file marks')).toBeVisible();
  await drop(page, '(;SZ[9]AB[bg][ch][dh][ia]AW[cg][ha]TR[ia])');
  await expect(page.getByText('black J9, which the file marks')).toBeVisible();
});

test('a problem opens before its answer, and is read for the side to play', async ({ page }) => {
  await page.goto('#v1/ladders');
  await drop(page, '(;SZ[9]AB[bg][ch][dh]AW[cg];W[cf];B[dg])');
  await expect(page.getByText('white C3, chosen for the problem')).toBeVisible({ timeout: 60_000 });
  await expect(message(page, 'Ladder')).toContainText('gets the white stone at C3 away');
});

test('a game is read for the side to move, with a remark on the other', async ({ page }) => {
  await page.goto('#v1/ladders');
  await drop(page, '(;SZ[9];B[bg];W[cg];B[ch];W[];B[dh])');
  await expect(message(page, 'Ladder')).toContainText('White gets the white stone at C3 away');
  await expect(message(page, 'Ladder')).toContainText('With Black to move instead, Black captures it');
});

test('the editor shows its target, and a press changes it', async ({ page }) => {
  await page.goto('#v1/puzzles?board=9x9:7wb//6a////1bw/2bb&goal=escape&edit=1');
  await expectDrawn(page, '.target', ['2,6']);
  await clickPoint(page, 8, 0);
  await expectDrawn(page, '.target', ['8,0']);
  await expect(page.getByText('so that Black saves the black stone at J9')).toBeVisible();
});
