import { readFileSync } from 'node:fs';
import { enter, paste, SMALL } from './acts.js';
import { choose, clickPoint, drawn, drop, example, expect, message, place, press, settled, test } from './fixtures.js';

test('a dropped SGF shows its breakers, and can be stepped through', async ({ page }) => {
  await page.goto('#v1/ladders');
  await drop(page, example('game.sgf'));
  await expect(page.getByText('A doomed ladder · B+R')).toBeVisible();
  await page.getByRole('slider', { name: 'Move of the game' }).fill('6');
  await expect(message(page, 'Ladder')).toContainText('Black captures the white stone at D4');
  const breakers = await drawn(page, '.band');
  expect(breakers).toContain('9,3');
  expect(breakers).not.toContain('3,3');
  expect(await drawn(page, '.marks')).toEqual(['3,9']);

  await page.reload();
  await expect(message(page, 'Ladder')).toContainText('D4');
  await settled(page);
  await page.keyboard.press(']');
  await expect(message(page, 'Mistake')).toContainText('Move 8');
  expect(await drawn(page, '.dots')).toEqual(['3,8']);
});

test('a collection offers its games', async ({ page }) => {
  await page.goto('#v1/ladders');
  await page.locator('input[type=file]').setInputFiles({ name: 'club.sgf', mimeType: '', buffer: Buffer.from(example('club.sgf')) });
  await enter(page, 'Game', 2);
  await expect(page.getByText('Black: Player C · White: Player A')).toBeVisible();
});

test('a breaker changes the reading at once, and Back and reload keep up', async ({ page }) => {
  await page.goto(SMALL);
  await expect(message(page, 'Ladder')).toContainText('The ladder works');
  await choose(page, 'Add white');
  await clickPoint(page, 6, 2);
  await expect(message(page, 'Ladder')).toContainText('The ladder fails');
  await page.reload();
  await expect(message(page, 'Ladder')).toContainText('The ladder fails');
  await page.goBack();
  await expect(message(page, 'Ladder')).toContainText('The ladder works');
  await page.goForward();
  await choose(page, 'Erase');
  await clickPoint(page, 6, 2);
  await expect(message(page, 'Ladder')).toContainText('The ladder works');
});

test('a stone that is placed captures', async ({ page }) => {
  await page.goto('#v1/ladders?board=5x5:wb');
  await choose(page, 'Add black');
  await clickPoint(page, 0, 1);
  expect(await drawn(page, '.stones')).toEqual(['0,1', '1,0']);
});

test('pointing at another chain shows its ladder until the pointer leaves', async ({ page }) => {
  await page.goto('#v1/ladders');
  await expect(message(page, 'Ladder')).toContainText('D4');
  await page.mouse.move(...(await place(page, 13, 13)));
  await expect(message(page, 'Ladder')).toContainText('black stone at O6 escapes');
  expect(await drawn(page, '.ghosts.black')).toContain('14,13');
  await page.mouse.move(...(await place(page, 0, 0)));
  await expect(message(page, 'Ladder')).toContainText('D4');
});

test('the arrow keys walk the line, and a jump skips its dull middle', async ({ page }) => {
  await page.goto('#v1/ladders?board=19x19:////////////////1bw/2bb');
  const slider = page.getByRole('slider', { name: 'Move of the ladder' });
  await expect(slider).toBeEnabled();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  expect(await drawn(page, '.stones.laid')).toEqual(['2,15', '3,16']);
  await press(page, 'Jump the dull middle');
  const left = Number(await slider.getAttribute('max')) - Number(await slider.inputValue());
  expect(left).toBeGreaterThan(0);
  expect(left).toBeLessThan(9);
  await page.keyboard.press('End');
  expect(await drawn(page, '.stones.white')).toEqual([]);
  await expect(page).toHaveURL(/step=6\d/);
});

