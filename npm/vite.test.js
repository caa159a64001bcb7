// Runs a page that uses the installed package in Chromium, under Vite with no configuration.

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { build, createServer, preview } from 'vite';

writeFileSync('index.html', '<!doctype html><script type="module" src="./main.js"></script>');
writeFileSync(
  'main.js',
  `import { load } from 'stepladder';
  import address from 'stepladder/stepladder.wasm?url';
  const verdict = (source) => load(source).then(({ solve }) => solve('(;SZ[9]AB[bg][ch][dh]AW[cg])').verdict, String);
  window.verdicts = Promise.all([undefined, address, '/'].map(verdict));`,
);

const onPath = () => execSync('command -v chromium || command -v chromium-browser || command -v google-chrome').toString().trim();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || onPath(), args: ['--disable-gpu'] });
after(() => browser.close());

async function visit(server) {
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    const [found, told, misled] = await page.evaluate('window.verdicts');
    assert.deepEqual([found, told], ['captured', 'captured']);
    assert.match(misled, /answered with a web page; tell load\(\) where/);
  } finally {
    await server.close();
  }
}

const onLoopback = { host: '127.0.0.1', port: 0 };

test('the dev server finds the module', async () => {
  await visit(await (await createServer({ server: onLoopback })).listen());
});

test('a build takes the module along', async () => {
  await build({ logLevel: 'warn' });
  await visit(await preview({ preview: onLoopback }));
});
