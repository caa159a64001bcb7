import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const folders = (process.env.PATH ?? '').split(delimiter);
const installed = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) => folders.map((folder) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? installed.find((path) => existsSync(path));
if (!executablePath) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');

export default defineConfig({
  testDir: 'tests',
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  // These allow for an unoptimised server on a busy machine. No test is of speed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 860 },
    launchOptions: { executablePath, args: ['--disable-gpu', '--disable-quic'] },
  },
});