test('a wrong atari is costed and can be undone, and hints then win', async ({ page }) => {
  await page.goto(SMALL);
  await press(page, 'Play the attacker');
  await expect(message(page, 'Game')).toContainText('You are Black');
  await clickPoint(page, 2, 6);
  await expect(message(page, 'Notice')).toContainText('It is not empty');
  await clickPoint(page, 3, 6);
  await expect(message(page, 'Game')).toContainText('You lose');
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('You D3 throws away the win');
  await press(page, 'Undo');
  await expect(message(page, 'Game')).toContainText('Your move');
  while ((await message(page, 'Game').innerText()).includes('Your move')) {
    await press(page, 'Hint');
    const [col, row] = (await drawn(page, '.hint'))[0].split(',').map(Number);
    await clickPoint(page, col, row);
  }
  await expect(page.getByRole('listitem').first()).toContainText('optimal');
  await page.reload();
  await expect(message(page, 'Game')).toContainText('You win');
});

test('a move that is not atari is explained, and a suicide is refused', async ({ page }) => {
  await page.goto('#v1/ladders?board=9x9:1w/w/////1bw/2bb&at=2,6&side=attacker');
  await settled(page);
  await clickPoint(page, 0, 0);
  await expect(message(page, 'Notice')).toContainText('would have no liberty');
  await clickPoint(page, 3, 5);
  await expect(message(page, 'Game')).toContainText('D4 is not atari: it leaves the white stone at C3 with 2 liberties');
});

test('against the defender, the computer moves first', async ({ page }) => {
  await page.goto(SMALL);
  await press(page, 'Play the defender');
  await expect(page.getByRole('list', { name: 'Moves' })).toHaveText('Computer C4');
  await press(page, 'Pass');
  await expect(message(page, 'Game')).toContainText('Black wins: the chain is captured');
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('sooner than it must');
});

test('a pasted diagram is read, and a damaged one loses nothing', async ({ page }) => {
  await page.goto('#v1/ladders');
  await paste(page, example('stepladder.txt'));
  await expect(message(page, 'Ladder')).toContainText('runs off to the north-east');
  await page.getByText('Open or save').click();
  await page.getByRole('textbox').fill('. X . .\n. O X\n. X . .');
  await press(page, 'Read this text');
  await expect(message(page, 'Notice')).toContainText('Line 2');
  await expect(message(page, 'Ladder')).toContainText('runs off to the north-east');
});

test('a file past the limit is refused in words', async ({ page }) => {
  await page.goto('#v1/ladders');
  await drop(page, ' '.repeat(3 << 20));
  await expect(message(page, 'Notice')).toContainText('larger than the limit of 2 MiB');
});

test('text from a file stays text', async ({ page }) => {
  await page.goto('#v1/ladders');
  await drop(page, '(;SZ[9]PB[<img src=x><b>bold</b>];B[cc])');
  await expect(page.getByText('Black: <img src=x><b>bold</b>')).toBeVisible();
  await expect(page.locator('main img, .title b')).toHaveCount(0);
});

test('the ladder downloads in three formats', async ({ page }) => {
  await page.goto(SMALL);
  await settled(page);
  await page.getByText('Open or save').click();
  for (const [format, content] of Object.entries({ SGF: 'B[cf]', SVG: 'The ladder works', PNG: 'PNG\r\n' })) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, format)]);
    expect(download.suggestedFilename()).toBe(`ladder.${format.toLowerCase()}`);
    expect(readFileSync(await download.path(), 'latin1')).toContain(content);
  }
});

test('a large board has few elements, and one past the limit says so', async ({ page }) => {
  await page.goto(SMALL);
  await page.getByText('Board and rules').click();
  for (const name of ['Columns', 'Rows']) await enter(page, name, 300);
  await expect(message(page, 'Ladder')).toContainText(/stone at 2,297 in 11\d\d moves/);
  expect(await page.locator('.sheet *').count()).toBeLessThan(400);
  await enter(page, 'Rows', 301);
  await expect(message(page, 'Ladder')).toContainText('the limit is 300x300');
});
