// How soon the static site answers a change to a 19x19 board: `node bench.js`, once .ci/web has built the site.
// The changes are made as in benches/server.rs. It fails if the 99th percentile is longer than a frame.

import { readdirSync } from 'node:fs';
import { chromium, firefox } from '@playwright/test';
import config from './playwright.config.js';
import { SITE, startSite } from './tests/hosting.js';

const FRAME_MS = 1000 / 60;

/** Runs in the page. The times are those of a first visit, from the page's request to its parsed reply. */
async function timeChanges(api) {
  const { post } = await import(api);
  const ask = async (route, body) => (await post(route, body)).json();
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const times = [];
  for (let seed = 0; seed < 10; seed++) {
    const drill = await ask('drill', { level: 'crowded', seed });
    for (let count = 0, { rows } = drill; count < 200; count++) {
      const edits = [{ at: [below(19), below(19)], colour: count % 2 ? 'white' : 'black' }];
      const start = performance.now();
      const reply = await ask('ladder', { question: { rows, at: drill.at, edits } });
      if (!reply.reading) continue;
      times.push(performance.now() - start);
      rows = reply.rows;
    }
  }
  return times.sort((one, other) => one - other);
}

const { url, stop } = await startSite();
const build = readdirSync(SITE).find((name) => name.startsWith('build-'));
for (const { use } of config.projects.filter((project) => project.metadata?.isStatic)) {
  const kind = use.browserName === 'firefox' ? firefox : chromium;
  const browser = await kind.launch({ channel: use.channel, ...use.launchOptions });
  const page = await browser.newPage();
  await page.goto(`${url}#v1/ladders`);
  const times = await page.evaluate(timeChanges, `${url}${build}/js/api.js`);
  await browser.close();
  const [median, high, worst] = [0.5, 0.99, 1].map((share) => times[Math.floor((times.length - 1) * share)].toFixed(1));
  console.log(`${kind.name()}, ${times.length} changes: median ${median} ms, 99th percentile ${high} ms, worst ${worst} ms`);
  if (high > FRAME_MS) process.exitCode = 1;
}
stop();
