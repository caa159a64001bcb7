// The two ways of hosting the page, made alike for the tests.

/** @import { Page } from '@playwright/test' */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const built = (/** @type {string} */ path) => fileURLToPath(new URL(`../../target/${path}`, import.meta.url));
const BINARY = process.env.STEPLADDER ?? built('debug/stepladder');
export const SITE = process.env.STEPLADDER_SITE ?? built('site');

const SUB_PATH = '/some/sub-path/';
/** The module's is left out, as it is by some hosts. @type {Record<string, string>} */
const MEDIA_TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

export async function startServer() {
  const server = spawn(BINARY, ['serve', '--port', '0', '--max-time', '30', '--max-request-time', '120'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(createInterface(server.stdout), 'line');
  return { url: /** @type {string} */ (line.match(/http:\S+/)[0]), stop: () => server.kill() };
}

/** Hands out the files of `folder` under a sub-path. By default they may be cached as long as those of GitHub Pages. */
export async function startSite(folder = SITE, caching = 'max-age=600') {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const name = pathname.slice(SUB_PATH.length) || 'index.html';
    const file = pathname.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => null));
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': MEDIA_TYPES[extname(name)] ?? 'application/octet-stream', 'cache-control': caching }).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, stop: () => server.close().closeAllConnections() };
}

/** Runs in the static site, and keeps the set of workers that have a request. */
export function watchWorkers() {
  const busy = new Set();
  Object.assign(window, { busyWorkers: busy });
  window.Worker = class extends Worker {
    /** @param {any} message */
    postMessage(message) {
      if (message.route) busy.add(this);
      else this.addEventListener('message', ({ data }) => data.progress || busy.delete(this));
      super.postMessage(message);
    }

    terminate() {
      busy.delete(this);
      super.terminate();
    }
  };
}

/** How many requests are being worked on. @param {Page} page @returns {Promise<number>} */
export async function running(page) {
  const workers = await page.evaluate(() => /** @type {any} */ (window).busyWorkers?.size);
  return workers ?? (await (await page.request.get('api/status')).json()).running;
}
