import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findCommand } from './system.mjs';

/** It has no windows to draw, and runs the tests in two thirds of the time that a whole browser takes. */
export const headlessShell = 'chromium-headless-shell';
const commands = [headlessShell, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The path of an installed Chrome or Chromium. `CHROME_PATH` comes first. */
export function findBrowser() {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    CHROME_PATH,
    ...commands.map(findCommand),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => folder && join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export function launchBrowser(args = []) {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('No Chrome or Chromium was found. Run `npm test`, which installs one.');
  return chromium.launch({ executablePath, args });
}
