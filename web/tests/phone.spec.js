/** @import { Page } from '@playwright/test' */
import { expectDrawn, SMALL } from './acts.js';
import { clickPoint, drawn, drop, example, expect, message, place, settled, test } from './fixtures.js';

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

/** @param {Page} page @param {number} col @param {number} row */
const tap = async (page, col, row) => page.touchscreen.tap(...(await place(page, col, row)));

/**
 * Moves a finger between two points, as the browser reports it until it takes the gesture for scrolling.
 * @param {Page} page @param {[number, number]} from @param {[number, number]} to @param {() => Promise<unknown>} [rest] before it moves
 */
async function slide(page, from, to, rest) {
  /** @param {string} type @param {[number, number]} point */
  const send = async (type, point) => {
    const [clientX, clientY] = await place(page, ...point);
    return { type, clientX, clientY, pointerType: 'touch', isPrimary: true, bubbles: true };
  };
  /** @param {Awaited<ReturnType<typeof send>>[]} events */
  const dispatch = (...events) =>
    page.locator('.sheet').evaluate((sheet, all) => all.forEach((each) => sheet.dispatchEvent(new PointerEvent(each.type, each))), events);
  const [down, move, up] = [await send('pointerdown', from), await send('pointermove', to), await send('pointerup', to)];
  if (!rest) return dispatch(down, move, up);
  await dispatch(down);
  await rest();
  await dispatch(move, up);
}

test('on every tab the board and the verdict are on the screen together', async ({ page }) => {
  const together = async () => {
    await settled(page);
    await expect(page.locator('.frame, .staircase')).toBeInViewport({ ratio: 0.99 });
    for (const part of ['strong', 'p']) await expect(page.locator(`.verdict .message ${part}:visible`).first()).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByRole('button', { name: 'Undo' })).toBeInViewport({ ratio: 0.99 });
  };
  for (const address of [
    '#v1/puzzles?black=13,6;14,4',
    '#v1/puzzles?edit=1',
    '#v1/intro?lesson=1&edits=b2,1;b1,2;b3,2;b2,3',
    '#v1/drill?level=bends&board=19x19:////////////////1bw/2bb&at=2,16&answer=yes',
    '#v1/stairs?people=1,4,6,9,12,14&first=you',
    '#v1/stairs?people=1,4,6,9,11,14&mode=practice&answer=28',
    '#v1/ladders?board=19x19:////////////////1bw/2bb&side=attacker',
    '#v1/ladders',
  ]) {
    await page.goto(address);
    await together();
  }
  await drop(page, example('game.sgf'));
  await expect(page.getByRole('slider', { name: 'Move of the game' })).toBeInViewport();
  await together();
  await clickPoint(page, 12, 12);
  await expect(page.getByRole('button', { name: 'Back to the game' })).toBeInViewport();
});

test('a tap on a small point aims, can be nudged, and acts once it is confirmed', async ({ page }) => {
  await page.goto('#v1/ladders?board=19x19:');
  await settled(page);
  await tap(page, 3, 3);
  await page.getByRole('button', { name: 'Right', exact: true }).tap();
  expect(await drawn(page, '.stones')).toEqual([]);
  await page.getByRole('button', { name: 'Confirm E16' }).tap();
  await tap(page, 15, 15);
  await tap(page, 15, 15);
  await expectDrawn(page, '.stones', ['4,3', '15,15']);
});

test('a tap on a large point acts at once', async ({ page }) => {
  await page.goto(SMALL);
  await settled(page);
  await tap(page, 2, 5);
  await expect(message(page, 'Ladder')).toContainText('even though White moves first');
});

test('zooming in closes on the target area, whose squares can then be hit', async ({ page }) => {
  await page.goto('#v1/puzzles');
  await settled(page);
  for (let left = 2; left > 0; left--) await page.getByRole('button', { name: 'Zoom in' }).tap();
  await tap(page, 18, 6);
  await expectDrawn(page, '.stones.laid', ['18,6']);
});

test('a zoomed board comes back where it was, and moves to another position that is out of sight', async ({ page }) => {
  await page.goto('#v1/ladders?board=19x19:////////////////16wb/15bb');
  await settled(page);
  for (let left = 2; left > 0; left--) await page.getByRole('button', { name: 'Zoom in' }).tap();
  await page.getByRole('link', { name: 'Stairs' }).tap();
  await settled(page);
  await page.getByRole('link', { name: 'Ladders' }).tap();
  await expect(page.locator('.target')).toBeInViewport({ ratio: 0.99 });
  await page.goto('#v1/ladders?board=19x19:/2bb/1bw');
  await expectDrawn(page, '.target', ['2,2']);
  await expect(page.locator('.target')).toBeInViewport({ ratio: 0.99 });
});

test('on every tab each control is large enough for a finger', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  const expectLarge = async () => {
    await expect(page.locator('main button:visible, main a:visible').first()).toBeVisible();
    await settled(page);
    await page.locator('details').evaluateAll((all) => all.forEach((each) => each.setAttribute('open', '')));
    // The steps of a staircase are its picture, as the points of a board are.
    const small = await page.locator(':is(a, button:not(.step), input, select, summary, textarea):visible').evaluateAll((all) =>
      all.filter((control) => {
        const { width, height } = ((control.matches('[type=radio], [type=checkbox]') && control.closest('label')) || control).getBoundingClientRect();
        return Math.min(width, height) < 43.9;
      }).map((control) => `${control.tagName} ${control.ariaLabel ?? control.textContent}`));
    expect(small, page.url()).toEqual([]);
  };
  await page.goto('');
  await expectLarge();
  const tabs = await page.locator('nav a').evaluateAll((links) => links.map((link) => link.getAttribute('href') ?? ''));
  const modes = ['puzzles?edit=1', 'intro?lesson=3', 'draw', 'stairs?mode=learn', 'stairs?mode=practice', 'stairs?mode=couples', 'ladders?side=attacker'];
  for (const address of [...tabs, ...modes.map((mode) => `#v1/${mode}`), SMALL]) {
    await page.goto(address);
    await expectLarge();
  }
  await drop(page, example('club.sgf'));
  await page.getByRole('button', { name: 'Move 8' }).tap();
  await expectLarge();
});

test('a tap on a marked chain reads it, and leaves its colour', async ({ page }) => {
  await page.goto('#v1/ladders');
  await settled(page);
  await tap(page, 13, 13);
  await expect(message(page, 'Ladder')).toContainText('black stone at O6 escapes');
  expect(await drawn(page, '.stones.black')).toContain('13,13');
});

test('in the editor a swipe is left to scroll, and a finger that rests first paints', async ({ page }) => {
  await page.goto('#v1/puzzles?board=9x9://////1bw/2bb&goal=escape&edit=1');
  await settled(page);
  await expect(page.locator('.sheet')).toHaveCSS('touch-action', 'manipulation');
  await slide(page, [0, 0], [0, 3]);
  await slide(page, [5, 1], [7, 1], () => expectDrawn(page, '.area', ['5,1']));
  await expectDrawn(page, '.area', ['5,1', '6,1', '7,1']);
});

test('an error appears on the screen, however far down its cause is', async ({ page }) => {
  await page.goto('#v1/ladders');
  await page.getByText('Open or save').tap();
  await page.getByRole('textbox').fill('. X . .\n. O X\n. X . .');
  await page.getByRole('button', { name: 'Read this text' }).tap();
  await expect(message(page, 'Notice')).toContainText('Line 2');
  await expect(message(page, 'Notice')).toBeInViewport({ ratio: 0.99 });
});
