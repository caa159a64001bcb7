// What only the static site does. The other tests run on it too.

/** @import { Page } from '@playwright/test' */
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test as plain } from '@playwright/test';
import { drop, example, expect, message, settled, test } from './fixtures.js';
import { SITE, running, startSite } from './hosting.js';

const LADDER = '#v1/ladders?board=9x9://////1bw/2bb';
const BUILD = String(readdirSync(SITE).find((name) => name.startsWith('build-')));

/** The site's api.js, to be called from the page. @param {Page} page */
const api = (page) => page.evaluateHandle((path) => import(new URL(path, location.href).href), `${BUILD}/js/api.js`);

test('searches hold up no question, and end when they are aborted', async ({ page }) => {
  await page.goto('#v1/ladders');
  const controller = await page.evaluateHandle(() => new AbortController());
  const verdict = await page.evaluate(
    async ([{ post, search }, { signal }]) => {
      const { rows, edges } = await (await post('read?example=puzzle1', {})).json();
      const endless = { puzzle: { question: { rows, edges }, goal: 'ne,nw,se,sw' } };
      const begin = () => new Promise((begun) => search(endless, begun, signal).catch(() => {}));
      await Promise.all([begin(), begin(), begin()]);
      return (await (await post('ladder', { question: { rows: ['.X...', 'XO...', 'X....'] } })).json()).reading.verdict;
    },
    [await api(page), controller],
  );
  expect(verdict).toBe('captured');
  await expect.poll(() => running(page)).toBe(3);
  await controller.evaluate((all) => all.abort());
  await expect.poll(() => running(page)).toBe(0);
});

test('no tab needs the whole module to open, and a file brings it', async ({ page }) => {
  /** @type {string[]} */
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.wasm') && fetched.push(basename(request.url())));
  for (const tab of ['start', 'problems', 'puzzles', 'intro', 'drill', 'stairs', 'ladders']) {
    await page.goto(`#v1/${tab}`);
    await settled(page);
  }
  await expect(message(page, 'Ladder')).toContainText('The ladder');
  expect(fetched).toEqual(['first-screen.wasm']);
  await drop(page, example('game.sgf'));
  await expect.poll(() => fetched).toEqual(['first-screen.wasm', 'stepladder.wasm']);
});

test('a PNG is the SVG at twice its size', async ({ page }) => {
  await page.goto('#v1/ladders');
  const { svg, size, shades } = await page.evaluate(async ({ post }) => {
    const question = { rows: ['.X...', 'XO...', 'X....'] };
    const image = await createImageBitmap(await (await post('export', { question, format: 'png' })).blob());
    const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(image.width, image.height).getContext('2d'));
    canvas.drawImage(image, 0, 0);
    const reds = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, index) => index % 4 === 0);
    return { svg: await (await post('export', { question, format: 'svg' })).text(), size: [image.width, image.height], shades: new Set(reds).size };
  }, await api(page));
  expect(size).toEqual(['width', 'height'].map((side) => 2 * Math.round(Number(svg.match(`${side}="([\\d.]+)"`)[1]))));
  expect(shades).toBeGreaterThan(100);
});

plain('the npm package runs in a browser, with no bundler', async ({ page }) => {
  const folder = plain.info().outputPath('package');
  for (const file of ['index.js', 'boards.js']) cpSync(new URL(`../../npm/${file}`, import.meta.url), join(folder, file));
  for (const file of ['js/host.js', 'stepladder.wasm']) cpSync(join(SITE, BUILD, file), join(folder, basename(file)));
  writeFileSync(join(folder, 'index.html'), '<!doctype html>');
  const { url, stop } = await startSite(folder);
  await page.goto(url);
  const solved = page.evaluate(async (path) => (await (await import(path)).load()).solve([[-1, 1], [0, 0]], { at: [0, 0], to_move: 'black' }), `${url}index.js`);
  expect(await solved.finally(stop)).toMatchObject({ verdict: 'captured', best: [[0, 1]] });
});

plain.describe('with nothing of the tests in the page', () => {
  plain.use({ serviceWorkers: 'allow' });

  /** The builds that are kept for offline use, once the latest is in charge. @param {Page} page */
  const kept = (page) =>
    page.evaluate(async () => {
      const { active, installing, waiting } = await navigator.serviceWorker.ready;
      return active?.state === 'activated' && !installing && !waiting && (await caches.keys()).map((name) => name.split(' ').pop());
    });

  plain('a module that could not be loaded is said to be so, and is tried again', async ({ page }) => {
    const folder = plain.info().outputPath('site');
    cpSync(SITE, folder, { recursive: true });
    renameSync(join(folder, BUILD, 'first-screen.wasm'), join(folder, 'aside'));
    const { url, stop } = await startSite(folder);
    await page.goto(url + LADDER);
    await expect(page.getByText('solver could not be loaded').first()).toBeVisible();
    renameSync(join(folder, 'aside'), join(folder, BUILD, 'first-screen.wasm'));
    await page.goto(`${url}${LADDER}&at=2,6`);
    await expect(message(page, 'Ladder')).toContainText('The ladder works');
    stop();
  });

  plain('it works offline after one visit', async ({ page }) => {
    const { url, stop } = await startSite(SITE, 'no-store');
    await page.goto(url);
    await expect.poll(() => kept(page)).toEqual([BUILD]);
    stop();
    await page.goto('about:blank');
    await page.goto(`${url}index.html?from=a-friend${LADDER}`);
    await expect(message(page, 'Ladder')).toContainText('The ladder works');
  });

  plain('a new build replaces the old, whatever the browser has cached', async ({ page }) => {
    const folder = plain.info().outputPath('site');
    cpSync(SITE, folder, { recursive: true });
    const { url, stop } = await startSite(folder);
    await page.goto(url);
    await expect.poll(() => kept(page)).toEqual([BUILD]);

    for (const [earlier, later] of [[BUILD, 'build-2'], ['build-2', 'build-3']]) {
      renameSync(join(folder, earlier), join(folder, later));
      for (const file of ['index.html', 'offline.js'].map((name) => join(folder, name))) {
        writeFileSync(file, readFileSync(file, 'utf8').replaceAll(earlier, later));
      }
      await page.reload();
      await expect(page.locator('script[src]').first()).toHaveAttribute('src', new RegExp(`^${later}/`));
      await expect.poll(() => kept(page)).toEqual([earlier, later]);
    }

    stop();
  });
});
